"""How acts are named, and what a character makes of a player's line.

The general acts themselves are data, in `dialogues/packs/general.yaml`.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from dialogues.domain.state import Filling

GREET, HELP, OTHER, REPEAT = "greet", "help", "other", "repeat"
"""Acts of either side."""
BYE, YES, NO, THANKS, MORE = "bye", "yes", "no", "thanks", "more"
WAIT, ASK_TASK, OFFER, ACK, CLARIFY = "wait", "ask_task", "offer", "ack", "clarify"
QUIT, ELABORATE = "quit", "elaborate"
TURN = "(turn)"
"""Stands where the player's act would, in a turn that an engine gives the character."""
EXPLAIN_ASKED = "explain(*)"
"""The one action that all topics share: to explain whichever the player has asked about."""


MAX_LINE_LENGTH = 2_000


def inform(goal: str) -> str:
    return f"inform({goal})"


def about(topic: str) -> str:
    return f"about({topic})"


def explain(topic: str) -> str:
    return f"explain({topic})"


def ask(question: str) -> str:
    return f"ask({question})"


def answer(question: str, choice: str) -> str:
    return f"{question}.{choice}"


def argument_of(act: str, kind: str) -> str:
    """The X in `kind(X)`, or "" for any other act."""
    return act[len(kind) + 1 : -1] if act.startswith(f"{kind}(") and act.endswith(")") else ""


def goal_of(act: str) -> str:
    """The goal in `inform(GOAL)`, or "" for any other act."""
    return argument_of(act, "inform")


@lru_cache(4096)
def topic_of(act: str) -> str:
    """The topic in `about(TOPIC)` or `explain(TOPIC)`, or "" for any other act."""
    return argument_of(act, "about") or argument_of(act, "explain")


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
    """When unsure, the acts worth asking about: none, one, or two that are close."""
    shade: str = ""
    """Which kind of `other` it is, such as unknown, elsewhere or joke. It picks the wording."""
    near: tuple[str, ...] = ()
    """For `unknown`, the nearest things that are known, as acts. For `elsewhere`, SCENE.GOAL."""
    complaint: str = ""
    """`long` or `misunderstood`, where the line finds fault with the character's last one."""
    detail: int = 0
    """Which of the request's `more` lines answers it, from 1. With 0, its reply does."""
    fillings: tuple[Filling, ...] = ()
    """One for each act, if any has values. The same act may then come several times."""

    def requests(self) -> list["Heard"]:
        """A line with values is answered one request at a time, and any other all at once."""
        if not self.fillings:
            return [self]
        each = [
            replace(self, acts=(act,), fillings=(one,), unsure=self.unsure or bool(one.missing))
            for act, one in zip(self.acts, self.fillings, strict=False)
        ]
        # The character's question about one request ends the turn.
        asks = next((place for place, one in enumerate(each) if one.unsure), len(each))
        return each[: asks + 1]

    @classmethod
    def exactly(cls, *acts: str, unsure: bool = False) -> "Heard":
        """A line given as acts, with understanding skipped."""
        guesses = tuple(Guess(act, 0.5 if unsure else 1.0) for act in acts)
        return cls(acts, guesses, unsure, acts[:2] if unsure else ())
