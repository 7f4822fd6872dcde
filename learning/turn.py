"""Deciding and updating, for any learner in any game."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from learning.ktd.learner import Learner, Transition, View, best
from learning.ktd.social import DISCOUNT, SHAPING_WEIGHT, shaping


class Step(NamedTuple):
    """One decision, and the environment's reward for it."""

    view: View
    action: int
    reward: float = 0.0


def decide(learner: Learner, view: View, explore: "np.random.Generator | None" = None) -> int:
    """The greedy action, or an exploring one when given a source of randomness."""
    return best(view, learner.exploring_values(view, explore) if explore else learner.values(view))


def learn_turn(
    learner: Learner,
    steps: Sequence[Step],
    following: View | None,
    psi_before: float = 0.0,
    psi: float = 0.0,
    discount: float = DISCOUNT,
) -> None:
    """Learn from one turn's decisions, last first. `following` is None once the dialogue is over.

    Time passes only between turns, so the discount and Eq. 1 apply to the turn's last decision.
    """
    discount = 0.0 if following is None else discount
    social = SHAPING_WEIGHT * shaping(psi_before, psi, discount)
    for view, action, reward in reversed(steps):
        learner.learn(Transition(view, action, reward + social, discount, following or view))
        following, discount, social = view, 1.0, 0.0
