"""A Kalman filter over the weights of sparse binary features.

An observation touches one block's features, so the covariance is block diagonal, and keeping one
small matrix for each block is exact.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from learning.ktd.learner import Array, Indicators

MAX_SHRINK = 0.99
"""No update removes more of a variance than this, which keeps P positive under any noise."""


class Block:
    """The weights of one block. A context gets a slot when it is first observed."""

    def __init__(self) -> None:
        self.slots: dict[int, int] = {}
        self.mean = np.zeros(0)
        self.covariance = np.zeros((0, 0))

    def total(self, contexts: Sequence[int]) -> float:
        return sum(self.mean.item(self.slots[one]) for one in contexts if one in self.slots)

    def variance(self, contexts: Sequence[int], priors: Sequence[float]) -> float:
        known = [self.slots[one] for one in contexts if one in self.slots]
        fresh = sum(p for one, p in zip(contexts, priors, strict=True) if one not in self.slots)
        return fresh + sum(self.covariance.item(i, j) for i in known for j in known)

    def claim(self, context: int, prior: float) -> int:
        if context not in self.slots:
            self.slots[context] = len(self.slots)
            self.mean = np.append(self.mean, 0.0)
            self.covariance = np.pad(self.covariance, (0, 1))
            self.covariance[-1, -1] = prior
        return self.slots[context]


_UNSEEN = Block()


class SparseWeights:
    def __init__(self, drift: float = 0.0) -> None:
        """`drift` is the process noise of each observation, as a share of the prior variance."""
        self.drift = drift
        self.blocks: dict[int, Block] = {}

    def mean(self, features: Indicators, action: int) -> float:
        return self.blocks.get(features.blocks[action], _UNSEEN).total(features.contexts)

    def means(self, features: Indicators) -> Array:
        """(A,)"""
        means = np.zeros(len(features.blocks))
        for action, name in enumerate(features.blocks):
            if block := self.blocks.get(name):
                means[action] = block.total(features.contexts)
        return means

    def variance(self, features: Indicators, action: int) -> float:
        block = self.blocks.get(features.blocks[action], _UNSEEN)
        return block.variance(features.contexts, features.variances)

    def variances(self, features: Indicators) -> Array:
        """(A,)"""
        return np.array([self.variance(features, a) for a in range(len(features.blocks))])

    def observe(self, features: Indicators, action: int, target: float, noise: float) -> None:
        """One Kalman step on x·w = target + n, where x is the action's features."""
        block = self.blocks.setdefault(features.blocks[action], Block())
        slots = list(map(block.claim, features.contexts, features.variances))
        for slot, prior in zip(slots, features.variances, strict=True):
            held = block.covariance.item(slot, slot)
            block.covariance[slot, slot] = max(held, min(held + self.drift * prior, prior))
        spread = block.covariance[slots].sum(axis=0)
        if (variance := float(spread[slots].sum())) <= 0:
            return
        block.mean += spread * (target - block.mean[slots].sum()) / (variance + noise)
        # Scaling both factors alike keeps the product exactly symmetric.
        root = spread * min(1 / (variance + noise), MAX_SHRINK / variance) ** 0.5
        block.covariance -= np.outer(root, root)

    def dump(self) -> dict[str, NDArray]:
        blocks = self.blocks.values()
        return {
            "blocks": np.array(list(self.blocks), np.int64),
            "sizes": np.array([len(block.slots) for block in blocks], np.int64),
            "contexts": np.array([one for block in blocks for one in block.slots], np.int64),
            "means": np.concatenate([np.zeros(0), *(block.mean for block in blocks)]),
            "covariances": np.concatenate([np.zeros(0), *(b.covariance.ravel() for b in blocks)]),
        }

    def load(self, arrays: dict[str, NDArray]) -> None:
        self.blocks, start, corner = {}, 0, 0
        for name, size in zip(arrays["blocks"].tolist(), arrays["sizes"].tolist(), strict=True):
            block = self.blocks[name] = Block()
            contexts = arrays["contexts"][start : start + size].tolist()
            block.slots = {context: slot for slot, context in enumerate(contexts)}
            block.mean = arrays["means"][start : start + size].copy()
            numbers = arrays["covariances"][corner : corner + size * size]
            block.covariance = numbers.reshape(size, size).copy()
            start, corner = start + size, corner + size * size
