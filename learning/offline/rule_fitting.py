"""Rules that describe a policy: let it talk to random players, then fit a list to its choices."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from dialogues.domain.acts import YES, Heard, about
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.offline.bound_policy import BoundPolicy
from learning.offline.candidate_tests import candidate_tests, where_tests_hold
from learning.offline.policy_graph import reply
from learning.offline.variables import Phase, Test, Variables
from learning.simulation.random_values import with_random_values

LINES_PER_DIALOGUE = 12
TOPICS_TRIED = 20
"""Together they are asked about as often as any one other line is said."""


class LabelledState(NamedTuple):
    variables: Variables
    labels: tuple[str, ...]
    """Each role or action that names what the policy does here, the preferred one first."""


class FittedRule(NamedTuple):
    tests: tuple[Test, ...]
    label: str


def random_states(
    behaviour: BoundPolicy, openings: Iterable[State], rng: np.random.Generator
) -> Iterator[State]:
    """The states in which the character decides, in one random dialogue from each opening."""
    for opening in openings:
        turn = reply(behaviour, opening, (), rng)
        yield from turn.states
        for _ in range(LINES_PER_DIALOGUE):
            if turn.after.done:
                break
            line = _random_line(behaviour.domain, turn.after, rng)
            turn = reply(behaviour, turn.after, (line,), rng)
            yield from turn.states


def _random_line(domain: Domain, state: State, rng: np.random.Generator) -> Heard:
    """Any act that can be heard here. Some lines hold two acts, and some are unclear."""
    if state.options and rng.random() < 0.2:
        return Heard.exactly(YES)
    acts = [act for act in domain.hears if domain.can_hear(state, act)]
    if topics := list(islice(domain.topics, TOPICS_TRIED)):
        acts.append(about(topics[int(rng.random() * len(topics))]))
    first, second = (acts[int(rng.random() * len(acts))] for _ in range(2))
    said = (first, second) if rng.random() < 0.15 else (first,)
    return with_random_values(domain, Heard.exactly(*said, unsure=rng.random() < 0.1), rng)


def fit_rules(
    domain: Domain, phase: Phase, states: Sequence[LabelledState], max_rules: int
) -> list[FittedRule]:
    """An ordered list in which the first rule that holds for each state gives one of its labels.

    The last rule has no tests. The list errs only where no test tells two states apart, or where
    it would need more than `max_rules`.
    """
    rows = [state.variables for state in states]
    masses = candidate_tests(domain, phase, rows)
    # A test on two lines at once would join whichever two happen to agree in the sample.
    single = [t for t in masses if not (isinstance(t.value, tuple) and len(t.value) > 1)]
    # Of two tests that split equally well the first wins, so the likeliest to matter go first.
    tree = _DecisionTree(sorted(single, key=masses.__getitem__, reverse=True), states)
    smallest = 1
    while len(rules := tree.rules(np.arange(len(states)), smallest)) > max_rules:
        smallest *= 2
    return rules


class _DecisionTree:
    """CART with the Gini impurity (Breiman et al., 1984). Axes: C tests, N states, L labels."""

    def __init__(self, tests: Sequence[Test], states: Sequence[LabelledState]) -> None:
        self._tests = tests
        holds = where_tests_hold(self._tests, [state.variables for state in states])
        self._holds = holds.reshape(len(self._tests), len(states))
        self._labels = list(dict.fromkeys(label for state in states for label in state.labels))
        self._fits = np.array([[label in s.labels for label in self._labels] for s in states])
        self._preferred = np.array([self._labels.index(state.labels[0]) for state in states])

    def rules(self, states: np.ndarray, smallest: int) -> list[FittedRule]:
        """The leaves in order. No set of `smallest` states or fewer is split."""
        fitting = self._fits[states].sum(axis=0)
        settled = fitting.max() == len(states) or len(states) <= smallest
        best = None if settled else self._best_test(states)
        if best is None:
            return [FittedRule((), self._labels[fitting.argmax()])]
        holds = self._holds[best, states]
        inside, outside = self.rules(states[holds], smallest), self.rules(states[~holds], smallest)
        # The rules inside take every state that passes the test, so the rest need not negate it.
        return [FittedRule((self._tests[best], *tests), label) for tests, label in inside] + outside

    def _best_test(self, states: np.ndarray) -> int | None:
        """The test that leaves the least impurity, or None if none splits these states."""
        holds, labels = self._holds[:, states], self._preferred[states]
        present, totals = np.unique(labels, return_counts=True)
        inside = np.column_stack([holds[:, labels == label].sum(axis=1) for label in present])
        sizes = inside.sum(axis=1)
        splitting = np.flatnonzero((sizes > 0) & (sizes < len(states)))
        if not len(splitting):
            return None
        sides = inside[splitting], totals - inside[splitting]
        purity = sum((counts**2).sum(axis=1) / counts.sum(axis=1) for counts in sides)
        return int(splitting[np.argmax(purity)])
