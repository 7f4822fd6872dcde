"""Playing one script against a scratch profile."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from chatbot.conversation import Conversation
from chatbot.cues import parse_cue
from chatbot.lines import Line
from chatbot.replay.expectations import compare, forbidden, is_wildcard, names
from chatbot.store.events import LEARNABLE
from chatbot.store.profile import Profile
from chatbot.world import Options, World, note_on_stderr
from dialogues import places
from dialogues.acts import kind_of
from dialogues.errors import InputError, unknown
from dialogues.files import read_text
from dialogues.game import Game, game_folder
from dialogues.notation import format_turn, parse_notation
from dialogues.transcript import Comment, Direction, Transcript, Turn
from dialogues.understanding.encoder import load_encoder

SETTINGS = ("game", "lang", "seed", "encoder", "frozen", "teach", "blank", "learner")
OUTCOMES = ("success", "failure", "open")
STEPS = ("scene", "cue", "undo", "retry", "restart", "lesson", "told", *OUTCOMES)


@dataclass
class Setup:
    """What the command line says about every script."""

    game: Path | None = None
    """By default, the script's `@game`, the game whose folder holds it, or the mission."""
    model: Path | None = None
    venues: tuple[Path, ...] = ()
    seed: int | None = None
    cache: Path | None = None
    note: Callable[[str], None] = note_on_stderr
    games: dict[tuple[Path, str | None], Game] = field(default_factory=dict)

    def open(self, folder: Path, language: str | None = None) -> Game:
        if (folder, language) not in self.games:
            self.games[folder, language] = Game(folder, language)
        return self.games[folder, language]

    def folder_for(self, path: Path | None, named: str | None) -> Path:
        if self.game:
            return self.game
        if named:
            shipped = sorted(folder.name for folder in places.GAMES.iterdir())
            if named not in shipped:
                raise InputError(f"{unknown('game', named, shipped)} Or use --game.", path)
            return places.GAMES / named
        around = path.resolve().parents if path else ()
        return next((up for up in around if (up / "game.yaml").is_file()), game_folder(None))


class Difference(NamedTuple):
    line: int
    message: str
    dialogue_length: int
    """How much of the dialogue had been said."""


@dataclass
class Report:
    script: Transcript
    updated: Transcript
    """The script as it would pass. Lines that it keeps have their numbers, and new ones have 0."""
    differences: list[Difference] = field(default_factory=list)
    dialogue: list[str] = field(default_factory=list)
    covered: set[tuple[str, str, str]] = field(default_factory=set)
    """Each (scene, side, act) that was said."""
    turns: int = 0


def read_scripts(path: Path, setup: Setup) -> list[Transcript]:
    text = read_text(path)
    named = re.search(r"^\s*@game:?[ \t]+(\S+)", text, re.MULTILINE | re.IGNORECASE)
    game = setup.open(setup.folder_for(path, named and named[1]))
    only_scene = game.file.scenes[0] if len(game.file.scenes) == 1 else ""
    scripts = parse_notation(text, path, game.cast, only_scene)
    return scripts or [Transcript(path.stem, game.file.scenes[0], path=path, line=1)]


def run_script(script: Transcript, setup: Setup) -> Report:
    """A malformed script raises InputError. One that merely fails has differences."""
    with Profile() as profile:
        run = _Run(script, _world(script, setup, profile))
        for entry in script.entries:
            try:
                run.step(entry)
            except InputError as error:
                if error.path or isinstance(entry, Comment):
                    raise
                raise script.error(error.message, entry) from None
        return run.finish()


def _world(script: Transcript, setup: Setup, profile: Profile) -> World:
    given = {e.name: e for e in script.entries if isinstance(e, Direction) and e.name in SETTINGS}
    value = {name: direction.argument for name, direction in given.items()}
    if not re.fullmatch(r"[0-9]{1,18}", value.get("seed", "0")):
        raise script.error("A seed is a whole number, as in `@seed 7`.", given["seed"])
    options = Options(
        model=setup.model,
        venues=setup.venues,
        seed=int(value.get("seed", setup.seed or 0)),
        frozen="frozen" in given,
        blank="blank" in given,
        explore="blank" in given,
        learner=value.get("learner", "default"),
        guard=not given.keys() & {"teach", "blank"},
        encoder=False,
        cache=setup.cache,
    )
    try:
        game = setup.open(setup.folder_for(script.path, value.get("game")), value.get("lang"))
        world = World(game, profile, options, setup.note)
        if not script.scene:
            raise InputError("Name the scene first, with a line such as `@scene 3`.")
        game.setting(script.scene)
    except InputError as error:
        raise (error if error.path else script.error(error.message)) from None
    if "encoder" in given:
        world.use_encoder(load_encoder())
        if not world.encoder:
            message = "This script needs the sentence encoder. Run `cuetalk setup` to fetch it."
            raise script.error(message, given["encoder"])
    return world


