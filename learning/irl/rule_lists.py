"""The posterior over rule lists (after Letham, Rudin, McCormick and Madigan, 2015)."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from learning.irl.rule_chain import NOISES, THRESHOLDS, WEIGHTS, RuleChain, RuleSpace, Weights
from learning.irl.rule_evidence import Array, RuleData, RuleEvidence

CHAINS = 8
DRAWS = 6
"""Of each chain."""
MAX_DRAWS = 30
"""That a chain keeps. Asking for more spaces them further apart."""
_MAX_SPACING = 10
_ROUNDS = 12
_GROWTHS = 3
_WARM_STEPS = 80
_STEPS = 350
"""Between draws."""
_HOT = 1.6
_LEFT_BEHIND = 9.0
"""In warm-up, a chain this many nats below the best takes up a better one's list."""


class Sum(NamedTuple):
    """Holds when (weights · facts >= threshold) == reached."""

    weights: Weights
    threshold: int
    reached: bool


class Outcome(NamedTuple):
    chances: Array
    """(L,)"""
    support: int
    """How many demonstrated decisions it rests on."""


@dataclass(frozen=True)
class RuleList:
    rules: list[tuple[tuple[int | Sum, ...], Outcome]]
    defaults: dict[int, Outcome]
    """By group, for those in which the rules leave some decision."""


def sample_rule_lists(
    data: RuleData, seed: int, draws: int = DRAWS, smoothed: bool = True, count: int = CHAINS
) -> list[RuleList]:
    """The most probable list found, then `draws` from each of `count` chains.

    Unless `smoothed`, a rule does only what it was shown to.
    """
    space, rng = RuleSpace(data), Random(seed)
    guesses, noises = _likely_weights(data), list(NOISES)
    chains = [
        RuleChain(space, rng, guesses[number % len(guesses)], noises[0]) for number in range(count)
    ]
    _warm_up(chains, rng)
    lists, best = [], RuleChain(space, rng, guesses[0], noises[0])
    best.become(chains[0])
    for chain in chains:
        for _ in range(min(draws, MAX_DRAWS)):
            chain.walk(_STEPS * min(-(-draws // MAX_DRAWS), _MAX_SPACING))
            chain.draw_noise()
            lists.append(_rule_list(chain, smoothed))
            if chain.log_posterior > best.log_posterior:
                best.become(chain)
    best.heat = 0.0
    best.walk(2 * _STEPS)
    return [_rule_list(best, smoothed), *lists]


def _warm_up(chains: list[RuleChain], rng: Random) -> None:
    """Grow and anneal each chain. Longer lists get longer to settle."""
    for done in range(_ROUNDS):
        for number, chain in enumerate(chains):
            chain.heat = max(1.0, _HOT - 2 * (_HOT - 1) * done / _ROUNDS)
            # An early guess of noise hides real rules, so most chains start without it.
            if done >= _ROUNDS // 2 or number % 4 == 3:
                chain.draw_noise()
            for _ in range(_GROWTHS + len(chain.rules) // 2):
                if not chain.grow():
                    break
                chain.walk(_WARM_STEPS // 4)
            chain.walk(_WARM_STEPS)
        if done >= _ROUNDS // 2 and done % 2:
            levels = [chain.log_posterior for chain in chains]
            floor = max(levels) - _LEFT_BEHIND
            good = [chain for chain, level in zip(chains, levels, strict=True) if level >= floor]
            for chain in chains:
                if chain not in good:
                    chain.become(rng.choice(good))


def _likely_weights(data: RuleData) -> list[Weights]:
    """Where chains start: the direction that best tells apart the labels of the most mixed group.

    That is Fisher's discriminant, rounded at several scales.
    """
    labels, width = data.labellings[0].labels, data.facts.shape[1]
    if width < 2:
        return [(0,) * width]

    def misfits(group: int) -> int:
        counts = np.bincount(labels[data.groups == group])
        return counts.sum() - counts.max()

    mixed = data.groups == max(np.unique(data.groups), key=misfits)
    facts = data.facts[mixed] - data.facts[mixed].mean(axis=0)
    means = np.array([facts[labels[mixed] == label].mean(axis=0) for label in labels[mixed]])
    spread = facts.T @ facts + np.eye(width)
    values, vectors = np.linalg.eig(np.linalg.solve(spread, means.T @ means))
    direction = vectors[:, values.real.argmax()].real
    direction = direction / np.abs(direction).max() * (1 if direction.sum() >= 0 else -1)
    scales = (2.2, 1.4, max(WEIGHTS))
    return [tuple(np.rint(scale * direction).astype(int).tolist()) for scale in scales]


def _rule_list(chain: RuleChain, smoothed: bool) -> RuleList:
    space, (*decided, left) = chain.space, chain.matched()

    def outcome(decisions: int, evidence: RuleEvidence) -> Outcome:
        return Outcome(evidence.chances(decisions, smoothed), decisions.bit_count())

    def condition(number: int) -> int | Sum:
        if number < space.plain:
            return number
        short, at = divmod(number - space.plain, len(THRESHOLDS))
        return Sum(chain.weights, int(THRESHOLDS[at]), not short)

    rules = [
        (tuple(map(condition, sorted(rule))), outcome(decisions, space.evidence[chain.noise]))
        for rule, decisions in zip(chain.rules, decided, strict=True)
    ]
    defaults = {
        int(space.data.groups[group.bit_length() - 1]): outcome(group & left, evidence)
        for group, evidence in space.by_group[chain.noise]
        if group & left
    }
    return RuleList(rules, defaults)
