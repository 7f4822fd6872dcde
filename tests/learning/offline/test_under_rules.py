"""The learner fills in around stated rules."""

import json

import pytest

from benchmarks.authors.commands import write_demonstrations
from chatbot.authoring.interview import Interview
from dialogues.domain.acts import TURN
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import Decision, own_demonstrations
from learning.offline.asking import Asker
from learning.offline.planning import Want, WantPlanner
from learning.offline.playtest import played, playtest
from learning.offline.rule_learning import learn_rules
from learning.offline.situations import situation_of, state_of
from learning.offline.training import unreproduced
from learning.simulation.player_model import PlayerModel
from tests.learning.offline.conftest import dialogue

BAR = {"acts": "admit bar grunt", "hears": "enter joke"}
NO_DRUNKS = {"when": "enter", "if": "drunk", "say": "bar"}


def shop(things):
    values = {f"t{n}": {"price": 1 + n % 9, "stock": 3} for n in range(things)}
    sets = {"gold": "=gold - cost", "item.stock": "=item.stock - count"}
    return {
        "facts": {
            "gold": {"start": 40, "min": 0},
            "name": {"start": "stranger", "text": "yes"},
            "count": {"start": 1, "min": 1, "max": 9},
            "item": {"start": "t0", "changes": ["stock"], "values": values},
            "cost": {"is": "count * item.price"},
            "dear": {"is": "cost > gold"},
        },
        "acts": {"sell": {"sets": sets, "only_if": "item.stock >= count"}, "refuse": {}, "nod": {}},
        "hears": {
            "buy": {"examples": ["{count} {item}"]},
            "introduce": {"examples": ["I am {name}"]},
        },
    }


def test_a_demonstration_that_contradicts_a_rule_teaches_nothing(taught):
    scripts = ["enter > admit; joke > grunt", *[({"drunk": True}, "enter > grunt")] * 6]
    her = taught(scripts, {"drunk": "no"}, rules=[NO_DRUNKS], **BAR).train()
    assert her.talk("enter; joke") == ["admit", "grunt"]
    assert her.talk("enter", {"drunk": True}) == ["bar"]
    without = taught(scripts[:1], {"drunk": "no"}, rules=[NO_DRUNKS], **BAR).train()
    assert her.model.policy.usual["reply"] == without.model.policy.usual["reply"]
    errors = [str(miss.error(her.domain)) for miss in unreproduced(her.behaviour, her.shown)]
    assert len(errors) == 6 and "but a stated rule chooses {bar}" in errors[0]


def test_a_papers_method_says_that_rules_alone_are_not_enough(taught):
    with pytest.raises(InputError, match="that no rule decides"):
        taught([], {"drunk": "no"}, rules=[NO_DRUNKS], **BAR).train("mbirl")


def test_no_habit_answers_what_a_rule_has_refused(taught):
    rules = [{"when": "secret", "if": "not friend", "say": "refuse"}]
    scripts = ["road > hum inform(road); inn > cough inform(inn); road > sigh inform(road)"] * 3
    goals = "road inn secret"
    her = taught(scripts, {"friend": "no"}, goals=goals, acts="hum cough sigh refuse", rules=rules)
    assert her.train().talk("secret") == ["refuse"]


def test_a_given_turn_is_silent_until_such_turns_are_demonstrated(taught, rng):
    her = taught(["> wave; joke > grunt wave"] * 3, {"dragon": "no"}, acts="grunt wave warn",
                 hears="joke", bonus={"wave": 9})  # fmt: skip
    domain, decisions = her.domain, list(her.decisions)
    calm, danger = (domain.after_turn_given(domain.opening({"dragon": one})) for one in (0, 1))
    assert her.train().behaviour.turn(danger).acts == ()
    warned = domain.after_character(danger, "warn")
    shown = [(danger, "warn", warned), (warned, "wait", warned), (calm, "wait", calm)]
    decisions += [Decision(*one) for one in shown] * 3
    behaviour = learn_rules(domain, decisions, rng, plans=False).bind(domain)
    assert danger.heard == TURN
    assert (behaviour.turn(danger).acts, behaviour.turn(calm).acts) == (("warn",), ())


def test_a_worked_out_fact_is_learned_among_a_thousand_things(taught):
    scripts = [
        ({"item": f"t{n}", "count": count, "gold": gold}, f"buy > {act}; introduce > nod")
        for n, count, gold, act in [
            (0, 1, 40, "sell"), (8, 3, 20, "refuse"), (8, 3, 30, "sell"), (1, 1, 1, "refuse"),
            (1, 2, 5, "sell"), (4, 2, 9, "refuse"), (4, 1, 9, "sell"), (17, 3, 26, "refuse"),
        ]
    ]  # fmt: skip
    her = taught(scripts, **shop(1000)).train()
    assert her.talk("buy", {"item": "t700", "gold": 7}) == ["refuse"]
    assert her.talk("buy", {"item": "t700", "gold": 8}) == ["sell"]
    state = her.state._replace(facts=her.domain.facts.changed(her.state.facts, {"name": "Zed"}))
    variables, situation = (
        her.behaviour.rule_input(state).variables,
        situation_of(state, her.domain),
    )
    assert variables["fact:name"] == 1 and len(variables) < 50
    assert len(situation) < 600 and "Zed" not in situation
    assert her.domain.facts.named(state_of(situation, her.domain).facts)["item.t700.stock"] == 2


