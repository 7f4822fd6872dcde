"""One Markov chain over ordered lists of rules, in which the first rule that matches decides.

A rule is a tuple of condition numbers. Those past the data's own compare a weighted sum of facts
with a threshold. The whole list shares the sum's weights, which are sampled with it.
"""

from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from math import exp, factorial, inf, log
from random import Random

import numpy as np

from learning.irl.rule_evidence import RuleData, RuleEvidence, bitsets, sharing

Rule = tuple[int, ...]
Weights = tuple[int, ...]

SIZES = (0.0, 0.5, 0.35, 0.12, 0.03)
"""The prior chance that a rule joins this many conditions."""
EXPECTED_RULES = 4.0
NOISES = {0.00002: 1.0, 0.05: 1e-10, 0.4: 1e-12, 2.0: 1e-14}
"""Dirichlet concentrations, from an author who never slips to a whimsical one, with their prior."""
SUM_MASS = 0.025
WEIGHTS = {0: 0.3, 1: 0.27, -1: 0.17, 2: 0.1, -2: 0.1, 3: 0.03, -3: 0.03}
THRESHOLDS = np.arange(-9, 11)
_MAX_SIZE = len(SIZES) - 1
_LOG_SIZES = [log(p * factorial(size)) if p else -inf for size, p in enumerate(SIZES)]
_PURITY = 4.0
"""In a grown rule, the bonus in nats for a condition that leaves no counter-example."""


class RuleSpace:
    """What all the chains on some data share."""

    def __init__(self, data: RuleData) -> None:
        self.data, self.size = data, len(data.groups)
        self.everything = (1 << self.size) - 1
        self.plain = len(data.mass)
        mass = data.mass / data.mass.sum()
        if data.facts.shape[1] > 1:
            near = np.tile(0.75 ** np.abs(THRESHOLDS - 0.5), 2)
            mass = np.concatenate([(1 - SUM_MASS) * mass, SUM_MASS * near / near.sum()])
        self.log_masses, self.cumulative = np.log(mass), np.cumsum(mass)[:-1].tolist()
        self.log_mass = self.log_masses.tolist()
        self.groups = list(dict.fromkeys(sharing(data.groups)))
        self.evidence = {noise: RuleEvidence(data.labellings, noise) for noise in NOISES}
        self.by_group = {noise: list(self._group_evidence(noise)) for noise in NOISES}
        self.defaults: dict[float, dict[int, float]] = {noise: {} for noise in NOISES}
        self._plain_sets = bitsets(data.holds)
        self._sets: dict[Weights, list[int]] = {}
        self.exceptions, self.holding = cache(self._exceptions), lru_cache(256)(self._holding)

    def _group_evidence(self, noise: float) -> Iterator[tuple[int, RuleEvidence]]:
        data, stock = self.data, RuleEvidence(self.data.stock_labellings, noise)
        for group in self.groups:
            expected = data.groups[group.bit_length() - 1] in data.stock_groups
            yield group, stock if expected else self.evidence[noise]

    def _exceptions(self, decisions: int) -> int:
        """Those that the commonest label leaves out, under the labelling that leaves fewest."""
        counters = next(iter(self.evidence.values())).counters
        usual = (same for counter in counters for _, same in counter.split(decisions))
        return decisions ^ max(usual, key=int.bit_count, default=0)

    def _holding(self, weights: Weights, one: int) -> list[int]:
        sets, bit = self.sets(weights), 1 << one
        return [c for c in range(len(self.log_mass)) if sets[c] & bit]

    def sets(self, weights: Weights) -> list[int]:
        """Where each condition holds: the data's own, each `sum >= t`, then each `sum < t`."""
        if weights not in self._sets:
            reached = bitsets(self.data.facts @ np.array(weights, int) >= THRESHOLDS[:, None])
            short = [self.everything ^ one for one in reached]
            self._sets[weights] = self._plain_sets + reached + short
        return self._sets[weights]


