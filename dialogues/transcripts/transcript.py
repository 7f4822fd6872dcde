"""The one model of a written-down dialogue: demonstrations, replay scripts and exports."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from dialogues.domain.acts import TURN, WAIT
from dialogues.errors import InputError, unknown
from dialogues.files.text import MEGABYTE

Side = Literal["player", "character"]
Source = Literal["human", "model-written", "simulated"]
SOURCES = get_args(Source)
GIVEN = "given"
"""The direction that sets facts."""
SET = "set"
"""The direction that sets facts as a game engine does, after the character's turn."""
LEARN = "learn"
"""The direction above which a demonstration is only context."""
SCENE_CHANGES = ("scene", "next")
MAX_BYTES = 10 * MEGABYTE
"""The limit on a text file or spreadsheet of dialogues."""
_CHARACTER_ALIASES = {"ask(task)": "ask_task", "ask(domore)": "offer", "inform(help)": "help"}
_PLAYER_ALIASES = {"ask(help)": "help", "ask_help": "help", "quit": "bye", "goodbye": "bye"}
"""The names that the first paper's corpus has for acts."""


def checked_source(name: str) -> str:
    if name.lower() not in SOURCES:
        raise InputError(unknown("source", name, SOURCES))
    return name.lower()


def usual_name(act: str, by: Side, known: Collection[str]) -> str:
    """The known act that a name stands for. An unknown name comes back in lower case."""
    if act in known:
        return act
    name = "".join(act.lower().split())
    if by == "player":
        usual = _PLAYER_ALIASES.get(name) or name.removeprefix("inform_")
    else:
        short = re.sub(r"^inform\(do\((.*)\)\)$", r"inform(\1)", name.replace("(x))", ")"))
        usual = _CHARACTER_ALIASES.get(short, short)
    return next((one for one in (name, usual) if one in known), act.lower())


class OtherSpeaker(NamedTuple):
    """A character who says a line in another character's scene."""

    id: str
    name: str


class Turn(NamedTuple):
    """One line of dialogue. Only a player's line can have several acts or values, or be unsure."""

    by: Side
    acts: tuple[str, ...]
    text: str = ""
    unsure: bool = False
    line: int = 0
    speaker: OtherSpeaker | None = None

    @property
    def is_wait(self) -> bool:
        return self.by == "character" and self.acts == (WAIT,)

    @property
    def gives_turn(self) -> bool:
        return self.by == "player" and self.acts == (TURN,)


GIVEN_TURN = Turn("player", (TURN,))
"""It stands where a player's line would, and gives the character the floor."""
TURN_MARK = "@turn"
"""How that is written."""


def deciding(turns: Iterable[Turn]) -> list[Turn]:
    """The turns that each show a decision: all but the fixed greeting and any written `wait`."""
    kept = [turn for turn in turns if not turn.is_wait]
    return kept[1:] if kept and kept[0][:2] == ("character", ("greet",)) else kept


class Direction(NamedTuple):
    """An `@name argument` line, such as a cue or an expected outcome in a script."""

    name: str
    argument: str = ""
    line: int = 0


def scene_after(entry: object, scene: str) -> str:
    """The scene in which the lines below an entry are spoken."""
    if isinstance(entry, Direction) and entry.name in SCENE_CHANGES:
        return entry.argument
    return scene


class Comment(NamedTuple):
    text: str


Entry = Turn | Direction | Comment


@dataclass
class Transcript:
    id: str
    scene: str
    source: str = "human"
    entries: list[Entry] = field(default_factory=list)
    path: Path | None = None
    line: int = 0

    @property
    def turns(self) -> list[Turn]:
        return [entry for entry in self.entries if isinstance(entry, Turn)]

    def error(self, message: str, at: Turn | Direction | None = None) -> InputError:
        return InputError(message, self.path, (at and at.line) or self.line)
