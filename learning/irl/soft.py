"""A reward that is linear in features, under soft-optimal behaviour.

Axes: S planning states, N observed states, A actions, F features. Row s·A + a of a sparse matrix
belongs to action a in state s.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize
from scipy.sparse.linalg import SuperLU, splu

Array = NDArray[np.float64]

DISCOUNT = 0.9
PRIOR_DEVIATION = 1.5
_TOLERANCE = 1e-9


@dataclass(frozen=True)
class Choices:
    """What each action in some states is like, and where it leads."""

    features: sparse.csr_array
    """(states·A, F)"""
    successors: sparse.csr_array
    """(states·A, S) The chance of each next planning state. A terminal row is empty."""
    actions: int

    def q(self, reward: Array, values: Array, discount: float) -> Array:
        """(states, A) Eq. 2, from a reward for each row."""
        return (reward + discount * (self.successors @ values)).reshape(-1, self.actions)


def soften(q: Array) -> tuple[Array, Array]:
    """The soft maximum of each row, and the policy that is its softmax."""
    top = q.max(axis=1, keepdims=True)
    odds = np.exp(q - top)
    total = odds.sum(axis=1, keepdims=True)
    return (top + np.log(total))[:, 0], odds / total


class Planner:
    """Soft value iteration by Newton's method, each solve starting from the last one's values."""

    def __init__(self, choices: Choices, discount: float) -> None:
        self.choices, self.discount = choices, discount
        self.values = np.zeros(choices.successors.shape[1])
        self._moves = choices.successors.tocoo()

    def solve(self, reward: Array) -> tuple[Array, SuperLU]:
        """Update `values`. Returns the policy, and the factors of I − γP under it."""
        while True:
            backed_up, policy = soften(self.choices.q(reward, self.values, self.discount))
            factors = self._factorise(policy)
            residual = backed_up - self.values
            self.values = self.values + factors.solve(residual)
            if not np.abs(residual).max() > _TOLERANCE**0.5:
                return policy, factors

    def _factorise(self, policy: Array) -> SuperLU:
        moves, size = self._moves, len(self.values)
        flow = -self.discount * policy.ravel()[moves.row] * moves.data
        diagonal = np.arange(size)
        rows = np.concatenate([moves.row // self.choices.actions, diagonal])
        entries = (
            np.concatenate([flow, np.ones(size)]),
            (rows, np.concatenate([moves.col, diagonal])),
        )
        return splu(sparse.csc_array(entries, shape=(size, size)))


class Posterior:
    """Eq. 4 with a softmax likelihood in each state and a Gaussian prior on the weights.

    With a zero discount nothing is planned, and this is logistic behaviour cloning.
    """

    def __init__(
        self,
        planned: Choices,
        observed: Choices,
        counts: Array,
        discount: float = DISCOUNT,
        deviation: float = PRIOR_DEVIATION,
    ) -> None:
        """`counts` (N, A) says how often each action was demonstrated in each observed state."""
        self.planner = Planner(planned, discount)
        self.observed, self.counts, self.deviation = observed, counts, deviation

    def energy(self, weights: Array) -> tuple[float, Array]:
        """The negative log posterior and its gradient."""
        planned, discount = self.planner.choices, self.planner.discount
        plan, factors = self.planner.solve(planned.features @ weights)
        q = self.observed.q(self.observed.features @ weights, self.planner.values, discount)
        soft_values, policy = soften(q)
        visits = self.counts.sum(axis=1)
        misfit = visits @ soft_values - (self.counts * q).sum()
        pull = (visits[:, None] * policy - self.counts).ravel()
        # One adjoint solve carries the pull on each next state back through the whole plan.
        occupancy = factors.solve(discount * (pull @ self.observed.successors), trans="T")
        gradient = pull @ self.observed.features
        gradient += (occupancy[:, None] * plan).ravel() @ planned.features
        precision = self.deviation**-2
        return misfit + precision * (weights @ weights) / 2, gradient + precision * weights

    def mode(self) -> Array:
        """(F,) The most probable weights."""
        start = np.zeros(self.observed.features.shape[1])
        options = {"maxcor": 30, "ftol": 1e-10, "gtol": 1e-3}
        return minimize(self.energy, start, jac=True, method="L-BFGS-B", options=options).x
