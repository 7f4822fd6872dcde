"""Random values for the facts that a simulated player's line fills."""

from dataclasses import replace

import numpy as np

from dialogues.domain.acts import Heard
from dialogues.domain.domain import Domain
from dialogues.domain.facts import Fact
from dialogues.domain.state import Filling, Value

ANY_TEXT = "Robin"
MAX_SPREAD = 1_000
"""How far from its start a number may be drawn."""


def random_value(fact: Fact, rng: "np.random.Generator") -> Value:
    """A number's distance from its start is log-uniform, as people mostly name small ones."""
    if isinstance(fact.start, str):
        return ANY_TEXT
    if fact.values or fact.boolean:
        return fact.shown(int(rng.integers(fact.low, fact.high + 1)))
    above, below = fact.high - fact.start, fact.start - max(fact.low, min(fact.start, 0))
    sign, room = (-1, below) if below and (not above or rng.random() < 0.5) else (1, above)
    return fact.start + sign * (int((min(room, MAX_SPREAD) + 2) ** rng.random()) - 1)


def with_random_values(domain: Domain, heard: Heard, rng: "np.random.Generator") -> Heard:
    """A line with values is answered one request at a time, so only its first act is kept."""
    act = heard.acts[0]
    if not ((spec := domain.heard_spec(act)) and spec.fills):
        return heard
    facts = (domain.facts.all[domain.facts.positions[name]] for name in spec.fills)
    filling = Filling(tuple((fact.name, random_value(fact, rng)) for fact in facts))
    return replace(heard, acts=(act,), fillings=(filling,))
