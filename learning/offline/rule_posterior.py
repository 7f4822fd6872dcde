"""The posterior over a character's rule lists, stored as draws, and matching it to a state."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache, reduce
from operator import or_
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from dialogues.domain.acts import OTHER
from learning.offline.variables import Test, Variables

Chance = Annotated[float, Field(ge=0, le=1)]
MAX_RULES = 1_000
_CACHED_VALUES = 200


class ActDistribution(NamedTuple):
    chances: dict[str, Chance]
    """The chance of each action or role, likeliest first."""
    support: int
    """How many demonstrated decisions it rests on."""


class Draw(NamedTuple):
    """One list of rules. Each rule is indices into the posterior's `tests`, and one into
    `outcomes`."""

    rules: Annotated[list[tuple[list[int], int]], Field(max_length=MAX_RULES)]
    defaults: Annotated[dict[str, int], Field(max_length=1_000)]
    """The outcome for each value of the variable `group`, for when no rule matches."""


class RulePosterior(BaseModel):
    tests: list[Test] = []
    outcomes: list[ActDistribution] = []
    draws: Annotated[list[Draw], Field(max_length=256)] = []
    """The most probable comes first."""
    seen: list[str] = []
    """The groups and requests that the demonstrations hold, and each `given_turn_group`."""

    @model_validator(mode="after")
    def _whole(self) -> Self:
        for rules, defaults in self.draws:
            tests = {test for tested, _ in rules for test in tested}
            outcomes = {*(outcome for _, outcome in rules), *defaults.values()}
            for numbers, items in ((tests, self.tests), (outcomes, self.outcomes)):
                if not all(0 <= number < len(items) for number in numbers):
                    raise ValueError("a rule points at nothing")
        return self


class RuleMatcher:
    """Finds the first matching rule of every draw at once.

    Each rule of each draw is one bit of a large integer. A draw's rules come first, then its
    defaults, then a last bit that always matches.
    """

    def __init__(self, posterior: RulePosterior) -> None:
        self.draws = max(len(posterior.draws), 1)
        self._outcomes: list[int | None] = []
        self._with_outcome: dict[int | None, int] = defaultdict(int)
        needing: dict[Test, int] = defaultdict(int)
        self._starts = 0
        for rules, defaults in posterior.draws or [Draw([], {})]:
            self._starts |= 1 << len(self._outcomes)
            slots: list[tuple[list[Test], int | None]] = [
                *(([posterior.tests[test] for test in tests], outcome) for tests, outcome in rules),
                *(([Test("group", "in", (group,))], one) for group, one in defaults.items()),
                # A line with no stock answer and no default of its own is treated as small talk.
                *([([Test("stray", ">=", 1)], defaults[OTHER])] if OTHER in defaults else []),
                ([], None),
            ]
            for tests, outcome in slots:
                bit = 1 << len(self._outcomes)
                self._outcomes.append(outcome)
                self._with_outcome[outcome] |= bit
                for test in tests:
                    needing[test] |= bit
        self._all = (1 << len(self._outcomes)) - 1
        self._sums = [(test, bits) for test, bits in needing.items() if test.weights]
        self._summed = sorted({name for test, _ in self._sums for name, _ in test.weights})
        self._failed_sums = lru_cache(_CACHED_VALUES)(self._find_failed_sums)
        by_variable: dict[str, _Failures] = defaultdict(_Failures)
        for test, bits in needing.items():
            if not test.weights:
                by_variable[test.variable].tests.append((test, bits))
        self._by_variable = list(by_variable.items())

    def matching(self, variables: Variables) -> int:
        """The bits of the rules whose tests all hold."""
        failed = self._failed_sums(tuple([variables.get(name, 0) for name in self._summed]))
        for variable, failures in self._by_variable:
            failed |= failures[variables.get(variable, 0)]
        return self._all ^ failed

    def _find_failed_sums(self, values: tuple[object, ...]) -> int:
        return _failed(self._sums, dict(zip(self._summed, values, strict=True)))

    def firsts(
        self, matching: int, usable: Callable[[int], bool]
    ) -> list[tuple[int | None, float]]:
        """Each outcome that comes first in some draws, passing over those that are not usable.

        With each is its share of the draws. None is for those in which nothing matches.
        """
        while True:
            # `x & ~(x - 1)` keeps the lowest set bit. This does it for every draw at once: each
            # draw's last bit is set, so no borrow crosses into the next.
            first, found, unusable = matching & ~(matching - self._starts), [], 0
            while first:
                outcome = self._outcomes[first.bit_length() - 1]
                same = first & self._with_outcome[outcome]
                first ^= same
                found.append((outcome, same.bit_count() / self.draws))
                if outcome is not None and not usable(outcome):
                    unusable |= self._with_outcome[outcome]
            if not unusable:
                return found
            matching &= ~unusable


def _failed(tests: list[tuple[Test, int]], variables: Variables) -> int:
    return reduce(or_, (bits for test, bits in tests if not test.holds(variables)), 0)


class _Failures(dict[object, int]):
    """For each value of one variable, the bits of the rules that fail on it."""

    def __init__(self) -> None:
        self.tests: list[tuple[Test, int]] = []

    def __missing__(self, value: object) -> int:
        failed = _failed(self.tests, {self.tests[0][0].variable: value})
        if len(self) < _CACHED_VALUES:
            self[value] = failed
        return failed
