"""Playing one script against a scratch profile."""

import time

from pydantic import ValidationError

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues import take_cue
from chatbot.engine.lines import Line
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.replay.expectations import (
    as_said,
    checked_pattern,
    compare,
    forbidden,
    is_wildcard,
    names,
)
from chatbot.replay.report import Difference, Report
from chatbot.replay.scripts import OUTCOMES, SETTINGS, cue_and_act, goals_listed
from chatbot.replay.setup import Setup
from chatbot.store.events import LEARNABLE
from chatbot.store.profile import Profile
from dialogues.errors import InputError
from dialogues.transcripts.transcript import Comment, Direction, Entry, Transcript, Turn
from dialogues.wording.interface import Translator

__all__ = ["Setup", "run_script"]


def run_script(script: Transcript, setup: Setup) -> Report:
    """A malformed script raises InputError. One that merely fails has differences."""
    start = time.perf_counter()
    with setup.empty_profile() as profile:
        run = _Run(script, _player(script, setup, profile))
        for index, entry in enumerate(script.entries):
            try:
                run.step(index, entry)
            except InputError as error:
                if error.path or isinstance(entry, Comment):
                    raise
                raise script.error(error.message, entry) from None
        report = run.finish()
    report.seconds = time.perf_counter() - start
    return report


def _player(script: Transcript, setup: Setup, profile: Profile) -> Player:
    directions = {entry.name: entry for entry in script.entries if isinstance(entry, Direction)}
    given = {name: directions[name].argument for name in SETTINGS if name in directions}
    try:
        options = Options(
            seed=int(given.get("seed", setup.seed or 0)),
            frozen="frozen" in given,
            blank="blank" in given,
            explore="blank" in given,
            learner=given.get("learner", "default").lower(),
            teaching=bool(given.keys() & {"teach", "blank"}),
            encoder="encoder" in given,
        )
        game = setup.open(script.path, given.get("game"), given.get("lang"))
        player = Player(setup.loaded(game), profile, options)
    except InputError as error:
        raise (error if error.path else script.error(error.message)) from None
    if "encoder" in given and player.game.kind.uses_encoder and not player.game.encoder():
        message = "This script needs the sentence encoder. Run `cuetalk setup` to fetch it."
        raise script.error(message, directions["encoder"])
    return player


class _Run:
    def __init__(self, script: Transcript, player: Player) -> None:
        self._script, self._player = script, player
        self._report = Report(script, player.game.files())
        self._talk: Conversation | None = None
        self._reply: list[Line] = []
        self._expected: dict[int, Turn] = {}
        self._asserted = False

    @property
    def talk(self) -> Conversation:
        """Opened at its first use, so that lessons at the top bear on the opening turn."""
        return self._talk or self._open(self._script.scene)

    def step(self, index: int, entry: Entry) -> None:
        kept: Entry | None = entry
        if isinstance(entry, Direction):
            kept = self._direct(entry)
            if entry.name in ("told", *OUTCOMES):
                self._report.firm.add(index)
        elif isinstance(entry, Turn) and entry.by == "player":
            if self.talk.done:
                self._report.firm.add(index)
            kept = self._speak(entry)
        elif isinstance(entry, Turn):
            for act in forbidden(entry) or entry.acts:
                checked_pattern(act, self.talk.task.actions)
            self._asserted |= not is_wildcard(entry)
            self._expected[index] = entry
        if kept is not entry:
            self._report.edits[index] = [kept] if kept else []

    def finish(self) -> Report:
        self._check_reply()
        self._report.differences.sort()
        if not self._asserted:
            message = "This script asserts nothing. Add a character's line, @told or @success."
            self._differs(self._script.line, message)
        return self._report

    def _open(self, scene: str) -> Conversation:
        self._talk = Conversation(self._player, scene)
        self._said(list(self._talk.lines))
        return self._talk

    def _speak(self, turn: Turn) -> Turn | None:
        talk = self.talk
        self._check_reply()
        if talk.done:
            self._differs(turn.line, "The scene had already ended.")
            self._reply = []
            return None
        typed = turn.text or not turn.acts
        lines = talk.say(turn.text) if typed else talk.act(*turn.acts, unsure=turn.unsure)
        self._said(lines)
        heard = lines[0].heard
        if heard and typed and turn.acts:
            self._asserted = True
            meant = talk.scene.hearing.take_acts(turn.acts).acts
            if (heard.acts, heard.unsure) != (meant, turn.unsure):
                understood = ", ".join(heard.acts) + "?" * heard.unsure
                self._differs(turn.line, f"This was understood as {{{understood}}}.")
                return turn._replace(acts=heard.acts, unsure=heard.unsure, line=0)
        return turn

    def _check_reply(self) -> None:
        expected, self._expected = self._expected, {}
        if expected and self.talk and (mismatch := compare([*expected.values()], self._reply)):
            self._differs(mismatch.at.line, mismatch.message)
            if mismatch.forbidden or not self._reply:
                self._report.firm.update(expected)
            self._report.edits |= {index: [] for index in expected}
            self._report.edits[min(expected)] += as_said([*expected.values()], self._reply)

    def _direct(self, direction: Direction) -> Direction | None:
        name, argument, _ = direction
        if name in ("told", *OUTCOMES):
            return self._check_outcome(direction)
        if name in ("cue", "retry"):
            return self._point(direction)
        if name == "lesson":
            self._teach(argument)
        elif name == "undo":
            self._player.lessons.undo(Translator(self._player.game.language))
        elif name in ("scene", "restart"):
            talk = self.talk
            self._check_reply()
            talk.conclude()
            self._open(argument if name == "scene" else talk.scene.id)
        return direction

    def _point(self, direction: Direction) -> Direction | None:
        """Cue or retry the character's latest line, or its latest with a given act."""
        talk, (value, act) = self.talk, cue_and_act(direction)
        spoken = (line for line in reversed(talk.lines) if not line.by_player)
        line = next((line for line in spoken if not act or names(act, line.act)), None)
        if not line:
            self._differs(direction.line, f"No line so far has the act {{{act}}}.")
            return None
        if direction.name == "cue":
            self._report.dialogue.append(
                (talk.scene.id, Comment(take_cue(talk, value, line).message))
            )
        else:
            self._check_reply()
            self._said(talk.retry(line))
        return direction

    def _teach(self, text: str) -> None:
        try:
            event = LEARNABLE.validate_json(text)
        except ValidationError:
            raise InputError("This lesson is damaged. Save the script again.") from None
        scene = self._talk.scene.id if self._talk else self._script.scene
        lessons = self._player.lessons
        lessons.teach_always(lessons.learner(self._player.game.scene(scene)), event)

    def _check_outcome(self, direction: Direction) -> Direction:
        talk, self._asserted = self.talk, True
        if direction.name == "told":
            actual = Direction("told", ", ".join(talk.told))
            holds = set(goals_listed(direction.argument)) == set(goals_listed(actual.argument))
            message = f"The goals told are: {actual.argument or 'none'}."
        else:
            actual = Direction("success" if talk.success else "failure" if talk.done else "open")
            holds = actual.name == direction.name
            message = f"Expected @{direction.name}, but the scene stands at @{actual.name}."
        if not holds:
            self._differs(direction.line, message)
        return direction if holds else actual

    def _said(self, lines: list[Line]) -> None:
        self._reply = [line for line in lines if not line.by_player]
        self._report.dialogue += [(self.talk.scene.id, line.as_turn()) for line in lines]

    def _differs(self, line: int, message: str) -> None:
        self._report.differences.append(Difference(line, message, len(self._report.dialogue)))
