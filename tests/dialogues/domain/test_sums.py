"""The parser of sums and conditions, against Python's own arithmetic."""

import operator

from hypothesis import given, settings
from hypothesis import strategies as st

from dialogues.domain.conditions import Scope, parse_condition
from dialogues.domain.facts import LIMIT, Fact, Facts
from dialogues.domain.state import State
from dialogues.errors import InputError

VALUES = {"gold": 50, "count": 3, "debt": -7}
FACTS = Facts(Fact(name, value, -LIMIT, LIMIT) for name, value in VALUES.items())
SCOPE, STATE = Scope(FACTS), State(facts=FACTS.start)
SIGNS = {
    "+": (operator.add, 1),
    "-": (operator.sub, 1),
    "*": (operator.mul, 2),
    "/": (lambda left, right: left // right if right else 0, 2),
}


def joined(left, sign, right, space):
    """(text, value, how tightly it binds), with only the brackets that precedence needs."""
    apply, binds = SIGNS[sign]
    first = left[0] if left[2] >= binds else f"({left[0]})"
    second = right[0] if right[2] > binds else f"({right[0]})"
    return f"{first}{space}{sign}{space}{second}", apply(left[1], right[1]), binds


leaves = st.sampled_from([*VALUES.items()]) | st.integers(0, 99).map(lambda n: (str(n), n))
sums = st.recursive(
    leaves.map(lambda leaf: (*leaf, 3)),
    lambda parts: st.builds(
        joined, parts, st.sampled_from([*SIGNS]), parts, st.sampled_from(["", " "])
    ),
    max_leaves=8,
)


@settings(max_examples=200)
@given(sums, sums)
def test_sums_are_worked_out_in_the_usual_order(left, right):
    for sign, compare in (("<", operator.lt), ("==", operator.eq), (">=", operator.ge)):
        condition = parse_condition(f"{left[0]} {sign} {right[0]}", SCOPE)
        assert condition.holds(STATE) == compare(left[1], right[1])


WORDS = [
    *VALUES,
    *SIGNS,
    "(",
    ")",
    "<",
    "==",
    "and",
    "or",
    "not",
    "7",
    "9" * 30,
    ".",
    "gold.x",
    "'",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=9).map(" ".join) | st.text(min_size=1))
def test_any_text_is_a_condition_or_a_clear_error(text):
    try:
        outcome = parse_condition(text, SCOPE).holds(STATE)
    except InputError as error:
        outcome = str(error)
    assert isinstance(outcome, bool) or len(outcome) > 10
