"""A corpus with no game as an MDP, built from its own acts, and its decisions as arrays."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import sparse

from dialogues.domain.acts import WAIT
from learning.irl.soft import Array, Choices, Posterior, for_each_action
from learning.irl.tabular import Indices, TabularMDP, smoothed, sparse_rows
from learning.irl.walk import DemonstratedMDP
from learning.research.corpus.decisions import (
    END,
    Context,
    CorpusDecision,
    PlanningState,
    state_context,
)

MAX_PAIRS = 1_000
"""Only the commonest pairs of acts get a state. The rest share that of their later act."""
MAX_WEIGHTS = 200_000
"""Only the commonest features that fit in this many weights are kept."""
_BIAS_DEVIATION = 8.0
"""Wide, as the corpus shows well how often each act is taken, and planning must not distort
that."""


class Priors(NamedTuple):
    """The prior deviation of each group of weights."""

    state: float
    history: float
    words: float


class CorpusMDP:
    def __init__(self, decisions: Sequence[CorpusDecision]) -> None:
        self.actions = list(dict.fromkeys([WAIT, *(decision.act for decision in decisions)]))
        self._action = {act: index for index, act in enumerate(self.actions)}
        visits = Counter(decision.state for decision in decisions)
        self._heard = list(dict.fromkeys(state.heard for state in visits if state.awaited))
        states = [
            PlanningState(),
            *map(PlanningState, self.actions),
            *(PlanningState("", act, True) for act in self._heard),
        ]
        states += [state for state, _ in visits.most_common(MAX_PAIRS)]
        self._index = {state: index for index, state in enumerate(dict.fromkeys(states))}
        self._mdp = self._estimated(decisions)

        usage = Counter(name for decision in decisions for name in decision.context)
        kept = usage.most_common(MAX_WEIGHTS // len(self.actions))
        names = [name for name, times in kept if times > 1 or name[0] in ("bias", "state")]
        self._columns = {name: column for column, name in enumerate(names)}
        unknown: list[frozenset[str]] = [frozenset()] * len(self._index)
        contexts = [state_context(state) for state in self._index]
        self._planned = self._choices(contexts, unknown, np.arange(len(self._index)))

    def states(self, decisions: Sequence[CorpusDecision]) -> Indices:
        return np.array([self._state(decision.state) for decision in decisions], dtype=np.intp)

    def taken(self, decisions: Sequence[CorpusDecision]) -> Indices:
        """Each decision's action, or −1 for an act that the training corpus lacks."""
        return np.array([self._action.get(decision.act, -1) for decision in decisions], np.intp)

    def evidence(self, decisions: Sequence[CorpusDecision]) -> DemonstratedMDP:
        """What the paper's methods learn from."""
        counts = np.zeros(self._mdp.leads.shape)
        np.add.at(counts, (self.states(decisions), self.taken(decisions)), 1)
        heard = {act: number for number, act in enumerate(self._heard, 1)}
        variables = [
            (self._action.get(s.said, -1), heard.get(s.heard, 0), s.awaited) for s in self._index
        ]
        return DemonstratedMDP(self._mdp, counts, np.array(variables, float))

    def choices(self, decisions: Sequence[CorpusDecision]) -> Choices:
        contexts, said = [d.context for d in decisions], [d.said for d in decisions]
        return self._choices(contexts, said, self.states(decisions))

    def posterior(
        self, observed: Choices, taken: Indices, priors: Priors, discount: float
    ) -> Posterior:
        widths = {"bias": _BIAS_DEVIATION, **priors._asdict()}
        by_action = np.repeat([widths[name[0]] for name in self._columns], len(self.actions))
        deviation = np.append(by_action, [_BIAS_DEVIATION, _BIAS_DEVIATION])
        counts: Array = np.eye(len(self.actions))[taken]
        return Posterior(self._planned, observed, counts, discount, deviation)

    def _state(self, state: PlanningState) -> int:
        broader = (
            PlanningState("", state.heard, True) if state.awaited else PlanningState(state.said)
        )
        return self._index.get(state, self._index.get(broader, 0))

    def _estimated(self, decisions: Sequence[CorpusDecision]) -> TabularMDP:
        """Any act may be the dialogue's last. After `wait`, the player may say anything."""
        end = self._index[END]
        endings: dict[str, Counter[bool]] = defaultdict(Counter)
        lines: dict[str, Counter[int]] = defaultdict(Counter)
        for state, act, following, _, _ in decisions:
            endings[act][following == END] += 1
            if act == WAIT:
                lines[state.said][self._state(following)] += 1
        ends = {act: smoothed(endings[act], [False, True])[True] for act in self.actions}

        @cache
        def waiting(said: str) -> dict[int, float]:
            replies = {self._state(PlanningState(said, act, True)) for act in self._heard}
            return smoothed(lines[said], sorted({end, *replies}))

        def successors(state: PlanningState, act: str) -> dict[int, float]:
            if state == END:
                return {}
            if act == WAIT:
                return waiting(state.said)
            return {self._state(PlanningState(act, state.heard)): 1 - ends[act], end: ends[act]}

        return TabularMDP.of([[successors(s, act) for act in self.actions] for s in self._index])

    def _choices(
        self, contexts: Sequence[Context], said: Sequence[frozenset[str]], states: Indices
    ) -> Choices:
        """Two features serve every action: the cost of a decision, and saying an act again."""
        columns, actions = self._columns, len(self.actions)
        rows = ({columns[k]: v for k, v in one.items() if k in columns} for one in contexts)
        again = np.array([[act in acts for act in self.actions] for acts in said], float).ravel()
        shared = sparse.csr_array(np.column_stack([np.ones(len(again)), again]))
        features = for_each_action(sparse_rows(rows, len(columns)), shared, actions)
        return Choices(features, self._mdp.outcomes[self._mdp.leads[states].ravel()], actions)
