"""The names of dialogue acts, and what a character makes of a player's line."""

from dataclasses import dataclass
from typing import NamedTuple

PLAYER_ACTS = ("greet", "bye", "help", "yes", "no", "thanks", "repeat", "other")
"""What any player can do, besides asking about a scene's goals."""

WAIT = "wait"
CHARACTER_ACTS = (
    WAIT, "greet", "help", "ask_task", "offer", "ack", "other", "clarify", "repeat", "quit",
)  # fmt: skip
"""What any character can do, besides `inform(GOAL)`."""

MAX_LINE_LENGTH = 2_000


def inform(goal: str) -> str:
    return f"inform({goal})"


def goal_of(act: str) -> str:
    """The goal in `inform(GOAL)`, or "" for any other act."""
    return act[7:-1] if act.startswith("inform(") and act.endswith(")") else ""


def kind_of(act: str) -> str:
    """An act without its argument."""
    return act.partition("(")[0]


class Guess(NamedTuple):
    act: str
    p: float


@dataclass(frozen=True, slots=True)
class Heard:
    """One player line, as understood."""

    acts: tuple[str, ...]
    """What the line does, in the order asked. Never empty."""
    guesses: tuple[Guess, ...] = ()
    """The likeliest readings, best first."""
    unsure: bool = False
    """The reading is too doubtful to act on."""
    doubts: tuple[str, ...] = ()
    """When unsure, the goals worth asking about: none, one, or two that are close."""

    @classmethod
    def exactly(cls, *acts: str, unsure: bool = False) -> "Heard":
        """A line given as acts, with understanding skipped."""
        doubts = tuple(act for act in acts if act not in PLAYER_ACTS)[:2] if unsure else ()
        return cls(acts, tuple(Guess(act, 0.5 if unsure else 1.0) for act in acts), unsure, doubts)
