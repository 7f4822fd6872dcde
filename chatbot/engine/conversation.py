"""One scene being played. Every front end drives this, and nothing else decides or learns.

A line flows one way: text, acts with confidences, state, decision, words.
"""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import islice, takewhile
from typing import Any

from chatbot.engine.lines import SILENCE, CharacterTurn, Line
from chatbot.engine.player import Player
from chatbot.engine.replying import Replier
from chatbot.engine.scene import Item, Listen
from chatbot.store.visits import Said
from dialogues.domain.acts import MAX_LINE_LENGTH, WAIT, Heard
from dialogues.errors import InputError
from dialogues.files.text import printable
from dialogues.wording.interface import Translator

LOST_AFTER = 2
MAX_LINES = 5_000
"""How many lines stay in memory and open to cues. Older ones are only in the profile."""


class Conversation:
    def __init__(
        self, player: Player, scene_id: str, language: str | None = None, visit: int | None = None
    ) -> None:
        """Begin a scene, or take up a stored visit to it."""
        self.player, self.game, self.options = player, player.game, player.options
        self.lessons, self.journal = player.lessons, player.journal
        self.scene = scene = self.game.scene(scene_id, language)
        self.task, self.describe, self.t = scene.task, scene.describe, Translator(scene.language)
        self.learner = self.lessons.learner(scene)
        self._replier = Replier(scene, self.learner, self.options)
        self.view = self._replier.view
        self.lines: deque[Line] = deque(maxlen=MAX_LINES)
        self.last_id = 0
        self.concluded = True
        if visit is None or not self._resume(visit):
            self.restart()

    def reopened(self, language: str | None = None) -> "Conversation":
        """This conversation in another language, or in the player's game as it now stands."""
        talk = Conversation(self.player, self.scene.id, language or self.scene.language, self.visit)
        if talk.visit == self.visit:
            talk.concluded = self.concluded  # A teacher's verdict may still be to come.
        for line in talk.lines:
            line.id += self.last_id
        talk.last_id += self.last_id
        return talk

    @property
    def done(self) -> bool:
        return self.task.done(self.state)

    @property
    def success(self) -> bool:
        return self.task.succeeded(self.state)

    @property
    def told(self) -> list[str]:
        return self.task.told(self.state)

    @property
    def newest(self) -> Line:
        """The character's latest line. Each of its turns has at least one, if only a silence."""
        return self.lines[-1]

    @property
    def misunderstandings(self) -> int:
        """How many of the player's latest lines in a row were unclear or off topic."""
        latest = islice((line.heard for line in reversed(self.lines) if line.heard), LOST_AFTER)
        return sum(1 for _ in takewhile(lambda h: h.unsure or h.acts == ("other",), latest))

    @property
    def lost(self) -> bool:
        """Suggestions are due without being asked for."""
        return self.misunderstandings == LOST_AFTER and not self.done

    @property
    def intro(self) -> str:
        return self.scene.setting.intro

    def line_at(self, position: int) -> Line | None:
        index = position - self.lines[0].position
        return self.lines[index] if 0 <= index < len(self.lines) else None

    def checklist(self) -> list[Item]:
        return self.scene.prompts.checklist(self.state)

    def suggestions(self) -> list[str]:
        return self.scene.prompts.suggestions(self.state)

    def listener(self) -> Listen:
        """The first call may be slow, so a front end makes it while the player reads."""
        meanings = self.lessons.meanings(self.scene)
        return self.game.listener(self.scene, meanings, self.options.encoder)

    def say(self, text: str) -> list[Line]:
        """The player types a line. Returns it and the character's reply."""
        text = checked_line(text, self.t)
        self.require_open()
        return self.hear(self.listener()(text, self.state), text, typed=True)

    def act(self, *acts: str, unsure: bool = False) -> list[Line]:
        """The same, with understanding skipped."""
        return self.hear(self.scene.hearing.take_acts(acts, unsure))

    def hear(self, heard: Heard, text: str | None = None, typed: bool = False) -> list[Line]:
        self.require_open()
        if text is None:
            text = " ".join(map(self.scene.prompts.player_words, heard.acts))
        with self.player.profile.transaction():
            ended = self.turn
            line = self._player_line(heard, text, typed)
            self._replier.learn(ended, self.state)
            return self._saved([line, *self._reply()])

    def restart(self) -> list[Line]:
        """Start the scene again, keeping what was learned."""
        with self.player.profile.transaction():
            self.conclude()
            self.visit = self.player.visits.begin(self.scene.id)
            greeting = self._open(self.scene.speech.greeting(self.player.rotation))
            opening = self._reply() if self.task.speaks_on(self.state) else []
            return self._saved([greeting, *opening])

    def retry(self, line: Line, explore: bool = True) -> list[Line]:
        """Go back to the moment before a character's line, and let the character choose again."""
        if line.given:
            return self.restart()
        if line.by_player:
            raise InputError(self.t("Point at one of the character's lines."))
        self.rewind(line)
        del self.turn.decisions[self.turn.decisions.index(line) :]
        with self.player.profile.transaction():
            return self._saved(self._reply(explore))

    def holds(self, line: Line) -> bool:
        """Whether a line, or a `wait` that does not show, is still part of this visit."""
        if line.by_player or line.given:
            return line in self.lines
        turn = line.turn
        return line in turn.decisions and any(one.turn is turn for one in reversed(self.lines))

    def rewind(self, line: Line) -> None:
        """Forget a line and all that followed it. What was learned from them stays."""
        if not self.holds(line) or line.position <= self.lines[0].position:
            raise InputError(self.t("That line is no longer part of this conversation."))
        while self.lines[-1].position >= line.position:
            self.lines.pop()
        self.state, self.turn, self.concluded = line.state, line.turn, False

    def conclude(self, success: bool | None = None) -> None:
        """Learn from the last turn, once. From blank, `success` is the teacher's verdict."""
        if not self.concluded and (self.done or success is not None):
            self.concluded = True
            self._replier.learn(self.turn, None, self.success if success is None else success)

    def require_open(self) -> None:
        if self.done:
            raise InputError(self.t("The scene has ended. Restart it to talk again."))

    def _open(self, greeting: str) -> Line:
        self.lines.clear()
        self.state, self.turn, self.concluded = self.task.opening(), CharacterTurn(), False
        return self._add(self._line(self.scene.character.name, greeting, act="greet", given=True))

    def _line(self, speaker: str, text: str, **details: Any) -> Line:
        position = self.lines[-1].position + 1 if self.lines else 0
        self.last_id += 1
        return Line(self.last_id, position, speaker, text, self.state, self.turn, **details)

    def _add(self, line: Line) -> Line:
        self.lines.append(line)
        return line

    def _player_line(self, heard: Heard, text: str, typed: bool) -> Line:
        ended = self.turn
        line = self._add(self._line(self.scene.setting.player, text, heard=heard, typed=typed))
        said = [one.text for one in ended.decisions if one.act not in (WAIT, "repeat")]
        told_before = self.task.told(ended.decisions[0].state) if ended.decisions else []
        asked = ended.asked.copy() if told_before == self.told else Counter()
        unanswered = max(asked[act] for act in heard.acts)
        asked.update(() if heard.unsure else heard.acts)
        earlier = " ".join(said) or ended.earlier or self.lines[0].text
        self.turn = CharacterTurn(ended.cues, asked, unanswered, earlier)
        if WAIT in self.task.actions:
            self.state = self.task.act(self.state, WAIT)
        self.state = self.task.hear(self.state, heard)
        return line

    def _reply(self, explore: bool = True) -> list[Line]:
        turn, new = self.turn, []
        earlier, speech = turn.earlier or self.lines[0].text, self.scene.speech
        for act, guarded in self._replier.decisions(
            self.state, turn, self.newest.position, explore
        ):
            self.player.guard_acts += guarded
            text = (
                SILENCE
                if act == WAIT
                else speech.words(self.state, act, earlier, self.player.rotation)
            )
            line = self._character_line(act, text, guarded)
            new += [line] if line is self.lines[-1] else []
        if self.done and not self.options.blank:
            self.conclude()
        return new

    def _character_line(self, act: str, text: str, guarded: bool = False) -> Line:
        line = self._line(self.scene.character.name, text, act=act, guarded=guarded)
        self.turn.decisions.append(line)
        if not line.silent:
            self.state = self.task.act(self.state, act)
        # Waiting shows only when it is the whole turn.
        return self._add(line) if not line.silent or self.lines[-1].by_player else line

    def _saved(self, lines: Sequence[Line]) -> list[Line]:
        said = [Said(text=line.text, act=line.act, heard=line.heard) for line in lines]
        position = lines[0].position if lines else self.lines[-1].position + 1
        self.player.visits.add(self.visit, position, said)
        return list(lines)

    def _resume(self, visit: int) -> bool:
        """Retrace a stored visit. False if the game has changed too much for that."""
        stored = self.player.visits.lines(visit)
        if not stored or any(line.act not in ("", *self.task.actions) for line in stored[1:]):
            return False
        try:
            for line in stored:
                if line.heard:
                    self.scene.hearing.take_acts(line.heard.acts + line.heard.doubts)
        except InputError:
            return False
        self.visit = visit
        self._open(printable(stored[0].text))
        for line in stored[1:]:
            if line.heard:
                self._close_turn()
                self._player_line(line.heard, printable(line.text), typed=False)
            else:
                self._character_line(line.act, printable(line.text))
        self._close_turn()
        self.concluded = self.done
        return True

    def _close_turn(self) -> None:
        """Transcripts leave out the `wait` after a turn's lines."""
        waited = self.done or self.newest.silent or len(self.turn.decisions) >= self.task.max_acts
        if not waited and WAIT in self.task.actions:
            self._character_line(WAIT, SILENCE)


def checked_line(text: str, t: Translator) -> str:
    """A player's line as it is shown and stored."""
    if len(text) > MAX_LINE_LENGTH:
        limit = f"{MAX_LINE_LENGTH:,}"
        raise InputError(t("That line is too long: the limit is {limit} characters.", limit=limit))
    return " ".join(printable(" ".join(text.splitlines())).split())
