"""The lines of a conversation, and the turns that they belong to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from chatbot.store.log_entries import BetweenMoves, CueGiven, Move, NextRequest, TurnGiven
from dialogues.domain.acts import WAIT, Heard
from dialogues.game.speech import TRIMMED
from dialogues.transcripts.act_values import written_acts
from dialogues.transcripts.transcript import Turn

SceneState = object
"""Where a scene stands. Only the scene's own kind of game looks inside."""
SILENCE = "…"
MISUNDERSTOOD: Final = "misunderstood"
"""As the `complaint` of a player's line, it marks the character's second reading of that line."""


@dataclass(eq=False, slots=True, kw_only=True)
class CharacterTurn:
    """The character's decisions in reply to one line or request, or when it is given the floor."""

    heard: Heard | None = None
    """What it replies to."""
    waiting: Sequence[Heard] = ()
    """The later requests of the same line. Each gets a turn of its own."""
    events: tuple[str, ...] = ()
    """Those of a later request, which has no line to carry them."""
    asked: dict[str, int] = field(default_factory=dict)
    """How often the player has made each request since a goal was last told."""
    unanswered: int = 0
    """How many times before that line its request had been made."""
    earlier: str = ""
    earlier_key: str = ""
    """The text and the keys of the character's turn before, should it be asked to repeat."""
    cues_before: list[tuple[int, float]] = field(default_factory=list)
    decisions: list["Line"] = field(default_factory=list)
    """Its lines in order, then the `wait` that ends it, if there is one."""
    lessons_known: int = 0
    """The journal's last entry when it was decided."""

    @property
    def cues(self) -> list[tuple[int, float]]:
        """The journal's id and ψ of each cue at one of its acts, oldest first."""
        given = (cue for line in self.decisions for cue in line.cues)
        return sorted((cue.lesson, cue.psi) for cue in given if cue.lesson and cue.why == "act")


@dataclass(eq=False, slots=True)
class Line:
    """A move, with what the log had led to when it was made."""

    move: Move
    position: int
    """Its place among the lines."""
    index: int
    """Its place among the log's entries."""
    speaker: str
    state: SceneState
    state_after: SceneState
    turn: CharacterTurn
    """The character's turn that it is part of, or that it replies to."""
    act: str = ""
    """The action that the character chose, such as `explain(*)`."""
    following: list[BetweenMoves] = field(default_factory=list)
    """The log's entries between this move and the next."""
    cues: list[CueGiven] = field(default_factory=list)
    """Those that point at it."""

    @property
    def id(self) -> int:
        return self.move.id

    @property
    def text(self) -> str:
        return self.move.text

    @property
    def said(self) -> str:
        """The character's act as an author writes it, such as `explain(draft)`."""
        return self.move.act

    @property
    def wording(self) -> str:
        """The key of its own wording, without those of any that fill it."""
        return self.move.key.partition("+")[0].removesuffix(TRIMMED)

    @property
    def heard(self) -> Heard | None:
        return self.move.heard

    @property
    def events(self) -> tuple[str, ...]:
        own = self.move.effects.events if self.move.effects else ()
        return self.turn.events + own if self in self.turn.decisions[:1] else own

    @property
    def by_player(self) -> bool:
        return self.move.heard is not None

    @property
    def is_greeting(self) -> bool:
        """It opens the scene, and is given rather than learned."""
        return not self.position

    @property
    def silent(self) -> bool:
        return self.act == WAIT

    @property
    def ends_turn(self) -> bool:
        """Another turn of the character's began after it, with no line of the player's between."""
        return any(isinstance(entry, TurnGiven | NextRequest) for entry in self.following)

    def as_turn(self) -> Turn:
        if heard := self.move.heard:
            return Turn("player", written_acts(heard), self.text, heard.unsure)
        return Turn("character", (self.said,), self.text)