class _Run:
    def __init__(self, script: Transcript, world: World) -> None:
        self._script, self._world = script, world
        self._report = Report(script, replace(script, entries=[]))
        self._talk: Conversation | None = None
        self._reply: list[Line] = []
        self._expected: list[Turn] = []
        self._reply_at = 0
        self._asserted = False

    @property
    def talk(self) -> Conversation:
        """Opened at its first use, so that lessons at the top bear on the opening turn."""
        if self._talk is None:
            self._talk = self._world.talk(self._script.scene)
            self._said(list(self._talk.lines))
        return self._talk

    def step(self, entry: Turn | Direction | Comment) -> None:
        kept: Turn | Direction | Comment | None = entry
        if isinstance(entry, Direction):
            kept = self._direct(entry)
        elif isinstance(entry, Turn) and entry.by == "player":
            kept = self._speak(entry)
        elif isinstance(entry, Turn):
            self._expect(entry)
        self._report.updated.entries += [kept] if kept else []

    def finish(self) -> Report:
        self._check_reply()
        if not self._asserted:
            message = "This script asserts nothing. Add a character's line, @told or @success."
            self._differs(self._script.line, message)
        self._report.differences.sort()
        return self._report

    def _speak(self, turn: Turn) -> Turn | None:
        talk = self.talk
        self._check_reply()
        if talk.done:
            self._differs(turn.line, "The scene had already ended.")
            return None
        typed = turn.text or not turn.acts
        lines = talk.say(turn.text) if typed else talk.act(*turn.acts, unsure=turn.unsure)
        self._said(lines)
        self._report.turns += 1
        heard = lines[0].heard
        if heard and typed and turn.acts:
            self._asserted = True
            talk.stage.take_acts(turn.acts)
            if (heard.acts, heard.unsure) != (turn.acts, turn.unsure):
                understood = ", ".join(heard.acts) + "?" * heard.unsure
                self._differs(turn.line, f"This was understood as {{{understood}}}.")
                return turn._replace(acts=heard.acts, unsure=heard.unsure, line=0)
        return turn

    def _expect(self, turn: Turn) -> None:
        actions = ("greet", *self.talk.task.actions)
        for act in forbidden(turn) or turn.acts:
            if act not in actions and act not in map(kind_of, actions):
                raise InputError(unknown("character act", act, actions))
        self._asserted |= not is_wildcard(turn)
        if not self._expected:
            self._reply_at = len(self._report.updated.entries)
        self._expected.append(turn)

    def _check_reply(self) -> None:
        expected, self._expected = self._expected, []
        if mismatch := compare(expected, self._reply):
            self._differs(mismatch.at.line, mismatch.message)
            entries = self._report.updated.entries
            others = [e for e in entries[self._reply_at :] if not isinstance(e, Turn)]
            said = [Turn("character", (line.act,)) for line in self._reply]
            entries[self._reply_at :] = [*said, *others]

    def _direct(self, direction: Direction) -> Direction | None:
        name, argument, _ = direction
        if name in ("told", *OUTCOMES):
            return self._check_outcome(direction)
        if name == "lesson":
            self._teach(argument)
        elif name == "undo":
            self._world.undo()
        elif name in ("cue", "retry"):
            value, _, act = argument.partition(" ") if name == "cue" else ("0", "", argument)
            strength, line = parse_cue(value), self._line(act.strip(" {}"))
            if not line:
                self._differs(direction.line, f"No line so far has the act {act.strip()}.")
                return None
            if name == "cue":
                self._report.dialogue.append(f"  ({self.talk.cue(strength, line).message})")
            else:
                self._check_reply()
                self._said(self.talk.retry(line))
        elif name in ("scene", "restart"):
            talk = self.talk
            self._check_reply()
            talk.conclude()
            self._talk = self._world.talk(argument if name == "scene" else talk.stage.id)
            self._said(list(self._talk.lines))
        elif name not in SETTINGS:
            raise InputError(unknown("direction", name, (*STEPS, *SETTINGS)))
        return direction

    def _line(self, act: str) -> Line | None:
        spoken = (line for line in reversed(self.talk.lines) if not line.by_player)
        return next((line for line in spoken if not act or names(act, line.act)), None)

    def _teach(self, text: str) -> None:
        try:
            event = LEARNABLE.validate_json(text)
        except ValidationError:
            raise InputError("This lesson is damaged. Save the script again.") from None
        scene = self._talk.stage.id if self._talk else self._script.scene
        self._world.teach_always(self._world.mind(scene), event)

    def _check_outcome(self, direction: Direction) -> Direction:
        talk, self._asserted = self.talk, True
        if direction.name == "told":
            actual = Direction("told", ", ".join(talk.told))
            holds = set(direction.argument.replace(",", " ").split()) == set(talk.told)
            message = f"The goals told are: {actual.argument or 'none'}."
        else:
            actual = Direction("success" if talk.success else "failure" if talk.done else "open")
            holds = actual.name == direction.name
            message = f"Expected @{direction.name}, but the scene stands at @{actual.name}."
        if not holds:
            self._differs(direction.line, message)
        return direction if holds else actual

    def _said(self, lines: list[Line]) -> None:
        stage = self.talk.stage
        self._reply = [line for line in lines if not line.by_player]
        for line in lines:
            turn = line.as_turn()
            self._report.dialogue.append(format_turn(turn, self._world.game.cast(stage.id)))
            self._report.covered.update((stage.id, turn.by, act) for act in turn.acts)

    def _differs(self, line: int, message: str) -> None:
        self._report.differences.append(Difference(line, message, len(self._report.dialogue)))
