"""One scene being played. Every front end drives this, and nothing else decides or learns.

A line flows one way: text, acts with confidences, state, decision, words.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import Any

from chatbot.engine.dialogue import Dialogue
from chatbot.engine.lines import MISUNDERSTOOD, SILENCE, CharacterTurn, Line
from chatbot.engine.player import Player
from chatbot.engine.replying import Replier
from chatbot.engine.scene import ChecklistItem, Listen, SpeechContext
from chatbot.store.events import Meaning
from dialogues.domain.acts import MAX_LINE_LENGTH, OTHER, WAIT, YES, Heard, topic_of
from dialogues.domain.facts import Value
from dialogues.errors import InputError
from dialogues.files.text import printable
from dialogues.game.speech import Wording
from dialogues.wording.interface import Translator
from dialogues.wording.rotation import Rotation
from dialogues.wording.voice import Pick, Utterance

LOST_AFTER = 2


class Conversation(Dialogue):
    def __init__(
        self,
        player: Player,
        scene_id: str,
        language: str | None = None,
        visit: int | None = None,
        facts: Mapping[str, Value] = {},
        rotation: Rotation | None = None,
    ) -> None:
        """Take up a stored visit to a scene, or else begin it with the story's `facts`."""
        super().__init__(player.game.scene(scene_id, language))
        self.player, self.game, self.options = player, player.game, player.options
        self.lessons, self.journal = player.lessons, player.journal
        self.describe = player.descriptions(self.scene)
        self.learner = self.lessons.learner(self.scene)
        self._replier = Replier(self.scene, self.learner, self.options)
        self.view = self._replier.view
        self.rotation = rotation or player.rotation()
        """Its own, so that no other conversation changes its words while it is open."""
        self.stamp: int | None = None
        """How the scene's files stood when `watch` last looked."""
        self.concluded, self.visit = True, 0
        self.latest_frown: object = None
        """Kept by `cues`, so that a reason can still be given for it."""
        player.tell_news(self.t)
        if visit is None or not self._resume(visit):
            self.restart(facts)

    def reopened(self, language: str | None = None) -> "Conversation":
        """This conversation in another language, or in the player's game as it now stands."""
        where = self.scene.id, language or self.scene.language, self.visit
        talk = Conversation(self.player, *where, self.opening_facts, self.rotation)
        if talk.visit == self.visit:
            talk.concluded = self.concluded  # A teacher's verdict may still be to come.
            talk.restore_facts(self.set_lately)
            ids = {line.position: line.id for line in self.lines}
        else:
            ids = {line.position: self.last_id + line.id for line in talk.lines}
        for line in talk.lines:
            line.id = ids.get(line.position, line.id)
        talk.last_id = max(self.last_id, *ids.values())
        return talk

    @property
    def misunderstandings(self) -> int:
        """How many of the player's latest lines in a row were unclear or off topic."""
        latest = islice((line.heard for line in reversed(self.lines) if line.heard), LOST_AFTER)
        return sum(1 for _ in takewhile(lambda h: h.unsure or h.acts == (OTHER,), latest))

    @property
    def lost(self) -> bool:
        """Suggestions are due without being asked for."""
        return self.misunderstandings == LOST_AFTER and not self.done

    @property
    def intro(self) -> str:
        return self.scene.plot.narration("intro", self.lines[0].state)

    @property
    def listener_notice(self) -> str:
        """Where typed lines are sent, for every front end to show. Empty if they stay here."""
        model = self.options.language_model
        return model.notice(self.t) if model and self.game.kind.tells_story else ""

    def checklist(self) -> list[ChecklistItem]:
        return self.scene.prompts.checklist(self.state)

    def suggestions(self) -> list[str]:
        return self.scene.prompts.suggestions(self.state)

    def actions(self) -> dict[str, str]:
        """The label of each act that the player can do now without words."""
        return {} if self.done else self.scene.prompts.actions(self.state)

    def listener(self) -> Listen:
        """The first call may be slow, so a front end makes it while the player reads."""
        meanings = self.lessons.meanings(self.scene)
        self.game.screener(self.scene.language)
        return self.game.listener(self.scene, meanings, self.options)

    def screened(self, text: str) -> str:
        """A typed line, fit to be heard and stored. One that is not play raises `NeedsCare`."""
        text = checked_line(text, self.t)
        encoder = self.game.encoder() if self.options.encoder else None
        self.game.screener(self.scene.language).check(text, encoder)
        return text

    def say(self, text: str) -> list[Line]:
        """The player types a line. Returns it and the character's reply."""
        text = self.screened(text)
        self.require_open()
        return self.hear(self.understand(text), text, typed=True)

    def understand(self, text: str, built_in_only: bool = False) -> Heard:
        repeated = [line.heard for line in self._prompts(1) if line.text == text and line.heard]
        if repeated:
            self.accept_second_try()
        spoken = takewhile(lambda line: not line.by_player, reversed(self.lines))
        said = " ".join(reversed([line.text for line in spoken]))
        if built_in_only or self.done or not self.listener_notice:
            heard = self.listener()(text, self.state, said)
            # Only other words for a topic mean that her reply missed. A correction is certain.
            same = repeated and topic_of(repeated[0].acts[0]) and heard.guesses[0].p < 1
            return replace(repeated[0], complaint="") if same else heard
        from chatbot.engine.model_listening import heard_by_model

        return heard_by_model(self, self.player, self.listener(), text, said)

    def act(self, *acts: str, unsure: bool = False) -> list[Line]:
        """The same, with understanding skipped."""
        return self.hear(self.scene.hearing.take_acts(acts, unsure))

    def hear(self, heard: Heard, text: str | None = None, typed: bool = False) -> list[Line]:
        self.require_open()
        if text is None:
            text = " ".join(map(self.scene.prompts.player_words, heard.acts))
        with self.player.profile.transaction():
            ended, earlier = self.turn, self._prompts(2)
            line = self._player_line(heard, text, typed)
            if not heard.complaint:
                self._settle_second_try(earlier, heard)
            self._replier.learn(ended, self.state)
            return self._saved([line, *self._reply()])

    def restart(self, facts: Mapping[str, Value] | None = None) -> list[Line]:
        """Start the scene again, keeping what was learned.

        The story's facts go back to what they were when it began, unless others are given.
        """
        with self.player.profile.transaction():
            self.conclude()
            self.visit = self.player.visits.begin(self.scene.id)
            self._begin(self.opening_facts if facts is None else facts)
            self.concluded = False
            words = self.scene.speech.greeting(self.state, self._pick)
            greeting = self._greeting(words.text, words.key)
            opening = self._reply() if self.problem.speaks_on(self.state) else []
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

    def rewind(self, line: Line) -> None:
        super().rewind(line)
        self.concluded = False

    def put_back(self, lines: Sequence[Line], state: Any, concluded: bool) -> None:
        """Return to how things stood, given the lines from some position on, and the state then."""
        if lines and lines[0].position >= self.lines[0].position:
            while self.lines and self.lines[-1].position >= lines[0].position:
                self.lines.pop()
            self.lines += lines
            self.state, self.turn, self.concluded = state, lines[-1].turn, concluded
            self._saved(lines)

    def notice(self, psi: float) -> bool:
        noticed = super().notice(psi)
        if noticed and self.visit:
            self._saved([self.newest])
        return noticed

    def accept_second_try(self) -> None:
        """The player is content with her second reading of the last line, so she remembers it."""
        for line in self._prompts(1):
            if line.heard and not line.heard.unsure:
                self._remember(line, line.heard.acts[0])

    def words(self, state: Any, act: str, turn: CharacterTurn, pick: Pick) -> Utterance:
        """Her line for an act, in a turn."""
        context = SpeechContext(
            turn.earlier or self.lines[0].text,
            turn.heard,
            self.player.progress.found,
            turn.earlier_key or self.lines[0].key,
        )
        return self.scene.speech.say(state, act, pick, context)

    def conclude(self, success: bool | None = None) -> None:
        """Learn from the last turn, once. From blank, `success` is the teacher's verdict."""
        if not self.concluded and (self.done or success is not None):
            self.concluded = True
            self._replier.learn(self.turn, None, self.success if success is None else success)

    def require_open(self) -> None:
        if self.done:
            raise InputError(self.t("The scene has ended. Restart it to talk again."))

    def _reply(self, explore: bool = True) -> list[Line]:
        turn, new = self.turn, []
        position, luck = self.newest.position, self.rotation.luck
        for act, guarded in self._replier.decisions(self.state, turn, position, luck, explore):
            self.player.guard_acts += guarded
            if act == WAIT:
                line = self._character_line(act, SILENCE, guarded=guarded)
            else:
                words = self.words(self.state, act, turn, self._pick)
                tags = words.wordings[0].tags if words.wordings else frozenset()
                line = self._character_line(
                    act, words.text, key=words.key, tags=tags, guarded=guarded
                )
            new += [line] if line is self.lines[-1] else []
        if self.done and not self.options.blank:
            self.conclude()
        return new

    def _pick(self, wordings: Sequence[Wording]) -> Wording:
        style = self.learner.policy.style
        return self.rotation.among(style.shortlist(wordings, self.rotation.luck))

    def _prompts(self, count: int) -> list[Line]:
        """The player's latest lines, newest first."""
        return [*islice((line for line in reversed(self.lines) if line.heard), count)]

    def _settle_second_try(self, earlier: Sequence[Line], heard: Heard) -> None:
        """Going on accepts a reading that she acted on. One that she asked about must be picked."""
        # "This or that?" "Yes." takes her one more question to settle.
        vague = len(earlier) > 1 and earlier[0].heard and earlier[0].heard.acts == (YES,)
        for line in earlier[: 2 if vague else 1]:
            assert line.heard
            if not line.heard.unsure:
                self._remember(line, line.heard.acts[0])
            elif line.heard.complaint and not heard.unsure:
                for act in set(self.problem.requests(self.state)).intersection(line.heard.doubts):
                    self._remember(line, act)

    def _remember(self, line: Line, act: str) -> None:
        retried = line.typed and line.heard and line.heard.complaint == MISUNDERSTOOD
        known = retried and self.lessons.meanings(self.scene).get(line.text) == act
        if retried and not known and not self.options.frozen:
            meaning = Meaning(scene=self.scene.id, text=line.text, act=act)
            self.lessons.teach(self.learner, meaning, self.t)

    def _saved(self, lines: Sequence[Line]) -> list[Line]:
        position = lines[0].position if lines else self.lines[-1].position + 1
        if self.options.resumable:
            self.player.visits.add(self.visit, position, [line.stored() for line in lines])
        self.player.note_wordings(self.rotation)
        return list(lines)

    def _resume(self, visit: int) -> bool:
        stored = self.player.visits.lines(visit)
        try:
            self.retrace(stored)
        except InputError as error:
            if error.path:
                raise
            self.game.note(self.t("This scene has changed too much to go on, so it starts again."))
            return False
        self.visit, self.concluded = visit, self.done
        return True


def checked_line(text: str, t: Translator) -> str:
    """A player's line as it is shown and stored."""
    if len(text) > MAX_LINE_LENGTH:
        limit = f"{MAX_LINE_LENGTH:,}"
        raise InputError(t("That line is too long: the limit is {limit} characters.", limit=limit))
    return " ".join(printable(" ".join(text.splitlines())).split())
