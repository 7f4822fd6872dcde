"""A reward that is linear in features, under soft-optimal behaviour.

Axes: S planning states, N observed states, A actions, F features. Row s·A + a of a sparse matrix
belongs to action a in state s.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.sparse.linalg import LinearOperator, SuperLU, splu

from learning.irl.rule_evidence import Array

PAPER_DISCOUNT = 0.9
PRIOR_DEVIATION = 1.5
_CHEAP_STEPS = 2
_MAX_STEPS = 50
_MAX_ITERATIONS = 1_000
_CURVATURE = 0.1


@dataclass(frozen=True)
class Choices:
    """What each action in some states is like, and where it leads."""

    features: sparse.csr_array | LinearOperator
    """(states·A, F)"""
    successors: sparse.csr_array
    """(states·A, S) The chance of each next planning state. A terminal row is empty."""
    actions: int

    def q(self, reward: Array, values: Array, discount: float) -> Array:
        """(states, A) Eq. 2, from a reward for each row."""
        return (reward + discount * (self.successors @ values)).reshape(-1, self.actions)


def soften(q: Array) -> tuple[Array, Array]:
    """The soft maximum of each row, and the policy that is its softmax."""
    odds = q.T.copy()  # NumPy reduces long rows far faster than short ones.
    top = odds.max(axis=0)
    odds -= top
    total = np.exp(odds, out=odds).sum(axis=0)
    odds /= total
    return top + np.log(total), odds.T


def for_each_action(
    contexts: sparse.csr_array, shared: sparse.csr_array, actions: int
) -> LinearOperator:
    """Features that give each of (states, D) contexts a weight for each action.

    The full matrix is never built. The D·A weights are followed by one for each column of `shared`,
    which is (states·A, K).
    """
    split, contexts_t, shared_t = contexts.shape[1] * actions, contexts.T, shared.T

    def rewards(weights: Array) -> Array:
        return (contexts @ weights[:split].reshape(-1, actions)).ravel() + shared @ weights[split:]

    def totals(rows: Array) -> Array:
        return np.concatenate([(contexts_t @ rows.reshape(-1, actions)).ravel(), shared_t @ rows])

    shape = (shared.shape[0], split + shared.shape[1])
    return LinearOperator(shape, rewards, totals, dtype=float)


class SoftValueIteration:
    """Soft value iteration by Newton's method, each solve starting from the last one's values."""

    def __init__(self, choices: Choices, discount: float) -> None:
        self.choices, self.discount = choices, discount
        moves, size = choices.successors.tocoo(), choices.successors.shape[1]
        self.values = np.zeros(size)
        self.tolerance = 3e-5
        """The bound on the residual before the last Newton step, which squares the error."""
        # I − γP always has the same pattern, and its entries are linear in the policy.
        cells = moves.col.astype(np.int64) * size + moves.row // choices.actions
        diagonal = np.arange(size) * (size + 1)
        pattern, slots = np.unique(np.concatenate([cells, diagonal]), return_inverse=True)
        self._identity = np.isin(pattern, diagonal).astype(float)
        self._flows = sparse.csr_array(
            (discount * moves.data, (slots[: len(cells)], moves.row)),
            shape=(len(pattern), moves.shape[0]),
        )
        places = np.divmod(pattern, size)[::-1]
        self._system = sparse.csc_array((np.ones(len(pattern)), places), shape=(size, size))
        self._factors = self._factorise(np.zeros(moves.shape[0]))

    def solve(self, reward: Array) -> tuple[Array, SuperLU]:
        """Update `values`. Returns the policy, and the factors of I − γP under it."""
        # The last factors are nearly right for a reward close to the last, and cost far less.
        for _ in range(_CHEAP_STEPS):
            self.values = self.values + self._factors.solve(self._backup(reward)[0])
        for _ in range(_MAX_STEPS):
            residual, policy = self._backup(reward)
            self._factors = self._factorise(policy)
            self.values = self.values + self._factors.solve(residual)
            if np.abs(residual).max() < self.tolerance:
                break
        return policy, self._factors

    def _backup(self, reward: Array) -> tuple[Array, Array]:
        backed_up, policy = soften(self.choices.q(reward, self.values, self.discount))
        return backed_up - self.values, policy

    def _factorise(self, policy: Array) -> SuperLU:
        self._system.data[:] = self._identity - self._flows @ policy.ravel()
        # The diagonal dominates, so no pivoting is needed.
        return splu(self._system, "NATURAL", diag_pivot_thresh=0, relax=1, panel_size=1)


class Posterior:
    """Eq. 4 with a softmax likelihood in each state and a Gaussian prior on the weights.

    With a zero discount nothing is planned, and this is logistic behaviour cloning.
    """

    def __init__(
        self,
        planned: Choices,
        observed: Choices,
        counts: Array,
        discount: float = PAPER_DISCOUNT,
        deviation: Array | float = PRIOR_DEVIATION,
    ) -> None:
        """`counts` (N, A) says how often each action was demonstrated in each observed state."""
        self.planner = SoftValueIteration(planned, discount)
        self.observed, self.counts = observed, counts
        self.deviation = np.broadcast_to(deviation, observed.features.shape[1])
        self._visits = counts.sum(axis=1)
        self._transposed = (observed.features.T, observed.successors.T, planned.features.T)

    def q(self, weights: Array, choices: Choices) -> Array:
        """(states, A) The soft Q of some states, having planned on these weights."""
        if self.planner.discount:
            self.planner.solve(self.planner.choices.features @ weights)
        return choices.q(choices.features @ weights, self.planner.values, self.planner.discount)

    def energy(self, weights: Array) -> tuple[float, Array]:
        """The negative log posterior and its gradient."""
        planner, discount = self.planner, self.planner.discount
        features, successors, planned_features = self._transposed
        if discount:
            plan, factors = planner.solve(planner.choices.features @ weights)
        q = self.observed.q(self.observed.features @ weights, planner.values, discount)
        soft_values, policy = soften(q)
        misfit = self._visits @ soft_values - np.vdot(self.counts, q)
        pull = (self._visits[:, None] * policy - self.counts).ravel()
        shrinkage = weights / self.deviation**2
        gradient = features @ pull + shrinkage
        if discount:
            # One adjoint solve carries the gradient at each next state back through the whole plan.
            occupancy = factors.solve(discount * (successors @ pull), trans="T")
            gradient += planned_features @ (occupancy[:, None] * plan).ravel()
        return misfit + weights @ shrinkage / 2, gradient

    def mode(self, start: Array | None = None, tolerance: float = 1e-10) -> Array:
        """(F,) The most probable weights."""
        # Common features curve the energy more, so they take shorter steps.
        usage = self._transposed[0] @ np.repeat(self._visits, self.observed.actions)
        scale = (self.deviation**-2.0 + _CURVATURE * usage / self.observed.actions) ** -0.5
        weights = np.zeros(len(scale)) if start is None else start

        def energy(offset: Array) -> tuple[float, Array]:
            level, gradient = self.energy(weights + scale * offset)
            return level, scale * gradient

        options = {"ftol": tolerance, "gtol": 1e-3, "maxiter": _MAX_ITERATIONS}
        found = minimize(energy, np.zeros(len(scale)), jac=True, method="L-BFGS-B", options=options)
        return weights + scale * found.x
