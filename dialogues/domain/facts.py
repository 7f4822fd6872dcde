"""Facts: what a scene or a story remembers. A value is kept as a whole number, or as typed text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from dialogues.domain.state import State, Value
from dialogues.errors import InputError, unknown

LIMIT = 1_000_000_000
"""Where a number with no bounds stops."""
MAX_TEXT = 200
TRUTHS = {"yes": 1, "true": 1, "no": 0, "false": 0}
NUMBER = re.compile(r"[+-]?[0-9]{1,10}")
QUOTED = r'"(?:[^"\\]|\\.)*"|“[^”]*”'
"""The pattern of a value in double quotes, which may hold any mark."""

Values = tuple[Any, ...]
"""As a state keeps them: a number for each fact, or for a text fact its words."""


class Formula(Protocol):
    """A sum or a condition over facts."""

    def value(self, state: State) -> int: ...

    @property
    def terms(self) -> frozenset[Any]: ...


@dataclass(frozen=True)
class Fact:
    name: str
    start: int | str = 0
    low: int = 0
    high: int = 1
    boolean: bool = False
    values: tuple[str, ...] = ()
    """The names of 0, 1, 2 and so on, for a fact that is one of several things."""
    lasting: bool = False
    """It lasts through the story, where others start afresh at each visit."""
    was: tuple[str, ...] = ()
    """Its earlier names, under which a profile may have stored it."""
    default_text: str | None = None
    """For a fact that holds typed words, how it reads until some are given. Until then it is ""."""
    worked_out: bool = False
    """It follows from other facts, and is never set."""
    part_of: str = ""
    """For one thing's attribute that can change, such as `item.rope.stock`, the list's fact."""
    attributes: Mapping[str, "Attribute"] = field(default_factory=dict, compare=False, repr=False)

    @property
    def is_text(self) -> bool:
        return self.default_text is not None

    def parse(self, value: object) -> Any:
        text = str(value).strip()
        if self.is_text:
            if len(text) > MAX_TEXT or not text.isprintable():
                raise InputError(f"The fact {self.name!r} is one line of up to {MAX_TEXT} letters.")
            return "" if text == self.default_text else text
        if self.values:
            if (place := self._places.get(text, self._places.get(text.lower()))) is None:
                raise InputError(unknown(f"value of {self.name}", text, self.values))
            return place
        number = int(text) if NUMBER.fullmatch(text) else TRUTHS.get(text.lower())
        if number is None or not self.low <= number <= self.high:
            raise InputError(f"The fact {self.name!r} is {self._range()}, not {text[:40]!r}.")
        return number

    def nearest(self, stored: object) -> Value | None:
        """A stored value under today's bounds, or None if the fact has no such value now."""
        if not (self.values or self.is_text) and NUMBER.fullmatch(str(stored)):
            return self.shown(self.bounded(int(str(stored))))
        try:
            return self.shown(self.parse(stored))
        except InputError:
            return None

    def shown(self, kept: Any) -> Value:
        if self.is_text:
            return kept or self.default_text or ""
        return self.values[kept] if self.values else bool(kept) if self.boolean else kept

    def bounded(self, number: int) -> int:
        return min(max(number, self.low), self.high)

    @cached_property
    def _places(self) -> dict[str, int]:
        exact = {name: place for place, name in enumerate(self.values)}
        return {name.lower(): place for name, place in reversed(exact.items())} | exact

    def _range(self) -> str:
        if self.boolean:
            return "yes or no"
        bounded = (self.low, self.high) != (-LIMIT, LIMIT)
        return f"a whole number from {self.low:,} to {self.high:,}" if bounded else "a whole number"


class Attribute(NamedTuple):
    """What each thing of a list has, such as a price."""

    kind: Fact
    """Says whether it is a number, a truth or one of some words."""
    table: tuple[int, ...]
    """Its value for each thing. One that `changes` only starts there."""
    changes: bool = False


class Effect(NamedTuple):
    position: int
    """Which fact it changes."""
    amount: int | str | Formula
    relative: bool = False
    thing: int | None = None
    """For `item.stock`, the position of `item`, whose value is added to `position`."""


