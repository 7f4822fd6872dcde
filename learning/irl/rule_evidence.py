"""Demonstrated decisions as bitsets, and how probable a set of them is under one rule.

Axes: N decisions, C conditions, L labels, F summable facts. Bit n of a bitset is decision n.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import exp, lgamma, log

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Labelling:
    """One way to name what was done: by the act itself, say, or by its role."""

    labels: Integers
    """(N,)"""
    base: Array
    """(L,) The prior chance of each label."""
    ties: Integers
    """(N,) How many acts the label could have meant."""
    weight: float = 1.0
    """Its prior odds against the other labellings."""


@dataclass(frozen=True)
class RuleData:
    holds: NDArray[np.bool_]
    """(C, N)"""
    mass: Array
    """(C,) The prior weight of each condition."""
    groups: Integers
    """(N,) Decisions that no rule matches follow their group's default."""
    labellings: Sequence[Labelling]
    facts: Integers
    """(N, F) The numbers that a condition may add up, centred. F may be 0."""
    stock_groups: frozenset[int] = frozenset()
    stock_labellings: Sequence[Labelling] = ()
    """These groups are expected to give the stock answer, so their defaults have another prior."""
    list_prior: Callable[[Sequence[tuple[int, ...]]], float] | None = None
    """A term of the log prior for a list as a whole, added to those of its conditions."""


def bitsets(rows: NDArray[np.bool_]) -> list[int]:
    packed = np.packbits(rows, axis=1, bitorder="little")
    return [int.from_bytes(row.tobytes(), "little") for row in packed]


def same_value_sets(values: Integers) -> list[int]:
    """For each decision, the bitset of those with the same value."""
    distinct, index = np.unique(values, return_inverse=True)
    sets = bitsets(values == distinct[:, None])
    return [sets[i] for i in index]


class _LabelSets:
    def __init__(self, labelling: Labelling) -> None:
        self.base, self._labels = labelling.base.tolist(), labelling.labels.tolist()
        self.same_label = same_value_sets(labelling.labels)
        sizes = np.unique(labelling.ties[labelling.ties > 1])
        self.ties = list(zip(bitsets(labelling.ties == sizes[:, None]), np.log(sizes), strict=True))

    def split(self, decisions: int) -> Iterator[tuple[int, int]]:
        """Each label among these decisions, and those that have it."""
        while decisions:
            one = decisions.bit_length() - 1
            same = decisions & self.same_label[one]
            decisions ^= same
            yield self._labels[one], same


class RuleEvidence(dict[int, float]):
    """The log marginal likelihood of each bitset, worked out when first asked for.

    A rule takes one of the labellings, and is Dirichlet-multinomial under it. The smaller the
    total `concentration`, the more surely a rule always does the same thing.
    """

    def __init__(self, labellings: Sequence[Labelling], concentration: float) -> None:
        super().__init__({0: 0.0})
        self.label_sets, self._concentration = list(map(_LabelSets, labellings)), concentration
        total = sum(labelling.weight for labelling in labellings)
        self._log_weights = [log(labelling.weight / total) for labelling in labellings]

    def __missing__(self, decisions: int) -> float:
        log_likelihoods, alpha = self._log_likelihoods(decisions), self._concentration
        top = max(log_likelihoods)
        mixed = top + log(sum([exp(one - top) for one in log_likelihoods]))
        found = self[decisions] = mixed + lgamma(alpha) - lgamma(alpha + decisions.bit_count())
        return found

    def chances(self, decisions: int, smoothed: bool) -> Array:
        """(L,) The label chances of a rule over these decisions.

        If `smoothed` they are the posterior predictive, and otherwise the shares shown.
        """
        log_likelihoods = np.array(self._log_likelihoods(decisions))
        total = np.zeros(len(self.label_sets[0].base))
        for sets, weight in zip(
            self.label_sets, np.exp(log_likelihoods - log_likelihoods.max()), strict=True
        ):
            if smoothed:
                total += weight * self._concentration * np.array(sets.base)
            for label, same in sets.split(decisions):
                total[label] += weight * same.bit_count()
        return total / total.sum()

    def _log_likelihoods(self, decisions: int) -> list[float]:
        log_likelihoods = []
        for sets, total in zip(self.label_sets, self._log_weights, strict=True):
            for label, same in sets.split(decisions):
                prior = self._concentration * sets.base[label]
                total += lgamma(prior + same.bit_count()) - lgamma(prior)
            for tied, cost in sets.ties:
                total -= cost * (tied & decisions).bit_count()
            log_likelihoods.append(total)
        return log_likelihoods
