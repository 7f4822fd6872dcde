"""Whether a condition can hold. A "no" is certain, and a "yes" may be too hopeful.

Each thing that is compared with a number is one variable, and so is the order of two things that
are compared with each other. Variables are taken to be independent, which only adds solutions.
"""

from bisect import bisect
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from dialogues.domain.expressions import (
    COMPARISONS,
    OPERATIONS,
    Comparison,
    Condition,
    Expression,
    Lookup,
    Operation,
    Term,
)
from dialogues.domain.facts import Fact, Facts
from dialogues.domain.state import MAX_COUNT

MAX_TRIES = 5_000
"""Past this many values, a condition is assumed to be possible."""
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}

_Variable = Expression | tuple[Expression, Expression]
"""A pair's value is -1, 0 or 1, as its first is less than, equal to or more than its second."""


class _Atom(NamedTuple):
    variable: int
    """By number, since a look-up among many things is slow to hash and compare."""
    sign: str
    number: int


class _Clause(NamedTuple):
    word: str
    parts: tuple["_Atom | _Clause", ...]


def all_values(fact: Fact) -> set[int]:
    return set(range(len(fact.values))) if fact.values else {fact.low, fact.high}


class ConditionSolver:
    def __init__(
        self,
        facts: Facts,
        values: Callable[[Fact], Collection[int]],
        occurs: Callable[[Term], bool],
    ) -> None:
        """`values` gives those that a fact can take: for a number, the least and the greatest.

        `occurs` says whether what a term counts can ever be told, asked or said.
        """
        self._facts, self._values, self._occurs = facts, values, occurs
        self._variables: list[_Variable] = []
        self._numbers: dict[_Variable, int] = {}
        self._atoms: dict[int, tuple[Comparison, _Atom]] = {}
        """By each comparison's `id`. It is kept too, so that the `id` is not used again."""

    def can_hold(self, condition: Condition, earlier: Iterable[Condition] = ()) -> bool:
        """Whether a condition can hold while none of the earlier ones does."""
        others = _Clause("not", tuple(map(self._formula, earlier)))
        whole = _Clause("and", (self._formula(condition), others))
        numbers: dict[int, set[int]] = {}
        for atom in _atoms(whole):
            numbers.setdefault(atom.variable, set()).add(atom.number)
        waiting: list[tuple[_Atom | _Clause, int | None, int]] = [(whole, None, 0)]
        for _ in range(MAX_TRIES):
            if not waiting:
                return False
            if (rest := _given(*waiting.pop())) is True:
                return True
            if rest is not False:
                variable = next(_atoms(rest)).variable
                values = self._to_try(self._variables[variable], numbers[variable])
                waiting += [(rest, variable, value) for value in values]
        return True

    def _formula(self, condition: Condition) -> _Atom | _Clause:
        if not isinstance(condition, Comparison):
            return _Clause(condition.word, tuple(map(self._formula, condition.parts)))
        if id(condition) not in self._atoms:
            self._atoms[id(condition)] = condition, self._atom(condition)
        return self._atoms[id(condition)][1]

    def _atom(self, comparison: Comparison) -> _Atom:
        left, sign, right = comparison.left, comparison.sign, comparison.right
        if _is_constant(left) or (right, left) in self._numbers:
            left, sign, right = right, _MIRRORED.get(sign, sign), left
        variable: _Variable = (left, right)
        number = 0
        if isinstance(right, Term) and _is_constant(right):
            variable, number = left, right.number
        if (at := self._numbers.setdefault(variable, len(self._numbers))) == len(self._variables):
            self._variables.append(variable)
        return _Atom(at, sign, number)

    def _to_try(self, variable: _Variable, numbers: set[int]) -> Collection[int]:
        if not isinstance(variable, Expression):
            (low, high), (least, most) = map(self._range, variable)
            orders = {-1: low < most, 0: low <= most and least <= high, 1: high > least}
            return [order for order, possible in orders.items() if possible]
        fact = isinstance(variable, Term) and variable.kind == "fact" and variable
        if fact and self._facts.all[fact.number].values:
            # The values between two of the numbers all compare alike, so one stands for them.
            cuts, values = sorted(numbers), self._values(self._facts.all[fact.number])
            return {(bisect(cuts, value), value in numbers): value for value in values}.values()
        low, high = self._range(variable)
        return {min(max(number + step, low), high) for number in numbers for step in (-1, 0, 1)}

    def _range(self, expression: Expression, inner: bool = False) -> tuple[int, int]:
        """An `inner` worked-out fact is not followed further, since formulas can nest deeply."""
        ends: Collection[int]
        if isinstance(expression, Lookup):
            ends = [end for entry in expression.table for end in self._range(entry, inner)]
        elif isinstance(expression, Operation):
            left, right = self._range(expression.left, inner), self._range(expression.right, inner)
            if expression.sign == "/":
                ends = (*left, 0, *(-end for end in left if right[0] < 0))
            else:
                ends = [OPERATIONS[expression.sign](one, other) for one in left for other in right]
        elif expression.kind == "constant":
            ends = (expression.number,)
        elif expression.kind == "fact":
            fact = self._facts.all[expression.number]
            formula = self._facts.formulas.get(expression.number)
            if isinstance(formula, Condition):
                ends = [*map(fact.bounded, (0, 1))]
            elif isinstance(formula, Expression) and not inner:
                ends = [*map(fact.bounded, self._range(formula, inner=True))]
            else:
                ends = self._values(fact)
        elif expression.kind in ("given", "reads"):
            ends = (0, 1)
        else:
            most = 1 if expression.kind == "told" else MAX_COUNT
            ends = (0, most if self._occurs(expression) else 0)
        return min(ends), max(ends)


def _is_constant(expression: Expression) -> bool:
    return isinstance(expression, Term) and expression.kind == "constant"


def _atoms(formula: _Atom | _Clause) -> Iterator[_Atom]:
    if isinstance(formula, _Atom):
        yield formula
    else:
        yield from (atom for part in formula.parts for atom in _atoms(part))


def _given(formula: _Atom | _Clause, variable: int | None, value: int) -> _Atom | _Clause | bool:
    """What is left to decide once a variable has a value."""
    if isinstance(formula, _Atom):
        known = formula.variable == variable
        return COMPARISONS[formula.sign](value, formula.number) if known else formula
    rest = []
    for part in formula.parts:
        if not isinstance(found := _given(part, variable, value), bool):
            rest.append(found)
        elif found != (formula.word == "and"):
            return formula.word == "or"
    return _Clause(formula.word, tuple(rest)) if rest else formula.word != "or"
