from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogues.domain.conditions import Scope, parse_condition
from dialogues.domain.facts import Fact, Facts
from dialogues.domain.state import State
from dialogues.errors import InputError

FACTS = Facts(
    [
        Fact("a", boolean=True),
        Fact("b", boolean=True),
        Fact("n", 0, -3, 3),
        Fact("colour", 0, 0, 1, values=("grey", "red")),
    ]
)
SCOPE = Scope(FACTS, lambda kind, _: ["alibi"] if kind != "said" else ["inform(alibi)"])

comparisons = st.builds(
    "n {} {}".format, st.sampled_from(["==", "!=", "<", "<=", ">", ">="]), st.integers(-4, 4)
)
conditions = st.recursive(
    st.sampled_from(["a", "b", "n"]) | comparisons,
    lambda inner: (
        st.builds("not {}".format, inner)
        | st.builds("({})".format, inner)
        | st.builds("{} {} {}".format, inner, st.sampled_from(["and", "or"]), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=300)
@given(conditions, st.integers(0, 1), st.integers(0, 1), st.integers(-3, 3))
def test_a_condition_means_what_python_takes_it_to(text, a, b, n):
    expected = bool(eval(text, {"a": a, "b": b, "n": n}))
    assert parse_condition(text, SCOPE).holds(State(facts=(a, b, n, 0))) == expected


@settings(max_examples=500)
@given(
    st.lists(
        st.sampled_from([*"abn()<>=!-1", "colour", "red", "not", "and", "or", "told(", "won", " "])
        | st.text(max_size=3)
    ).map("".join)
)
def test_any_text_is_a_condition_or_a_plain_error(text):
    with suppress(InputError):
        assert parse_condition(text, SCOPE).holds(State(facts=FACTS.start)) in (True, False)


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("colour == red", True),
        ("grey = colour", False),
        ("a == yes AND b != true", True),
        ("n>=-1", True),
        ("told(alibi) and asked(alibi) >= 2", True),
        ("asked(alibi) > 2 or said(inform(alibi))", False),
    ],
)
def test_values_and_history(text, holds):
    asked = frozenset({("alibi", 1), ("alibi", 2)})
    state = State(told=frozenset({"alibi"}), facts=(1, 0, -1, 1), times_heard=asked)
    assert parse_condition(text, SCOPE).holds(state) == holds


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a and", "needs a fact before its end"),
        ("a b", "needs `and` or `or` before 'b'"),
        ("(a", r"needs `\)`"),
        ("colur == red", "Did you mean 'colour'"),
        ("colour == rad", "Did you mean 'red'"),
        ("colour", "Compare 'colour' with a value"),
        ("told(alibo)", "Did you mean 'alibi'"),
        ("asked(alibi) >= 4", "Counts stop at 3"),
        ("__import__('os').system('x')", "needs `and` or `or`"),
        ("not " * 30 + "a", "at most 20 deep"),
        ("a or " * 300 + "a", "at most 1,000 characters"),
    ],
)
def test_a_bad_condition_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_condition(text, SCOPE)
