"""The default learner for vector observations: the same Kalman filter, with its targets kept fresh.

A filter's covariance does not depend on its targets, and its mean is linear in them. So the mean
can be solved again with every remembered target recomputed from today's values, where one pass of
KTD keeps the early, wrong ones for good.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from learning.ktd.dense import VectorWeights
from learning.ktd.learner import Array, Estimate, Transition, View

MEMORY = 20_000
"""Past this many transitions, the older half are forgotten and their targets stay as they are."""

# Values, variances and margins are for returns of about this size.
_USUAL_SCALE = 20.0
_NOISE = 5.0
_SHARED_VARIANCE = 200.0
_OPTIMISM, _HOPE, _HOPE_HALVED_AT = 10.0, 8.0, 400
_PERSISTENCE, _PERSISTENCE_HALVED_AT = 0.75, 1400
_CURIOSITY, _LUCK = 0.5, 0.06
_CONSTANT = 0.5
_LENGTH = 1.6
_LAMBDA, _LAMBDA_HALF_GROWN_AT, _TRACE_STEPS, _NEAR_GREEDY = 0.9, 900, 8, 1.5
_SWEEPS = 2
_GROWTH = 60
"""The mean is solved again once the memory has grown by one part in this many."""


class _Memory(NamedTuple):
    """Axis 0 is time."""

    states: Array
    actions: NDArray[np.int_]
    priors: Array
    """Q₀ of the action taken."""
    rewards: Array
    discounts: Array
    following: Array
    following_priors: Array
    """Q₀ of every next action, and minus infinity for those that are not legal."""


class ReplayLearner:
    """Q(s,a) = Q₀(s,a) + θₐ·[x; constant], where θₐ's prior is centred on one fit to all actions.

    An untried action is thus worth what its state is worth, plus a hope that fades with experience.
    The defaults suit observed numbers of like sizes, and returns of about `reward_scale`.
    """

    def __init__(
        self,
        actions: int,
        size: int,
        reward_scale: float = _USUAL_SCALE,
        prior_variance: float = 2.5,
        boldness: float = 1.0,
    ) -> None:
        self._unit, self._boldness = reward_scale / _USUAL_SCALE, boldness
        self._each = VectorWeights(actions, size + 1, prior_variance)
        self._shared = VectorWeights(1, size + 1, _SHARED_VARIANCE)
        self._memory: _Memory | None = None
        self._fresh: list[tuple] = []
        self._forgotten = np.zeros((actions, size + 1))
        self._count, self._shrink = 0, 1.0

    def values(self, view: View) -> Array:
        """One deviation below the mean, so that a greedy choice rests on experience."""
        estimate = self.estimate(view)
        return estimate.total - estimate.deviation

    def exploring_values(self, view: View, rng: np.random.Generator) -> Array:
        """The luck has a heavy tail, so that one bad outcome never rules an action out."""
        estimate = self.estimate(view)
        curiosity = _CURIOSITY * estimate.deviation / self._unit
        luck = _LUCK * rng.standard_cauchy(len(view.legal))
        return estimate.total + self._boldness * (curiosity + luck) * estimate.deviation

    def estimate(self, view: View) -> Estimate:
        state = self._state(view)
        means, deviations = self._each.means(state), np.sqrt(self._each.variances(state))
        return Estimate(view.prior, self._unit * means, 0 * means, self._unit * deviations)

    def learn(self, transition: Transition) -> None:
        view, action, reward, discount, following = transition
        if not self._count:
            # Otherwise a long observation would make the prior vague, and exploring endless.
            lengths = np.linalg.norm([view.vector, following.vector], axis=1)
            self._shrink = _LENGTH / float(lengths.max(initial=_LENGTH))
        state, unit = self._state(view), self._unit
        self._each.update(state, action, _narrow)
        self._shared.update(state, 0, _narrow)
        priors = np.where(following.legal, following.prior / unit, -np.inf)
        taken = state.vector, action, view.prior[action] / unit, reward / unit, discount
        self._fresh.append((*taken, self._state(following).vector, priors))
        self._count += 1
        due = min(self._count, MEMORY) // _GROWTH
        # The end of an episode is worth a short wait, as its reward then reaches the whole trace.
        if len(self._fresh) > (due + _GROWTH if discount else due):
            self._solve()

    def cue(self, view: View, action: int, psi: float) -> None:
        """This learner has no social weights."""

    def mean_weights(self) -> Array:
        """(A, D + 1) The weights of Q − Q₀ on the observation, then on a constant 1."""
        ones = View(np.ones(0, bool), np.zeros(0), np.ones(self._each.mean.shape[1] - 1))
        return self._unit * self._each.mean * self._state(ones).vector

    def dump(self) -> dict[str, NDArray]:
        memory = self._remembered()
        return (
            self._each.dump()
            | (memory._asdict() if memory else {})
            | {"shared": self._shared.covariance.copy(), "forgotten": self._forgotten.copy()}
            | {
                "counts": np.array([self._count, len(self._fresh)]),
                "shrink": np.array(self._shrink),
            }
        )

    def load(self, arrays: dict[str, NDArray]) -> None:
        self._each.load(arrays)
        self._shared.covariance = arrays["shared"].copy()
        self._forgotten, self._shrink = arrays["forgotten"].copy(), float(arrays["shrink"])
        self._count, fresh = arrays["counts"].tolist()
        columns = [arrays[name].copy() for name in _Memory._fields if name in arrays]
        solved = len(columns[0]) - fresh if columns else 0
        self._memory = _Memory(*(column[:solved] for column in columns)) if columns else None
        self._fresh = list(zip(*(column[solved:] for column in columns), strict=True))

    def _remembered(self) -> _Memory | None:
        parts = [self._memory] if self._memory else []
        if self._fresh:
            parts.append(_Memory(*map(np.array, zip(*self._fresh, strict=True))))
        return _Memory(*map(np.concatenate, zip(*parts, strict=True))) if parts else None

    def _solve(self) -> None:
        memory = self._remembered()
        assert memory
        constant = np.eye(1, memory.states.shape[1], memory.states.shape[1] - 1)[0] / _CONSTANT
        hope = _HOPE * _HOPE_HALVED_AT / (_HOPE_HALVED_AT + self._count)
        taken = np.arange(len(self._forgotten))[:, None] == memory.actions
        chained = (memory.following[:-1] == memory.states[1:]).all(axis=1)
        for _ in range(_SWEEPS):
            targets = taken * (self._targets(memory, chained) / _NOISE)
            evidence = self._forgotten + targets @ memory.states
            optimism = _OPTIMISM * constant / _SHARED_VARIANCE
            centre = (
                self._shared.covariance[0] @ (evidence.sum(axis=0) + optimism) + hope * constant
            )
            evidence += centre / self._each.prior_variance
            self._each.mean = (self._each.covariance @ evidence[:, :, None])[:, :, 0]
        if len(memory.actions) > MEMORY:
            old = len(memory.actions) // 2
            self._forgotten += targets[:, :old] @ memory.states[:old]
            memory = _Memory._make(column[old:] for column in memory)
        self._memory, self._fresh = memory, []

    def _targets(self, memory: _Memory, chained: NDArray[np.bool_]) -> Array:
        """Watkins's λ-returns, less Q₀. A trace is cut by an action that is far from greedy."""
        values = self._each.mean @ memory.following.T + memory.following_priors.T
        greedy = values.max(axis=0)
        # Until a distant reward has been found, ending the episode at once would look best.
        persistence = _PERSISTENCE / (1 + (self._count / _PERSISTENCE_HALVED_AT) ** 3)
        one_step = memory.rewards + memory.discounts * (greedy + persistence)
        regret = greedy[:-1] - values[memory.actions[1:], np.arange(len(chained))]
        # Long traces see what the features hide, but at first they make giving up look best.
        grown = self._count**2 / (self._count**2 + _LAMBDA_HALF_GROWN_AT**2)
        trace = _LAMBDA * grown * memory.discounts[:-1] * (chained & (regret < _NEAR_GREEDY))
        returns = one_step.copy()
        for _ in range(_TRACE_STEPS):
            returns[:-1] = one_step[:-1] + trace * (returns[1:] - greedy[:-1])
        return returns - memory.priors

    def _state(self, view: View) -> View:
        vector = np.concatenate((self._shrink * view.vector, (_CONSTANT,)))
        return View(view.legal, view.prior, vector)


def _narrow(variance: float) -> tuple[float, float]:
    """The Kalman step on the covariance alone."""
    return 0.0, 1 / (variance + _NOISE)
