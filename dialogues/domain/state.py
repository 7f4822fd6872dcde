"""Where a scene's conversation stands. `Domain` says how each act changes it."""

from typing import NamedTuple

MAX_COUNT = 3
"""Acts are counted as once, twice, and more."""

Counts = frozenset[tuple[str, int]]
"""Holds (act, n) for each n up to how often the act has occurred, so "at least n" is a look-up."""


class State(NamedTuple):
    told: frozenset[str] = frozenset()
    pending: tuple[str, ...] = ()
    """The player's acts that still await an answer in this turn."""
    unsure: bool = False
    """The pending acts may have been misheard."""
    heard: str = ""
    """The act that began this turn; "" in the opening turn."""
    last: str = ""
    """The character's latest act in this turn; "" before it speaks."""
    question: str = ""
    """`offer`, `clarify` or `suggestion`, from when it is made until the next act."""
    options: tuple[str, ...] = ()
    """The player acts that it names, or that an unsure line may have meant."""
    declined: bool = False
    """The player has refused an offer."""
    done: bool = False
    facts: tuple[int, ...] = ()
    """In the order of the domain's facts, which has the story's first."""
    times_heard: Counts = frozenset()
    times_said: Counts = frozenset()
    before: str = ""
    """The character's last act of the turn before."""
    addressed: bool = False
    """The character has spoken since the first pending request came up, or nothing is pending."""
    subject: str = ""
    """The character's act that "tell me more" would be about."""
    open_question: str = ""
    """The author's question whose answers count now."""


def times(counts: Counts, act: str) -> int:
    found = 0
    while (act, found + 1) in counts:
        found += 1
    return found


def counted(counts: Counts, act: str, cap: int = MAX_COUNT) -> Counts:
    """With one more occurrence of an act."""
    return counts if (act, cap) in counts else counts | {(act, times(counts, act) + 1)}
