import copy

import pytest

from dialogues.towninfo.acts import ScoredAct, parse
from dialogues.towninfo.summary import ACTIONS, full_act, summarise
from dialogues.towninfo.tracker import TownState, hear, speak
from dialogues.towninfo.venues import Town

COLUMNS = ("name", "type", "area", "food", "stars", "phone")
ROWS = [
    ("Lime", "restaurant", "north", "thai", "", "1"),
    ("Basil", "restaurant", "north", "thai", "", ""),
    ("Olive", "restaurant", "south", "greek", "", "3"),
    ("Manor", "hotel", "north", "", "4", "4"),
    ("Lodge", "hotel", "south", "", "2", "5"),
]
TOWN = Town([{k: v for k, v in zip(COLUMNS, row, strict=True) if v} for row in ROWS])


def after(*moves):
    """Each move is a summary action, a user's act, or an n-best list as a dict."""
    state = TownState()
    for move in moves:
        if move in ACTIONS:
            assert summarise(TOWN, state).legal[ACTIONS.index(move)]
            state = speak(TOWN, state, full_act(TOWN, state, move))
        else:
            readings = move if isinstance(move, dict) else {move: 0.97}
            state = hear(TOWN, state, tuple(ScoredAct(parse(a), p) for a, p in readings.items()))
    return state


UNSURE = {"inform(food=thai)": 0.5, "inform(food=greek)": 0.4}
THAI = ("inform(food=thai)", "offer")


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        (["hello()", "greet"], "hello()"),
        (["null()", "greet"], "repeat()"),
        (["hello()", "bold_request"], "request(type)"),
        (["hello()", "bold_request", "repeat()", "greet"], "request(type)"),
        ([UNSURE, "tentative_request"], "request(food)"),
        ([UNSURE, "confirm"], "confirm(food=thai)"),
        ([UNSURE, "confirm_request"], "confreq(food=thai,area)"),
        ([UNSURE, "split"], "select(food=thai,food=greek)"),
        (THAI, "offer(name=Lime,type=restaurant,food=thai)"),
        ([*THAI, "request(phone,area)", "inform"], "inform(name=Lime,phone=1,area=north)"),
        ([*THAI, "confirm(area=south)", "inform"], "inform(name=Lime,area=north)"),
        ([*THAI, "reqalts()", "find_alternative"], "offer(name=Basil,type=restaurant,food=thai)"),
        ([*THAI, "negate()", "offer", "request(phone)", "inform"], "inform(name=Basil,phone)"),
        ([*THAI, "reqalts()", "offer", "reqalts()", "offer"], "nomore(food=thai)"),
        ([*THAI, "inform(food=greek)", "offer"], "offer(name=Olive,type=restaurant,food=greek)"),
        ([*THAI, "inform(type=hotel)", "offer"], "offer(name=Manor,type=hotel)"),
        (
            ["request(phone,food=greek)", "offer"],
            "offer(name=Olive,type=restaurant,food=greek,phone=3)",
        ),
        (["request(phone,name=lodge)", "inform"], "inform(name=Lodge,phone=5)"),
        (["inform(name=Nowhere)", "offer"], "nomatch(name=Nowhere)"),
        (["inform(food=eritrean)", "offer"], "nomatch(food=eritrean)"),
        (["deny(area=north,type=hotel)", "offer"], "offer(name=Lodge,type=hotel)"),
        (["inform(type=hotel,area=dontcare)", "bold_request"], "request(stars)"),
        (
            ["inform(food=thai,area=south)", "offer"],
            "nomatch(area=south,food=thai,name=Lime,type=restaurant,area=north,food=thai)",
        ),
        ([*THAI, "thanks()", "query_more"], "reqmore()"),
    ],
)
def test_summary_actions_become_full_acts(moves, said):
    assert str(after(*moves).system) == said


@pytest.mark.parametrize(
    ("moves", "partition", "history"),
    [
        (["hello()"], "initial", "initial"),
        (["inform(area=dontcare)"], "huge_group", "initial"),
        ([UNSURE, "confirm", "affirm()"], "small_group", "supported"),
        ([*THAI, "null()"], "small_group", "offered"),
        ([*THAI, "request(phone)"], "small_group", "accepted"),
        ([*THAI, "reqalts()"], "small_group", "rejected"),
        ([*THAI, "inform(food=greek)"], "unique", "initial"),
        (["inform(food=eritrean)", "offer", "null()"], "unknown", "not_found"),
        ([*THAI, "restart()"], "initial", "initial"),
    ],
)
def test_the_statuses_follow_the_dialogue(moves, partition, history):
    summary = summarise(TOWN, after(*moves))
    assert (summary.partition, summary.history) == (partition, history)


def test_a_second_best_reading_wins_once_the_best_is_denied():
    state = after(UNSURE, "confirm", "negate()")
    assert state.top_beliefs()[0][0] == (("food", "greek"),)


def test_a_reading_that_is_second_twice_beats_two_different_firsts():
    again = {"inform(food=korean)": 0.5, "inform(food=greek)": 0.4}
    assert after(UNSURE, "greet", again).wanted == (("food", "greek"),)


def test_no_to_anything_else_is_a_goodbye():
    assert after(*THAI, "thanks()", "query_more", "negate()").user.kind == "bye"


def test_an_empty_list_of_readings_changes_no_belief():
    state = after(UNSURE, "greet")
    assert dict(hear(TOWN, state, ()).top_beliefs()) == pytest.approx(dict(state.top_beliefs()))


def test_an_earlier_state_is_never_changed():
    state = after(UNSURE, "offer")
    kept = copy.deepcopy(state)
    later = hear(TOWN, state, (ScoredAct(parse("inform(area=south,food=greek)"), 0.9),))
    speak(TOWN, later, full_act(TOWN, later, "offer"))
    assert state == kept
    assert TownState() == after()
