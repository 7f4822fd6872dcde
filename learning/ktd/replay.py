"""The default learner for vector observations: a Kalman filter solved again over its memory.

One pass of KTD never corrects the wrong targets that it learned from early on. A linear filter's
posterior has a closed form, so this learner computes it afresh as experience grows. Each time it
takes every target from the current values, and uses only the observed numbers that are relevant.

Axes: N transitions, A actions, D observed numbers, K kept numbers and a constant.
"""

import numpy as np
from numpy.typing import NDArray

from learning.ktd.learner import Array, Estimate, Mask, Transition, View, stored
from learning.ktd.memory import Memory, carried_back
from learning.ktd.relevance import relevance

PRIOR_VARIANCE, BOLDNESS = 2.5, 1.0
MEMORY = 20_000
"""Past this many transitions, half are forgotten."""

_UNITS_PER_EPISODE = 20.0
"""The constants below are in units of one step's cost. A good episode earns about this many."""
_OBSERVATION_NOISE = 4.0
_SHARED_VARIANCE = 50.0
"""The prior variance of the weights that all actions share, as a multiple of the noise."""
_CONSTANT_WIDTH = 0.5
"""The prior deviation of the constant's weight, relative to that of the observed numbers."""
_OPTIMISTIC_PRIOR = 8.0
"""How much better than its state an untried action is first taken to be."""
_CONTINUATION_BONUS = 0.75
"""Added at first to the value of every next state, so that ending at once does not look best."""
_WARM_UP = 1000
"""The transitions over which those two fade, and λ grows from 0."""
_VARIANCE_BONUS, _CAUCHY_SCALE = 0.5, 0.06
"""Exploring adds this share of a value's variance, and noise of this share of its deviation."""
_LAMBDA = 0.9
_NEAR_GREEDY = 1.5
"""An action this close to the best does not cut a trace."""

# These save time, and change little else.
_SOLVE_INTERVAL = 20
"""The posterior is solved again once the memory has grown by one part in this many."""
_SWEEPS_PER_SOLVE, _SOLVES_PER_RESCALE = 2, 4
_MIN_RELEVANCE = 0.02
"""A number with less than this share of the highest relevance is left out."""


