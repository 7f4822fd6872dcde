"""One aim as a decision problem: planning for it, and the evidence for it in a character's moves.

Axes: S states, A moves of the character, P moves of the player, B sets of costs tried at once,
N observations. Move 0 is any act that changes nothing relevant. State S is the dialogue's end.
"""

from dataclasses import dataclass
from math import lgamma, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from learning.irl.rule_evidence import Array, Integers

Flags = NDArray[np.bool_]

PLANNING_DISCOUNT = 0.95
AIM_WORTH = 30.0
MOVE_COST = 1.0
"""The least cost of any move but the first."""
MAX_RELUCTANCE = 4.0
"""The most that demonstrations add to the cost of a move, and of each repetition."""
REPETITION_COST = 2.0
"""Until demonstrations show otherwise."""
RATIONALITY = 2.0
LEAST_GAIN = 0.02
SLIP = 0.02
"""The chance of a move that an explanation does not allow for."""
MAX_SLIPS = 0.2
"""An aim is rejected if a greater share of the moves do nothing for it."""
HALF_HEARTED = 10.0
"""The log odds against an aim that, once begun, she passes up more often than not."""
_MAX_SWEEPS = 40
_FITTING_STEPS, _STEP_SIZE = 24, 0.4
_RATE_PRIOR, _PERSISTENCE_PRIOR = (0.5, 0.5), (3.0, 1.0)


@dataclass(frozen=True)
class Graph:
    """A turn: one move of the character's, then one of the player's."""

    moves: Integers
    """(S, A) The state that each move leads to, or −1 where it is impossible."""
    gains: Array
    """(S, A) 1 where it brings the aim about, and −1 where it undoes it."""
    replies: Integers
    """(S, P)"""
    reply_chances: Array
    """(S, P)"""
    reply_gains: Array
    """(S,) The expected gain."""

    def advantages(self, costs: Array) -> Array:
        """(S, A, B) What each move gains over doing nothing, under each of (A − 1, B) costs."""
        size, batch = len(self.moves), costs.shape[1]
        now = np.where(self.moves < 0, -np.inf, AIM_WORTH * self.gains)[..., None].repeat(batch, 2)
        now[:, 1:] -= MOVE_COST + costs
        values, waiting = np.zeros((2, size + 1, batch))
        chances, expected = self.reply_chances[:, None], AIM_WORTH * self.reply_gains[:, None]
        for _ in range(_MAX_SWEEPS):
            waiting[:size] = PLANNING_DISCOUNT * (expected + (chances @ values[self.replies])[:, 0])
            q = now + waiting[self.moves]
            change = np.abs((best := q.max(axis=1)) - values[:size]).max()
            values[:size] = best
            if change < LEAST_GAIN:
                break
        return q - q[:, :1]


def choice_chances(advantages: Array) -> Array:
    """A softmax over the last axis. All zero where no move is possible."""
    odds = np.exp(RATIONALITY * (advantages - advantages.max(axis=-1, keepdims=True).clip(-1e3)))
    return odds / odds.sum(axis=-1, keepdims=True).clip(1e-12)


class Observed(NamedTuple):
    """Each move towards one aim, and each turn that had none."""

    graph: Graph
    states: Integers
    """(N,)"""
    moves: Integers
    """(N,)"""
    contexts: Integers
    """(N,) What the player had just said."""
    turns: Integers
    """(N,) How far the dialogue had gone."""
    uses: Integers
    """(N, A − 1) How often she had made each move in that dialogue."""
    possible: Flags
    """(N, A − 1) The moves that the scene allowed, even if the aim was met."""
    wearing: Flags
    """(A − 1,) 1 for a move that costs more each time."""
    extra_costs: Array
    """(N, A − 1) Infinite for a move that she has used up."""

    @property
    def shown(self) -> Flags:
        """(A − 1,) The moves that she has made."""
        return np.isin(np.arange(len(self.wearing)) + 1, self.moves)

    def advantages(self, costs: Array, repetition: float) -> Array:
        """(N, A − 1)"""
        total = costs + repetition * self.uses * self.wearing + self.extra_costs
        distinct, batch = np.unique(total, axis=0, return_inverse=True)
        return self.graph.advantages(distinct.T)[self.states, 1:, batch.ravel()]


