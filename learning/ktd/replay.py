"""The default learner for vector observations: a Kalman filter solved again over its memory.

One pass of KTD keeps its early, wrong targets for good. A linear filter's posterior has a closed
form, so here it is computed afresh as experience grows, with every target taken from today's
values, and with only the numbers that matter.

Axes: N transitions, A actions, D observed numbers, K kept numbers and a constant.
"""

import numpy as np
from numpy.typing import NDArray

from learning.ktd.learner import Array, Estimate, Mask, Transition, View
from learning.ktd.memory import Memory, carried_back
from learning.ktd.relevance import relevance
from learning.ktd.stored import stored

PRIOR_VARIANCE, BOLDNESS = 2.5, 1.0
MEMORY = 20_000
"""Past this many transitions, half are forgotten."""

# Values are in units of one step's cost, of which a good episode earns about this many.
_UNITS = 20.0
_NOISE = 4.0
_SHARED = 50.0
"""How much more the weights that all actions share may vary than those of one action."""
_HOPE, _PERSISTENCE = 8.0, 0.75
_YOUTH = 1000
"""The transitions over which hope and persistence fade, and traces grow."""
_CURIOSITY, _LUCK = 0.5, 0.06
_LAMBDA, _NEAR_GREEDY = 0.9, 1.5
_CONSTANT = 0.5

# These save time, and change little else.
_GROWTH = 20
"""The posterior is solved again once the memory has grown by one part in this many."""
_SWEEPS, _SOLVES_A_SCREENING = 2, 4
_NEGLIGIBLE = 0.02
"""A number this much less relevant than the most relevant is left out."""


