"""The paper's learner: KTD with the unscented transform (section 2.3) and Bonus-Greedy (4.2).

Q(s,a) = Q₀(s,a) + θₐ·x(s), with one covariance over the weights of all actions.
"""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from learning.ktd.cholesky import Factor
from learning.ktd.learner import Array, Estimate, Transition, View, best

BONUS = 1000.0
"""β"""
BONUS_OFFSET = 100.0
"""β₀"""


class UnscentedLearner:
    """KTD-Q, or KTD-SARSA when `on_policy`.

    The random walk of the weights has the covariance `drift`·P, and `kappa` spreads the sigma
    points as in Julier's transform.
    """

    def __init__(
        self,
        actions: int,
        size: int,
        on_policy: bool = False,
        prior_variance: float = 1.0,
        observation_noise: float = 1.0,
        drift: float = 1e-5,
        kappa: float = 0.0,
    ) -> None:
        self.on_policy, self.observation_noise = on_policy, observation_noise
        self.drift, self.kappa = drift, kappa
        self.mean = np.zeros((actions, size))
        self.factor = Factor(sqrt(prior_variance) * np.eye(actions * size))

    def values(self, view: View) -> Array:
        return view.prior + self.mean @ view.vector

    def exploring_values(self, view: View, rng: np.random.Generator) -> Array:
        return self._with_bonus(view, self._deviations(view))

    def estimate(self, view: View) -> Estimate:
        deviation = np.linalg.norm(self._deviations(view), axis=0)
        return Estimate(view.prior, self.mean @ view.vector, np.zeros(len(deviation)), deviation)

    def learn(self, transition: Transition) -> None:
        points = self.mean.size + self.kappa
        growth = sqrt(1 + self.drift)
        reach = growth * sqrt(points)
        centre, ahead, behind = self._predictions(transition, reach)
        # Opposite points share a weight. Their difference is the slope that moves θ, and their
        # mean holds the bend of the max, which only adds noise.
        slopes = (ahead - behind) / (2 * sqrt(points))
        bends = (ahead + behind) / 2 - centre
        bias = bends.sum() / points
        noise = self.observation_noise + max(bends @ bends / points - bias * bias, 0.0)
        step = (transition.reward - centre - bias) / (noise + slopes @ slopes)
        cross_covariance = growth * self.factor.downdate(slopes, noise, growth)
        self.mean += step * cross_covariance.reshape(self.mean.shape)

    def cue(self, view: View, action: int, psi: float) -> None:
        """In the paper, a cue acts through the shaped reward alone."""

    def dump(self) -> dict[str, NDArray]:
        return {"mean": self.mean.copy(), "factor": self.factor.upper.copy()}

    def load(self, arrays: dict[str, NDArray]) -> None:
        self.mean, self.factor = arrays["mean"].copy(), Factor(arrays["factor"])

    def _deviations(self, view: View) -> Array:
        """(weights, A) How far each row of the factor moves each action's value."""
        actions, size = self.mean.shape
        return (self.factor.upper.reshape(-1, size) @ view.vector).reshape(-1, actions)

    def _with_bonus(self, view: View, deviations: Array) -> Array:
        variances = np.einsum("wa,wa->a", deviations, deviations)
        return self.values(view) + BONUS * variances / (BONUS_OFFSET + variances)

    def _predictions(self, transition: Transition, reach: float) -> tuple[float, Array, Array]:
        """The sampled Bellman equation g(θ) at the mean, and `reach` rows of U to either side."""
        view, action, _, discount, following = transition
        size = len(view.vector)
        value = view.prior[action] + self.mean[action] @ view.vector
        moves = reach * (self.factor.upper[:, action * size : (action + 1) * size] @ view.vector)
        if not discount:
            return value, value + moves, value - moves
        deviations = self._deviations(following)
        if self.on_policy:
            candidates = np.array([best(following, self._with_bonus(following, deviations))])
        else:
            candidates = following.legal.nonzero()[0]
        later = discount * self.values(following)[candidates, None]
        later_moves = discount * reach * deviations.T[candidates]
        return (
            value - later.max(),
            value + moves - (later + later_moves).max(axis=0),
            value - moves - (later - later_moves).max(axis=0),
        )
