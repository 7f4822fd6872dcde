"""Hamiltonian Monte Carlo, preconditioned with a Gaussian that roughly fits the posterior.

Axes: C chains, D draws, F weights.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, exp

import numpy as np
from scipy.linalg.blas import strmv

from learning.irl.soft import Array, spread_of

Energy = Callable[[Array], tuple[float, Array]]
"""The negative log density and its gradient."""

CHAINS = 4
DRAWS = 135
WARM_UP = 8
"""Trajectories of each chain, before and again after the Gaussian is fitted anew."""
TRAVEL = 1.9
"""How far a trajectory goes. A quarter turn, π/2, would give independent draws of a Gaussian."""
TARGET_ACCEPTANCE = 0.8
_FIRST_STEP = 0.15
_MAX_STEPS = 40


@dataclass(frozen=True)
class Sample:
    draws: Array
    """(C, D, F)"""
    acceptance: float


class _Walker:
    def __init__(self, energy: Energy, spread: Array, start: Array) -> None:
        self._energy, self.position = energy, start
        # Any preconditioner is valid, and one of half the size is applied twice as fast.
        self._spread = np.asfortranarray(spread, np.float32)
        self._level, self._slope = self._whitened(start)

    def _whitened(self, position: Array) -> tuple[float, Array]:
        level, gradient = self._energy(position)
        return level, strmv(self._spread, gradient, trans=1)

    def move(self, step: float, rng: np.random.Generator) -> float:
        """One trajectory, kept or not. Returns its chance of being kept."""
        position, slope = self.position, self._slope
        momentum = rng.standard_normal(len(position))
        before = self._level + momentum @ momentum / 2
        steps = min(ceil(TRAVEL / step), _MAX_STEPS)
        step = min(step, TRAVEL / steps) * rng.uniform(0.8, 1.1)
        for _ in range(steps):
            momentum -= step / 2 * slope
            position = position + step * strmv(self._spread, momentum)
            level, slope = self._whitened(position)
            momentum -= step / 2 * slope
        chance = exp(min(float(before - level - momentum @ momentum / 2), 0.0))
        if rng.random() < chance:
            self.position, self._level, self._slope = position, level, slope
        return chance


def sample(
    energy: Energy,
    precision_at: Callable[[Array], Array],
    mode: Array,
    rng: np.random.Generator,
    draws: int = DRAWS,
) -> Sample:
    """`precision_at` gives the (F, F) curvature of the energy near a point."""
    spread = spread_of(precision_at(mode))
    starts = mode + rng.standard_normal((CHAINS, len(mode))) @ spread.T / 2
    walkers = [_Walker(energy, spread, start) for start in starts]
    step = _tuned(walkers, _FIRST_STEP, rng)
    # The posterior is skewed, so the curvature at its mode is not that of its bulk.
    spread = spread_of(np.mean([precision_at(walker.position) for walker in walkers], axis=0))
    walkers = [_Walker(energy, spread, walker.position) for walker in walkers]
    step = _tuned(walkers, step, rng)
    kept, accepted = np.empty((CHAINS, draws, len(mode))), 0.0
    for chain, walker in enumerate(walkers):
        for draw in range(draws):
            accepted += walker.move(step, rng)
            kept[chain, draw] = walker.position
    return Sample(kept, accepted / CHAINS / draws)


def _tuned(walkers: list[_Walker], step: float, rng: np.random.Generator) -> float:
    """Warm the chains up, moving the step towards the target acceptance."""
    for done in range(WARM_UP):
        for walker in walkers:
            step *= exp((walker.move(step, rng) - TARGET_ACCEPTANCE) / (1 + done))
    return min(step, TRAVEL / 2)
