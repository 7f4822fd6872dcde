"""Which observed numbers matter: those that actions change, and those that predict rewards.

The tests use no learned values, which would confirm whatever noise they had been fitted to. Axes: N
transitions, A actions, D observed numbers.
"""

import numpy as np

from learning.ktd.learner import Array
from learning.ktd.memory import Memory, carried_back

_EFFECT_VARIANCE = 0.3
"""The prior variance of a dependence, for each effective observation of a number."""
_EM_ROUNDS = 30


def relevance(memory: Memory, taken: Array) -> Array:
    """(D,) The probability that each number matters. `taken` is (A, N), one-hot."""
    states, _, _, rewards, discounts, following, _ = memory
    chained = memory.chained()
    going_on = discounts > 0
    centred = states - states.mean(axis=0)
    squares = centred * centred
    # A number that is nearly always 0 has few effective observations.
    effective_counts = _ratio(squares.sum(axis=0) ** 2, _dot(squares, squares))
    within = _centred(taken, states)
    returns = _centred(taken, carried_back(rewards, discounts * chained)[:, None])
    # An episode's steps share one outcome, so they count as one observation.
    by_episode = np.add.reduceat(within * returns, np.flatnonzero(np.roll(~chained, 1)))
    hypotheses = (
        np.zeros(len(effective_counts)),
        _log_odds(
            taken[:, going_on],
            _innovations(states[going_on], following[going_on]),
            effective_counts,
        ),
        _log_odds(taken, within * _centred(taken, rewards[:, None]), effective_counts),
        _log_odds(np.ones((1, len(by_episode))), by_episode, effective_counts),
    )
    return 1 - _memberships(np.array(hypotheses))[0]


def _memberships(log_odds: Array) -> Array:
    """(hypotheses, D) The posterior of a mixture whose shares are fitted by EM.

    So a number needs more evidence where most numbers are irrelevant than where most matter.
    """
    odds = np.exp(log_odds - log_odds.max(axis=0))
    shares = np.ones((len(odds), 1))
    for _ in range(_EM_ROUNDS):
        joint = shares * odds
        joint /= joint.sum(axis=0)
        shares = joint.sum(axis=1, keepdims=True) + 0.5
    return joint


def _innovations(before: Array, after: Array) -> Array:
    """The residual of each number's next value, regressed on its last."""
    if not len(before):
        return before
    before, after = before - before.mean(axis=0), after - after.mean(axis=0)
    return after - before * _ratio(_dot(before, after), _dot(before, before))


def _centred(taken: Array, columns: Array) -> Array:
    means = taken @ columns / np.maximum(taken.sum(axis=1, keepdims=True), 1)
    return columns - taken.T @ means


def _log_odds(groups: Array, columns: Array, effective_counts: Array) -> Array:
    """(D,) The log Bayes factor for each column having a mean of its own in each group, not 0."""
    squares = columns * columns
    shares = groups.sum(axis=1, keepdims=True) / max(len(columns), 1)
    spread = np.maximum(shares * squares.sum(axis=0), groups @ squares)
    z_squared = _ratio((groups @ columns) ** 2, spread)
    information = _EFFECT_VARIANCE * shares * effective_counts
    return 0.5 * (z_squared * information / (1 + information) - np.log1p(information)).sum(axis=0)


def _dot(first: Array, second: Array) -> Array:
    return np.einsum("nd,nd->d", first, second)


def _ratio(above: Array, below: Array) -> Array:
    return above / np.maximum(below, 1e-18)