class RuleChain:
    def __init__(self, space: RuleSpace, rng: Random, weights: Weights, noise: float) -> None:
        self.space, self._random, self._rng = space, rng.random, rng
        self.rules: list[Rule] = []
        self.masks: list[int] = []
        self.weights, self.noise, self._sets = weights, noise, space.sets(weights)
        self.fit, self._shape = self._fit([], noise), 0.0
        self.heat = 1.0
        """Above 1, the chain crosses valleys of the likelihood more freely. At 0 it only climbs."""

    def become(self, other: "RuleChain") -> None:
        self.rules, self.masks, self.fit = other.rules, other.masks, other.fit
        self.weights, self.noise, self._sets = other.weights, other.noise, other._sets
        self._shape = other._shape

    @property
    def log_posterior(self) -> float:
        """The weights count only where a rule uses them: otherwise they sum out."""
        level = self.fit + self._shape + self._log_prior(self.rules) + log(NOISES[self.noise])
        return level + (sum(log(WEIGHTS[w]) for w in self.weights) if self._sums() else 0.0)

    def matched(self) -> list[int]:
        """The decisions that each rule decides, then those that are left to the defaults."""
        left, found = self.space.everything, []
        for mask in self.masks:
            found.append(mask & left)
            left &= ~mask
        return [*found, left]

    def walk(self, steps: int) -> None:
        """Metropolis-Hastings. New conditions are drawn from the prior, so their mass cancels."""
        random = self._random
        for _ in range(steps):
            move, count = random(), len(self.rules)
            if move < 0.15:
                self._insert(count)
            elif move > 0.92 and self.weights:
                self._reweigh()
            elif count:
                at = int(random() * count)
                if move < 0.3:
                    self._splice(at, 1, None, log(count / EXPECTED_RULES))
                elif move < 0.4:
                    self._reorder(at, int(random() * count))
                else:
                    self._edit(at)

    def draw_noise(self) -> None:
        """A Gibbs step."""
        fits = {noise: self._fit(self.masks, noise) for noise in NOISES}
        top = max(fits.values())
        odds = [prior * exp(fits[noise] - top) for noise, prior in NOISES.items()]
        self.noise = self._rng.choices(list(NOISES), odds)[0]
        self.fit = fits[self.noise]

    def grow(self) -> bool:
        """Try rules around a decision that its rule does not expect, and say if there was one.

        This is search and not sampling, so it is for warm-up only.
        """
        space, matched = self.space, self.matched()
        cells = [
            *enumerate(matched[:-1]),
            *((len(self.rules), matched[-1] & g) for g in space.groups),
        ]
        odd = [(at, cell, found) for at, cell in cells if (found := space.exceptions(cell))]
        if not odd:
            return False
        at, cell, exceptions = self._rng.choices(odd, [one[2].bit_count() ** 0.5 for one in odd])[0]
        # The exceptions may be the rule, and the rest of their cell what needs telling apart.
        one = self._any_of(exceptions if self._random() < 0.8 else cell)
        alike = self._rng.choice(space.evidence[self.noise].counters).alike[one]
        at = at if self._random() < 0.7 else int(self._random() * (at + 1))
        live, rules, masks = sum(matched[at:]), self.rules, self.masks
        wanted = alike & (cell | sum(found for place, _, found in odd if place >= at))
        rule: Rule = ()
        while len(rule) < _MAX_SIZE and (unwanted := live & ~alike):
            if (condition := self._separating(one, wanted & live, unwanted)) is None:
                break
            rule, live = (*rule, condition), live & self._sets[condition]
            kept = _deciding(
                [*rules[:at], rule, *rules[at:]], [*masks[:at], self._mask(rule), *masks[at:]]
            )
            self._try(*kept, self._log_prior(kept[0]) - self._log_prior(self.rules))
        return True

    def _any_of(self, decisions: int) -> int:
        for _ in range(int(self._random() * min(decisions.bit_count(), 50))):
            decisions &= decisions - 1
        return (decisions & -decisions).bit_length() - 1

    def _separating(self, one: int, wanted: int, unwanted: int) -> int | None:
        """A condition that holds for this decision, by its gain in Quinlan's FOIL (1990)."""
        sets, conditions = self._sets, self.space.holding(self.weights, one)
        if not conditions:
            return None
        right = np.array([(sets[c] & wanted).bit_count() for c in conditions])
        wrong = np.array([(sets[c] & unwanted).bit_count() for c in conditions])
        before = log(wanted.bit_count() / (wanted | unwanted).bit_count())
        gains = right * (np.log(right / (right + wrong)) - before) + _PURITY * (wrong == 0)
        gains += self.space.log_masses[conditions] * self._random()
        gains[wrong == unwanted.bit_count()] = -1e9
        odds = np.cumsum(np.exp((gains - gains.max()) / (0.5 + abs(gains.max()) / 15)))
        return conditions[np.searchsorted(odds, self._random() * odds[-1])]

    def _condition(self) -> int:
        return bisect(self.space.cumulative, self._random())

    def _insert(self, count: int) -> None:
        size = bisect(_SIZE_STEPS, self._random())
        rule = tuple([self._condition() for _ in range(size)])
        self._splice(int(self._random() * (count + 1)), 0, rule, log(EXPECTED_RULES / (count + 1)))

    def _edit(self, at: int) -> None:
        """Replace, add or drop a condition."""
        rule, move = self.rules[at], self._random()
        which = int(self._random() * len(rule))
        rest = rule[:which] + rule[which + 1 :]
        if move < 0.6:
            edited = (*rest, self._condition())
        else:
            edited = (*rule, self._condition()) if move < 0.8 else rest
        if 0 < len(edited) <= _MAX_SIZE:
            self._splice(at, 1, edited, log(SIZES[len(edited)] / SIZES[len(rule)]))

    def _splice(self, at: int, removed: int, rule: Rule | None, odds: float) -> None:
        rules, masks = self.rules[:], self.masks[:]
        if rule is None:
            del rules[at], masks[at]
        elif (mask := self._mask(rule)) and len(set(rule)) == len(rule):
            rules[at : at + removed], masks[at : at + removed] = [rule], [mask]
        else:
            return
        self._try(rules, masks, odds)

    def _reorder(self, at: int, to: int) -> None:
        rules, masks = self.rules[:], self.masks[:]
        rules.insert(to, rules.pop(at))
        masks.insert(to, masks.pop(at))
        self._try(rules, masks, 0.0)

    def _reweigh(self) -> None:
        if not self._sums() and self._random() < 0.9:
            return  # New weights are dear to try, and matter little until a rule uses them.
        at = int(self._random() * len(self.weights))
        weight = self._rng.choices(list(WEIGHTS), list(WEIGHTS.values()))[0]
        weights, before = (*self.weights[:at], weight, *self.weights[at + 1 :]), self._sets
        self._sets = self.space.sets(weights)
        if self._try(self.rules, [*map(self._mask, self.rules)], 0.0):
            self.weights = weights
        else:
            self._sets = before

    def _try(self, rules: list[Rule], masks: list[int], odds: float) -> bool:
        if (fit := self._fit(masks, self.noise)) == -inf:
            return False
        shape = self.space.data.shape(rules) if self.space.data.shape else 0.0
        gain, shaped = fit - self.fit, shape - self._shape
        if self.heat:
            accepted = gain / self.heat + shaped + odds > log(1 - self._random())
        else:
            accepted = gain + shaped + self._log_prior(rules) > self._log_prior(self.rules)
        if accepted:
            self.rules, self.masks, self.fit, self._shape = rules, masks, fit, shape
        return accepted

    def _fit(self, masks: list[int], noise: float) -> float:
        """The log likelihood. A list with a rule that decides nothing is ruled out."""
        space = self.space
        evidence, left, total = space.evidence[noise], space.everything, 0.0
        for mask in masks:
            if not (decided := mask & left):
                return -inf
            left ^= decided
            total += evidence[decided]
        if (rest := space.defaults[noise].get(left)) is None:
            rest = space.defaults[noise][left] = sum(
                [own[g & left] for g, own in space.by_group[noise]]
            )
        return total + rest

    def _mask(self, rule: Rule) -> int:
        mask = self.space.everything
        for condition in rule:
            mask &= self._sets[condition]
        return mask

    def _sums(self) -> bool:
        return any(max(rule) >= self.space.plain for rule in self.rules)

    def _log_prior(self, rules: list[Rule]) -> float:
        """Of a set of rules: the Poisson length's n! cancels against their orders."""
        masses = self.space.log_mass
        each = (_LOG_SIZES[len(rule)] + sum(masses[c] for c in rule) for rule in rules)
        return sum(each) + len(rules) * log(EXPECTED_RULES)


_SIZE_STEPS = list(accumulate(SIZES))[:-1]


def _deciding(rules: list[Rule], masks: list[int]) -> tuple[list[Rule], list[int]]:
    """Without the rules that earlier ones hide."""
    kept, taken = [], 0
    for rule, mask in zip(rules, masks, strict=True):
        if mask & ~taken:
            kept.append((rule, mask))
        taken |= mask
    return [rule for rule, _ in kept], [mask for _, mask in kept]
