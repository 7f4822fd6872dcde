"""Checking the arrays that a learner is asked to load."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from dialogues.errors import InputError

_ADVICE = "Load them into an agent made with the same arguments as the one that was saved."


def stored(arrays: Mapping[str, NDArray], name: str, *shape: int | None) -> NDArray:
    """A copy of one array, which must have this shape. None stands for any length."""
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
