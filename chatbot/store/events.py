"""The entries of the journal. They name scenes, goals and acts, so they outlive any model."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

Psi = Annotated[float, Field(ge=-1, le=1)]
_LAZY = ConfigDict(defer_build=True)


class _Event(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    scene: str


class Cue(_Event):
    """A frown or smile at one act. The given greeting has no situation."""

    kind: Literal["cue"] = "cue"
    situation: str
    act: str
    psi: Psi
    keywords: str = ""
    """The typed praise or complaint, where it was not a button."""


class Correction(_Event):
    """ "Say this instead"."""

    kind: Literal["correction"] = "correction"
    situation: str
    act: str
    always: bool = False


class Meaning(_Event):
    """ "That is not what I meant"."""

    kind: Literal["meaning"] = "meaning"
    text: str
    act: str


class TurnTaken(_Event):
    """One turn's decisions, for the KTD-Q update."""

    kind: Literal["turn"] = "turn"
    steps: Annotated[list[tuple[str, str]], Field(min_length=1)]
    """Each situation, and the act chosen in it."""
    following: str | None = None
    """None when the dialogue ended."""
    cues: list[tuple[int, Psi]] = []
    cues_before: list[tuple[int, Psi]] = []
    """The id and ψ of each cue on this turn, and on the one before."""
    success: bool | None = None
    """Set when learning from blank, where the outcome is the reward."""


class Withdrawal(_Event):
    """Takes back an earlier entry, or with `restores` puts it back."""

    kind: Literal["withdrawal"] = "withdrawal"
    target: int
    restores: bool = False


Lesson = Cue | Correction | Meaning
Learnable = Annotated[Lesson | TurnTaken, Field(discriminator="kind")]
Event = Annotated[Lesson | TurnTaken | Withdrawal, Field(discriminator="kind")]
EVENT: TypeAdapter[Event] = TypeAdapter(Event, config=_LAZY)
LEARNABLE: TypeAdapter[Learnable] = TypeAdapter(Learnable, config=_LAZY)


class LearnerId(NamedTuple):
    """Whose entries these are. Each way of teaching has a track of its own."""

    game: str
    track: str
    character: str


class Entry(NamedTuple):
    id: int
    learner_id: LearnerId
    event: Event
