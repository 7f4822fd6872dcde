"""Gaussian beliefs over linear weights.

An update touches the features of one action, so the Kalman filter's covariance is block diagonal,
and keeping one small block for each action is exact.
"""

import json
from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from learning.ktd.learner import Array, Indicators, View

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


class Weights(Protocol):
    def means(self, view: View) -> Array: ...

    def variances(self, view: View) -> Array: ...

    def variance(self, view: View, action: int) -> float: ...

    def update(self, view: View, action: int, gain: Gain, drift: float = 0.0) -> None:
        """Add `drift` to the variances used, never past the prior, then take one Kalman step."""

    def dump(self) -> dict[str, NDArray]: ...

    def load(self, arrays: dict[str, NDArray]) -> None: ...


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


class Block:
    """The weights of one action. A feature gets a slot when it is first updated."""

    def __init__(self) -> None:
        self.slots: dict[str, int] = {}
        self.mean = np.zeros(0)
        self.covariance = np.zeros((0, 0))

    def total(self, keys: Sequence[str]) -> float:
        return sum(self.mean.item(self.slots[key]) for key in keys if key in self.slots)

    def variance(self, keys: Sequence[str], priors: Sequence[float]) -> float:
        known = [self.slots[key] for key in keys if key in self.slots]
        fresh = sum(p for key, p in zip(keys, priors, strict=False) if key not in self.slots)
        return fresh + sum(self.covariance.item(i, j) for i in known for j in known)

    def claim(self, keys: Sequence[str], priors: Sequence[float]) -> list[int]:
        for key, prior in zip(keys, priors, strict=False):
            if key not in self.slots:
                self.slots[key] = len(self.slots)
                self.mean = np.append(self.mean, 0.0)
                self.covariance = np.pad(self.covariance, (0, 1))
                self.covariance[-1, -1] = prior
        return [self.slots[key] for key in keys]

    def update(self, slots: list[int], gain: Gain) -> None:
        spread = self.covariance[slots].sum(axis=0)
        _update(self.mean, self.covariance, spread, float(spread[slots].sum()), gain)


_UNTAUGHT = Block()


class IndicatorWeights:
    """Weights on named indicators. `priors` has the variance of each position in the keys."""

    def __init__(self, priors: Sequence[float]) -> None:
        self.priors = priors
        self.blocks: dict[str, Block] = {}

    def rows(self, view: View) -> Sequence[Indicators]:
        return view.task

    def block(self, row: Indicators) -> Block:
        return self.blocks.get(row.block, _UNTAUGHT)

    def means(self, view: View) -> Array:
        return np.array([self.block(row).total(row.keys) for row in self.rows(view)], dtype=float)

    def variances(self, view: View) -> Array:
        return np.array([self.variance(view, action) for action in range(len(view.legal))])

    def variance(self, view: View, action: int) -> float:
        row = self.rows(view)[action]
        return self.block(row).variance(row.keys[: len(self.priors)], self.priors)

    def update(self, view: View, action: int, gain: Gain, drift: float = 0.0) -> None:
        row = self.rows(view)[action]
        block = self.blocks.setdefault(row.block, Block())
        slots = block.claim(row.keys[: len(self.priors)], self.priors)
        for slot, prior in zip(slots, self.priors, strict=False):
            held = block.covariance.item(slot, slot)
            block.covariance[slot, slot] = max(held, min(held + drift, prior))
        block.update(slots, gain)

    def dump(self) -> dict[str, NDArray]:
        layout = {name: list(block.slots) for name, block in self.blocks.items()}
        parts = [p for b in self.blocks.values() for p in (b.mean, b.covariance.ravel())]
        return {
            "layout": np.frombuffer(json.dumps(layout).encode(), np.uint8),
            "numbers": np.concatenate([np.zeros(0), *parts]),
        }

    def load(self, arrays: dict[str, NDArray]) -> None:
        self.blocks = {}
        numbers = arrays["numbers"].copy()
        for name, keys in json.loads(arrays["layout"].tobytes()).items():
            block = self.blocks[name] = Block()
            size = len(keys)
            block.slots = {key: slot for slot, key in enumerate(keys)}
            block.mean, covariance, numbers = np.split(numbers, [size, size + size * size])
            block.covariance = covariance.reshape(size, size)
