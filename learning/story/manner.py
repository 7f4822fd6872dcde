"""A character's manner, as stored: draws from the posterior over her rules."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from learning.story.readings import Reading, Test

Chance = Annotated[float, Field(ge=0, le=1)]


class Outcome(NamedTuple):
    chances: dict[str, Chance]
    """Of each action or role, likeliest first."""
    support: int
    """How many demonstrated decisions it rests on."""


class Draw(NamedTuple):
    """One list of rules. Numbers point into the manner's tests and outcomes."""

    rules: list[tuple[list[int], int]]
    defaults: dict[str, int]
    """By the reading's `group`, for when no rule matches."""


class Manner(BaseModel):
    tests: list[Test] = []
    outcomes: list[Outcome] = []
    draws: list[Draw] = []
    """The most probable comes first."""

    @model_validator(mode="after")
    def _whole(self) -> Self:
        for rules, defaults in self.draws:
            tests = {test for tested, _ in rules for test in tested}
            outcomes = {*(outcome for _, outcome in rules), *defaults.values()}
            for numbers, items in ((tests, self.tests), (outcomes, self.outcomes)):
                if not all(0 <= number < len(items) for number in numbers):
                    raise ValueError("a rule points at nothing")
        return self


class Matcher:
    """Finds the rules that match a reading. Sets of tests are bitsets."""

    def __init__(self, manner: Manner) -> None:
        self._tests = [(1 << number, test.holds) for number, test in enumerate(manner.tests)]
        self._draws = [
            ([(sum(1 << test for test in tested), outcome) for tested, outcome in rules], defaults)
            for rules, defaults in manner.draws
        ]

    def passed(self, reading: Reading) -> int:
        return sum([bit for bit, holds in self._tests if holds(reading)])

    def matches(self, passed: int, groups: tuple[str, ...]) -> Iterator[list[int]]:
        """For each draw, the outcomes of its matching rules in order, then of its defaults."""
        for rules, defaults in self._draws:
            found = [outcome for needed, outcome in rules if needed & passed == needed]
            yield found + [defaults[group] for group in groups if group in defaults]
