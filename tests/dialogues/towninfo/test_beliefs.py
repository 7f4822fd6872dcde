from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogues.towninfo.beliefs import (
    MAX_PARTITIONS,
    WRONG_VALUE_PASSES,
    Beliefs,
    SlotEvidence,
    observed,
    predicted,
    pruned,
)

DOMAIN = {"area": "nswe", "food": "abcd", "price": "123"}
SIZES = {slot: len(values) for slot, values in DOMAIN.items()}
# The last value of each slot is never mentioned, as the tracker always allows for such a value.
ITEMS = st.sampled_from([(slot, v) for slot, values in DOMAIN.items() for v in values[:-1]])
SOME = st.lists(ITEMS, max_size=2, unique_by=lambda item: item[0]).map(tuple)
READINGS = st.builds(
    lambda weight, wanted, refused: SlotEvidence(weight, wanted, refused, (), wanted + refused),
    st.floats(0.05, 5),
    SOME,
    SOME,
)
TURNS = st.lists(st.lists(READINGS, min_size=1, max_size=3), min_size=1, max_size=4)


def brute_force(goals, evidence, change, doubt):
    """One turn of the same model, with a probability for every whole goal."""
    for slot in {slot for reading in evidence for slot, _ in reading.touched}:
        before = goals
        goals = {}
        for goal, p in before.items():
            others = {item for item in goal if item[0] != slot}
            alike = sum(q for other, q in before.items() if others < other)
            goals[goal] = (1 - change) * p + change * alike / SIZES[slot]

    def likelihood(goal):
        return doubt + sum(
            e.weight * (1 if set(e.unopposed) <= goal else WRONG_VALUE_PASSES)
            for e in evidence
            if set(e.wanted) <= goal and not (e.refused and set(e.refused) <= goal)
        )

    total = sum(p * likelihood(goal) for goal, p in goals.items())
    return {goal: p * likelihood(goal) / total for goal, p in goals.items()}


@given(TURNS)
def test_partitions_equal_brute_force(turns):
    every = [frozenset(zip(DOMAIN, values, strict=True)) for values in product(*DOMAIN.values())]
    beliefs, goals = Beliefs(), dict.fromkeys(every, 1 / len(every))
    for readings in turns:
        evidence = [e._replace(unopposed=tuple(beliefs.bits)[:1]) for e in readings]
        beliefs, _, _ = observed(predicted(beliefs, evidence, SIZES, 0.2), evidence, 0.1)
        goals = brute_force(goals, evidence, 0.2, 0.1)
        for partition, p in beliefs.mass.items():
            inside = [q for goal, q in goals.items() if beliefs.mask(goal) == partition]
            assert p == pytest.approx(sum(inside), abs=1e-12)
        assert sum(beliefs.mass.values()) == pytest.approx(1)


@given(TURNS)
def test_pruned_beliefs_are_few_ranked_and_sum_to_one(turns):
    beliefs = Beliefs()
    for evidence in turns:
        beliefs = pruned(observed(predicted(beliefs, evidence, SIZES, 0.2), evidence, 0.1)[0])
        masses = list(beliefs.mass.values())
        assert len(masses) <= MAX_PARTITIONS
        assert masses == sorted(masses, reverse=True)
        assert sum(masses) == pytest.approx(1)


def test_turns_that_name_many_slots_stay_small_and_are_followed():
    sizes, beliefs = {f"slot{n}": 9 for n in range(12)}, Beliefs()
    for value in "abcde":
        items = tuple((slot, value) for slot in sizes)
        evidence = [SlotEvidence(9.0**12, items, touched=items)]
        beliefs = predicted(beliefs, evidence, sizes, 0.6)
        assert len(beliefs.mass) <= 1000
        beliefs = pruned(observed(beliefs, evidence, 0.002)[0])
        assert beliefs.items(next(iter(beliefs.mass))) == items
