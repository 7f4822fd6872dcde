"""Facts: what a scene or a story remembers. Every value is kept as a whole number."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from dialogues.errors import InputError, unknown

LIMIT = 1_000_000_000
"""Where a number with no bounds stops."""
TRUTHS = {"yes": 1, "true": 1, "no": 0, "false": 0}
NUMBER = re.compile(r"[+-]?[0-9]{1,10}")

Value = bool | int | str
"""A fact as authors and engines see it."""
Values = tuple[int, ...]


@dataclass(frozen=True)
class Fact:
    name: str
    start: int = 0
    low: int = 0
    high: int = 1
    boolean: bool = False
    values: tuple[str, ...] = ()
    """The names of 0, 1, 2 and so on, for a fact that is one of several things."""
    lasting: bool = False
    """It lasts through the story, where others start afresh at each visit."""
    was: tuple[str, ...] = ()
    """Its earlier names, under which a profile may have stored it."""

    def parse(self, value: object) -> int:
        text = str(value).strip()
        if self.values:
            names = [name.lower() for name in self.values]
            if text.lower() not in names:
                raise InputError(unknown(f"value of {self.name}", text, self.values))
            return self.values.index(text) if text in self.values else names.index(text.lower())
        number = int(text) if NUMBER.fullmatch(text) else TRUTHS.get(text.lower())
        if number is None or not self.low <= number <= self.high:
            raise InputError(f"The fact {self.name!r} is {self._range()}, not {text[:40]!r}.")
        return number

    def nearest(self, stored: object) -> Value | None:
        """A stored value under today's bounds, or None if the fact has no such value now."""
        if not self.values and NUMBER.fullmatch(str(stored)):
            return self.shown(min(max(int(str(stored)), self.low), self.high))
        try:
            return self.shown(self.parse(stored))
        except InputError:
            return None

    def shown(self, number: int) -> Value:
        return self.values[number] if self.values else bool(number) if self.boolean else number

    def _range(self) -> str:
        if self.boolean:
            return "yes or no"
        if (self.low, self.high) == (-LIMIT, LIMIT):
            return "a whole number"
        return f"a whole number from {self.low:,} to {self.high:,}"


class Effect(NamedTuple):
    position: int
    """Which fact it changes."""
    amount: int
    relative: bool


class Facts:
    """The facts that a scene or a story declares, in a fixed order."""

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self.all = tuple(facts)
        self.start: Values = tuple(fact.start for fact in self.all)
        self.positions = {fact.name: position for position, fact in enumerate(self.all)}
        self._latest: tuple[Values, dict[str, Value]] = (), {}

    def __iter__(self) -> Iterator[Fact]:
        return iter(self.all)

    def __len__(self) -> int:
        return len(self.all)

    def position(self, name: str) -> int:
        if name not in self.positions:
            remedy = "" if self.all else " Declare it under `facts`."
            raise InputError(unknown("fact", name, self.positions) + remedy)
        return self.positions[name]

    def named(self, values: Values) -> dict[str, Value]:
        # Facts seldom change, and one reply reads them several times.
        if (latest := self._latest)[0] != values:
            named = {fact.name: fact.shown(n) for fact, n in zip(self.all, values, strict=False)}
            self._latest = latest = values, named
        return latest[1].copy()

    def changed(self, values: Values, given: Mapping[str, object]) -> Values:
        """With some facts set by name. An unknown fact or a wrong value raises InputError."""
        changed = list(values)
        for name, value in given.items():
            position = self.position(name)
            changed[position] = self.all[position].parse(value)
        return tuple(changed)

    def fitted(self, stored: Mapping[str, object]) -> dict[str, Value]:
        """Stored facts, under today's names and bounds. Those that cannot be kept are left out."""
        kept = {}
        for fact in self.all:
            name = next((name for name in (fact.name, *fact.was) if name in stored), None)
            if name in self.positions and name != fact.name:
                continue  # Another fact has taken the old name.
            if name and (value := fact.nearest(stored[name])) is not None:
                kept[fact.name] = value
        return kept

    def altered(self, stored: Mapping[str, object]) -> list[str]:
        """The stored facts that `fitted` leaves out or changes."""
        return [
            name
            for name, value in stored.items()
            if [*self.fitted({name: value}).values()] != [value]
        ]

    def restored(self, stored: Mapping[str, object]) -> Values:
        return self.changed(self.start, self.fitted(stored))

    def effect(self, name: str, change: str) -> Effect:
        """`+1` and `-1` move a number. Any other value sets the fact, as does `=-1`."""
        position = self.position(name)
        fact = self.all[position]
        if not fact.values and change[:1] in ("+", "-") and NUMBER.fullmatch(change):
            return Effect(position, int(change), relative=True)
        return Effect(position, fact.parse(change.removeprefix("=")), relative=False)

    def applied(self, values: Values, effects: tuple[Effect, ...]) -> Values:
        if not effects:
            return values
        changed = list(values)
        for position, amount, relative in effects:
            fact = self.all[position]
            moved = changed[position] + amount if relative else amount
            changed[position] = min(max(moved, fact.low), fact.high)
        return tuple(changed)


def parse_given(text: str) -> dict[str, str]:
    """The facts in a list such as `has_pass, not rude, trust = 2`, each with its value as text."""
    given = {}
    for item in filter(None, map(str.strip, re.split(r"[,;]", text))):
        name, *value = (part.strip() for part in re.split(r"==?|:", item, maxsplit=1))
        words = name.split()
        denied = len(words) == 2 and words[0].lower() == "not" and not value
        if len(words) != 1 + denied or value == [""]:
            raise InputError(f"Write facts as in `has_pass, trust = 2`, not {item[:40]!r}.")
        given[words[-1]] = value[0] if value else "no" if denied else "yes"
    return given


def format_given(given: Mapping[str, object]) -> str:
    def item(name: str, value: object) -> str:
        return name if value is True else f"not {name}" if value is False else f"{name} = {value}"

    return ", ".join(item(name, value) for name, value in given.items())
