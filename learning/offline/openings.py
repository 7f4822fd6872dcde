"""Random facts for simulated dialogues to start from."""

from collections.abc import Sequence

import numpy as np

from dialogues.domain.domain import Domain
from dialogues.domain.facts import Fact
from dialogues.domain.state import Value
from dialogues.transcripts.demonstrations import Decision
from learning.offline.candidate_tests import relevant_facts
from learning.offline.fact_use import (
    filled_facts,
    moved_facts,
    positions_of,
    visible_facts,
    with_inputs,
)
from learning.simulation.random_values import ANY_TEXT, random_value

_NUMBER_MARGIN = 5
"""A numeric fact is tried up to this far from the values shown."""


class RandomOpenings:
    def __init__(
        self, domain: Domain, decisions: Sequence[Decision], rng: np.random.Generator
    ) -> None:
        self._rng, facts = rng, domain.facts
        self._facts = {at: one for at, one in visible_facts(domain).items() if not one.worked_out}
        limits = [spec.only_if for spec in (*domain.acts.values(), *domain.hears.values())]
        conditions = filter(None, [*limits, *(rule.condition for rule in domain.rules)])
        used = {facts.positions[fact.name] for fact in relevant_facts(domain)}
        read = [*conditions, *(facts.formulas[at] for at in used & facts.formulas.keys())]
        tested = positions_of(with_inputs(domain, (term for one in read for term in one.terms)))
        self._varied = tested.union(used if domain.uses else self._facts)
        self._moved, self._filled = moved_facts(domain), filled_facts(domain)
        # A fact that no act changes still has its opening value, wherever a dialogue is taken up.
        self._openings = [d.state.facts for d in decisions if not d.state.heard] or [facts.start]
        self._anywhere = [d.state.facts for d in decisions] or [facts.start]

    def given(self) -> dict[str, Value]:
        """Facts for a dialogue to start from, where they are not the game's own."""
        drawn = ((fact, self._value(position, fact)) for position, fact in self._facts.items())
        return {fact.name: fact.shown(value) for fact, value in drawn if value != fact.start}

    def _value(self, position: int, fact: Fact) -> int | str:
        """A value from a demonstration or, at times, another for a fact that may matter."""
        rng, moved = self._rng, position in self._moved
        shown = self._openings if moved else self._anywhere
        value = shown[int(rng.random() * len(shown))][position]
        if position in self._filled:
            return fact.parse(random_value(fact, rng)) if rng.random() < 0.5 else fact.start
        varies = fact.lasting and position in self._varied
        varies = varies and rng.random() < (0.05 if moved else 0.5)
        if fact.is_text:
            return ANY_TEXT if bool(value) != varies else ""
        if varies:
            low = max(fact.low, value - _NUMBER_MARGIN)
            high = min(fact.high, value + _NUMBER_MARGIN)
            return int(rng.integers(low, high + 1))
        return value
