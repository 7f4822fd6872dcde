"""The entries of a conversation's log, as profiles and saves hold them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from dialogues.domain.acts import Heard
from dialogues.domain.state import Value

Psi = Annotated[float, Field(ge=-1, le=1)]
Reason = Literal["misunderstood", "long", "wording", "act"]
FactValues = dict[str, Value]
Count = Annotated[int, Field(ge=0, lt=2**53)]


@dataclass(frozen=True, slots=True)
class Opened:
    """The first entry."""

    facts: FactValues = field(default_factory=dict)
    outside_story: bool = False
    """The scene is played from the map, by a teacher or by a game engine."""
    kind: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class MoveEffects:
    """What a move did. It is recorded, so that no later edit to the game can change it."""

    facts: FactValues = field(default_factory=dict)
    """The new value of each fact that it changed."""
    events: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()
    """The player's acts that were impossible, and so counted as `other`."""


@dataclass(slots=True)
class Move:
    """A line of the player's if it has `heard`, and otherwise one of the character's."""

    id: Count
    """No other move of the conversation has it, not even one that was taken back."""
    text: str
    act: str = ""
    heard: Heard | None = None
    typed: bool = False
    """The player's words went through understanding."""
    key: str = ""
    tags: tuple[str, ...] = ()
    """The key and the tags of the character's wording."""
    guarded: bool = False
    """The guard chose this act, to keep the game winnable."""
    effects: MoveEffects | None = None
    """None until the move joins a log."""
    kind: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class FactsSet:
    """Facts changed by a game engine, a script or another conversation."""

    facts: FactValues
    kind: Literal["facts"] = "facts"


@dataclass(frozen=True, slots=True)
class CueGiven:
    position: Count
    """That of the line which it points at."""
    psi: Psi
    why: Reason = "act"
    lesson: Count = 0
    """Its id in the profile's journal."""
    noticed: bool = False
    """It also changed what the character believes of the player's wishes."""
    kind: Literal["cue"] = "cue"


@dataclass(frozen=True, slots=True)
class TurnGiven:
    """A game engine or a script gives the character a turn, though the player has said nothing."""

    kind: Literal["turn"] = "turn"


@dataclass(frozen=True, slots=True)
class NextRequest:
    """The character turns to the next request of a line that named several things."""

    effects: MoveEffects | None = None
    kind: Literal["request"] = "request"


BetweenMoves = FactsSet | CueGiven | TurnGiven | NextRequest
LogEntry = Annotated[Opened | Move | BetweenMoves, Field(discriminator="kind")]


class OldLine(BaseModel, defer_build=True, extra="forbid"):
    """What was stored in place of entries, up to format 3 of profiles and format 1 of saves."""

    text: str
    act: str = ""
    heard: Heard | None = None
    typed: bool = False
    key: str = ""
    tags: tuple[str, ...] = ()
    guarded: bool = False
    noticed: tuple[Psi, ...] = ()
    facts: FactValues = Field(default_factory=dict)


StoredEntry = Annotated[LogEntry | OldLine, Field(union_mode="left_to_right")]
_LAZY = ConfigDict(defer_build=True)
STORED_ENTRY: TypeAdapter[StoredEntry] = TypeAdapter(StoredEntry, config=_LAZY)
_ENTRY: TypeAdapter[LogEntry] = TypeAdapter(LogEntry, config=_LAZY)


def fields_of(entry: LogEntry) -> dict[str, Any]:
    """As JSON values, without those that are at their default."""
    return {"kind": entry.kind, **_ENTRY.dump_python(entry, mode="json", exclude_defaults=True)}


def migrated(stored: Iterable[StoredEntry], outside_story: bool = False) -> Iterator[LogEntry]:
    """Old lines become moves with no effects yet. The log works those out, once."""
    for position, one in enumerate(stored):
        if not isinstance(one, OldLine):
            yield one
            continue
        if not position:
            yield Opened(one.facts, outside_story)
        elif one.facts:
            yield FactsSet(one.facts)
        details = one.act, one.heard, one.typed, one.key, one.tags, one.guarded
        yield Move(position + 1, one.text, *details)
        yield from (CueGiven(position, psi, noticed=True) for psi in one.noticed)
