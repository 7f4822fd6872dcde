"""The entries of the journal. They name scenes, goals and acts, so they outlive any model."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from chatbot.store.log_entries import Psi, Reason
from learning.online.lessons import Placing, Scope

Step = tuple[str, str]
"""A situation, and the act chosen in it."""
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
    why: Reason = "act"
    """What a frown finds fault with. With a nod, `long` asks for longer lines."""
    wording: str = ""
    tags: tuple[str, ...] = ()
    """The key and the tags of the line's wording."""
    detailed: bool = False
    """The line gave a detail, which the player liked."""
    answered: bool = False
    """The line was a plain answer, so a smile only hints at a taste for detail."""
    phrase: str = ""
    """The pet phrase that the frown drops, in the game's own words."""
    trail: tuple[Step, ...] = ()
    """The decisions that led to the line, oldest first."""
    misheard: str = ""
    """The typed line that was misunderstood."""


class Correction(_Event):
    """ "Say this instead"."""

    kind: Literal["correction"] = "correction"
    situation: str
    act: str
    always: bool = False
    """The reach of a lesson that has no `scope`, as in format 1."""
    scope: Scope | None = None
    placing: Placing = "instead"
    sequel: Step | None = None
    """Where the act comes ahead of a line, the way back to that line."""


class Meaning(_Event):
    """ "That is not what I meant"."""

    kind: Literal["meaning"] = "meaning"
    text: str
    act: str


class TurnTaken(_Event):
    """One turn's decisions, for the KTD-Q update."""

    kind: Literal["turn", "verdict"] = "turn"
    """The last turn of a dialogue taught from blank is a verdict, which counts as a lesson."""
    steps: Annotated[list[Step], Field(min_length=1)]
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
JournalEvent = Annotated[Lesson | TurnTaken | Withdrawal, Field(discriminator="kind")]
EVENT: TypeAdapter[JournalEvent] = TypeAdapter(JournalEvent, config=_LAZY)
LEARNABLE: TypeAdapter[Learnable] = TypeAdapter(Learnable, config=_LAZY)


class LearnerId(NamedTuple):
    """Whose entries these are. Each way of teaching has a track of its own."""

    game: str
    track: str
    character: str


class JournalEntry(NamedTuple):
    id: int
    learner_id: LearnerId
    event: JournalEvent
