"""Playing one script against a scratch profile."""

import math
import time
from collections.abc import Mapping

from pydantic import ValidationError

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.cues.typed import say_or_cue
from chatbot.engine.lines import Line
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.engine.story import Story
from chatbot.replay.expectations import (
    OUTCOMES,
    ReplyLine,
    as_said,
    breach,
    checked_pattern,
    compare,
    forbidden,
    is_wildcard,
    names,
    understood_as,
)
from chatbot.replay.report import Difference, Report
from chatbot.replay.scripts import SETTINGS, cue_and_act
from chatbot.replay.setup import Setup
from chatbot.store.events import LEARNABLE
from chatbot.store.profile import Profile
from chatbot.store.visits import Progress
from dialogues.domain.acts import Heard
from dialogues.domain.domain import Domain
from dialogues.domain.facts import parse_given
from dialogues.domain.state import Value
from dialogues.errors import InputError, NeedsCare
from dialogues.game.schema import END
from dialogues.transcripts.act_values import heard_of, written_acts
from dialogues.transcripts.speakers import with_speaker
from dialogues.transcripts.transcript import GIVEN, SET, Comment, Direction, Entry, Transcript, Turn
from dialogues.wording.interface import Translator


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
            patience=math.inf,  # So that a script gives the same result each time.
            seed=int(given.get("seed", setup.seed or 0)),
            frozen="frozen" in given,
            blank="blank" in given,
            explore="blank" in given,
            learner=given.get("learner", "default").lower(),
            teaching=bool(given.keys() & {"teach", "blank"}),
            encoder="encoder" in given,
            resumable=False,
        )
        game = setup.open(script.path, given.get("game"), given.get("lang"))
        player = Player(setup.loaded(game), profile, options)
    except InputError as error:
        raise (error if error.path else script.error(error.message)) from None
    if "encoder" in given and not player.game.encoder():
        message = "This script needs the sentence encoder. Run `cuetalk setup` to fetch it."
        raise script.error(message, directions["encoder"])
    return player


