"""Sums and conditions over a state, as trees. `conditions.py` parses them."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from dialogues.domain.state import State, times

COMPARISONS = {
    "==": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left // right if right else 0,  # Play must go on.
}


class Term(NamedTuple):
    """A number: a `constant`, a `fact` by position, or what is `told`, `asked` or `said`.

    For a text fact it is whether words were `given`, or whether it `reads` as `name`.
    """

    kind: str
    number: int = 0
    name: str = ""

    def value(self, state: State) -> int:
        if self.kind == "fact":
            return state.facts[self.number]
        if self.kind == "constant":
            return self.number
        if self.kind == "told":
            return self.name in state.told
        if self.kind == "given":
            return bool(state.facts[self.number])
        if self.kind == "reads":
            return state.facts[self.number].casefold() == self.name
        return times(state.times_heard if self.kind == "asked" else state.times_said, self.name)

    @property
    def terms(self) -> frozenset["Term"]:
        return frozenset() if self.kind == "constant" else frozenset([self])


ZERO = Term("constant")


@dataclass(frozen=True)
class Lookup:
    """An attribute of whichever thing a fact now is, such as `item.price`."""

    thing: Term
    table: tuple[Term, ...]

    def value(self, state: State) -> int:
        return self.table[self.thing.value(state)].value(state)

    @property
    def terms(self) -> frozenset[Term]:
        return self.thing.terms.union(*(entry.terms for entry in self.table))


@dataclass(frozen=True)
class Operation:
    left: "Expression"
    sign: str
    right: "Expression"

    def value(self, state: State) -> int:
        return OPERATIONS[self.sign](self.left.value(state), self.right.value(state))

    @property
    def terms(self) -> frozenset[Term]:
        return self.left.terms | self.right.terms


Expression = Term | Lookup | Operation


@dataclass(frozen=True)
class Comparison:
    left: Expression
    sign: str = "!="
    right: Expression = ZERO

    def holds(self, state: State) -> bool:
        return COMPARISONS[self.sign](self.left.value(state), self.right.value(state))

    def value(self, state: State) -> int:
        return int(self.holds(state))

    @property
    def terms(self) -> frozenset[Term]:
        return self.left.terms | self.right.terms


@dataclass(frozen=True)
class Junction:
    """`and`, `or`, or `not`, which holds when none of its parts does."""

    word: str
    parts: tuple["Condition", ...] = ()

    def holds(self, state: State) -> bool:
        results = (part.holds(state) for part in self.parts)
        return all(results) if self.word == "and" else any(results) == (self.word == "or")

    def value(self, state: State) -> int:
        return int(self.holds(state))

    @property
    def terms(self) -> frozenset[Term]:
        return frozenset().union(*(part.terms for part in self.parts))


Condition = Comparison | Junction
ALWAYS = Junction("and")
