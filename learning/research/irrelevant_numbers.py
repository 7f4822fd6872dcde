"""A wrapper that buries an observation among numbers that mean nothing."""

from typing import Any

import gymnasium
import numpy as np

from learning.ktd.learner import Array


class IrrelevantNumbers(gymnasium.ObservationWrapper):
    """Adds `count` numbers, each drawn afresh at every step, evenly from 0 to 1."""

    def __init__(self, env: gymnasium.Env, count: int) -> None:
        super().__init__(env)
        size = gymnasium.spaces.flatdim(env.observation_space) + count
        self.observation_space = gymnasium.spaces.Box(-np.inf, np.inf, (size,), np.float64)
        self._count, self._rng = count, np.random.default_rng()

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Array, Any]:
        if seed is not None:
            self._rng = np.random.default_rng([seed, self._count])
        return super().reset(seed=seed, options=options)

    def observation(self, observation: Any) -> Array:
        return np.concatenate((observation, self._rng.random(self._count)))
