"""The default learner: infer what a character wants, then learn its rules given that."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from dialogues.domain.domain import Domain
from dialogues.transcripts.demonstrations import Decision
from learning.irl.rule_evidence import Array, Labelling, RuleData
from learning.irl.rule_lists import (
    CHAINS,
    DRAWS,
    LabelDistribution,
    RuleList,
    Sum,
    sample_rule_lists,
)
from learning.offline.candidate_tests import (
    candidate_tests,
    reply_list_prior,
    summable,
    where_tests_hold,
)
from learning.offline.planning import Want, WantPlanner
from learning.offline.rule_policy import PRIOR_CHANCES, RulePolicy
from learning.offline.rule_posterior import ActDistribution, Draw, RulePosterior
from learning.offline.under_rules import open_decisions
from learning.offline.variables import (
    ANSWER,
    PURSUE,
    ROLES,
    Phase,
    Test,
    VariableReader,
    Variables,
    given_turn_group,
    phase_of,
)
from learning.offline.want_evidence import DemonstratedScene, SceneEvidence
from learning.offline.want_learning import learn_wants

STOCK_IN_DEFAULTS = 0.9
STOCK_IN_RULES = 0.25
"""The prior chance that a default, and a rule, gives the stock answer or waits. It is lower for
rules, because they are there for the exceptions."""
MAX_EXAMPLES = 3_000
"""About the most for each phase. A larger corpus is sampled, keeping every kind of decision."""
MAX_TIES = 8
PLANNED_SHARE = 0.02
"""Tests on how a plan stands keep this share of their prior, since the plan has seen to those."""
_LEAST_CHANCE = 0.02


class TrainingExample(NamedTuple):
    phase: Phase
    variables: Variables
    action: str
    role: str
    """The action itself, where it has no role."""
    steps: int
    """If the action is a step in the character's plan, how many steps were as good. Otherwise 0."""


def examples_of(
    domain: Domain, decisions: Sequence[Decision], planner: WantPlanner, rng: np.random.Generator
) -> list[TrainingExample]:
    reader, examples = VariableReader(domain, planner.helps), []
    for state, action, *_ in _subsampled(decisions, rng):
        roles, step = reader.roles(state), planner.step(state)
        role = next((role for role, act in roles.items() if act == action), action)
        chance = 0.0 if role == ANSWER else planner.chance(state, action)
        ties = min(round(1 / chance), MAX_TIES) if chance > _LEAST_CHANCE else 0
        if ties and action == step:
            # Rules say when she takes a step, and the plan says which.
            action, role, ties = PURSUE, PURSUE, 1
        variables = reader.read(state, roles, bool(step))
        examples.append(TrainingExample(phase_of(state), variables, action, role, ties))
    return examples


def _subsampled(decisions: Sequence[Decision], rng: np.random.Generator) -> Sequence[Decision]:
    if len(decisions) <= 2 * MAX_EXAMPLES:
        return decisions
    kinds: dict[object, list[Decision]] = defaultdict(list)
    for index in rng.permutation(len(decisions)):
        state, action, *_ = decision = decisions[index]
        prompt = state.pending[:1] if phase_of(state) == "reply" else state.last
        kinds[prompt, action].append(decision)
    share = 2 * MAX_EXAMPLES / len(decisions)
    return [one for alike in kinds.values() for one in alike[: max(round(share * len(alike)), 1)]]


