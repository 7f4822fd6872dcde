"""Each part of the manner is tested with an author who needs it, then with the part taken out."""

import itertools
import random

import pytest

from learning.offline import candidate_tests as candidates
from learning.offline import rule_policy
from learning.offline import variables as readings
from learning.offline.training import unreproduced

PLAIN = {"goals": "road inn secret"}


def test_a_secret_waits_for_another_goal_even_as_the_second_request(taught):
    her = taught(
        [
            "secret > other; inn > inform(inn); secret > other; road > inform(road)",
            "road > inform(road); secret > inform(secret)",
            "secret > other; road > inform(road); secret > inform(secret); inn > inform(inn)",
            "inn > inform(inn); road > inform(road); secret > inform(secret)",
        ],
        **PLAIN,
    ).train()
    assert her.talk("secret; secret; secret; road; secret")[2:] == [
        "other",
        "inform(road)",
        "inform(secret)",
    ]
    assert her.talk("inn secret") == ["inform(inn) other"]
    assert her.talk("road secret") == ["inform(road) inform(secret)"]
    assert her.talk("road; secret?")[1] == "clarify"


def test_she_relents_on_the_second_ask(taught):
    scripts = [
        "secret > other; secret > inform(secret); road > inform(road)",
        "road > inform(road); secret > other; inn > inform(inn); secret > inform(secret)",
        "inn > inform(inn); road > inform(road); secret > other",
        "secret > other; help > help; secret > inform(secret)",
    ]
    her = taught(scripts, **PLAIN).train()
    assert her.talk("inn; inn; secret; thanks; road; secret")[2::3] == ["other", "inform(secret)"]


def test_what_is_never_shown_is_answered_in_kind_unless_her_habit_covers_it(taught, monkeypatch):
    topics = {"tide": {"names": ["tide"], "replies": ["It turns."], "more": ["Twice a day."]}}
    scripts = ["road > ack inform(road); thanks > shrug", "inn > ack inform(inn); thanks > shrug"]
    her = taught(scripts, acts="shrug", topics=topics, **PLAIN).train()
    lines = "greet; about(tide); more; thanks; secret; bye"
    expected = ["greet", "explain(*)", "elaborate", "shrug", "ack inform(secret)", "quit"]
    assert her.talk(lines) == expected
    monkeypatch.setattr(readings.VariableReader, "roles", lambda *_: {})
    said = her.train().talk(lines)
    assert [one == right for one, right in zip(said, expected, strict=True)].count(True) == 1


def test_one_topic_can_be_refused_and_another_volunteered(taught):
    topics = {name: {"names": [name], "replies": [name]} for name in ("tide", "fog", "pay", "owl")}
    script = "about(tide) > explain(tide); about(pay) > dodge; road > inform(road) explain(fog)"
    her = taught([script, script], acts="dodge", topics=topics, **PLAIN).train()
    assert her.talk("about(owl); about(pay); road") == [
        "explain(*)",
        "dodge",
        "inform(road) explain(fog)",
    ]


def test_a_named_value_and_a_question_steer_her(taught):
    answers = {"right": {"examples": ["two"]}, "wrong": {"otherwise": True}}
    her = taught(
        [
            (
                {"mood": mood},
                f"> ask(sum); sum.wrong > {reply}; other > ask(sum); sum.right > praise",
            )
            for mood, reply in [("calm", "hint"), ("sad", "hint"), ("cross", "scold")] * 2
        ],
        story={"mood": {"start": "calm", "values": ["calm", "cross", "sad"]}},
        acts="praise hint scold",
        questions={"sum": {"asks": ["One and one?"], "answers": answers}},
        uses=["mood"],
    ).train()
    lines = "other; sum.wrong; sum.right"
    assert her.talk(lines, {"mood": "cross"}) == ["ask(sum)", "scold", "praise"]
    assert her.talk(lines, {"mood": "sad"}) == ["ask(sum)", "hint", "praise"]


