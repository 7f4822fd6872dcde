"""Learning from cues: Q(s,a) = Q₀(s,a) + χ(s,a)·w + φ(s,a)·θ.

A cue is a reward. χ·w is the reward that an act is expected to earn, and KTD-Q carries it back
into φ·θ, the worth of what the act leads to. Q₀ is what the demonstrations taught or, from blank,
the values of a learner of outcomes.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from learning.ktd.learner import Array, Estimate, Indicators, Learner, Transition, View, best
from learning.ktd.weights import SparseWeights

CUE_REWARD = 20.0
"""The reward of a smile, where ψ is 1."""
MARGIN = 6.0
"""The lead of a demonstrated act over leaving it out. One frown overturns it, or two mild ones."""
HABIT_DRIFT = 0.02
CARRY_SHARE, CARRY_NOISE, CARRY_DRIFT = 0.15, 12.0, 0.1
"""θ has the features of w, with this share of their prior variances."""
MAX_CARRIED = 3.0
"""The most that later rewards add to an act, so that many smiles cannot outweigh a frown at it."""


def cue_noise(psi: float) -> float:
    """The observation variance of a cue. A mild one is both smaller and less sure."""
    return 6.0 if abs(psi) == 1 else 70.0


class CueLearner:
    def __init__(self, outcomes: Learner | None = None, carries: bool = True) -> None:
        """Experiments set `carries` to False, to measure what the transition update adds."""
        self.outcomes, self.carries = outcomes, carries
        self.rewards, self.ahead = SparseWeights(HABIT_DRIFT), SparseWeights(CARRY_DRIFT)

    @property
    def taught(self) -> bool:
        return bool(self.rewards.blocks)

    def values(self, view: View) -> Array:
        return self._with_cues(view, self.outcomes.values(view) if self.outcomes else view.prior)

    def exploring_values(self, view: View, rng: "np.random.Generator") -> Array:
        if not self.outcomes:
            return self.values(view)
        return self._with_cues(view, self.outcomes.exploring_values(view, rng))

    def estimate(self, view: View) -> Estimate:
        zeros = np.zeros(len(view.legal))
        own = self.outcomes.estimate(view) if self.outcomes else Estimate(view.prior, *[zeros] * 3)
        variance = own.deviation**2 + self.rewards.variances(view.habits)
        return Estimate(own.prior, own.task, self._with_cues(view, zeros), np.sqrt(variance))

    def cue(self, habits: Indicators, action: int, psi: float) -> None:
        """Observe χ·w = 20ψ."""
        self.rewards.observe(habits, action, CUE_REWARD * psi, cue_noise(psi))

    def carry(self, transition: Transition) -> None:
        """Observe φ·θ = γ·(χ·w + φ·θ)(s′,b), where b is the greedy action."""
        view, action, _, discount, following = transition
        if not (self.carries and self.taught):
            return
        worth = 0.0
        # An act earns nothing from a request that the player would have made anyway.
        if discount and following.prompted:
            then = best(following, self.values(following))
            worth = sum(one.mean(following.habits, then) for one in (self.rewards, self.ahead))
        if not worth and view.habits.blocks[action] not in self.ahead.blocks:
            return  # Nothing has ever been carried back to this act, and nothing is now.
        shares = [CARRY_SHARE * variance for variance in view.habits.variances]
        features = view.habits._replace(variances=shares)
        self.ahead.observe(features, action, discount * min(worth, MAX_CARRIED), CARRY_NOISE)

    def learn(self, transition: Transition) -> None:
        """Learn from the task's own reward. Only a character taught from blank does."""
        if self.outcomes:
            self.outcomes.learn(transition)

    def dump(self) -> dict[str, NDArray]:
        return dump_parts(self._parts())

    def load(self, arrays: dict[str, NDArray]) -> None:
        load_parts(self._parts(), arrays)

    def _parts(self) -> "Parts":
        social = {"rewards": self.rewards, "ahead": self.ahead}
        return social | {"outcomes": self.outcomes} if self.outcomes else social

    def _with_cues(self, view: View, values: Array) -> Array:
        if not self.taught:
            return values
        social = self.rewards.means(view.habits) + self.ahead.means(view.habits)
        if view.replan:
            values = values + view.replan(social)
        return values + (social.clip(*view.cue_bounds) if view.cue_bounds else social)


Parts = Mapping[str, Learner | SparseWeights]


def dump_parts(parts: Parts) -> dict[str, NDArray]:
    """The arrays of several learners, each under its own prefix."""
    return {f"{name}.{key}": a for name, part in parts.items() for key, a in part.dump().items()}


def load_parts(parts: Parts, arrays: dict[str, NDArray]) -> None:
    for name, part in parts.items():
        start = f"{name}."
        part.load({k.removeprefix(start): a for k, a in arrays.items() if k.startswith(start)})