class ReplayLearner:
    """Q(s,a) = Q₀(s,a) + θₐ·x + bₐ, where each action's weights are drawn around shared ones.

    So an untried action is worth what its state is worth, plus optimism that fades with experience.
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
        self._scale, self._boldness = reward_scale, boldness
        self._unit = (reward_scale or _UNITS_PER_EPISODE) / _UNITS_PER_EPISODE
        self._action_variance = self._min_action_variance = prior_variance / _OBSERVATION_NOISE
        """Of each action's weights around the shared ones, as a multiple of the noise."""
        self._mean = np.zeros((actions, size + 1))
        self._kept, self._widths = np.array([size]), np.ones(1)
        """(K,) The relevant numbers' places, and the prior deviations of their weights."""
        self._covariance = np.full((actions, 1, 1), prior_variance)
        self._memory, self._unsolved = Memory.empty(actions, size), list[Transition]()
        self._count = self._solves = 0
        self._state = np.ones(size + 1)

    def values(self, view: View) -> Array:
        """One deviation below the mean, so that a greedy choice rests on experience."""
        means, deviations = self._posterior(view)
        return view.prior + means - self._unit * deviations

    def exploring_values(self, view: View, rng: "np.random.Generator") -> Array:
        """The noise has a heavy tail, so that one bad outcome never rules an action out."""
        means, deviations = self._posterior(view)
        size, noise = self._boldness * self._unit, rng.standard_cauchy(len(means))
        bonus = (size * _VARIANCE_BONUS * deviations + size * _CAUCHY_SCALE * noise) * deviations
        return view.prior + means + bonus

    def estimate(self, view: View) -> Estimate:
        means, deviations = self._posterior(view)
        return Estimate(view.prior, means, 0 * means, self._unit * deviations)

    def learn(self, transition: Transition) -> None:
        self._unsolved.append(transition)
        self._count += 1
        due = min(self._count, MEMORY) // _SOLVE_INTERVAL
        # Wait a little for the episode to end, so that its last reward reaches the whole trace.
        if len(self._unsolved) > (due + _SOLVE_INTERVAL if transition.discount else due):
            self._solve()

    def mean_weights(self) -> Array:
        """(A, D + 1) The weights of Q − Q₀ on the observation, then on a constant 1."""
        return self._mean.copy()

    def dump(self) -> dict[str, NDArray]:
        arrays = self._memory.plus(self._unsolved)._asdict() | {
            "mean": self._mean,
            "covariance": self._covariance,
            "kept": self._kept,
            "widths": self._widths,
            "scales": [self._unit, self._action_variance],
            "counts": [self._count, len(self._unsolved), self._solves],
        }
        return {name: np.array(array) for name, array in arrays.items()}

    def load(self, arrays: dict[str, NDArray]) -> None:
        mean, memory = stored(arrays, "mean", *self._mean.shape), self._memory.loaded(arrays)
        kept = stored(arrays, "kept", None)
        widths = stored(arrays, "widths", len(kept))
        covariance = stored(arrays, "covariance", len(mean), len(kept), len(kept))
        scales, counts = stored(arrays, "scales", 2), stored(arrays, "counts", 3)
        self._mean, self._kept, self._widths, self._covariance = mean, kept, widths, covariance
        self._unit, self._action_variance = scales.tolist()
        self._count, unsolved, self._solves = counts.tolist()
        self._memory, self._unsolved = memory.split(unsolved)

    def relearn(self, memory: Memory, count: int) -> None:
        """Start from transitions that another learner gathered, `count` in all."""
        self._memory, self._unsolved, self._count, self._solves = memory, [], count, 0
        for _ in range(_SOLVE_INTERVAL if count else 0):
            self._solve()

    def _posterior(self, view: View) -> tuple[Array, Array]:
        """(A,) The means, and the deviations in units."""
        state = self._state
        state[:-1] = view.vector
        kept = state[self._kept]
        # One flat product is twice as fast as a stack of small ones.
        products = self._covariance.reshape(-1, len(kept)).dot(kept).reshape(-1, len(kept))
        return self._mean.dot(state), np.sqrt(products.dot(kept))

    def _solve(self) -> None:
        memory = self._memory.plus(self._unsolved)
        memory = memory.thinned() if len(memory.actions) > MEMORY else memory
        self._memory, self._unsolved = memory, []
        taken = (np.arange(len(self._mean))[:, None] == memory.actions).astype(float)
        if self._solves % _SOLVES_PER_RESCALE == 0:
            self._rescale(memory, taken)
        self._solves += 1
        self._fit(memory, taken)

    def _fit(self, memory: Memory, taken: Array) -> None:
        """Hierarchical Bayesian linear regression on the targets. `taken` is (A, N), one-hot."""
        states = np.column_stack((memory.states, np.ones(len(memory.states))))
        states = states[:, self._kept] * self._widths
        variance, eye = self._action_variance, np.eye(len(self._kept))
        # Posterior covariances, as multiples of the noise. `own` is (A, K, K), for each action's
        # weights given the shared ones, and `shared` is (K, K).
        by_action = [states[memory.actions == action] for action in range(len(taken))]
        own = np.linalg.inv(np.array([rows.T @ rows for rows in by_action]) + eye / variance)
        explained = len(own) * eye - own.sum(axis=0) / variance
        shared = np.linalg.inv(eye / _SHARED_VARIANCE + explained)
        # Optimism raises the prior mean of the constant's weight, so experience overrides it.
        optimism = eye[-1] / self._widths[-1] * self._unit * _OPTIMISTIC_PRIOR
        optimism /= 1 + 2 * self._count / _WARM_UP
        chained = memory.chained()
        for _ in range(_SWEEPS_PER_SOLVE):
            targets = self._targets(memory, chained)
            own_fits = (own @ ((taken * targets) @ states)[:, :, None])[:, :, 0]
            shared_mean = shared @ own_fits.sum(axis=0)
            means = own_fits + own @ shared_mean / variance
            self._mean = np.zeros_like(self._mean)
            self._mean[:, self._kept] = (means + own @ optimism / variance) * self._widths
        self._covariance = _OBSERVATION_NOISE * own * self._widths * self._widths[:, None]
        residuals = targets - np.einsum("nk,nk->n", means[memory.actions], states)
        self._update_action_variance(residuals, means - shared_mean, np.trace(explained))

    def _update_action_variance(self, residuals: Array, offsets: Array, freedom: float) -> None:
        """MacKay's update. Where outcomes have little noise, one try of an action counts for more.

        `offsets` (A, K) are each action's weights less the shared ones, and `freedom` is the
        effective number of parameters.
        """
        noise = residuals @ residuals / max(len(residuals) - freedom, 1)
        ratio = (offsets**2).sum() / freedom / noise if noise else 0
        self._action_variance = min(max(ratio, self._min_action_variance), _SHARED_VARIANCE)

    def _rescale(self, memory: Memory, taken: Array) -> None:
        """Read the size of rewards, and give each number a prior as wide as it is relevant."""
        sizes = abs(memory.rewards)
        seen = (
            max(_UNITS_PER_EPISODE * np.median(sizes), memory.rewards.max()) or sizes.max() or 1.0
        )
        self._unit = float(self._scale or seen) / _UNITS_PER_EPISODE
        chances = relevance(memory, taken)
        kept = np.flatnonzero(chances >= _MIN_RELEVANCE * chances.max())
        states = memory.states[:, kept]
        widths = np.sqrt(chances[kept]) / np.maximum(abs(states).max(axis=0), 1)
        # Otherwise a long observation would make the prior vague, and exploring endless.
        length = np.sqrt((states * states).mean(axis=0) @ widths**2) or 1.0
        self._kept = np.append(kept, len(chances))
        self._widths = np.append(widths / length, _CONSTANT_WIDTH)

    def _targets(self, memory: Memory, chained: Mask) -> Array:
        """Watkins's λ-returns, less Q₀. A trace is cut by an action that is far from greedy."""
        values = self._mean[:, :-1] @ memory.following.T + self._mean[:, -1:]
        values += memory.following_priors.T
        greedy, age = values.max(axis=0), self._count / _WARM_UP
        # Until a distant reward has been found, ending the episode at once would look best.
        bonus = self._unit * _CONTINUATION_BONUS / (1 + age**3)
        one_step = memory.rewards + memory.discounts * (greedy + bonus)
        regret = greedy - values[np.roll(memory.actions, -1), np.arange(len(greedy))]
        # Long traces make up for what the features miss, but early on they favour giving up.
        followed = chained & (regret < self._unit * _NEAR_GREEDY)
        trace = _LAMBDA * age**2 / (1 + age**2) * memory.discounts * followed
        return carried_back(one_step - trace * greedy, trace) - memory.priors
