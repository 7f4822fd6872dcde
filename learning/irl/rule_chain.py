"""One Markov chain over ordered lists of rules, in which the first rule that matches decides.

A rule is a tuple of condition numbers, and matches where all of them hold. The first numbers are
the data's own tests. The rest compare a weighted sum of facts with a threshold. The whole list
shares the sum's weights, which are sampled with it. Sets of decisions are bitsets.
"""

from bisect import bisect
from itertools import accumulate
from math import exp, factorial, inf, log
from random import Random

import numpy as np

from learning.irl.rule_space import NOISES, Conditions, RuleSpace, Weights

SIZE_PRIOR = (0.0, 0.5, 0.35, 0.12, 0.03)
"""The prior chance that a rule joins 0, 1, 2, ... conditions."""
EXPECTED_RULES = 4.0
"""The mean of the Poisson prior on a list's length."""
WEIGHT_PRIOR = {0: 0.3, 1: 0.27, -1: 0.17, 2: 0.1, -2: 0.1, 3: 0.03, -3: 0.03}
"""The prior chance of each weight that a fact can have in the sum."""
_MAX_SIZE = len(SIZE_PRIOR) - 1
_SIZE_CDF = list(accumulate(SIZE_PRIOR))[:-1]
_LOG_SIZE_PRIOR = [log(p * factorial(size)) if p else -inf for size, p in enumerate(SIZE_PRIOR)]
_PURITY_BONUS = 4.0
"""In a grown rule, the bonus in nats for a condition that leaves no counter-example."""

# A uniform draw picks each step's proposal. Draws between the last two edit a rule.
_INSERT_BELOW, _DELETE_BELOW, _REORDER_BELOW, _REWEIGH_ABOVE = 0.15, 0.3, 0.4, 0.92