def learn_usual(
    domain: Domain,
    phase: Phase,
    examples: Sequence[TrainingExample],
    seed: int,
    draws: int,
    planned: Collection[str] = (),
) -> RulePosterior:
    """A rule may name an action, the action's role, or the next step in the character's plan."""
    namings = [[(one.action, 1) for one in examples], [(one.role, 1) for one in examples]]
    if any(one.steps for one in examples):
        namings.append([(PURSUE, one.steps) if one.steps else (one.role, 1) for one in examples])
    shown = (label for naming in namings for label, _ in naming)
    labels = list(dict.fromkeys([*PRIOR_CHANCES[phase], *domain.actions, *shown]))
    stock = next(iter(PRIOR_CHANCES[phase]))

    def labellings(expected: float, weights: Sequence[float]) -> list[Labelling]:
        """Only a role can name the stock answer, whereas `wait` has one name in every labelling."""
        by_role = _base(labels, {PURSUE: (1 - expected) / 6, stock: expected})
        bases = [by_role if phase == "later" else _base(labels, {}), by_role, by_role]
        return [_labelling(labels, *each) for each in zip(namings, bases, weights, strict=False)]

    in_rules = labellings(STOCK_IN_RULES, (1, 1, 1))
    in_defaults = labellings(STOCK_IN_DEFAULTS, (0.1, 1, 0.1))
    sample = partial(sample_rule_lists, seed=seed, draws=draws)
    return _posterior(domain, phase, examples, labels, in_rules, in_defaults, sample, planned)


