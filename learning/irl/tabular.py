"""A finite MDP with a reward on states, and policy iteration (the first paper's section 2.1).

Axes: S states, A actions, O outcomes. Many state-action pairs share a distribution over next
states, so each distinct one is kept once, as an outcome.
"""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import spsolve

from learning.irl.soft import PAPER_DISCOUNT, Array

Indices = NDArray[np.intp]
Key = TypeVar("Key")

SMOOTHING = 0.1
POLICY_ITERATIONS = 20
TIE = 1e-9
"""Values this close are equal, so that rounding never changes a policy."""


def smoothed(counts: Mapping[Key, float], legal: Sequence[Key]) -> dict[Key, float]:
    """Section 4.2's smoothed counts, normalised over the legal successors."""
    total = sum(counts.get(key, 0) for key in legal) + SMOOTHING * len(legal)
    return {key: (counts.get(key, 0) + SMOOTHING) / total for key in legal}


def sparse_rows(rows: Iterable[Mapping[int, float]], width: int) -> sparse.csr_array:
    starts, columns, data = array("i", [0]), array("i"), array("d")
    for row in rows:
        columns.extend(row)
        data.extend(row.values())
        starts.append(len(data))
    return sparse.csr_array((data, columns, starts), shape=(len(starts) - 1, width))


@dataclass(frozen=True)
class TabularMDP:
    outcomes: sparse.csr_array
    """(O, S) The chance of each next state. The row of a terminal outcome is empty."""
    leads: Indices
    """(S, A) The outcome of each action."""
    discount: float = PAPER_DISCOUNT

    @classmethod
    def of(cls, successors: Sequence[Sequence[Mapping[int, float]]]) -> "TabularMDP":
        """From the chances of each next state, by state and action."""
        known: dict[tuple[tuple[int, float], ...], int] = {}
        leads = [
            [known.setdefault(tuple(chances.items()), len(known)) for chances in by_action]
            for by_action in successors
        ]
        return cls(sparse_rows([dict(key) for key in known], len(leads)), np.array(leads))

    def q(self, reward: Array, values: Array) -> Array:
        """(S, A) Eq. 2."""
        return reward[:, None] + self.discount * (self.outcomes @ values)[self.leads]

    def system(self, policy: Indices) -> sparse.csc_array:
        """(S, S) I − γP under a policy: the matrix of Eq. 1."""
        moves = self.outcomes[self.leads[np.arange(len(policy)), policy]]
        return (sparse.eye_array(len(policy)) - self.discount * moves).tocsc()

    def solve(self, reward: Array) -> Array:
        """(S, A) Q*, by policy iteration."""
        states = np.arange(len(reward))
        policy = greedy(self.q(reward, reward))
        for _ in range(POLICY_ITERATIONS):
            q = self.q(reward, spsolve(self.system(policy), reward))
            better = q.max(axis=1) > q[states, policy] + TIE
            if not better.any():
                break
            policy = np.where(better, q.argmax(axis=1), policy)
        return q


def greedy(q: Array) -> Indices:
    """(S,) Eq. 3. The first of tied actions wins."""
    return (q >= q.max(axis=1, keepdims=True) - TIE).argmax(axis=1)
