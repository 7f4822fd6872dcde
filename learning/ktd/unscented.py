"""The paper's learner: KTD with the unscented transform (section 2.3) and Bonus-Greedy (4.2).

Q(s,a) = Q₀(s,a) + θₐ·x(s), with one covariance over the weights of all actions.
"""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from learning.ktd.learner import Array, Estimate, Transition, View, best, stored

_BAND = 16
"""Rows rewritten by one matrix product. Fewer do less arithmetic, and need more calls."""
_UPPER = np.triu(np.ones((_BAND + 1, _BAND + 1)))

BONUS = 1000.0
"""β"""
BONUS_OFFSET = 100.0
"""β₀"""


class Factor:
    """The upper triangular U of P = UᵀU, kept so that P never needs to be factorised.

    Its rows are the directions of the sigma points.
    """

    def __init__(self, upper: Array) -> None:
        self._size = len(upper)
        self._bands = -(-self._size // _BAND)
        # A spare row at each end holds the running sum that `downdate` passes between bands.
        self._rows, self._spare = np.zeros((2, self._bands * _BAND + 2, self._size))
        self.upper[:] = upper

    @property
    def upper(self) -> Array:
        return self._rows[1 : self._size + 1]

    def downdate(self, slopes: Array, noise: float, scale: float = 1.0) -> Array:
        """P ← scale²·(P − ccᵀ/S) in O(n²), and return c, where c = Uᵀu and S = noise + uᵀu.

        The new factor is MU, where MᵀM = I − uuᵀ/S. With Tᵢ = noise + Σ_{j≥i} uⱼ², M has
        √(Tᵢ₊₁/Tᵢ) on its diagonal and −uᵢuⱼ/√(TᵢTᵢ₊₁) above it. Every T is a sum of positive
        terms, so rounding cannot make P lose its positiveness.
        """
        u = np.zeros(self._bands * _BAND + 1)
        u[: self._size] = slopes
        roots = np.sqrt(noise + (u * u)[::-1].cumsum()[::-1])
        shape = self._bands, _BAND

        # A step maps (a band's rows, Σ uⱼUⱼ below it) to (that sum with the band, the new rows).
        left, right = np.ones((2, self._bands, _BAND + 1))
        left[:, 1:] = (u[:-1] * -scale / (roots[:-1] * roots[1:])).reshape(shape)
        right[:, :-1] = u[:-1].reshape(shape)
        steps = np.einsum("bi,bj->bij", left, right)
        steps *= _UPPER
        diagonals = steps.reshape(self._bands, -1)[:, _BAND + 1 :: _BAND + 2]
        diagonals[:] = (scale * roots[1:] / roots[:-1]).reshape(shape)

        old, new = self._rows[1:], self._spare
        old[-1] = 0.0
        for band in range(self._bands - 1, -1, -1):
            top = band * _BAND
            end = top + _BAND + 1
            np.matmul(steps[band], old[top:end, top:], new[top:end, top:])
            old[top, top:] = new[top, top:]
        self._rows, self._spare = self._spare, self._rows
        return new[0].copy()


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
        self._ahead: tuple[View, Array] | None = None

    def values(self, view: View) -> Array:
        return view.prior + self.mean @ view.vector

    def exploring_values(self, view: View, rng: "np.random.Generator") -> Array:
        if self._ahead and self._ahead[0] is view:
            return self._with_bonus(view, self._ahead[1])
        return self._with_bonus(view, _variances(self._deviations(view)))

    def estimate(self, view: View) -> Estimate:
        deviation = np.sqrt(_variances(self._deviations(view)))
        return Estimate(view.prior, self.mean @ view.vector, np.zeros(len(deviation)), deviation)

    def learn(self, transition: Transition) -> None:
        view, action, reward, discount, following = transition
        points, size = self.mean.size + self.kappa, len(view.vector)
        growth = sqrt(1 + self.drift)
        # The sigma points lie at ± reach times each row of U from the mean. For each opposite pair,
        # half their difference is a slope, which moves θ, and their mean gives the curvature of the
        # max.
        reach = growth * sqrt(points)
        expected = view.prior[action] + self.mean[action] @ view.vector
        slopes = self.factor.upper[:, action * size : (action + 1) * size] @ (growth * view.vector)
        noise = self.observation_noise
        if discount:
            deviations = self._deviations(following)
            variances = _variances(deviations)
            centre, ahead, behind = self._next_values(following, deviations, variances, reach)
            slopes -= (ahead - behind) * (discount / (2 * sqrt(points)))
            curvatures = (ahead + behind) / 2 - centre
            bias = curvatures.sum() / points
            expected -= discount * (centre + bias)
            noise += discount**2 * max(curvatures @ curvatures / points - bias * bias, 0.0)
        spread = noise + slopes @ slopes
        cross_covariance = self.factor.downdate(slopes, noise, growth).reshape(self.mean.shape)
        self.mean += growth * (reward - expected) / spread * cross_covariance
        self._ahead = None
        if discount:
            # The next decision is in this state, and its variances follow without reading U again.
            self._ahead = following, growth**2 * (variances - (slopes @ deviations) ** 2 / spread)

    def dump(self) -> dict[str, NDArray]:
        return {"mean": self.mean.copy(), "factor": self.factor.upper.copy()}

    def load(self, arrays: dict[str, NDArray]) -> None:
        mean = stored(arrays, "mean", *self.mean.shape)
        self.mean, self.factor = mean, Factor(stored(arrays, "factor", mean.size, mean.size))
        self._ahead = None

    def _deviations(self, view: View) -> Array:
        """(weights, A) How far each row of the factor moves each action's value."""
        actions, size = self.mean.shape
        return (self.factor.upper.reshape(-1, size) @ view.vector).reshape(-1, actions)

    def _with_bonus(self, view: View, variances: Array) -> Array:
        return self.values(view) + BONUS * variances / (BONUS_OFFSET + variances)

    def _next_values(
        self, view: View, deviations: Array, variances: Array, reach: float
    ) -> tuple[float, Array, Array]:
        """The next state's value at the mean, and at the sigma points to either side."""
        if self.on_policy:
            candidates = np.array([best(view, self._with_bonus(view, variances))])
        else:
            candidates = view.legal.nonzero()[0]
        values = self.values(view)[candidates, None]
        moves = reach * deviations.T[candidates]
        return values.max(), (values + moves).max(axis=0), (values - moves).max(axis=0)


def _variances(deviations: Array) -> Array:
    return np.einsum("wa,wa->a", deviations, deviations)
