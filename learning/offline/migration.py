"""Migrating a version 1 model, whose reward is linear in named features, to a list of rules.

Its demonstrations may be lost, so it cannot be trained again. Instead its weights choose the acts
in many random dialogues, rules are fitted to those choices, and the rules are cached.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial

import numpy as np
from pydantic import ValidationError

from dialogues.domain.acts import WAIT, goal_of, inform, kind_of
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.errors import Failure, InputError
from dialogues.files import places
from dialogues.files.text import read_text, write_text
from learning.irl.rule_evidence import Array
from learning.offline.bound_policy import BoundPolicy, bonus_for
from learning.offline.fingerprints import acts_fingerprint, fingerprint, goals_fingerprint
from learning.offline.plain_scene import BoundPlainPolicy, plain_scene
from learning.offline.rule_fitting import LabelledState, fit_rules, random_states
from learning.offline.rule_policy import RulePolicy
from learning.offline.rule_posterior import MAX_RULES, ActDistribution, Draw, RulePosterior
from learning.offline.variables import Phase, VariableReader, phase_of

DIALOGUES = 1_000
_UNKNOWN_TO_VERSION_1 = ("asked:", "said:", "fact:", "times", "answered", "before", "won")
"""Rules that tested these variables could only fit the sample by chance."""
_MATCHING = {"thanks": "ack", "yes": "ack", "no": "ack", "bye": "quit", "unsure": "clarify"}

Weights = Mapping[str, float]
StateValues = Mapping[str, tuple[float, float]]


def migrated(domain: Domain, discount: float, weights: Weights, values: StateValues) -> RulePolicy:
    scene = goals_fingerprint(domain), acts_fingerprint(domain), bool(domain.topics)
    path = places.cache() / "models" / f"{fingerprint([scene, discount, weights, values])}.json"
    with suppress(InputError, ValidationError):
        return RulePolicy.model_validate_json(read_text(path))
    policy = _as_rules(version_1_player(discount, weights, values, domain))
    with suppress(Failure):
        write_text(path, policy.model_dump_json())
    return policy


def _as_rules(old: BoundPolicy) -> RulePolicy:
    domain, reader = old.domain, VariableReader(old.domain)
    states = random_states(old, [domain.opening()] * DIALOGUES, np.random.default_rng(0))
    labelled: dict[Phase, dict[object, LabelledState]] = {"reply": {}, "later": {}}
    for state in states:
        action, roles = old.choose(state), reader.roles(state)
        variables = reader.read(state, roles, pursuing=False)
        known = {k: v for k, v in variables.items() if not k.startswith(_UNKNOWN_TO_VERSION_1)}
        labels = (*(role for role, act in roles.items() if act == action), action)
        labelled[phase_of(state)][*known.items(), action] = LabelledState(known, labels)
    usual = {
        phase: _one_draw(domain, phase, [*found.values()]) for phase, found in labelled.items()
    }
    # The author's bonus is already in the old choices, so play must not add it again.
    return RulePolicy(plans=False, usual=usual)


def _one_draw(domain: Domain, phase: Phase, states: list[LabelledState]) -> RulePosterior:
    rules = fit_rules(domain, phase, states, MAX_RULES) if states else []
    tests = list(dict.fromkeys(test for rule in rules for test in rule.tests))
    labels = list(dict.fromkeys(rule.label for rule in rules))
    numbered = [([*map(tests.index, rule.tests)], labels.index(rule.label)) for rule in rules]
    outcomes = [ActDistribution({label: 1.0}, 0) for label in labels]
    return RulePosterior(tests=tests, outcomes=outcomes, draws=[Draw(numbered, {})])


def version_1_player(
    discount: float, weights: Weights, values: StateValues, domain: Domain
) -> BoundPolicy:
    """Chooses as version 1 did. The names of features and states below are those in its files."""
    plain = plain_scene(domain)
    # Cloning has no reward to plan on, so a bonus means nothing to it.
    bonus, groups = dict(plain.bonus) if discount else {}, _alike(plain)

    def value(state: State, act: str) -> float:
        reward = sum(weights.get(name, 0) for name in _features(state, act, plain))
        following = state if act == WAIT else plain.after_character(state, act)
        ahead = values.get(_outline(following, groups), (0.0, 0.0))[act == WAIT]
        future = 0 if following.done else discount * ahead
        return reward + bonus_for(state, act, bonus.get(act, 0)) + future

    @cache
    def q(state: State) -> Array:
        return np.array([value(state, act) for act in plain.actions])

    return BoundPlainPolicy(partial(version_1_player, discount, weights, values), domain, plain, q)


def _alike(domain: Domain) -> list[set[str]]:
    """The goals, grouped by whether they are mandatory and by their bonus."""
    bonus = dict(domain.bonus)
    keys = {goal: (goal in domain.mandatory, bonus.get(inform(goal), 0)) for goal in domain.goals}
    return [{goal for goal in keys if keys[goal] == key} for key in sorted(set(keys.values()))]


def _outline(state: State, groups: list[set[str]]) -> str:
    """The coarse state that was planned on, which only counts the goals told in each group."""
    asked, last = state.pending[0] if state.pending else "", kind_of(state.last)
    group = next((str(at) for at, goals in enumerate(groups) if asked in goals), "")
    if state.unsure:
        asked, last = "unsure", ""
    elif group:
        asked = "told" if asked in state.told else group
    elif asked:
        last = ""
    return ",".join(str(len(state.told & goals)) for goals in groups) + f"|{asked}|{last}"


def _role(state: State, act: str, domain: Domain) -> str:
    if not (goal := goal_of(act)):
        return act
    if goal in state.pending:
        return "guess" if state.unsure else "answer" if goal == state.pending[0] else "skip ahead"
    if goal in state.told:
        return "retell"
    return "volunteer mandatory" if goal in domain.mandatory else "volunteer optional"


def _features(state: State, act: str, domain: Domain) -> list[str]:
    first, goals = state.pending[0] if state.pending else "nothing", domain.goals
    for_goal = bool(state.pending) and first in goals
    asked = ("a told goal" if first in state.told else "a new goal") if for_goal else first
    asked = "unsure" if state.unsure else asked
    heard = "goal" if state.heard in goals else state.heard or "nothing"
    after, does = kind_of(state.last) or "player", _role(state, act, domain)
    progress = "finished" if domain.met(state.told) else "unfinished"
    unmatched = (asked, progress) == ("bye", "unfinished") or (asked, state.question) == (
        "no",
        "clarify",
    )
    in_kind = does == "answer" or (act == _MATCHING.get(asked, asked) and not unmatched)
    goes_on, silent = state.last and not state.pending, act in (WAIT, "quit")
    prompt = heard if (asked, after) == ("nothing", "ack") else asked
    unusual = does != act or (act == "ack" and asked == prompt and asked not in _MATCHING)
    present = {
        does: True,
        f"{does} | {progress}": True,
        "responds in kind": in_kind,
        "ignores the player": not in_kind and state.pending and silent,
        "puts the player off": not in_kind and state.pending and not silent,
        "speaks unprompted": not in_kind and not state.pending and act != WAIT,
        "talks over its own question": act != WAIT
        and state.last in ("offer", "ask_task", "clarify"),
        "says the same twice": act == state.last and not goal_of(act),
        "offer | nothing left": act == "offer" and len(state.told) == len(goals),
        f"{does} | asked {asked}": True,
        f"{does} | asked {asked}, {progress}": True,
        f"{does} | asked {asked}, after {after}": True,
        f"{does} | asked {asked}, after {after}, {progress}": True,
        f"{does} | after {after}, heard {heard}": goes_on,
        f"{does} | after {after}, heard {heard}, {progress}": goes_on,
        f"{does} | {heard} to {state.question}": state.question and not state.last,
        f"{does} | offer refused": state.declined,
        f"{does} | several requests": len(state.pending) > 1,
        f"{act} | asked for {first}": for_goal,
        f"{act} | just after {state.last}": goes_on and (does != act or after != state.last),
        f"{act} | in reply to {prompt}": unusual and prompt in domain.hears and prompt not in goals,
    }
    return [name for name, holds in present.items() if holds]