def learn_occasional(
    domain: Domain, phase: Phase, examples: Sequence[TrainingExample], seed: int, draws: int
) -> RulePosterior:
    """How often each `sometimes` act replaces the usual act, whose label is empty."""
    naming = [(one.action if is_occasional(domain, one.action) else "", 1) for one in examples]
    labels = list(dict.fromkeys(["", *(label for label, _ in naming)]))
    labelling, never = (
        _labelling(labels, naming, _base(labels, {"": expected}), 1)
        for expected in (STOCK_IN_RULES, STOCK_IN_DEFAULTS)
    )
    sample = partial(sample_rule_lists, seed=seed, draws=draws, smoothed=False, count=CHAINS // 2)
    return _posterior(domain, phase, examples, labels, [labelling], [never], sample)


def is_occasional(domain: Domain, action: str) -> bool:
    return bool((spec := domain.acts.get(action) or domain.spec(action)) and spec.sometimes)


def _base(labels: Sequence[str], expected: dict[str, float]) -> Array:
    rest = (1 - sum(expected.values())) / len(labels)
    return np.array([expected.get(label, 0) + rest for label in labels])


def _labelling(
    labels: Sequence[str], naming: Sequence[tuple[str, int]], base: Array, weight: float
) -> Labelling:
    number = {label: index for index, label in enumerate(labels)}
    ties = np.array([ties for _, ties in naming], int)
    return Labelling(np.array([number[label] for label, _ in naming], int), base, ties, weight)


def _posterior(
    domain: Domain,
    phase: Phase,
    examples: Sequence[TrainingExample],
    labels: Sequence[str],
    in_rules: Sequence[Labelling],
    in_defaults: Sequence[Labelling],
    sample: Callable[[RuleData], list[RuleList]],
    planned: Collection[str] = (),
) -> RulePosterior:
    """Turn the examples into arrays, and the lists that are drawn back into names."""
    if not examples:
        return RulePosterior()
    rows = [example.variables for example in examples]
    masses = candidate_tests(domain, phase, rows, [one.action for one in examples])
    for test in masses:
        masses[test] *= PLANNED_SHARE if test.variable.partition(":")[2] in planned else 1
    # A test that never holds keeps the arrays from being empty.
    masses = masses or {Test("group", "in", ()): 1.0}
    candidates = list(masses)
    summed = [name for name in summable(domain, rows) if name.partition(":")[2] not in planned]
    groups = sorted({row["group"] for row in rows})
    facts = np.array([[row.get(name, 0) for name in summed] for row in rows], int)
    centre = np.median(facts, axis=0).astype(int) if summed else 0
    data = RuleData(
        holds=where_tests_hold(candidates, rows),
        mass=np.array(list(masses.values())),
        groups=np.array([groups.index(row["group"]) for row in rows]),
        labellings=in_rules,
        facts=facts - centre,
        stock_groups=frozenset(groups.index(row["group"]) for row in rows if not row["stray"]),
        stock_labellings=in_defaults,
        list_prior=reply_list_prior(domain, candidates) if phase == "reply" else None,
    )
    tests: dict[Test, int] = {}
    outcomes: dict[tuple, int] = {}

    def test_number(condition: int | Sum) -> int:
        if isinstance(condition, Sum):
            terms = tuple(pair for pair in zip(summed, condition.weights, strict=True) if pair[1])
            threshold = condition.threshold + int(np.dot(condition.weights, centre))
            test = Test("sum", ">=" if condition.reached else "<", threshold, terms)
        else:
            test = candidates[condition]
        return tests.setdefault(test, len(tests))

    def outcome_number(outcome: LabelDistribution) -> int:
        chances = outcome.chances
        kept = [at for at in np.argsort(-chances, kind="stable") if chances[at] >= _LEAST_CHANCE]
        named = tuple((labels[at], round(float(chances[at]), 2)) for at in kept)
        return outcomes.setdefault((named, outcome.support), len(outcomes))

    draws = []
    for drawn in sample(data):
        rules = [([*map(test_number, rule)], outcome_number(one)) for rule, one in drawn.rules]
        defaults = {groups[group]: outcome_number(one) for group, one in drawn.defaults.items()}
        draws.append(Draw(rules, defaults))
    shown = [ActDistribution(dict(chances), support) for chances, support in outcomes]
    given_turns = filter(None, map(given_turn_group, rows))
    seen = sorted({*groups, *(row["request"] for row in rows), *given_turns})
    return RulePosterior(tests=list(tests), outcomes=shown, draws=draws, seen=seen)


def learn_rules(
    domain: Domain,
    decisions: Sequence[Decision],
    rng: np.random.Generator,
    others: Sequence[DemonstratedScene] = (),
    plans: bool = True,
    draws: int = DRAWS,
) -> RulePolicy:
    """`others` are the character's other scenes.

    They help to show what it wants. Its rules are learned from them only if `decisions` is empty.
    Decisions that stated rules decide are left out.
    """
    own, *elsewhere = map(SceneEvidence, (DemonstratedScene(domain, decisions), *others))
    wants = learn_wants([own, *elsewhere]) if plans else []
    lines = next((one.players.lines for one in (own, *elsewhere) if one.players.lines), {})
    policy = RulePolicy(
        plans=plans,
        usual={},
        wants=[want for want in wants if want.fact in domain.facts.positions],
        set_replies=own.set_replies if wants else {},
    ).with_players(replace(own.players, lines=lines))
    planner = policy.planner(domain)
    if decisions := open_decisions(domain, decisions):
        examples = examples_of(domain, decisions, planner, rng)
    else:
        pairs = zip(others, elsewhere, strict=True)
        examples = [one for pair in pairs for one in _borrowed(domain, *pair, wants, rng)]
    policy.steps_unshown = bool(domain.wants and plans) and not any(e.steps for e in examples)
    unasked = {one.act for one in decisions}.union(*own.players.helps.values())
    policy.volunteered = sorted(unasked.difference(domain.acts))
    for phase in PRIOR_CHANCES:
        shown, seed = [one for one in examples if one.phase == phase], int(rng.integers(1 << 62))
        usual = [one for one in shown if not is_occasional(domain, one.action)]
        policy.usual[phase] = learn_usual(domain, phase, usual, seed, draws, planner.subjects)
        if len(usual) < len(shown):
            policy.occasional[phase] = learn_occasional(domain, phase, shown, seed, draws)
    return policy


def _borrowed(
    domain: Domain,
    other: DemonstratedScene,
    evidence: SceneEvidence,
    wants: Sequence[Want],
    rng: np.random.Generator,
) -> Iterator[TrainingExample]:
    """Another scene's decisions, where their action or its role exists in this scene."""
    # She may want other things there, and her steps towards those show when she takes one.
    wants = wants if not domain.wants else learn_wants([SceneEvidence(other)])
    planner = WantPlanner(other.domain, wants, evidence.players, evidence.set_replies)
    for one in examples_of(other.domain, open_decisions(*other), planner, rng):
        # The other scene's plan may be useless here, so keep only that it followed its plan.
        if one.steps:
            yield one._replace(action=PURSUE, role=PURSUE, steps=1)
        elif one.action in domain.acts:
            yield one
        elif one.role in ROLES:
            yield one._replace(action=one.role)
