"""Every rule that `inspect` lists is what the character does where that rule is first to hold.

Stated rules come before the list, so the states that they decide are left out.
"""

import json

import pytest

from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.inspection import inspect_scene
from learning.offline.listed_rules import OTHERWISE, listed_rules
from learning.offline.models import SceneModel, own_model_path
from learning.offline.rule_fitting import random_states
from learning.offline.rule_posterior import ActDistribution, Draw, RulePosterior
from learning.offline.training import decisions_of
from learning.offline.under_rules import open_decisions
from learning.offline.variables import Test as RuleTest

SCENES = [("mission", "2"), ("mission", "4"), ("detective", "shop"), ("detective", "lounge")]


def shipped(name, scene):
    game = Game(game_folder(name))
    behaviour = SceneModel.load(own_model_path(game, scene)).policy.bind(game.scene(scene).domain)
    decisions = decisions_of(game, scene, own_demonstrations(game, scene))
    return behaviour, open_decisions(behaviour.domain, decisions)


def met(behaviour, rng, dialogues=60):
    states = random_states(behaviour, [behaviour.domain.opening()] * dialogues, rng)
    return [state for state in states if not behaviour.domain.stated_action(state)]


def first_to_hold(behaviour, rules, state, occasional=False):
    phase, variables, _ = behaviour.rule_input(state)
    listed = (rule for rule in rules if (rule.phase, rule.occasional) == (phase, occasional))
    return next((rule for rule in listed if rule.holds(variables)), None)


def is_followed(behaviour, rules, state):
    phase, _, role_actions = behaviour.rule_input(state)
    usual, occasional = (first_to_hold(behaviour, rules, state, kind) for kind in (False, True))
    label = usual.label if usual else OTHERWISE[phase]
    sometimes = occasional.label if occasional else ""
    chosen, rates = behaviour.choose(state), behaviour.rates(state)
    return chosen in role_actions.get(label, [label]) and sometimes in (rates or [""])


@pytest.mark.parametrize(("name", "scene"), SCENES)
def test_each_rule_comes_first_somewhere_and_is_followed_there(name, scene, rng):
    behaviour, decisions = shipped(name, scene)
    states = met(behaviour, rng) + [decision.state for decision in decisions]
    rules = listed_rules(behaviour, decisions, states)
    assert [state for state in states if not is_followed(behaviour, rules, state)] == []
    firsts = [first_to_hold(behaviour, rules, s, kind) for s in states for kind in (False, True)]
    assert [rule for rule in rules if rule not in firsts] == []
    assert sum(rule.support for rule in rules if not rule.occasional) == len(decisions)


@pytest.mark.parametrize(("name", "scene"), SCENES)
def test_the_rules_hold_in_dialogues_that_they_were_not_checked_on(name, scene, rng):
    behaviour, decisions = shipped(name, scene)
    rules, states = inspect_scene(behaviour, decisions, seed=1).rules, met(behaviour, rng)
    assert sum(not is_followed(behaviour, rules, state) for state in states) <= 0.002 * len(states)


def test_a_rule_that_is_outvoted_is_corrected_and_one_that_is_shadowed_is_dropped(taught, rng):
    trained = taught(["poke > growl"], acts="growl purr", hears="poke").train()
    trained.model.policy.usual["reply"] = RulePosterior(
        tests=[RuleTest("request", "in", ("poke",))],
        outcomes=[ActDistribution({"purr": 1.0}, 1), ActDistribution({"growl": 1.0}, 1)],
        draws=[Draw([([0], 0), ([0], 0)], {}), Draw([([0], 1)], {}), Draw([([0], 1)], {})],
    )
    behaviour = trained.model.policy.bind(trained.domain)
    rules = listed_rules(behaviour, trained.decisions, met(behaviour, rng))
    assert [rule.label for rule in rules if rule.phase == "reply" and rule.tests] == ["growl"]


def test_a_bonus_that_overrules_a_rule_is_listed(taught, rng):
    scripts = ["poke > growl; poke > growl"] * 3
    trained = taught(scripts, acts="growl", hears="poke", bonus={"growl": -12}).train()
    rules = inspect_scene(trained.behaviour, trained.decisions).rules
    assert trained.talk("poke") != ["growl"]
    assert "growl" not in [rule.label for rule in rules]


def test_inspect_shows_the_model_that_is_played(taught, cuetalk):
    trained = taught(["poke > growl; poke > growl"] * 3, acts="growl purr", hears="poke").train()
    other = taught(["poke > purr; poke > purr"] * 3, acts="growl purr", hears="poke").train()
    trained.model.policy = other.model.policy  # As `train --demos` would leave it.
    trained.model.save(own_model_path(trained.game, "s"))
    report = json.loads(cuetalk("inspect", "--game", trained.game.folder, "--json").out)
    assert {"growl", "purr"} & {rule["does"] for rule in report["rules"]} == {"purr"}