class Facts:
    """The facts that a scene or a story declares, in a fixed order."""

    def __init__(self, facts: Iterable[Fact] = (), formulas: Mapping[int, Formula] = {}) -> None:
        """`formulas` has the worked-out facts by position, each after those that it needs."""
        self.all, self.formulas = tuple(facts), formulas
        self.start: Values = self._worked_out([fact.start for fact in self.all])
        self.positions = {fact.name: position for position, fact in enumerate(self.all)}
        self._latest: tuple[Values, dict[str, Value]] = (), {}

    def __iter__(self) -> Iterator[Fact]:
        return iter(self.all)

    def __len__(self) -> int:
        return len(self.all)

    def position(self, name: str) -> int:
        if name not in self.positions:
            remedy = "" if self.all else " Declare it under `facts`."
            declared = (fact.name for fact in self.all if not fact.part_of)
            raise InputError(unknown("fact", name, declared) + remedy)
        return self.positions[name]

    def fact(self, name: str) -> Fact:
        return self.all[self.position(name)]

    def settable(self, name: str) -> int:
        position = self.position(name)
        if self.all[position].worked_out:
            raise InputError(f"The fact {name!r} is worked out from others, so it cannot be set.")
        return position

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
            position = self.settable(name)
            changed[position] = self.all[position].parse(value)
        return self._worked_out(changed)

    def fitted(self, stored: Mapping[str, object]) -> dict[str, Value]:
        """Stored facts, under today's names and bounds. Those that cannot be kept are left out."""
        kept = {}
        for name, old in stored.items():
            position = self.positions.get(name, self._renamed.get(name))
            fact = None if position is None else self.all[position]
            if not fact or fact.worked_out or (name != fact.name and fact.name in stored):
                continue
            if (value := fact.nearest(old)) is not None:
                kept[fact.name] = value
        return kept

    def altered(self, stored: Mapping[str, object]) -> list[str]:
        """The stored facts that `fitted` leaves out or changes."""
        worked_out = {self.all[position].name for position in self.formulas}
        return [
            name
            for name, value in stored.items()
            if [*self.fitted({name: value}).values()] != [value] and name not in worked_out
        ]

    def restored(self, stored: Mapping[str, object]) -> Values:
        return self.changed(self.start, self.fitted(stored))

    def applied(self, values: Values, effects: tuple[Effect, ...]) -> Values:
        """Each sum reads the facts as they stood before any of the effects."""
        if not effects:
            return values
        changed = list(values)
        for position, amount, relative, thing in effects:
            position += 0 if thing is None else values[thing]
            new = amount if isinstance(amount, int | str) else amount.value(State(facts=values))
            if isinstance(new, int):
                new = self.all[position].bounded(changed[position] + new if relative else new)
            changed[position] = new
        return self._worked_out(changed)

    def _worked_out(self, values: list[Any]) -> Values:
        for position, formula in self.formulas.items():
            result = formula.value(State(facts=tuple(values)))
            values[position] = self.all[position].bounded(int(result))
        return tuple(values)

    @cached_property
    def _renamed(self) -> dict[str, int]:
        return {old: position for position, fact in enumerate(self.all) for old in fact.was}


def parse_given(text: str) -> dict[str, str]:
    """The facts in a list such as `has_pass, not rude, trust = 2`, each with its value as text."""
    given = {}
    for item in filter(None, map(str.strip, re.findall(rf"(?:[=:]\s*(?:{QUOTED})|[^,;])+", text))):
        name, *value = (part.strip() for part in re.split(r"==?|:", item, maxsplit=1))
        words = name.split()
        denied = len(words) == 2 and words[0].lower() == "not" and not value
        if len(words) != 1 + denied or value == [""]:
            raise InputError(f"Write facts as in `has_pass, trust = 2`, not {item[:40]!r}.")
        given[words[-1]] = unquoted(value[0]) if value else "no" if denied else "yes"
    return given


def format_given(given: Mapping[str, object]) -> str:
    def item(name: str, value: object) -> str:
        if isinstance(value, bool):
            return name if value else f"not {name}"
        return f"{name} = {quoted(str(value))}"

    return ", ".join(item(name, value) for name, value in given.items())


def quoted(text: str) -> str:
    """A value as a dialogue file writes it: in quotes only if it could be misread."""
    if text and not re.search(r'[,;(){}=?"“]', text):
        return text
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def unquoted(text: str) -> str:
    if not re.fullmatch(QUOTED, text):
        return text
    return re.sub(r'\\(["\\])', r"\1", text[1:-1]) if text[0] == '"' else text[1:-1]