def test_a_lender_who_adds_things_up_needs_sums(taught, monkeypatch):
    def verdict(income, savings, debts, friend):
        return "lend" if income + savings + 2 * friend - debts >= 3 else "refuse"

    names = ("income", "savings", "debts", "friend")
    cases = list(itertools.product(range(4), range(4), range(4), range(2)))
    random.Random(1).shuffle(cases)
    her = taught(
        [(dict(zip(names, case, strict=True)), f"beg > {verdict(*case)}") for case in cases[:50]],
        story={name: {"start": 0, "min": 0, "max": 3} for name in names},
        acts="lend refuse",
        hears="beg",
        uses=names,
    )

    def mistakes():
        her.train()
        said = (her.talk("beg", dict(zip(names, case, strict=True))) for case in cases[50:])
        return sum(one != [verdict(*case)] for one, case in zip(said, cases[50:], strict=True))

    assert mistakes() <= 2
    monkeypatch.setattr(candidates, "MAX_SUMMED", 0)
    assert mistakes() >= 6


def test_uses_tells_a_fact_that_matters_from_one_that_only_coincides(taught):
    scripts = [
        ({"key": k, "rain": k, "wind": k}, f"knock > {act}") for k, act in enumerate(["no", "open"])
    ]
    scene = {
        "story": dict.fromkeys(["key", "rain", "wind"], "no"),
        "acts": "open no",
        "hears": "knock",
    }
    assert taught(scripts * 3, uses=["key"], **scene).train().talk("knock", {"key": 1}) == ["open"]
    assert taught(scripts * 3, **scene).train().talk("knock", {"key": 1}) == ["no"]


def test_a_sometimes_act_comes_as_often_as_shown_and_only_where_shown(taught, rng):
    scripts = [
        f"road > inform(road) {'pun' * (n % 4 == 0)}; thanks > ack; help > help" for n in range(16)
    ]
    her = taught(scripts, acts={"pun": {"sometimes": True}}, **PLAIN).train()
    said = [her.talk("road; thanks; help", rng=rng) for _ in range(300)]
    assert sum(one[0].endswith("pun") for one in said) / 300 == pytest.approx(0.25, abs=0.08)
    assert {tuple(one[1:]) for one in said} == {("ack", "help")}
    assert her.talk("road") == ["inform(road)"]
    assert not unreproduced(her.behaviour, her.shown)


def test_only_if_beats_every_demonstration_and_she_still_replies(taught):
    her = taught(
        [({"key": True}, "secret > inform(secret)")] * 3,
        story={"key": "no"},
        goals={"secret": {"only_if": "key"}, "road": {}},
        bonus={"inform(secret)": 50},
    ).train()
    assert her.talk("secret; road secret") == ["other", "inform(road) other"]


def test_habits_that_chain_into_a_circle_never_run_to_the_cap(taught, monkeypatch):
    scripts = ["poke > hum sigh", "prod > sigh hum"] * 3
    her = taught(scripts, acts="hum sigh", hears="poke prod nudge").train()
    # One draw in which each act always follows the other, as a poor fit might have it.
    later = her.model.policy.usual["later"]
    later.outcomes = [type(later.outcomes[0])({act: 1.0}, 3) for act in ("hum", "sigh")]
    later.draws = [type(later.draws[0])([], {"sigh": 0, "hum": 1})]
    her.behaviour = her.model.policy.bind(her.domain)
    assert len(her.talk("poke")[0].split()) <= 2
    monkeypatch.setattr(rule_policy.BoundRulePolicy, "_should_stop", lambda *_: False)
    her.behaviour = her.model.policy.bind(her.domain)
    assert len(her.talk("poke")[0].split()) == 5


def test_a_habit_shown_once_is_kept_and_a_contradiction_is_named(taught):
    usual = ["road > inform(road); help > help; thanks > ack", "help > help; inn > inform(inn)"] * 4
    once = "secret > inform(secret); help > shrug"
    her = taught([*usual, once, "help > ack"], acts="shrug", **PLAIN).train()
    (miss,) = unreproduced(her.behaviour, her.shown)
    assert "s.jsonl:10: This shows {ack}" in str(miss.error(her.domain))


def test_two_lines_that_got_the_same_replies_share_a_rule_shown_for_one(taught):
    member, banned = {"member": True}, {"member": True, "banned": True}
    scripts = [
        "enter > bar; plead > bar; joke > grunt; wave > nod",
        (member, "joke > grunt; enter > admit; plead > admit; wave > nod"),
        (banned, "enter > eject; enter > eject"),
    ]
    facts = {"member": "no", "banned": "no"}
    scene = {"acts": "admit bar eject grunt nod", "hears": "enter plead joke wave"}
    her = taught(scripts * 2, facts, uses=list(facts), **scene).train()
    assert her.talk("plead; joke; wave", banned) == ["eject", "grunt", "nod"]
