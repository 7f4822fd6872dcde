"""Trained policies, as they are stored and played. Playing one needs no SciPy."""

from collections.abc import Callable
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field

from dialogues.domain.acts import WAIT, goal_of
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.errors import InputError
from learning.ktd.learner import Array
from learning.papers.paper_state import PaperScene
from learning.story.features import Moment, features
from learning.story.outline import Outlines

Number = Annotated[float, Field(ge=-1e6, le=1e6)]
Values = Callable[[State], Array]
"""Q₀(s, ·), over a scene's actions."""


def bonus_for(state: State, act: str, domain: Domain) -> float:
    """The author's extra reward.

    A goal earns its bonus once. Any other act earns none twice running, or for keeping a player
    who says goodbye.
    """
    bonus = dict(domain.bonus).get(act, 0.0)
    if goal := goal_of(act):
        return 0.0 if goal in state.told else bonus
    stalling = act == state.last or ("bye" in state.pending and act != "quit")
    return min(bonus, 0.0) if stalling else bonus


class RewardPolicy(BaseModel):
    """A reward on named features, with the values that planning on it gave."""

    kind: Literal["reward"] = "reward"
    discount: Annotated[float, Field(ge=0, lt=1)]
    weights: dict[str, Number]
    values: dict[str, tuple[Number, Number]]
    """For each outline: its value, and the expected value once the player has spoken from it."""

    def bind(self, domain: Domain) -> Values:
        outlines = Outlines(domain)

        def ahead(state: State, act: str) -> float:
            following = state if act == WAIT else domain.after_character(state, act)
            if following.done:
                return 0.0
            return self.values.get(outlines.of(following), (0.0, 0.0))[act == WAIT]

        def q(state: State) -> Array:
            rewards = [sum(self.rewards(state, act, domain).values()) for act in domain.actions]
            values = [ahead(state, act) for act in domain.actions]
            return np.array(rewards) + self.discount * np.array(values)

        return q

    def rewards(self, state: State, act: str, domain: Domain) -> dict[str, float]:
        """The reward of an act, feature by feature."""
        groups = features(state, Moment.of(state, domain), act, domain)
        earned = {n: self.weights[n] for group in groups for n in group if n in self.weights}
        # Cloning has no reward to plan on, so a bonus means nothing to it.
        if self.discount and (bonus := bonus_for(state, act, domain)):
            earned["bonus"] = bonus
        return earned


class TablePolicy(BaseModel):
    """What the paper's methods learn: a reward for each of its states, and the plan on it."""

    kind: Literal["table"] = "table"
    asks_task: bool
    reward: list[Number]
    advantages: list[list[Number]]
    """Q*(s, a) − V*(s), by the paper's states and actions."""

    def bind(self, domain: Domain) -> Values:
        scene = PaperScene(domain.goals, self.asks_task)
        heights, widths = {len(self.reward), len(self.advantages)}, set(map(len, self.advantages))
        if (heights, widths) != ({len(scene.states)}, {len(scene.actions)}):
            raise InputError("The model's table does not fit this scene. Run `cuetalk train`.")
        advantages = np.array(self.advantages)
        # The paper's order settles ties. Acts that it lacks rank below all of its own.
        table = np.full((len(advantages), len(domain.actions)), advantages.min() - 1)
        columns = [domain.actions.index(action) for action in scene.actions]
        table[:, columns] = advantages - 1e-6 * np.arange(len(columns))
        return lambda state: table[scene.states[scene.project(state)]].copy()

    def rewards(self, state: State, act: str, domain: Domain) -> dict[str, float]:
        """The paper rewards the state, whatever the act."""
        scene = PaperScene(domain.goals, self.asks_task)
        return {"being in this state": self.reward[scene.states[scene.project(state)]]}


Policy = Annotated[RewardPolicy | TablePolicy, Field(discriminator="kind")]
