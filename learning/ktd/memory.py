"""The transitions that a replaying learner remembers. Axes: N transitions, A actions, D numbers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from learning.ktd.learner import Array, Mask, Transition, View, stored


class Memory(NamedTuple):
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

    @classmethod
    def empty(cls, actions: int, size: int) -> "Memory":
        nothing, states = np.zeros(0), np.zeros((0, size))
        taken = np.zeros(0, int)
        return cls(states, taken, nothing, nothing, nothing, states, np.zeros((0, actions)))

    def loaded(self, arrays: Mapping[str, NDArray]) -> "Memory":
        """The memory in a learner's dump, which must have as many actions and numbers as this."""
        count = len(stored(arrays, "actions", None))
        named = zip(self._fields, self, strict=True)
        return Memory(*(stored(arrays, name, count, *like.shape[1:]) for name, like in named))

    def plus(self, transitions: Sequence[Transition]) -> "Memory":
        if not transitions:
            return self
        rows = [
            (view.vector, action, view.prior[action], reward, discount, *_parts(following))
            for view, action, reward, discount, following in transitions
        ]
        *columns, legal, priors = map(np.array, zip(*rows, strict=True))
        columns.append(np.where(legal, priors, -np.inf))
        return Memory._make(map(np.concatenate, zip(self, columns, strict=True)))

    def split(self, count: int) -> tuple["Memory", list[Transition]]:
        """The reverse of `plus`: all but the last `count` transitions, and those as a list."""
        cut, transitions = len(self.actions) - count, []
        for row in zip(*(column[cut:] for column in self), strict=True):
            state, action, prior, reward, discount, following, priors = row
            legal = priors > -np.inf
            view = View(legal, np.full(len(legal), prior), state)
            after = View(legal, priors, following)
            transitions.append(Transition(view, action, reward, discount, after))
        return Memory._make(column[:cut] for column in self), transitions

    def thinned(self) -> "Memory":
        """Keep the first quarter, which has mistakes that are no longer made, and the last."""
        quarter = len(self.actions) // 4
        return Memory._make(np.concatenate((one[:quarter], one[-quarter:])) for one in self)

    def chained(self) -> Mask:
        """(N,) Whether each transition leads to the next one."""
        same = (self.following[:-1] == self.states[1:]).all(axis=1)
        return np.append(same, False) & (self.discounts > 0)


def _parts(view: View) -> tuple[Array, Mask, Array]:
    return view.vector, view.legal, view.prior


def carried_back(steps: Array, carried: Array) -> Array:
    """(N,) The solution of g[t] = steps[t] + carried[t]·g[t+1], by spans that double.

    The last of `carried` must be 0.
    """
    sums, carried, span = steps.copy(), carried.copy(), 1
    while carried.max() > 1e-6:
        sums[:-span] += carried[:-span] * sums[span:]
        carried[:-span] *= carried[span:]
        span *= 2
    return sums
