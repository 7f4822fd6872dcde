"""Robin with a tourist, through the real conversation."""

import json

import pytest


@pytest.fixture
def visit(cuetalk):
    def call(*lines, options=()):
        requests = [{"cue": line} if isinstance(line, int) else {"say": line} for line in lines]
        typed = "".join(json.dumps(request) + "\n" for request in requests)
        ran = cuetalk(
            "play", "--game", "towninfo", "--scene", "town", "--jsonl", *options, stdin=typed
        )
        assert ran.status == 0, ran.err
        return [json.loads(line) for line in ran.out.splitlines()]

    return call


def said(reply):
    return " ".join(line["text"] for line in reply["lines"])


ADMISSIONS = ("didn't follow", "didn't understand", "beyond me")
INDIAN = "an expensive indian restaurant, anywhere"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["what's the phone number?"], ["the phone number"]),
        (["what's the phone number?", INDIAN], ["01632 960"]),
        (["a restaurant", "what kinds of food are there?"], ["Italian"]),
        (["what time do they close?"], ["opening hours"]),
        (["a restaurant", "anywhere", "pizza maybe"], ["Italian"]),
        (["a bar", "near the station"], ["station", "in the east"]),
        (["a bar", "near the cathedral"], ["cathedral", "area"]),
        (["a bar", "just give me any"], ["The Tipsy Heron"]),
        ([INDIAN, "another", "go back to the first one"], ["Monsoon Table"]),
        ([INDIAN, "a bar", "any of them", "what was the restaurant called again"], ["Monsoon"]),
        ([INDIAN, "ok then a coffee"], ["a cafe.", "restaurant, bar or hotel"]),
        (["a coffee", INDIAN], ["Monsoon Table"]),
        ([INDIAN, "is it in the suburbs?"], ["centre"]),
        (["help"], ["a restaurant, a bar or a hotel"]),
    ],
)
def test_robin_answers(visit, lines, words):
    answer = said(visit(*lines)[-1])
    assert all(word in answer for word in words), answer
    assert not any(admission in answer for admission in ADMISSIONS)


@pytest.mark.parametrize("before", [[], ["a hotel"], [INDIAN]])
def test_robin_admits_to_not_understanding(visit, before):
    answer = said(visit(*before, "qwfp zxcv")[-1])
    assert any(admission in answer for admission in ADMISSIONS)


def test_a_short_answer_still_fits_the_question_after_an_unclear_line(visit):
    *_, asked, _, answered = visit("a hotel in the north", "xyzzy", "I don't mind")
    assert "?" in said(asked)
    assert not any(admission in said(answered) for admission in ADMISSIONS)


def test_a_line_rules_out_several_values(visit, tmp_path):
    (tmp_path / "v.csv").write_text("name,food\nTaj,indian\nWok,chinese\nRosa,greek\n")
    replies = visit("not indian or chinese", "pick one", options=("--venues", tmp_path / "v.csv"))
    assert "Rosa" in said(replies[-1])


def test_a_question_is_dropped_with_its_venue(visit):
    assert "01632" not in said(visit("the number of The Blue Moon", INDIAN)[-1])


def test_prices_that_cannot_be_ranked_are_named(visit, tmp_path):
    (tmp_path / "v.csv").write_text("name,type,pricerange\nTaj,bar,gold\nWok,bar,tin\n")
    answer = said(visit("a cheap bar", options=("--venues", tmp_path / "v.csv"))[-1])
    assert "gold or tin" in answer
    assert "Taj" not in answer


@pytest.mark.parametrize("goodbye", ["bye", "no, goodbye", "byeee", "goodbey"])
def test_goodbye_works_after_any_frowns(visit, goodbye):
    replies = visit("a cheap restaurant", -2, "in the north", -2, -2, "thai", -2, goodbye)
    assert replies[-1]["lines"][-1]["act"] == "bye"
