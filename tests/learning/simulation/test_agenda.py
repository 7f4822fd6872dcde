from random import Random

import pytest

from dialogues.towninfo.acts import SYSTEM_KINDS, parse
from dialogues.towninfo.venues import Town, shipped_town
from learning.ktd.social import shaping
from learning.simulation.agenda import AgendaUser, Manner, UserGoal
from learning.simulation.channel import ErrorChannel
from learning.simulation.town_cues import AVERAGE_USER, PROFILES, Cues, appraisal, read_cues

TOWN = Town(
    [
        {"name": "Kings Shilling", "type": "bar", "drinks": "beer", "area": "west"},
        {"name": "The Vine", "type": "bar", "drinks": "wine", "area": "east"},
    ]
)
NEVER = dict.fromkeys(("curt", "reticent", "probing", "fussy", "fickle", "polite", "distracted"), 0)
REST = "request(name) request(addr) request(phone) bye()"
FIGURE_1 = [
    ("hello()", f"inform(type=bar) inform(drinks=beer) inform(area=east) {REST}", 2),
    ("confreq(type=bar,drinks=wine,area)", f"negate(drinks=beer) inform(area=east) {REST}", 1),
    ("confirm(type=bar,drinks=beer)", f"affirm() inform(area=east) {REST}", 2),
    (
        "nomatch(type=bar,drinks=beer,area=east,"
        "name=Kings Shilling,type=bar,drinks=beer,addr=Castle Loop)",
        "request(phone) bye()",
        1,
    ),
    ("repeat()", "request(phone) bye()", 1),
    ("inform(name=Kings Shilling,phone=728-64-32)", "bye()", 1),
]
"""The system's act, the agenda after it, and how many acts the user then says."""


def beer_drinker(**manner):
    constraints = {"type": "bar", "drinks": "beer", "area": "east"}
    goal = UserGoal(constraints, dict.fromkeys(["name", "addr", "phone"]))
    return AgendaUser(TOWN, goal, Random(0), Manner(**NEVER | {"flexible": 1} | manner))


def tell(user, act):
    user.hear(parse(act, SYSTEM_KINDS))
    return " ".join(map(str, user.agenda))


def test_figure_1():
    user, said = beer_drinker(), []
    for act, agenda, count in FIGURE_1:
        assert not user.satisfied
        assert tell(user, act) == agenda
        said.append(str(user.speak(count)))
    assert said == [
        "inform(type=bar,drinks=beer)", "negate(drinks=beer)", "affirm(area=east)",
        "request(phone)", "request(phone)", "bye()",
    ]  # fmt: skip
    told = {"name": "Kings Shilling", "addr": "Castle Loop", "phone": "728-64-32"}
    assert user.goal == UserGoal({"type": "bar", "drinks": "beer"}, told)
    assert user.satisfied


def test_table_2():
    user, cues, psi = beer_drinker(), [], []
    for act, _, count in FIGURE_1[:4]:
        tell(user, act)
        cues.append(read_cues(user))
        psi.append(appraisal(user, AVERAGE_USER, 0.0, Random(0)))
        user.speak(count)
    assert cues[2] == Cues(positive_act=1, agenda_size=6, dialogue_length=4)
    assert cues[3] == pytest.approx(
        Cues(slots_filled=2 / 3, partial_completion=1, agenda_size=2, dialogue_length=5)
    )
    assert psi[1:] == [-1, 0.5, 1]
    assert shaping(psi[2], psi[3]) == pytest.approx(0.45)


def test_profiles_and_cue_errors():
    user, rng = beer_drinker(), Random(0)
    tell(user, "confirm(type=bar)")
    seen = {name: {appraisal(user, p, 0, rng) for _ in range(50)} for name, p in PROFILES.items()}
    assert seen == {
        "none": {0}, "average": {0.5}, "positive": {1}, "negative": {-1},
        "random": {-1, -0.5, 0, 0.5, 1},
    }  # fmt: skip
    inverted = [appraisal(user, AVERAGE_USER, 0.3, rng) < 0 for _ in range(2000)]
    assert sum(inverted) / 2000 == pytest.approx(0.3, abs=0.03)


def test_an_inflexible_user_changes_a_constraint_instead():
    user = beer_drinker(flexible=0)
    tell(user, "hello()")
    user.speak(3)
    tell(user, FIGURE_1[3][0])
    assert TOWN.matching(user.goal.constraints.items())
    assert user.goal.requests["name"] is None


def test_an_unsuitable_venue_is_refused_and_costs_patience():
    user = beer_drinker(patience=(5, 5))
    tell(user, "hello()")
    user.speak(3)
    assert tell(user, "offer(name=The Vine,type=bar,drinks=wine)") == f"negate(drinks=beer) {REST}"
    assert user.patience == 3


@pytest.mark.parametrize("rate", [0.0, 0.1, 0.4])
def test_the_channel_errs_at_its_rate_in_ranked_lists(rate):
    channel, rng = ErrorChannel(shipped_town(), rate), Random(1)
    act = parse("inform(food=thai,area=east)")
    lists = [channel.transmit(act, rng) for _ in range(3000)]
    right = sum(readings[0].act == act for readings in lists) / len(lists)
    assert right == pytest.approx((1 - rate) ** 3, abs=0.025)
    for readings in lists:
        confidences = [p for _, p in readings]
        assert confidences == sorted(confidences, reverse=True)
        assert sum(confidences) <= 1
