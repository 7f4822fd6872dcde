import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogues.errors import InputError
from dialogues.towninfo.acts import USER_KINDS, Act, parse, split_at_name

ITEMS = st.lists(st.tuples(st.text(min_size=1), st.text()), max_size=4).map(tuple)


def test_the_text_form_is_the_usual_one():
    act = Act("request", (("phone", ""), ("food", "modern european")))
    assert str(act) == "request(phone,food=modern european)"
    assert (act.asked, act.stated) == (("phone",), (("food", "modern european"),))
    assert parse(" request( phone , food = modern european ) ") == act
    assert parse("bye") == parse("bye()") == Act("bye")


@given(st.sampled_from(USER_KINDS), ITEMS)
def test_any_act_survives_its_text_form(kind, items):
    assert parse(str(Act(kind, items))) == Act(kind, items)


@pytest.mark.parametrize("text", ["", "inform(", "inform(=x)", "inform(a=b=c)", 'inform(a="b)'])
def test_a_malformed_act_is_refused(text):
    with pytest.raises(InputError, match="Write it like"):
        parse(text)


def test_a_misspelt_kind_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean 'inform'"):
        parse("infrom(area=east)")


def test_nomatch_splits_into_the_wish_and_the_proposal():
    wish, proposal = (("name", "Nowhere"),), (("name", "The Anchor"), ("area", "east"))
    assert split_at_name(Act("nomatch", wish + proposal)) == (wish, proposal)
    assert split_at_name(Act("nomatch", wish)) == (wish, ())
