"""Means over independent runs, with their 95% confidence intervals."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtrit


class Interval(NamedTuple):
    mean: float
    radius: float
    """Half the width of Student's 95% interval. One run gives none, which is NaN."""

    def __format__(self, spec: str) -> str:
        mean, radius = (format(number, spec or ".2f") for number in self)
        return mean if np.isnan(self.radius) else f"{mean} ± {radius.lstrip('+')}"


def interval(samples: ArrayLike) -> Interval:
    values = np.asarray(samples, dtype=float)
    if len(values) < 2:
        return Interval(float(values.mean()), np.nan)
    error = values.std(ddof=1) / np.sqrt(len(values))
    return Interval(float(values.mean()), float(stdtrit(len(values) - 1, 0.975) * error))


def grouped(rows: Iterable[Mapping[str, Any]], value: str, *by: str) -> dict[Any, list[Any]]:
    """One column's values for each value of another, or for each tuple of several others."""
    groups: dict[Any, list[Any]] = {}
    for row in rows:
        key = row[by[0]] if len(by) == 1 else tuple(row[column] for column in by)
        groups.setdefault(key, []).append(row[value])
    return groups