class _Run:
    def __init__(self, script: Transcript, player: Player) -> None:
        self._script, self._player = script, player
        self._report = Report(script, player.game.files())
        self._talk: Conversation | None = None
        self._scene = script.scene
        self._facts: dict[str, Value] = {}
        """Those with which the next scene opens."""
        self._exchange: list[Line] = []
        self._expected: dict[int, Turn] = {}
        self._given_turn: tuple[int, Turn] | None = None
        """The `@turn` that began this exchange, with its index, until the reply is checked."""
        self._asserted = False
        self._unexpected_care: Turn | None = None
        """The player's last line, if it got a care notice and no `@care` has followed yet."""

    @property
    def talk(self) -> Conversation:
        """Opened at its first use, so that lessons and facts above bear on the opening turn."""
        return self._talk or self._open()

    @property
    def _domain(self) -> Domain | None:
        game = self._report.game
        return game.scene(self._scene).domain if game.file.kind == "story" else None

    def step(self, index: int, entry: Entry) -> None:
        kept: Entry | None = entry
        if isinstance(entry, Direction):
            kept = self._direct(entry)
            if entry.name in (*OUTCOMES, "next", "ending", "care"):
                self._asserted = True
                self._report.firm.add(index)
        elif isinstance(entry, Turn) and entry.by == "player":
            if self.talk.done:
                self._report.firm.add(index)
            kept = self._speak(index, entry)
        elif isinstance(entry, Turn):
            actions = self.talk.problem.actions
            if self._report.game.file.kind != "story":  # A story's were checked on reading.
                for act in forbidden(entry) or entry.acts:
                    checked_pattern(act, actions)
            self._asserted |= not is_wildcard(entry)
            self._expected[index] = entry
        if kept is not entry:
            self._report.edits[index] = [kept] if kept else []

    def finish(self) -> Report:
        self._check_reply()
        self._check_care()
        self._report.differences.sort()
        if not self._asserted:
            message = "This script asserts nothing. Add a character's line, @told or @success."
            self._differs(self._script.line, message)
        return self._report

    def _open(self) -> Conversation:
        self._talk = Conversation(self._player, self._scene, facts=self._facts)
        self._said(list(self._talk.lines))
        return self._talk

    def _speak(self, index: int, turn: Turn) -> Turn | None:
        talk = self.talk
        self._check_reply()
        self._check_care()
        if talk.done:
            self._differs(turn.line, "The scene had already ended.")
            self._exchange = []
            return None
        if turn.gives_turn:
            self._give_turn(index, turn)
            return turn
        typed = turn.text or not turn.acts
        try:
            lines = say_or_cue(talk, turn.text, None)[1] if typed else talk.hear(self._meant(turn))
        except NeedsCare:
            lines, self._unexpected_care = [], turn
        self._said(lines)
        heard = lines[0].heard if lines else None
        if heard and typed and turn.acts:
            self._asserted = True
            if not understood_as(heard, self._meant(turn), self._domain):
                understood = ", ".join(written_acts(heard)) + ("?" if heard.unsure else "")
                self._differs(turn.line, f"This was understood as {{{understood}}}.")
                return turn._replace(acts=written_acts(heard), unsure=heard.unsure, line=0)
        return turn

    def _meant(self, turn: Turn) -> Heard:
        if domain := self._domain:
            return heard_of(turn.acts, turn.unsure, domain)
        return self.talk.scene.hearing.take_acts(turn.acts, turn.unsure)

    def _give_turn(self, index: int, turn: Turn) -> None:
        if not self.talk.takes_turns:
            raise InputError("@turn is for stories. This game's character only replies.")
        self._report.dialogue.append((self._scene, turn))
        self._said(self.talk.give_turn())
        self._given_turn, self._asserted = (index, turn), True

    def _check_care(self) -> None:
        if turn := self._unexpected_care:
            self._differs(
                turn.line, "This line got a care notice. If it should, add @care below it."
            )
            self._report.firm.add(self._script.entries.index(turn))
        self._unexpected_care = None

    def _check_reply(self) -> None:
        expected, self._expected = self._expected, {}
        given, self._given_turn = self._given_turn, None
        if not (expected or given):
            return
        reply = [
            ReplyLine(
                one.said, one.text, self._written(one).speaker, one.is_greeting, one.ends_turn
            )
            for one in self._exchange
            if not one.by_player
        ]
        if given and reply and not expected:
            index, turn = given
            self._differs(turn.line, f"Expected silence, but got {{{reply[0].said}}}.")
            self._report.edits[index] = [turn, *as_said([], reply)]
        if expected and (mismatch := compare([*expected.values()], reply, self.talk.done)):
            self._differs(mismatch.at.line, mismatch.message)
            if mismatch.forbidden or not reply:
                self._report.firm.update(expected)
            self._report.edits |= {index: [] for index in expected}
            self._report.edits[min(expected)] += as_said([*expected.values()], reply)

    def _direct(self, direction: Direction) -> Direction | None:
        name, argument, _ = direction
        if name in OUTCOMES and (found := breach(direction, self.talk, self._exchange)):
            self._differs(direction.line, found[0])
            return found[1]
        if name == "care":
            if not self._unexpected_care:
                self._differs(direction.line, "The player's last line got no care notice.")
            self._unexpected_care = None
        if name in ("cue", "retry"):
            return self._point(direction)
        if name in ("lesson", "undo") and self._report.dialogue and not self._talk:
            self._open()
        if name == "lesson":
            self._teach(argument)
        elif name == "undo":
            self._player.lessons.undo(Translator(self._player.game.language))
        elif name == GIVEN and not self._talk:
            plot, given = self._player.game.scene(self._scene).plot, parse_given(argument)
            self._facts = plot.facts(plot.changed(plot.opening(self._facts), given))
        elif name in (GIVEN, SET):
            self.talk.set_facts(parse_given(argument))
        elif name == "restart":
            self._leave(self._scene, self.talk.opening_facts)
        elif name == "scene":
            self._leave(argument, self.talk.story_facts)
        elif name in ("next", "ending"):
            self._follow_story(direction)
        return direction

    def _leave(self, scene: str, facts: Mapping[str, Value]) -> None:
        self._check_reply()
        self.talk.conclude()
        self._talk, self._scene, self._facts = None, scene, dict(facts)

    def _follow_story(self, direction: Direction) -> None:
        """Go where a player would be taken, and see whether that is where the script expects."""
        talk, story, player = self.talk, Story(self._player), self._player
        scenes, (name, argument, line) = story.files.file.scenes, direction
        if player.progress.scene != talk.scene.id:
            behind = scenes[: scenes.index(talk.scene.id)]
            player.save_progress(Progress(scene=talk.scene.id, behind=behind))
        if not (story.may_leave(talk) or talk.scene.setting.optional):
            why = "lost" if talk.done else "not over"
            self._differs(line, f"The story stays in this scene, which is {why}.")
        else:
            story.advance(talk)
            now = player.progress
            ending = story.files.plot.ending(now.facts, now.ending or END).id
            actual = Direction("next", now.scene) if now.scene else Direction("ending", ending)
            if actual.name != name or argument not in ("", actual.argument):
                self._differs(line, f"The story goes to @{actual.name} {actual.argument}.")
            self._report.dialogue.append((talk.scene.id, actual))
        if name == "next":
            self._leave(argument, talk.story_facts)

    def _point(self, direction: Direction) -> Direction | None:
        """Cue or retry the character's latest line, or its latest with a given act."""
        talk, (value, why, act) = self.talk, cue_and_act(direction)
        spoken = (line for line in reversed(talk.lines) if not line.by_player)
        line = next((line for line in spoken if not act or names(act, line.said)), None)
        if not line:
            self._differs(direction.line, f"No line so far has the act {{{act}}}.")
            return None
        if direction.name == "cue":
            effect = take_cue(talk, value, line if act else None, why, confirmed=True)
            self._report.dialogue.append((talk.scene.id, Comment(effect.message)))
            if effect.lines:
                self._check_reply()
                self._said([*effect.lines])
        else:
            self._check_reply()
            self._said(talk.retry(line))
        return direction

    def _teach(self, text: str) -> None:
        try:
            event = LEARNABLE.validate_json(text)
        except ValidationError:
            raise InputError("This lesson is damaged. Save the script again.") from None
        lessons = self._player.lessons
        lessons.teach_always(lessons.learner(self._player.game.scene(self._scene)), event)

    def _said(self, lines: list[Line]) -> None:
        self._exchange = lines
        self._report.dialogue += [(self.talk.scene.id, self._written(line)) for line in lines]

    def _written(self, line: Line) -> Turn:
        return with_speaker(line.as_turn(), self._report.game, self.talk.scene.id)

    def _differs(self, line: int, message: str) -> None:
        self._report.differences.append(Difference(line, message, len(self._report.dialogue)))
