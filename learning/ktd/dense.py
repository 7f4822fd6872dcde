"""Gaussian beliefs over linear weights.

An update touches the features of one action, so the Kalman filter's covariance is block diagonal,
and keeping one small block for each action is exact.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from learning.ktd.learner import Array, View

Gain = Callable[[float], tuple[float, float]]
"""From the variance xᵀPx, the factors (g, k) of m += g·Px and P −= k·(Px)(Px)ᵀ."""

MAX_SHRINK = 0.99
"""No update removes more of a variance than this, which keeps P positive under any noise."""

_SMALL = 64
"""On a longer observation, it pays to skip the zeros."""


def _update(mean: Array, covariance: Array, spread: Array, variance: float, gain: Gain) -> None:
    """The Kalman step, in place. `spread` is Px."""
    if variance <= 0:
        return
    step, shrink = gain(variance)
    mean += step * spread
    # Scaling both factors alike keeps the product exactly symmetric.
    root = spread * min(max(shrink, 0.0), MAX_SHRINK / variance) ** 0.5
    covariance -= np.dot(root[:, None], root[None, :])


class VectorWeights:
    """One weight vector for each action, over the view's observation."""

    def __init__(self, actions: int, size: int, prior_variance: float) -> None:
        self.prior_variance = prior_variance
        self.mean = np.zeros((actions, size))
        self.covariance = np.tile(prior_variance * np.eye(size), (actions, 1, 1))

    def means(self, view: View) -> Array:
        return self.mean @ view.vector

    def variances(self, view: View) -> Array:
        vector = view.vector
        if len(vector) > _SMALL and 3 * len(on := vector.nonzero()[0]) < len(vector):
            return self.covariance[:, on[:, None], on] @ vector[on] @ vector[on]
        return self.covariance @ vector @ vector

    def variance(self, view: View, action: int) -> float:
        return float(view.vector @ self.covariance[action] @ view.vector)

    def update(self, view: View, action: int, gain: Gain, drift: float = 0.0) -> None:
        covariance = self.covariance[action]
        if drift:
            diagonal = covariance.reshape(-1)[:: len(covariance) + 1]
            np.minimum(diagonal + drift, self.prior_variance, out=diagonal)
        spread = covariance @ view.vector
        _update(self.mean[action], covariance, spread, float(view.vector @ spread), gain)

    def dump(self) -> dict[str, NDArray]:
        return {"mean": self.mean.copy(), "covariance": self.covariance.copy()}

    def load(self, arrays: dict[str, NDArray]) -> None:
        self.mean, self.covariance = arrays["mean"].copy(), arrays["covariance"].copy()
