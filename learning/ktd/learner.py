"""The interface between online learners and games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from dialogues.errors import InputError

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]

_ADVICE = "Load them into an agent made with the same arguments as the one that was saved."


class Indicators(NamedTuple):
    """Sparse binary features, by number. An action's are its block crossed with each context.

    Actions with the same block share weights. Axes: A actions, K contexts.
    """

    blocks: Sequence[int] = ()
    """(A,)"""
    contexts: Sequence[int] = ()
    """(K,)"""
    variances: Sequence[float] = ()
    """(K,) The prior variance of a weight on each context."""


_NONE = Indicators()


@dataclass(frozen=True, slots=True)
class View:
    """One state as learners see it. Axes: A actions, D observed numbers."""

    legal: Mask
    """(A,) The possible actions."""
    prior: Array
    """(A,) Q₀, the values before any online learning."""
    vector: Array = field(default_factory=lambda: np.zeros(0))
    """(D,) The observation, for learners with one weight vector for each action."""
    task: Indicators = _NONE
    """The features on which outcomes are learned, where they are not the vector."""
    habits: Indicators = _NONE
    """χ, the features through which cues act."""
    cue_bounds: tuple[Array, Array] | None = None
    """(A,) twice: the least and the most that cues may add to each value. None sets no bound."""
    replan: Callable[[Array], Array] | None = None
    """What planning again adds to each value, given what cues have said of each action."""
    prompted: bool = False
    """The character's previous decision led to this state, and so shares in its cues."""


class Transition(NamedTuple):
    view: View
    action: int
    reward: float
    """The environment's reward, plus Eq. 1's for the paper's learner."""
    discount: float
    """0 when the dialogue has ended."""
    following: View


class Estimate(NamedTuple):
    """Each action's value, by where it came from. All are (A,)."""

    prior: Array
    task: Array
    social: Array
    deviation: Array


class Learner(Protocol):
    def values(self, view: View) -> Array:
        """(A,) Q(s, ·)."""

    def exploring_values(self, view: View, rng: "np.random.Generator") -> Array:
        """(A,) The scores to maximise while exploring."""

    def estimate(self, view: View) -> Estimate: ...

    def learn(self, transition: Transition) -> None: ...

    def dump(self) -> dict[str, NDArray]:
        """Everything learned, as arrays that `load` restores exactly."""

    def load(self, arrays: dict[str, NDArray]) -> None: ...


def best(view: View, scores: Array) -> int:
    """The legal action with the highest score."""
    return int(np.where(view.legal, scores, -np.inf).argmax())


def stored(arrays: Mapping[str, NDArray], name: str, *shape: int | None) -> NDArray:
    """A copy of one array of a dump, which must have this shape. None stands for any length."""
    if name not in arrays:
        raise InputError(f"These arrays have no {name!r}. {_ADVICE}")
    array = np.array(arrays[name])
    fits = array.ndim == len(shape) and all(
        wanted in (None, length) for wanted, length in zip(shape, array.shape, strict=True)
    )
    if not fits:
        raise InputError(f"The array {name!r} has the shape {array.shape}, not {shape}. {_ADVICE}")
    if array.dtype.kind not in "biuf" or np.isnan(array).any():
        raise InputError(f"The array {name!r} holds something that is not a number.")
    return array