class RuleChain:
    def __init__(self, space: RuleSpace, rng: Random, weights: Weights, noise: float) -> None:
        self.space, self._random, self._rng = space, rng.random, rng
        self.rules: list[Conditions] = []
        self.masks: list[int] = []
        """For each rule, the decisions that it matches."""
        self.weights, self.noise = weights, noise
        self._condition_masks = space.condition_masks(weights)
        self._log_likelihood, self._list_prior = space.log_likelihood([], noise), 0.0
        self.temperature = 1.0
        """Above 1, the chain accepts worse lists more often. At 0 it accepts only better ones."""

    def copy_from(self, other: "RuleChain") -> None:
        self.rules, self.masks = other.rules, other.masks
        self.weights, self.noise = other.weights, other.noise
        self._condition_masks = other._condition_masks
        self._log_likelihood, self._list_prior = other._log_likelihood, other._list_prior

    @property
    def log_posterior(self) -> float:
        total = self._log_likelihood + self._list_prior + self._log_prior(self.rules)
        total += log(NOISES[self.noise])
        if self._uses_sum():  # Otherwise the weights are marginalised out.
            total += sum(log(WEIGHT_PRIOR[weight]) for weight in self.weights)
        return total

    def decided(self) -> list[int]:
        """The decisions that each rule is the first to match, then those left to the defaults."""
        left, found = self.space.all_decisions, []
        for mask in self.masks:
            found.append(mask & left)
            left &= ~mask
        return [*found, left]

    def walk(self, steps: int) -> None:
        """Metropolis-Hastings. New conditions are drawn from the prior, so their mass cancels."""
        random = self._random
        for _ in range(steps):
            draw, count = random(), len(self.rules)
            if draw < _INSERT_BELOW:
                self._propose_insert(count)
            elif draw > _REWEIGH_ABOVE and self.weights:
                self._propose_weight()
            elif count:
                at = int(random() * count)
                if draw < _DELETE_BELOW:
                    self._propose_delete(at)
                elif draw < _REORDER_BELOW:
                    self._propose_reorder(at, int(random() * count))
                else:
                    self._propose_edit(at)

    def draw_noise(self) -> None:
        """A Gibbs step on how often the author slips."""
        fits = {noise: self.space.log_likelihood(self.masks, noise) for noise in NOISES}
        top = max(fits.values())
        odds = [prior * exp(fits[noise] - top) for noise, prior in NOISES.items()]
        self.noise = self._rng.choices(list(NOISES), odds)[0]
        self._log_likelihood = fits[self.noise]

    def grow(self) -> bool:
        """Build a rule around a decision that the list gets wrong. False if there is none.

        This is a search, and does not keep the posterior, so it is for warm-up only.
        """
        space, decided = self.space, self.decided()
        # A cell is the decisions of one rule or of one group's default, with its place in the list.
        cells = [*enumerate(decided[:-1])]
        cells += [(len(self.rules), decided[-1] & group) for group in space.groups]
        mixed = [(at, cell, errors) for at, cell in cells if (errors := space.errors(cell))]
        if not mixed:
            return False
        odds = [errors.bit_count() ** 0.5 for _, _, errors in mixed]
        at, cell, errors = self._rng.choices(mixed, odds)[0]
        # Sometimes start from any decision of the cell: its majority may be the real exception.
        seed = self._random_member(errors if self._random() < 0.8 else cell)
        same_label = self._rng.choice(space.evidence[self.noise].label_sets).same_label[seed]
        if self._random() >= 0.7:  # Sometimes try the new rule higher up the list.
            at = int(self._random() * (at + 1))
        later_errors = sum(errors for place, _, errors in mixed if place >= at)
        self._grow_rule(at, seed, sum(decided[at:]), same_label & (cell | later_errors), same_label)
        return True

    def _grow_rule(self, at: int, seed: int, covered: int, wanted: int, same_label: int) -> None:
        """Add conditions until the rule covers only the seed's label, proposing it after each."""
        old_rules, old_masks = self.rules, self.masks
        rule: Conditions = ()
        while len(rule) < _MAX_SIZE and (unwanted := covered & ~same_label):
            condition = self._separating_condition(seed, wanted & covered, unwanted)
            if condition is None:
                return
            rule = (*rule, condition)
            covered &= self._condition_masks[condition]
            rules, masks = _without_shadowed(
                [*old_rules[:at], rule, *old_rules[at:]],
                [*old_masks[:at], self._mask(rule), *old_masks[at:]],
            )
            self._propose(rules, masks, self._log_prior(rules) - self._log_prior(self.rules))

    def _random_member(self, decisions: int) -> int:
        """One of the first 50 decisions of a set."""
        for _ in range(int(self._random() * min(decisions.bit_count(), 50))):
            decisions &= decisions - 1  # This clears the lowest bit.
        return (decisions & -decisions).bit_length() - 1

    def _separating_condition(self, seed: int, wanted: int, unwanted: int) -> int | None:
        """Draw a condition that holds for the seed, by its gain in Quinlan's FOIL (1990)."""
        masks, conditions = self._condition_masks, self.space.holding(self.weights, seed)
        if not conditions:
            return None
        right = np.array([(masks[c] & wanted).bit_count() for c in conditions])
        wrong = np.array([(masks[c] & unwanted).bit_count() for c in conditions])
        before = log(wanted.bit_count() / (wanted | unwanted).bit_count())
        gains = right * (np.log(right / (right + wrong)) - before) + _PURITY_BONUS * (wrong == 0)
        gains += self.space.log_mass_array[conditions] * self._random()
        gains[wrong == unwanted.bit_count()] = -1e9  # These exclude nothing.
        temperature = 0.5 + abs(gains.max()) / 15
        odds = np.cumsum(np.exp((gains - gains.max()) / temperature))
        return conditions[np.searchsorted(odds, self._random() * odds[-1])]

    def _random_condition(self) -> int:
        return bisect(self.space.mass_cdf, self._random())

    def _propose_insert(self, count: int) -> None:
        size = bisect(_SIZE_CDF, self._random())
        rule = tuple([self._random_condition() for _ in range(size)])
        at = int(self._random() * (count + 1))
        self._propose_rule(slice(at, at), rule, log(EXPECTED_RULES / (count + 1)))

    def _propose_delete(self, at: int) -> None:
        rules, masks = self.rules[:], self.masks[:]
        del rules[at], masks[at]
        self._propose(rules, masks, log(len(self.rules) / EXPECTED_RULES))

    def _propose_edit(self, at: int) -> None:
        """Replace, add or drop a condition."""
        rule, draw = self.rules[at], self._random()
        which = int(self._random() * len(rule))
        edited = rule[:which] + rule[which + 1 :]
        if draw < 0.6:
            edited = (*edited, self._random_condition())
        elif draw < 0.8:
            edited = (*rule, self._random_condition())
        if 0 < len(edited) <= _MAX_SIZE:
            log_odds = log(SIZE_PRIOR[len(edited)] / SIZE_PRIOR[len(rule)])
            self._propose_rule(slice(at, at + 1), edited, log_odds)

    def _propose_rule(self, place: slice, rule: Conditions, log_odds: float) -> None:
        """Put a rule in this place, unless it matches nothing or repeats a condition."""
        if (mask := self._mask(rule)) and len(set(rule)) == len(rule):
            rules, masks = self.rules[:], self.masks[:]
            rules[place], masks[place] = [rule], [mask]
            self._propose(rules, masks, log_odds)

    def _propose_reorder(self, at: int, to: int) -> None:
        rules, masks = self.rules[:], self.masks[:]
        rules.insert(to, rules.pop(at))
        masks.insert(to, masks.pop(at))
        self._propose(rules, masks, 0.0)

    def _propose_weight(self) -> None:
        if not self._uses_sum() and self._random() < 0.9:
            return  # New weights are slow to try, and matter little until a rule uses them.
        at = int(self._random() * len(self.weights))
        weight = self._rng.choices(list(WEIGHT_PRIOR), list(WEIGHT_PRIOR.values()))[0]
        weights = (*self.weights[:at], weight, *self.weights[at + 1 :])
        before, self._condition_masks = self._condition_masks, self.space.condition_masks(weights)
        if self._propose(self.rules, [*map(self._mask, self.rules)], 0.0):
            self.weights = weights
        else:
            self._condition_masks = before

    def _propose(self, rules: list[Conditions], masks: list[int], log_odds: float) -> bool:
        """Accept or refuse a list. `log_odds` is the prior and proposal part of Hastings' ratio."""
        log_likelihood = self.space.log_likelihood(masks, self.noise)
        if log_likelihood == -inf:
            return False
        list_prior = self.space.data.list_prior(rules) if self.space.data.list_prior else 0.0
        gain, list_gain = log_likelihood - self._log_likelihood, list_prior - self._list_prior
        if self.temperature:
            accepted = gain / self.temperature + list_gain + log_odds > log(1 - self._random())
        else:
            accepted = gain + list_gain + self._log_prior(rules) > self._log_prior(self.rules)
        if accepted:
            self.rules, self.masks = rules, masks
            self._log_likelihood, self._list_prior = log_likelihood, list_prior
        return accepted

    def _mask(self, rule: Conditions) -> int:
        mask = self.space.all_decisions
        for condition in rule:
            mask &= self._condition_masks[condition]
        return mask

    def _uses_sum(self) -> bool:
        return any(max(rule) >= self.space.test_count for rule in self.rules)

    def _log_prior(self, rules: list[Conditions]) -> float:
        """Of the rules as a set: the n! of the Poisson length cancels against their orders."""
        masses = self.space.log_mass
        each = (_LOG_SIZE_PRIOR[len(rule)] + sum(masses[c] for c in rule) for rule in rules)
        return sum(each) + len(rules) * log(EXPECTED_RULES)


def _without_shadowed(
    rules: list[Conditions], masks: list[int]
) -> tuple[list[Conditions], list[int]]:
    """Drop the rules whose every decision an earlier rule takes."""
    kept, taken = [], 0
    for rule, mask in zip(rules, masks, strict=True):
        if mask & ~taken:
            kept.append((rule, mask))
        taken |= mask
    return [rule for rule, _ in kept], [mask for _, mask in kept]
