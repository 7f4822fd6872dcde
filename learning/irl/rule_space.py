"""What all chains over the same decisions share: the conditions, their prior and the likelihood."""

from functools import cache, lru_cache
from math import inf

import numpy as np

from learning.irl.rule_evidence import RuleData, RuleEvidence, bitsets, same_value_sets

Conditions = tuple[int, ...]
Weights = tuple[int, ...]

NOISES = {0.00002: 1.0, 0.05: 1e-10, 0.4: 1e-12, 2.0: 1e-14}
"""Dirichlet concentrations and their prior, from an author who never slips to an erratic one."""
SUM_MASS = 0.025
"""The prior chance that a condition is on the weighted sum of facts."""
THRESHOLDS = np.arange(-9, 11)


class RuleSpace:
    def __init__(self, data: RuleData) -> None:
        self.data, self.test_count = data, len(data.mass)
        self.all_decisions = (1 << len(data.groups)) - 1
        mass = data.mass / data.mass.sum()
        if data.facts.shape[1] > 1:
            # The facts are centred, so thresholds near 0 are the likeliest.
            near = np.tile(0.75 ** np.abs(THRESHOLDS - 0.5), 2)
            mass = np.concatenate([(1 - SUM_MASS) * mass, SUM_MASS * near / near.sum()])
        self.log_mass_array, self.mass_cdf = np.log(mass), np.cumsum(mass)[:-1].tolist()
        self.log_mass = self.log_mass_array.tolist()
        self.groups = list(dict.fromkeys(same_value_sets(data.groups)))
        self.evidence = {noise: RuleEvidence(data.labellings, noise) for noise in NOISES}
        self.group_evidence = {noise: self._group_evidence(noise) for noise in NOISES}
        self._default_likelihoods: dict[float, dict[int, float]] = {noise: {} for noise in NOISES}
        self._test_masks = bitsets(data.holds)
        self.condition_masks = cache(self._condition_masks)
        self.errors, self.holding = cache(self._errors), lru_cache(256)(self._holding)

    def log_likelihood(self, masks: list[int], noise: float) -> float:
        """Of a list whose rules match these decisions. Every rule must decide at least one."""
        evidence, left, total = self.evidence[noise], self.all_decisions, 0.0
        for mask in masks:
            if not (decided := mask & left):
                return -inf
            left ^= decided
            total += evidence[decided]
        known = self._default_likelihoods[noise]
        if left not in known:
            known[left] = sum([own[group & left] for group, own in self.group_evidence[noise]])
        return total + known[left]

    def group_number(self, group: int) -> int:
        return int(self.data.groups[group.bit_length() - 1])

    def _group_evidence(self, noise: float) -> list[tuple[int, RuleEvidence]]:
        """Each group's decisions, with the likelihood that its default has."""
        stock, other = RuleEvidence(self.data.stock_labellings, noise), self.evidence[noise]
        return [
            (group, stock if self.group_number(group) in self.data.stock_groups else other)
            for group in self.groups
        ]

    def _errors(self, decisions: int) -> int:
        """The decisions that lack the commonest label, under the labelling that leaves fewest."""
        label_sets = next(iter(self.evidence.values())).label_sets
        by_label = (same for sets in label_sets for _, same in sets.split(decisions))
        return decisions ^ max(by_label, key=int.bit_count, default=0)

    def _holding(self, weights: Weights, decision: int) -> list[int]:
        """The conditions that hold for one decision."""
        masks, bit = self.condition_masks(weights), 1 << decision
        return [c for c in range(len(self.log_mass)) if masks[c] & bit]

    def _condition_masks(self, weights: Weights) -> list[int]:
        """Where each condition holds: the data's tests, each `sum >= t`, then each `sum < t`."""
        reached = bitsets(self.data.facts @ np.array(weights, int) >= THRESHOLDS[:, None])
        return self._test_masks + reached + [self.all_decisions ^ one for one in reached]
