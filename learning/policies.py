"""Trained policies, as they are stored and played. Playing one needs no SciPy."""

from collections.abc import Callable
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field

from dialogues.acts import WAIT, goal_of
from dialogues.state import Goals, State, after_character
from learning.ktd.learner import Array
from learning.tasks.features import Moment, features
from learning.tasks.outline import Outlines

Number = Annotated[float, Field(ge=-1e6, le=1e6)]
Values = Callable[[State], Array]
"""Q₀(s, ·), over a scene's actions."""


def bonus_for(state: State, act: str, goals: Goals) -> float:
    """The author's extra reward. A goal earns its bonus once."""
    return 0.0 if goal_of(act) in state.told else dict(goals.bonus).get(act, 0.0)


class RewardPolicy(BaseModel):
    """A reward on named features, with the values that planning on it gave."""

    kind: Literal["reward"] = "reward"
    discount: Annotated[float, Field(ge=0, lt=1)]
    weights: dict[str, Number]
    values: dict[str, tuple[Number, Number]]
    """For each outline: its value, and the expected value once the player has spoken from it."""

    def bind(self, goals: Goals) -> Values:
        outlines = Outlines(goals)

        def ahead(state: State, act: str) -> float:
            following = state if act == WAIT else after_character(state, act, goals)
            if following.done:
                return 0.0
            return self.values.get(outlines.of(following), (0.0, 0.0))[act == WAIT]

        def q(state: State) -> Array:
            rewards = [sum(self.rewards(state, act, goals).values()) for act in goals.actions]
            return np.array(rewards) + self.discount * np.array(
                [ahead(state, act) for act in goals.actions]
            )

        return q

    def rewards(self, state: State, act: str, goals: Goals) -> dict[str, float]:
        """The reward of an act, feature by feature."""
        groups = features(state, Moment.of(state, goals), act, goals)
        earned = {n: self.weights[n] for group in groups for n in group if n in self.weights}
        # Cloning has no reward to plan on, so a bonus means nothing to it.
        if self.discount and (bonus := bonus_for(state, act, goals)):
            earned["bonus"] = bonus
        return earned


Policy = RewardPolicy
