"""Where a scene's conversation stands. `Domain` says how each act changes it."""

from typing import Any, NamedTuple

MAX_COUNT = 3
"""Acts are counted as once, twice, and more."""

MAX_RECENT = 12

Counts = frozenset[tuple[str, int]]
"""Holds (act, n) for each n up to how often the act has occurred, so "at least n" is a look-up."""
Value = bool | int | str
"""A fact as authors and engines see it."""


class Filling(NamedTuple):
    """The facts that one request of a line fills."""

    values: tuple[tuple[str, Value], ...] = ()
    missing: str = ""
    """A fact that the request needs, and that the line does not give."""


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
    facts: tuple[Any, ...] = ()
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
    held: tuple[str, Filling] | None = None
    """A request that is doubtful or incomplete, with its values, until the player's next line."""
    filled: frozenset[str] = frozenset()
    """The facts that the player's lines have filled, for which "it" can stand."""
    said_this_turn: frozenset[str] = frozenset()
    recent: tuple[str, ...] = ()
    """The latest acts that are not general, and the answers to questions. Each stands once."""


def times(counts: Counts, act: str) -> int:
    found = 0
    while (act, found + 1) in counts:
        found += 1
    return found


def counted(counts: Counts, act: str, cap: int = MAX_COUNT) -> Counts:
    """With one more occurrence of an act."""
    return counts if (act, cap) in counts else counts | {(act, times(counts, act) + 1)}


def with_latest(recent: tuple[str, ...], act: str) -> tuple[str, ...]:
    return (*(one for one in recent[1 - MAX_RECENT :] if one != act), act)
