"""PolicyWalk and MBIRL, which are Markov chains over a reward on states, and their baselines.

They are from the first paper's sections 5 and 6.1.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import log

import numpy as np
from scipy.spatial.distance import cdist

from learning.irl.incremental import IncrementalSolver
from learning.irl.soft import Array
from learning.irl.tabular import Indices, TabularMDP

MAX_REWARD = 6.0
CONFIDENCE = 0.85
"""α of Eq. 5."""


@dataclass(frozen=True)
class ChainSettings:
    """Section 6.3. The paper gives no step, so that is our choice."""

    iterations: int = 2_000
    step: float = 2.0
    kernel_width: float = 100.0
    """ξ."""
    modified: bool = True
    """MBIRL's relevance kernel and cooling schedule, rather than plain PolicyWalk."""
    normalised: bool = True
    """A softmax over each state's actions, rather than Eq. 5 with Z ignored."""


@dataclass(frozen=True)
class DemonstratedMDP:
    mdp: TabularMDP
    counts: Array
    """(S, A) How often each action was demonstrated in each state."""
    coordinates: Array
    """(S, D) Each state's variables, for the relevance kernel."""


@dataclass(frozen=True)
class Chain:
    """A walk from the zero reward."""

    size: int
    states: Indices
    moves: Array
    """How far each iteration moved its state's reward: 0 where the proposal was refused."""

    def mean(self, iterations: int | None = None) -> Array:
        """(S,) The mean reward over the first iterations, by default all."""
        moves = self.moves[:iterations]
        lasting = np.arange(len(moves), 0, -1) / max(len(moves), 1)
        return np.bincount(self.states[:iterations], moves * lasting, self.size).astype(float)


def relevance(evidence: DemonstratedMDP, width: float) -> Array:
    """(S,) The chance that MBIRL picks each state: its kernel, summed over the observations."""
    visits = evidence.counts.sum(axis=1)
    distances = cdist(evidence.coordinates, evidence.coordinates[visits > 0])
    closeness = np.exp(-distances / (2 * width**2)) @ visits[visits > 0]
    return closeness / closeness.sum()


def walk(
    evidence: DemonstratedMDP,
    settings: ChainSettings,
    rng: np.random.Generator,
    solver: IncrementalSolver | None = None,
) -> Chain:
    size, iterations = len(evidence.counts), settings.iterations
    solver = solver or IncrementalSolver(evidence.mdp)
    chances = relevance(evidence, settings.kernel_width) if settings.modified else None
    states = rng.choice(size, iterations, p=chances)
    steps = rng.choice([-settings.step, settings.step], iterations)
    inverse_temperature = 25 + np.arange(iterations) / 50 if settings.modified else 1.0
    thresholds = -rng.standard_exponential(iterations) / inverse_temperature

    likelihood = _Likelihood(evidence, settings.normalised)
    reward, moves = [0.0] * size, np.zeros(iterations)
    fit = likelihood.of_outcomes(np.zeros(evidence.mdp.outcomes.shape[0]))
    proposals = zip(states.tolist(), steps.tolist(), thresholds.tolist(), strict=True)
    for iteration, (state, step, threshold) in enumerate(proposals):
        moved = reward[state] + step
        if abs(moved) >= MAX_REWARD:
            continue
        proposed = likelihood.of_outcomes(solver.propose(state, step))
        gain = proposed - fit + step * likelihood.of_reward[state]
        if gain + _log_prior(moved) - _log_prior(reward[state]) > threshold:
            solver.accept()
            reward[state], moves[iteration], fit = moved, step, proposed
    return Chain(size, states, moves)


def _log_prior(reward: float) -> float:
    """Section 6.3's Beta(½, ½), up to a constant."""
    return -log((MAX_REWARD + reward) * (MAX_REWARD - reward)) / 2


class _Likelihood:
    """The log of Eq. 5, where Q(s, a) is the state's reward plus the value of a's outcome."""

    def __init__(self, evidence: DemonstratedMDP, normalised: bool) -> None:
        mdp, visits = evidence.mdp, evidence.counts.sum(axis=1)
        taken = np.bincount(mdp.leads.ravel(), evidence.counts.ravel(), mdp.outcomes.shape[0])
        self._taken, self._normalised = CONFIDENCE * taken, normalised
        self._visits, self._options = visits[visits > 0], mdp.leads[visits > 0]
        self._ones = np.ones(mdp.leads.shape[1])
        # A state's own reward is the same for all its actions, so a softmax cancels it.
        self.of_reward = (visits * (0.0 if normalised else CONFIDENCE)).tolist()

    def of_outcomes(self, ahead: Array) -> float:
        fit = self._taken.dot(ahead)
        if not self._normalised:
            return fit
        # Values are bounded by Rmax / (1 − γ), so the exponential cannot overflow.
        totals = np.exp(CONFIDENCE * ahead).take(self._options).dot(self._ones)
        return fit - self._visits.dot(np.log(totals))


CHAINS = {
    "policywalk": ChainSettings(modified=False),
    "mbirl": ChainSettings(),
    "mbirl-literal": ChainSettings(normalised=False),
}
BASELINES: dict[str, Callable[[DemonstratedMDP, np.random.Generator], Array]] = {
    "local": lambda evidence, _: evidence.counts.sum(axis=1) / evidence.counts.sum(),
    "random": lambda evidence, rng: rng.uniform(-MAX_REWARD, MAX_REWARD, len(evidence.counts)),
}


def state_reward(method: str, evidence: DemonstratedMDP, rng: np.random.Generator) -> Array:
    """(S,) The reward that a method learns with its default settings."""
    if method in BASELINES:
        return BASELINES[method](evidence, rng)
    return walk(evidence, CHAINS[method], rng).mean()
