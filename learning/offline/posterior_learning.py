"""From demonstrated decisions to the posterior over rule lists."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from dialogues.domain.domain import Domain
from dialogues.transcripts.demonstrations import Decision
from learning.irl.rule_evidence import Array, Labelling, RuleData
from learning.irl.rule_lists import CHAINS, LabelDistribution, RuleList, Sum, sample_rule_lists
from learning.offline.candidate_tests import candidate_tests, summable, where_tests_hold
from learning.offline.list_prior import reply_list_prior
from learning.offline.planning import WantPlanner
from learning.offline.rule_policy import PRIOR_CHANCES
from learning.offline.rule_posterior import ActDistribution, Draw, RulePosterior
from learning.offline.variables import PURSUE, Phase, Test, VariableReader, Variables, phase_of

STOCK_IN_DEFAULTS = 0.9
STOCK_IN_RULES = 0.25
"""The prior chance that a default, and a rule, gives the stock answer or waits. It is lower for
rules, because they are there for the exceptions."""
MAX_EXAMPLES = 3_000
"""About the most for each phase. A larger corpus is sampled, keeping every kind of decision."""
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
    reader, examples = VariableReader(domain), []
    for state, action, *_ in _subsampled(decisions, rng):
        roles, steps = reader.roles(state), planner.steps(state)
        role = next((role for role, act in roles.items() if act == action), action)
        ties = round(1 / steps[action]) if steps.get(action, 0) > 0.1 else 0
        variables = reader.read(state, roles, bool(steps))
        examples.append(TrainingExample(phase_of(state), variables, action, role, ties))
    return examples


def _subsampled(decisions: Sequence[Decision], rng: np.random.Generator) -> Sequence[Decision]:
    if len(decisions) <= 2 * MAX_EXAMPLES:
        return decisions
    kinds: dict[object, list[Decision]] = defaultdict(list)
    for index in rng.permutation(len(decisions)):
        state, action, *_ = decision = decisions[index]
        kinds[state.pending[:1] if phase_of(state) == "reply" else state.last, action].append(
            decision
        )
    share = 2 * MAX_EXAMPLES / len(decisions)
    return [one for alike in kinds.values() for one in alike[: max(round(share * len(alike)), 1)]]


def learn_usual(
    domain: Domain, phase: Phase, examples: Sequence[TrainingExample], seed: int, draws: int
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

    learner = _PosteriorLearner(domain, phase, examples, labels, usual=True)
    usual = labellings(STOCK_IN_DEFAULTS, (0.1, 1, 0.1))
    return learner.learn(labellings(STOCK_IN_RULES, (1, 1, 1)), usual, seed, draws)


def learn_occasional(
    domain: Domain, phase: Phase, examples: Sequence[TrainingExample], seed: int, draws: int
) -> RulePosterior:
    """Learn how often each `sometimes` act replaces the usual act, which is labelled as empty
    text."""
    naming = [(one.action if is_occasional(domain, one.action) else "", 1) for one in examples]
    labels = list(dict.fromkeys(["", *(label for label, _ in naming)]))
    if len(labels) == 1:
        return RulePosterior()
    labelling, never = (
        _labelling(labels, naming, _base(labels, {"": expected}), 1)
        for expected in (STOCK_IN_RULES, STOCK_IN_DEFAULTS)
    )
    learner = _PosteriorLearner(domain, phase, examples, labels, usual=False)
    return learner.learn([labelling], [never], seed, draws)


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


class _PosteriorLearner:
    """Turns examples into arrays, and the lists that are drawn back into names."""

    def __init__(
        self,
        domain: Domain,
        phase: Phase,
        examples: Sequence[TrainingExample],
        labels: Sequence[str],
        usual: bool,
    ) -> None:
        self._rows = rows = [example.variables for example in examples]
        self._labels, self._usual = labels, usual
        masses = candidate_tests(domain, phase, rows, [one.action for one in examples])
        # A test that never holds keeps the arrays from being empty.
        self._masses = masses or {Test("group", "in", ()): 1.0}
        self._candidates, self._summed = list(self._masses), summable(domain, rows)
        self._list_prior = reply_list_prior(domain, self._candidates) if phase == "reply" else None
        self._groups = sorted({variables["group"] for variables in rows})
        self._tests: dict[Test, int] = {}
        self._outcomes: dict[tuple, int] = {}

    def learn(
        self, labellings: Sequence[Labelling], stock: Sequence[Labelling], seed: int, draws: int
    ) -> RulePosterior:
        if not self._rows:
            return RulePosterior()
        facts = np.array([[one.get(name, 0) for name in self._summed] for one in self._rows], int)
        self._centre = np.median(facts, axis=0).astype(int) if self._summed else 0
        groups = np.array([self._groups.index(one["group"]) for one in self._rows])
        mass = np.array(list(self._masses.values()))
        expecting = frozenset(groups[[not one["stray"] for one in self._rows]].tolist())
        centred = facts - self._centre
        data = RuleData(
            where_tests_hold(self._candidates, self._rows),
            mass,
            groups,
            labellings,
            centred,
            expecting,
            stock,
            self._list_prior,
        )
        lists = sample_rule_lists(
            data, seed, draws, self._usual, CHAINS if self._usual else CHAINS // 2
        )
        stored = list(map(self._draw, lists))
        outcomes = [ActDistribution(dict(chances), support) for chances, support in self._outcomes]
        seen = sorted({*self._groups, *(one["request"] for one in self._rows)})
        return RulePosterior(tests=list(self._tests), outcomes=outcomes, draws=stored, seen=seen)

    def _draw(self, drawn: RuleList) -> Draw:
        rules = [(self._numbers(tests), self._outcome(outcome)) for tests, outcome in drawn.rules]
        defaults = {self._groups[g]: self._outcome(found) for g, found in drawn.defaults.items()}
        return Draw(rules, defaults)

    def _numbers(self, conditions: Iterable[int | Sum]) -> list[int]:
        tests = (self._sum(c) if isinstance(c, Sum) else self._candidates[c] for c in conditions)
        return [self._tests.setdefault(test, len(self._tests)) for test in tests]

    def _sum(self, found: Sum) -> Test:
        terms = tuple(pair for pair in zip(self._summed, found.weights, strict=True) if pair[1])
        threshold = found.threshold + int(np.dot(found.weights, self._centre))
        return Test("sum", ">=" if found.reached else "<", threshold, terms)

    def _outcome(self, outcome: LabelDistribution) -> int:
        chances = outcome.chances
        kept = [at for at in np.argsort(-chances, kind="stable") if chances[at] >= _LEAST_CHANCE]
        named = tuple((self._labels[at], round(float(chances[at]), 2)) for at in kept)
        return self._outcomes.setdefault((named, outcome.support), len(self._outcomes))
