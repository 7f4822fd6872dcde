"""What a character wants: a reward on changes of facts, planned for and inferred from its moves.

Axes: S states, A moves of the character, P moves of the player, F features, B rewards tried at
once, N observations. Move 0 is any act that changes nothing relevant. State S is the dialogue's
end.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from learning.irl.rule_evidence import Array, Integers

PLANNING_DISCOUNT = 0.95
MOVE_COST = 1.0
"""The cost of any move but the first."""
TABOO_WORTH = -10.0
LEVELS = np.array([0.0, 3.0, -3.0, TABOO_WORTH, 30.0, -30.0])
LEVEL_PRIOR = np.array([0.66, 0.07, 0.08, 0.06, 0.09, 0.04])
RATIONALITY = 2.0
DISTRACTION_PRIOR = {0.05: 0.5, 0.25: 0.3, 0.5: 0.15, 0.75: 0.05}
"""How often the character may pass up a useful move, with the prior of each rate."""
_MAX_SWEEPS = 30
_TOLERANCE = 0.02
_MAX_CHANGES = 12


@dataclass(frozen=True)
class Graph:
    """A turn: one move of the character's, then one of the player's."""

    moves: Integers
    """(S, A) The state that each move leads to, or −1 where it is impossible."""
    gains: Array
    """(S, A, F) How it changes each feature."""
    replies: Integers
    """(S, P)"""
    reply_chances: Array
    """(S, P)"""
    reply_gains: Array
    """(S, F) The expected change."""

    def advantages(self, rewards: Array) -> Array:
        """(S, A, B) What each move gains over doing nothing, under each of (F, B) rewards."""
        size, batch = len(self.moves), rewards.shape[1]
        now = np.where(self.moves[..., None] < 0, -np.inf, self.gains @ rewards)
        now[:, 1:] -= MOVE_COST
        now, reply_gains = now.astype(np.float32), self.reply_gains @ rewards
        values, waiting = np.zeros((2, size + 1, batch), np.float32)
        chances = self.reply_chances[:, None].astype(np.float32)
        for _ in range(_MAX_SWEEPS):
            ahead = (chances @ values[self.replies])[:, 0]
            waiting[:size] = PLANNING_DISCOUNT * (reply_gains + ahead)
            q = now + waiting[self.moves]
            change = np.abs((best := q.max(axis=1)) - values[:size]).max()
            values[:size] = best
            if change < _TOLERANCE:
                break
        return (q - q[:, :1]).astype(float)


class Observed(NamedTuple):
    graph: Graph
    states: Integers
    """(N,)"""
    moves: Integers
    """(N,)"""
    habits: Array
    """(N,) The chance of that move from habit alone."""


def pursuit(advantages: Array) -> Array:
    """A softmax, along axis 1, over the moves that gain something. All zero where none does."""
    scaled = RATIONALITY * (advantages - advantages.max(axis=1, keepdims=True))
    odds = np.where(advantages > _TOLERANCE, np.exp(scaled), 0.0)
    return odds / odds.sum(axis=1, keepdims=True).clip(1e-12)


def log_bayes_factors(scenes: Sequence[Observed], rewards: Array) -> Array:
    """(B,) How much better each reward explains the moves than habit alone does."""
    distraction = np.array(list(DISTRACTION_PRIOR))[:, None, None]
    levels = np.log(list(DISTRACTION_PRIOR.values()))[:, None]
    for graph, states, moves, habits in scenes:
        chances = pursuit(graph.advantages(rewards)[states])
        ratio = chances[np.arange(len(moves)), moves] / habits[:, None] + 1 - chances.sum(axis=1)
        levels = levels + np.log(distraction + (1 - distraction) * ratio.clip(0)).sum(axis=1)
    return np.logaddexp.reduce(levels, axis=0)


def infer_wants(scenes: Sequence[Observed], possible: Array, aim: Array) -> tuple[Array, Array]:
    """The most probable (F,) reward, and the (F, levels) posterior of each entry given the rest.

    `possible` is (F, levels), and 0 for a level that a feature cannot have. `aim` is (F,), and
    holds the direction in which each feature is thought to be wanted.

    The search changes one level at a time. If a shortcut to the aim cost nothing, the aim could not
    explain why the character took the long way. So the search starts with a high cost on every
    change that was passed up, and drops the needless costs.
    """
    offered, made = np.zeros((2, len(aim)), dtype=bool)
    for graph, states, moves, _ in scenes:
        offered |= (graph.gains[states][graph.moves[states] >= 0] > 0).any(axis=0)
        made |= (graph.gains[states, moves] > 0).any(axis=0)
    start = np.where(aim, LEVELS.max() * aim, TABOO_WORTH * (offered & ~made))
    chosen = np.where(possible, np.abs(LEVELS - start[:, None]), np.inf).argmin(axis=1)
    if log_bayes_factors(scenes, LEVELS[chosen][:, None])[0] <= 0:
        return np.zeros(len(aim)), np.tile(LEVEL_PRIOR, (len(aim), 1))
    (features, levels), prior = np.nonzero(possible), np.log(LEVEL_PRIOR)
    for _ in range(_MAX_CHANGES):
        tried = np.tile(chosen, (len(features), 1))
        tried[np.arange(len(features)), features] = levels
        scores = log_bayes_factors(scenes, LEVELS[tried].T) + prior[tried].sum(axis=1)
        if scores.max() <= scores[(tried == chosen).all(axis=1)].max() + 1e-6:
            break
        chosen = tried[scores.argmax()]
    odds = np.zeros(possible.shape)
    odds[features, levels] = np.exp(scores - scores.max()) + 1e-12
    return LEVELS[chosen], odds / odds.sum(axis=1, keepdims=True)
