"""One act as data: when it is possible, and what it does."""

from dataclasses import dataclass
from typing import Literal

from dialogues.domain.expressions import Condition
from dialogues.domain.facts import Effect

Kind = Literal["general", "own", "goal", "topic", "question", "answer"]


@dataclass(frozen=True, slots=True)
class ActSpec:
    name: str
    kind: Kind
    subject: str = ""
    """The goal, topic or question that it is about."""
    only_if: Condition | None = None
    sets: tuple[Effect, ...] = ()
    event: str = ""
    once: bool = False
    """Its `sets` and its `event` apply only the first time in a visit."""
    hidden: bool = False
    """Nothing may name it to the player."""

    # The character's acts.
    by: str = ""
    """The id of another character, who says it."""
    way: str = ""
    """Acts of one way, such as all sketches, share what cues teach."""
    ends: bool = False
    sometimes: bool = False
    opens: str = ""
    """`offer`, `clarify` or `suggestion`: it lists options, and "yes" takes the first."""
    closes: bool = False
    """It drops the open question."""
    steps: int = 0
    """How many wordings it has in order, which is how far it must be counted."""
    details: int = 0
    """How many times `elaborate` can add to it."""

    # The player's acts.
    fills: tuple[str, ...] = ()
    """The facts that its examples have placeholders for."""
    answered_by: str = ""
    courtesy: int = 0
    stays_open: bool = False
    """After this answer the question can be answered again."""
    anytime: bool = False
    """This answer can also be given while its question is not open."""

    @property
    def is_request(self) -> bool:
        """A request stays pending until it is told, where any line answers another act."""
        return self.kind in ("goal", "topic")