def test_simulated_players_name_values_and_questions_can_be_saved(taught, rng):
    rules = [{"when": "buy", "if": "not dear", "say": "sell"}]
    her = taught([], rules=rules, **shop(12)).train()
    turns = [turn for one in played(her.behaviour, 50, rng) for turn in one]
    bought = {turn.lines[0].fillings for turn in turns if "sell" in turn.acts}
    assert len(bought) > 10
    with Interview(her.game, "s", "simulated", 0) as interview:
        for _ in range(4):
            assert interview.dialogue.state.facts == interview.question.state.facts
            interview.answer(["refuse"])
    assert len(own_demonstrations(Game(her.game.folder), "s")) == 4


def test_a_plan_follows_sums_and_worked_out_facts(taught):
    facts = {"coins": 0, "wage": 0, "name": {"start": "you", "text": "yes"}, "prize": "no"}
    acts = {
        "train": {"sets": {"wage": 5}},
        "work": {"sets": {"coins": "=coins + wage"}},
        "win": {"only_if": "rich", "sets": {"prize": "yes"}},
    }
    domain = taught([], facts=facts | {"rich": {"is": "coins >= 5"}}, acts=acts).domain
    planner, state, steps = (
        WantPlanner(domain, [Want("prize", "", 30, 1)], PlayerModel()),
        domain.opening(),
        [],
    )
    for _ in range(3):
        steps.append(planner.step(state))
        state = domain.after_character(state, steps[-1])
    assert steps == ["train", "work", "win"]


def test_a_stated_refusal_counts_as_an_answer(taught, rng):
    rules = [{"when": "secret", "say": "refuse"}]
    her = taught([], goals="secret", acts="refuse", rules=rules).train()
    tally = playtest(her.behaviour, 10, rng)
    assert tally.answered == tally.requests > 0


def test_no_question_is_one_that_a_rule_decides(taught):
    rules = [NO_DRUNKS, {"when": "joke", "say": "grunt"}, {"when": "bye", "say": "quit"}]
    her = taught([], {"drunk": "no"}, rules=rules, **BAR)
    domain, asker, asked = her.domain, Asker(her.domain, []), set()
    while question := asker.question():
        assert not domain.stated_action(question.state) and question.turns[-1].by == "player"
        asked.add(line := question.turns[-1].acts[0])
        act = "admit" if line == "enter" else "grunt"
        after = domain.after_character(question.state, act)
        asker.learn([Decision(question.state, act, after), Decision(after, "wait", after)])
    assert "enter" in asked and asked.isdisjoint({"joke", "bye"})


def test_an_answer_need_not_repeat_what_rules_add(taught):
    her = taught([], rules=[{"after": "admit", "say": "grunt"}], **BAR)
    with Interview(her.game, "s", "simulated", 0) as interview:
        interview.answer(["admit"])
    (answer,) = own_demonstrations(Game(her.game.folder), "s")
    assert [one.act for one in answer.decisions] == ["admit", "grunt", "wait"]


def test_what_follows_a_rule_is_asked_of_a_character_that_adds_acts(taught):
    her = taught(["joke > grunt bar"] * 2, rules=[{"when": "enter", "say": "admit"}], **BAR)
    interview = Interview(her.game, "s", "simulated", 0)
    assert "Your rules say {admit}. What does Her do next" in interview.wording
    interview.answer(["grunt"])
    her.game = Game(her.game.folder)
    assert her.train().talk("enter") == ["admit grunt"]


@pytest.fixture
def train(cuetalk):
    return lambda her: cuetalk("train", "--game", her.game.folder).out


def test_train_says_what_new_demonstrations_changed(taught, train):
    her = taught(["enter > admit; joke > grunt"] * 2, **BAR)
    assert "changed" not in train(her)
    assert "choices" not in json.loads(her.game.path("model/s.json").read_text())
    assert "Scene s: no decision changed since the last model." in train(her)
    write_demonstrations(her.game.folder, "s", [dialogue("enter > bar; joke > grunt")] * 2)
    assert "  When the player does “enter”: was “admit”, now “bar”." in train(her)
    her.game.path("model/s.json").write_text("{")
    assert "not compared" in train(her)


def test_train_says_what_an_edited_rule_changed(taught, train):
    her = taught(["enter > admit; joke > grunt"] * 2, {"drunk": "no"}, **BAR)
    path = her.game.folder / "scenes/s.yaml"
    train(her)
    for was, now in (("admit", "bar"), ("bar", "grunt")):
        rules = {"rules": [NO_DRUNKS | {"say": now}]}
        path.write_text(json.dumps(json.loads(path.read_text()) | rules))
        out = train(her)
        assert "Scene s: 1 decision changed since the last model." in out
        assert f"(drunk): was “{was}”, now “{now}”." in out