def fitted_costs(seen: Observed) -> tuple[Array, float]:
    """The (A − 1,) costs, and that of repetition, under which her plan chooses as she did.

    This is iterative scaling: a move that the plan makes more often than she did costs more.
    """
    seen = seen._replace(**{k: getattr(seen, k)[seen.moves > 0] for k in _BY_OBSERVATION})
    made = np.eye(len(seen.wearing))[seen.moves - 1]
    costs, repetition, worn = np.zeros(len(seen.wearing)), REPETITION_COST, seen.uses * seen.wearing
    for _ in range(_FITTING_STEPS * bool(len(made))):
        chances = choice_chances(seen.advantages(costs, repetition))
        step = _STEP_SIZE * np.log((chances.sum(axis=0) + 0.5) / (made.sum(axis=0) + 0.5))
        again = _STEP_SIZE * log(((chances * worn).sum() + 0.5) / ((made * worn).sum() + 0.5))
        costs = (costs + step).clip(0, MAX_RELUCTANCE)
        repetition = min(max(repetition + again, 0), MAX_RELUCTANCE)
        if np.abs(step).max() + abs(again) < LEAST_GAIN:
            break
    return costs, repetition


_BY_OBSERVATION = ("states", "moves", "contexts", "turns", "uses", "possible", "extra_costs")


def log_bayes_factor(seen: Observed, costs: Array, repetition: float) -> float:
    """How much better the aim explains her moves than the best of several kinds of habit does."""
    return _by_aim(seen, costs, repetition) - _by_habit(seen)


def _by_aim(seen: Observed, costs: Array, repetition: float) -> float:
    """She moves only while that gains something, and having begun she tends to go on."""
    advantages = seen.advantages(costs, repetition)
    moved, useful, begun = (
        seen.moves > 0,
        advantages.max(axis=1) > LEAST_GAIN,
        seen.uses.sum(axis=1) > 0,
    )
    if (moved & ~useful).sum() > MAX_SLIPS * moved.sum():
        return -np.inf
    first, later = useful & ~begun, useful & begun
    steadily = _evidence(moved[first], _RATE_PRIOR) + _evidence(moved[later], _PERSISTENCE_PRIOR)
    groupings = seen.contexts, 2 * seen.contexts + begun
    by_line = max(_by_group(moved[useful], groups[useful]) for groups in groupings)
    chosen = choice_chances(np.where(seen.shown, advantages, -np.inf))[moved, seen.moves[moved] - 1]
    choices = np.log(SLIP / len(seen.wearing) + (1 - SLIP) * chosen).sum()
    # The costs were fitted on these same moves. This is Schwarz's penalty for that.
    fitted = (costs[seen.shown] > MOVE_COST / 4).sum() * log(moved.sum() + 1) / 2
    if moved[later].sum() < later.sum() / 2:
        fitted += HALF_HEARTED
    return max(steadily, by_line) + _slips(moved[~useful]) + choices - fitted


def _by_habit(seen: Observed) -> float:
    """She makes any possible move, or each one once, or so many in all.

    How often and which may depend on the player's line or the turn, but not on what moves achieve.
    """
    moved, total = seen.moves > 0, seen.uses.sum(axis=1)
    possible = seen.possible & seen.shown
    most_each = (seen.uses[moved] + np.eye(len(seen.wearing))[seen.moves[moved] - 1]).max(
        axis=0, initial=0
    )
    limits = True, seen.uses < most_each, (total <= total[moved].max(initial=0))[:, None]
    found = []
    for open_moves in (possible & limit for limit in limits):
        able, groupings = open_moves.any(axis=1), (0 * seen.contexts, seen.contexts, seen.turns)
        rates = max(_by_group(moved[able], groups[able]) for groups in groupings)
        choices = max(_by_frequency(seen.moves, open_moves, groups) for groups in groupings)
        found.append(rates + choices + _slips(moved[~able]))
    return max(found)


def _by_frequency(moves: Integers, open_moves: Flags, groups: Integers) -> float:
    """Each move is predicted from those before it in its group."""
    counts, total = np.full((groups.max() + 1, open_moves.shape[1]), 0.5), 0.0
    for at in np.flatnonzero(moves):
        odds, move = counts[groups[at]] * open_moves[at], moves[at] - 1
        total += log(max(odds[move] / max(odds.sum(), 1e-9), SLIP))
        counts[groups[at], move] += 1
    return total


def _by_group(moved: Flags, groups: Integers) -> float:
    return sum(_evidence(moved[groups == group], _RATE_PRIOR) for group in np.unique(groups))


def _evidence(moved: Flags, prior: tuple[float, float]) -> float:
    """The beta-binomial log marginal likelihood."""

    def log_beta(a: float, b: float) -> float:
        return lgamma(a) + lgamma(b) - lgamma(a + b)

    return log_beta(prior[0] + moved.sum(), prior[1] + (~moved).sum()) - log_beta(*prior)


def _slips(moved: Flags) -> float:
    return float(moved.sum()) * log(SLIP)
