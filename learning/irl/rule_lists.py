"""The posterior over rule lists (after Letham, Rudin, McCormick and Madigan, 2015)."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from learning.irl.rule_chain import WEIGHT_PRIOR, RuleChain
from learning.irl.rule_evidence import Array, RuleData, RuleEvidence
from learning.irl.rule_space import NOISES, THRESHOLDS, RuleSpace, Weights

CHAINS = 8
DRAWS = 6
"""How many draws each chain gives."""
MAX_DRAWS = 30
"""The most draws that a chain keeps. Asking for more spaces them further apart."""
_MAX_SPACING = 10
_WARM_UP_ROUNDS = 12
_GROWTHS_PER_ROUND = 3
_WARM_UP_STEPS = 80
_STEPS_PER_DRAW = 350
"""How many proposals a chain makes between draws."""
_START_TEMPERATURE = 1.6
_RESTART_GAP = 9.0
"""In warm-up, a chain this many nats below the best restarts from a better chain's list."""


class Sum(NamedTuple):
    """Holds when (weights · facts >= threshold) == reached."""

    weights: Weights
    threshold: int
    reached: bool


class LabelDistribution(NamedTuple):
    chances: Array
    """(L,)"""
    support: int
    """How many demonstrated decisions it rests on."""


@dataclass(frozen=True)
class RuleList:
    rules: list[tuple[tuple[int | Sum, ...], LabelDistribution]]
    defaults: dict[int, LabelDistribution]
    """The default of each group in which the rules leave some decision."""


def sample_rule_lists(
    data: RuleData, seed: int, draws: int = DRAWS, smoothed: bool = True, count: int = CHAINS
) -> list[RuleList]:
    """The most probable list found, then `draws` lists from each of `count` chains.

    Unless `smoothed`, a rule gives no chance to a label that it was never shown with.
    """
    space, rng = RuleSpace(data), Random(seed)
    starts, noises = _likely_weights(data), list(NOISES)
    chains = [
        RuleChain(space, rng, starts[number % len(starts)], noises[0]) for number in range(count)
    ]
    _warm_up(chains, rng)
    lists, best = [], RuleChain(space, rng, starts[0], noises[0])
    best.copy_from(chains[0])
    for chain in chains:
        for _ in range(min(draws, MAX_DRAWS)):
            chain.walk(_STEPS_PER_DRAW * min(-(-draws // MAX_DRAWS), _MAX_SPACING))
            chain.draw_noise()
            lists.append(_rule_list(chain, smoothed))
            if chain.log_posterior > best.log_posterior:
                best.copy_from(chain)
    best.temperature = 0.0
    best.walk(2 * _STEPS_PER_DRAW)
    return [_rule_list(best, smoothed), *lists]


def _warm_up(chains: list[RuleChain], rng: Random) -> None:
    """Grow and anneal each chain. Longer lists get longer to settle."""
    for done in range(_WARM_UP_ROUNDS):
        for number, chain in enumerate(chains):
            chain.temperature = max(
                1.0, _START_TEMPERATURE - 2 * (_START_TEMPERATURE - 1) * done / _WARM_UP_ROUNDS
            )
            # Assuming noise too early would explain away real rules, so most chains start without
            # it.
            if done >= _WARM_UP_ROUNDS // 2 or number % 4 == 3:
                chain.draw_noise()
            for _ in range(_GROWTHS_PER_ROUND + len(chain.rules) // 2):
                if not chain.grow():
                    break
                chain.walk(_WARM_UP_STEPS // 4)
            chain.walk(_WARM_UP_STEPS)
        if done >= _WARM_UP_ROUNDS // 2 and done % 2:
            log_posteriors = [chain.log_posterior for chain in chains]
            floor = max(log_posteriors) - _RESTART_GAP
            good = [
                chain for chain, score in zip(chains, log_posteriors, strict=True) if score >= floor
            ]
            for chain in chains:
                if chain not in good:
                    chain.copy_from(rng.choice(good))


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
    scales = (2.2, 1.4, max(WEIGHT_PRIOR))
    return [tuple(np.rint(scale * direction).astype(int).tolist()) for scale in scales]


def _rule_list(chain: RuleChain, smoothed: bool) -> RuleList:
    space, (*decided, left) = chain.space, chain.decided()

    def outcome(decisions: int, evidence: RuleEvidence) -> LabelDistribution:
        return LabelDistribution(evidence.chances(decisions, smoothed), decisions.bit_count())

    def condition(number: int) -> int | Sum:
        if number < space.test_count:
            return number
        short, at = divmod(number - space.test_count, len(THRESHOLDS))
        return Sum(chain.weights, int(THRESHOLDS[at]), not short)

    rules = [
        (tuple(map(condition, sorted(rule))), outcome(decisions, space.evidence[chain.noise]))
        for rule, decisions in zip(chain.rules, decided, strict=True)
    ]
    defaults = {
        space.group_number(group): outcome(group & left, evidence)
        for group, evidence in space.group_evidence[chain.noise]
        if group & left
    }
    return RuleList(rules, defaults)