class ReplayLearner:
    """Q(s,a) = Q₀(s,a) + θₐ·x + bₐ, where each action's weights are drawn around shared ones.

    An untried action is thus worth what its state is worth, plus a hope that fades with experience.
    `reward_scale` is what a good episode earns, and is read from the rewards unless given.
    `prior_variance` is the least that actions are expected to differ by.
    """

    def __init__(
        self,
        actions: int,
        size: int,
        reward_scale: float | None = None,
        prior_variance: float = PRIOR_VARIANCE,
        boldness: float = BOLDNESS,
    ) -> None:
        self._scale, self._least, self._boldness = reward_scale, prior_variance / _NOISE, boldness
        self._unit, self._spread = (reward_scale or _UNITS) / _UNITS, self._least
        self._mean = np.zeros((actions, size + 1))
        self._kept, self._widths = np.array([size]), np.ones(1)
        self._covariance = np.full((actions, 1, 1), prior_variance)
        self._memory, self._fresh = Memory.empty(actions, size), list[Transition]()
        self._count = self._solves = 0
        self._state = np.ones(size + 1)

    def values(self, view: View) -> Array:
        """One deviation below the mean, so that a greedy choice rests on experience."""
        means, deviations = self._posterior(view)
        return view.prior + means - self._unit * deviations

    def exploring_values(self, view: View, rng: "np.random.Generator") -> Array:
        """The luck has a heavy tail, so that one bad outcome never rules an action out."""
        means, deviations = self._posterior(view)
        size, luck = self._boldness * self._unit, rng.standard_cauchy(len(means))
        bonus = (size * _CURIOSITY * deviations + size * _LUCK * luck) * deviations
        return view.prior + means + bonus

    def estimate(self, view: View) -> Estimate:
        means, deviations = self._posterior(view)
        return Estimate(view.prior, means, 0 * means, self._unit * deviations)

    def learn(self, transition: Transition) -> None:
        self._fresh.append(transition)
        self._count += 1
        due = min(self._count, MEMORY) // _GROWTH
        # The end of an episode is worth a short wait, as its reward then reaches the whole trace.
        if len(self._fresh) > (due + _GROWTH if transition.discount else due):
            self._solve()

    def mean_weights(self) -> Array:
        """(A, D + 1) The weights of Q − Q₀ on the observation, then on a constant 1."""
        return self._mean.copy()

    def dump(self) -> dict[str, NDArray]:
        arrays = self._memory.plus(self._fresh)._asdict() | {
            "mean": self._mean,
            "covariance": self._covariance,
            "kept": self._kept,
            "widths": self._widths,
            "scales": [self._unit, self._spread],
            "counts": [self._count, len(self._fresh), self._solves],
        }
        return {name: np.array(array) for name, array in arrays.items()}

    def load(self, arrays: dict[str, NDArray]) -> None:
        mean, memory = stored(arrays, "mean", *self._mean.shape), self._memory.loaded(arrays)
        kept = stored(arrays, "kept", None)
        widths = stored(arrays, "widths", len(kept))
        covariance = stored(arrays, "covariance", len(mean), len(kept), len(kept))
        scales, counts = stored(arrays, "scales", 2), stored(arrays, "counts", 3)
        self._mean, self._kept, self._widths, self._covariance = mean, kept, widths, covariance
        self._unit, self._spread = scales.tolist()
        self._count, fresh, self._solves = counts.tolist()
        self._memory, self._fresh = memory.split(fresh)

    def relearn(self, memory: Memory, count: int) -> None:
        """Start from transitions that another learner gathered, `count` in all."""
        self._memory, self._fresh, self._count, self._solves = memory, [], count, 0
        for _ in range(_GROWTH if count else 0):
            self._solve()

    def _posterior(self, view: View) -> tuple[Array, Array]:
        """(A,) The means, and the deviations in units."""
        state = self._state
        state[:-1] = view.vector
        kept = state[self._kept]
        # One flat product is twice as fast as a stack of small ones.
        spreads = self._covariance.reshape(-1, len(kept)).dot(kept).reshape(-1, len(kept))
        return self._mean.dot(state), np.sqrt(spreads.dot(kept))

    def _solve(self) -> None:
        memory = self._memory.plus(self._fresh)
        memory = memory.thinned() if len(memory.actions) > MEMORY else memory
        self._memory, self._fresh = memory, []
        taken = (np.arange(len(self._mean))[:, None] == memory.actions).astype(float)
        if self._solves % _SOLVES_A_SCREENING == 0:
            self._rescale(memory, taken)
        self._solves += 1
        states = np.column_stack((memory.states, taken.sum(axis=0)))[:, self._kept] * self._widths
        spread, eye = self._spread, np.eye(len(self._kept))
        # Covariances over the noise: each action's given the shared weights, then theirs.
        parts = [states[memory.actions == action] for action in range(len(taken))]
        own = np.linalg.inv(np.array([part.T @ part for part in parts]) + eye / spread)
        learned = len(own) * eye - own.sum(axis=0) / spread
        shared = np.linalg.inv(eye / _SHARED + learned)
        hope = eye[-1] / self._widths[-1] * self._unit * _HOPE / (1 + 2 * self._count / _YOUTH)
        chained = memory.chained()
        for _ in range(_SWEEPS):
            targets = self._targets(memory, chained)
            fits = (own @ ((taken * targets) @ states)[:, :, None])[:, :, 0]
            centre = shared @ fits.sum(axis=0)
            means = fits + own @ centre / spread
            self._mean = np.zeros_like(self._mean)
            self._mean[:, self._kept] = (means + own @ hope / spread) * self._widths
        self._covariance = _NOISE * own * self._widths * self._widths[:, None]

        # MacKay's update: where outcomes are certain, one try of an action is believed.
        freedom = np.trace(learned)
        residuals = targets - np.einsum("nk,nk->n", means[memory.actions], states)
        noise = residuals @ residuals / max(len(targets) - freedom, 1)
        variance = ((means - centre) ** 2).sum() / freedom
        self._spread = min(max(variance / noise if noise else 0, self._least), _SHARED)

    def _rescale(self, memory: Memory, taken: Array) -> None:
        """Read the size of rewards, and give each number a prior as wide as it is relevant."""
        sizes = abs(memory.rewards)
        seen = max(_UNITS * np.median(sizes), memory.rewards.max()) or sizes.max() or 1.0
        self._unit = float(self._scale or seen) / _UNITS
        chances = relevance(memory, taken)
        kept = np.flatnonzero(chances >= _NEGLIGIBLE * chances.max())
        states = memory.states[:, kept]
        widths = np.sqrt(chances[kept]) / np.maximum(abs(states).max(axis=0), 1)
        # Otherwise a long observation would make the prior vague, and exploring endless.
        length = np.sqrt((states * states).mean(axis=0) @ widths**2) or 1.0
        self._kept = np.append(kept, len(chances))
        self._widths = np.append(widths / length, _CONSTANT)

    def _targets(self, memory: Memory, chained: Mask) -> Array:
        """Watkins's λ-returns, less Q₀. A trace is cut by an action that is far from greedy."""
        values = self._mean[:, :-1] @ memory.following.T + self._mean[:, -1:]
        values += memory.following_priors.T
        greedy, age = values.max(axis=0), self._count / _YOUTH
        # Until a distant reward has been found, ending the episode at once would look best.
        persistence = self._unit * _PERSISTENCE / (1 + age**3)
        one_step = memory.rewards + memory.discounts * (greedy + persistence)
        regret = greedy - values[np.roll(memory.actions, -1), np.arange(len(greedy))]
        # Long traces see what the features hide, but at first they make giving up look best.
        followed = chained & (regret < self._unit * _NEAR_GREEDY)
        trace = _LAMBDA * age**2 / (1 + age**2) * memory.discounts * followed
        return carried_back(one_step - trace * greedy, trace) - memory.priors
