"""The one protocol at which every online learner meets every game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]


class Indicators(NamedTuple):
    """The features that are on for one action, broadest first.

    Actions with the same block share weights.
    """

    block: str
    keys: Sequence[str]


@dataclass(frozen=True, slots=True)
class View:
    """One state as learners see it. Axes: A actions, D observed numbers."""

    legal: Mask
    """(A,) The possible actions."""
    prior: Array
    """(A,) Q₀, the values before any online learning."""
    vector: Array = field(default_factory=lambda: np.zeros(0))
    """(D,) The observation, for learners with one weight vector for each action."""
    task: Sequence[Indicators] = ()
    """(A,) φ, where it is not the vector."""
    social: Sequence[Indicators] = ()
    """(A,) χ, the features through which cues act."""
    strays: Mask | None = None
    """(A,) The lines that would be beside the point here, which a frown must not promote."""


class Transition(NamedTuple):
    view: View
    action: int
    reward: float
    """The environment's reward plus the social reward of Eq. 1."""
    discount: float
    """0 when the dialogue has ended."""
    following: View


class Estimate(NamedTuple):
    """Each action's value, by where it came from. All are (A,)."""

    prior: Array
    task: Array
    social: Array
    deviation: Array

    @property
    def total(self) -> Array:
        return self.prior + self.task + self.social


class Learner(Protocol):
    def values(self, view: View) -> Array:
        """(A,) Q(s, ·)."""

    def exploring_values(self, view: View, rng: "np.random.Generator") -> Array:
        """(A,) The scores to maximise while exploring."""

    def estimate(self, view: View) -> Estimate: ...

    def learn(self, transition: Transition) -> None: ...

    def cue(self, view: View, action: int, psi: float) -> None:
        """Take a cue at one action as direct evidence, if this learner can."""

    def dump(self) -> dict[str, NDArray]:
        """Everything learned, as arrays that `load` restores exactly."""

    def load(self, arrays: dict[str, NDArray]) -> None: ...


def best(view: View, scores: Array) -> int:
    """The legal action with the highest score."""
    return int(np.where(view.legal, scores, -np.inf).argmax())
