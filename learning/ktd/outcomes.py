"""KTD-Q in its fixed-point form, on sparse features: how a story character learns from outcomes."""

import numpy as np
from numpy.typing import NDArray

from learning.ktd.learner import Array, Estimate, Transition, View, best
from learning.ktd.weights import SparseWeights

OPTIMISM = 10.0
"""Added to Q₀, so that untried actions look worth trying."""
UNTRIED_COST = 50.0
NOISE = 1.0
DRIFT = 1e-4
EXPLORATION = 0.5
"""The share of a value's deviation that Thompson sampling explores."""


class OutcomeLearner:
    """Q(s,a) = Q₀(s,a) + optimism + φ(s,a)·θ, where φ is the view's `task`."""

    def __init__(self, drift: float = DRIFT) -> None:
        self.weights = SparseWeights(drift)

    def values(self, view: View) -> Array:
        """The values for greedy play, in which an act that was never tried comes last."""
        untried = [block not in self.weights.blocks for block in view.task.blocks]
        return self._optimistic_values(view) - UNTRIED_COST * np.array(untried)

    def exploring_values(self, view: View, rng: "np.random.Generator") -> Array:
        deviation = EXPLORATION * np.sqrt(self.weights.variances(view.task))
        return self._optimistic_values(view) + deviation * rng.standard_normal(len(deviation))

    def estimate(self, view: View) -> Estimate:
        means, variances = self.weights.means(view.task), self.weights.variances(view.task)
        return Estimate(view.prior + OPTIMISM, means, 0 * means, np.sqrt(variances))

    def learn(self, transition: Transition) -> None:
        view, action, target, discount, following = transition
        noise = NOISE
        if discount:
            values = self._optimistic_values(following)
            greedy = best(following, values)
            target += discount * values[greedy]
            noise += discount**2 * self.weights.variance(following.task, greedy)
        self.weights.observe(view.task, action, target - view.prior[action] - OPTIMISM, noise)

    def dump(self) -> dict[str, NDArray]:
        return self.weights.dump()

    def load(self, arrays: dict[str, NDArray]) -> None:
        self.weights.load(arrays)

    def _optimistic_values(self, view: View) -> Array:
        return view.prior + OPTIMISM + self.weights.means(view.task)
