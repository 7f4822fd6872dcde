"""One scene being played. Every front end drives this, and nothing else decides or learns.

A line flows one way: text, acts with confidences, state, decision, words.
"""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import islice, takewhile
from typing import TYPE_CHECKING, Any

import numpy as np

from chatbot.engine.cues import CUE_SCORES, Effect, effect_of
from chatbot.engine.lines import SILENCE, CharacterTurn, Line
from chatbot.store.events import Cue, TurnTaken
from chatbot.store.visits import Said
from dialogues.domain.acts import MAX_LINE_LENGTH, WAIT, Heard
from dialogues.errors import InputError
from dialogues.files.text import printable
from dialogues.wording.interface import t
from learning.ktd.learner import View
from learning.ktd.social import potential
from learning.turn import decide

if TYPE_CHECKING:
    from chatbot.engine.world import World

LOST_AFTER = 2
MAX_LINES = 5_000
"""How many lines stay in memory and open to cues. Older ones are only in the profile."""


class Conversation:
    def __init__(self, world: "World", scene_id: str, visit: int | None = None) -> None:
        """Begin a scene, or take up a stored visit to it."""
        self.world = world
        self.stage, self.mind = world.stage(scene_id), world.mind(scene_id)
        self.task = self.stage.task
        self.lines: deque[Line] = deque(maxlen=MAX_LINES)
        self.concluded = True
        if visit is None or not self._resume(visit):
            self.restart()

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

    def say(self, text: str) -> list[Line]:
        """The player types a line. Returns it and the character's reply."""
        text = checked_line(text)
        self._require_open()
        return self.hear(self.world.understand(self.stage, text, self.state), text, typed=True)

    def act(self, *acts: str, unsure: bool = False) -> list[Line]:
        """The same, with understanding skipped."""
        return self.hear(self.stage.take_acts(acts, unsure))

    def hear(self, heard: Heard, text: str | None = None, typed: bool = False) -> list[Line]:
        self._require_open()
        if text is None:
            text = " ".join(map(self.stage.player_words, heard.acts))
        with self.world.profile.transaction():
            ended = self.turn
            line = self._player_line(heard, text, typed)
            self._learn(ended, self.task.situation(self.state))
            return self._saved([line, *self._reply()])

    def restart(self) -> list[Line]:
        """Start the scene again, keeping what was learned."""
        with self.world.profile.transaction():
            self.conclude()
            self.visit = self.world.visits.begin(self.stage.id)
            greeting = self._open(self.stage.greeting())
            opening = self._reply() if self.task.speaks_on(self.state) else []
            return self._saved([greeting, *opening])

    def retry(self, line: Line, explore: bool = True) -> list[Line]:
        """Go back to the moment before a character's line, and let the character choose again."""
        if line.given:
            return self.restart()
        if line.by_player:
            raise InputError(t("Point at one of the character's lines."))
        self.rewind(line)
        del self.turn.decisions[self.turn.decisions.index(line) :]
        with self.world.profile.transaction():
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
            raise InputError(t("That line is no longer part of this conversation."))
        while self.lines[-1].position >= line.position:
            self.lines.pop()
        self.state, self.turn, self.concluded = line.state, line.turn, False

    def cue(self, value: int, line: Line | None = None) -> Effect:
        """A facial cue from -2 to 2, at a character's line (by default the newest)."""
        if value not in CUE_SCORES:
            raise InputError(t("A cue is a whole number from -2 (a frown) to 2 (a smile)."))
        return self.appraise(CUE_SCORES[value], line or self.newest)

    def appraise(self, score: float, line: Line, keywords: str = "") -> Effect:
        """Take a weighted sum of cues, on the five-point scale."""
        if line.by_player:
            raise InputError(t("Cues point at the character's lines, not the player's."))
        if not line.given and line.act not in self.task.actions:
            raise InputError(t("That line is no longer part of this conversation."))
        situation = "" if line.given else self.task.situation(line.state)
        psi = potential(score)
        cue = Cue(
            scene=self.stage.id, situation=situation, act=line.act, psi=psi, keywords=keywords
        )
        view = self.view(line.state)
        before = self.mind.learner.values(view)
        if not self.world.options.frozen:
            entry = self.world.teach(self.mind, cue)
            if not line.given:
                line.turn.cues.append((entry.id, psi))
        return effect_of(self, line, psi, view, before)

    def conclude(self, success: bool | None = None) -> None:
        """Learn from the last turn, once. From blank, `success` is the teacher's verdict."""
        if not self.concluded and (self.done or success is not None):
            self.concluded = True
            self._learn(self.turn, None, self.success if success is None else success)

    def view(self, state: object) -> View:
        return self.task.view(state, self.mind.blank)

    def _require_open(self) -> None:
        if self.done:
            raise InputError(t("The scene has ended. Restart it to talk again."))

    def _open(self, greeting: str) -> Line:
        self.lines.clear()
        self.state, self.turn, self.concluded = self.task.opening(), CharacterTurn(), False
        return self._add(self._line(self.stage.character.name, greeting, act="greet", given=True))

    def _line(self, speaker: str, text: str, **details: Any) -> Line:
        position = self.lines[-1].position + 1 if self.lines else 0
        line_id = next(self.world.line_ids)
        return Line(line_id, position, speaker, text, self.state, self.turn, **details)

    def _add(self, line: Line) -> Line:
        self.lines.append(line)
        return line

    def _player_line(self, heard: Heard, text: str, typed: bool) -> Line:
        ended = self.turn
        line = self._add(self._line(self.stage.setting.player, text, heard=heard, typed=typed))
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
        """Let the character decide until it waits, quits or reaches the cap on acts a turn."""
        task, turn, new = self.task, self.turn, []
        turn.lessons_known = self.world.journal.head
        while len(turn.decisions) < task.max_acts and not self.done:
            dice = self._dice() if explore else None
            act = task.actions[decide(self.mind.learner, self.view(self.state), dice)]
            guard = self.world.options.guard
            rescue = task.rescue(self.state, act, turn.unanswered) if guard else None
            self.world.guard_acts += rescue is not None
            act = rescue or act
            earlier = turn.earlier or self.lines[0].text
            text = SILENCE if act == WAIT else self.stage.words(self.state, act, earlier)
            line = self._character_line(act, text, guarded=rescue is not None)
            new += [line] if line is self.lines[-1] else []
            if line.silent:
                break
        if self.done and not self.world.options.blank:
            self.conclude()
        return new

    def _character_line(self, act: str, text: str, guarded: bool = False) -> Line:
        line = self._line(self.stage.character.name, text, act=act, guarded=guarded)
        self.turn.decisions.append(line)
        if not line.silent:
            self.state = self.task.act(self.state, act)
        # Waiting shows only when it is the whole turn.
        return self._add(line) if not line.silent or self.lines[-1].by_player else line

    def _dice(self) -> "np.random.Generator | None":
        """Seeded by what has happened so far, so that a saved script explores the same way."""
        if not self.world.options.explore:
            return None
        seed = [self.world.options.seed, self.mind.experience, self.lines[-1].position]
        return np.random.default_rng(seed)

    def _learn(self, turn: CharacterTurn, following: str | None, success: bool = False) -> None:
        """A trained character's turn says nothing new unless a cue bears on it."""
        options = self.world.options
        informative = options.blank or turn.cues or turn.cues_before or options.learner == "paper"
        if informative and turn.decisions and not options.frozen:
            taken = TurnTaken(
                scene=self.stage.id,
                steps=[(self.task.situation(line.state), line.act) for line in turn.decisions],
                following=following,
                cues=turn.cues,
                cues_before=turn.cues_before,
                success=success if options.blank else None,
            )
            self.mind.teach(taken)

    def _saved(self, lines: Sequence[Line]) -> list[Line]:
        said = [Said(text=line.text, act=line.act, heard=line.heard) for line in lines]
        position = lines[0].position if lines else self.lines[-1].position + 1
        self.world.visits.add(self.visit, position, said)
        return list(lines)

    def _resume(self, visit: int) -> bool:
        """Retrace a stored visit. False if the game has changed too much for that."""
        stored = self.world.visits.lines(visit)
        if not stored or any(line.act not in ("", *self.task.actions) for line in stored[1:]):
            return False
        try:
            for line in stored:
                if line.heard:
                    self.stage.take_acts(line.heard.acts + line.heard.doubts)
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


def checked_line(text: str) -> str:
    """A player's line as it is shown and stored."""
    if len(text) > MAX_LINE_LENGTH:
        limit = f"{MAX_LINE_LENGTH:,}"
        raise InputError(t("That line is too long: the limit is {limit} characters.", limit=limit))
    return " ".join(printable(" ".join(text.splitlines())).split())
