"""Trained policies, as they are stored and played. Playing one needs no SciPy."""

from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field

from dialogues.domain.domain import Domain
from dialogues.errors import InputError
from learning.offline.feature_policy import FeaturePolicy, Number
from learning.offline.rule_policy import RulePolicy
from learning.research.paper_state import PaperScene
from learning.research.plain_scene import PlainBehaviour, plain_scene


class TablePolicy(BaseModel):
    """What the paper's methods learn: a reward for each of its states, and the plan on it."""

    kind: Literal["table"] = "table"
    asks_task: bool
    reward: list[Number]
    advantages: list[list[Number]]
    """Q*(s, a) − V*(s), by the paper's states and actions."""

    def bind(self, domain: Domain) -> PlainBehaviour:
        plain = plain_scene(domain)
        scene = PaperScene(plain.goals, self.asks_task)
        heights, widths = {len(self.reward), len(self.advantages)}, set(map(len, self.advantages))
        if (heights, widths) != ({len(scene.states)}, {len(scene.actions)}):
            raise InputError("The model's table does not fit this scene. Run `cuetalk train`.")
        advantages = np.array(self.advantages)
        # The paper's order settles ties. Acts that it lacks rank below all of its own.
        table = np.full((len(advantages), len(plain.actions)), advantages.min() - 1)
        columns = [plain.actions.index(action) for action in scene.actions]
        table[:, columns] = advantages - 1e-6 * np.arange(len(columns))
        return PlainBehaviour(
            self.bind, domain, plain, lambda s: table[scene.states[scene.project(s)]]
        )


Policy = Annotated[RulePolicy | TablePolicy | FeaturePolicy, Field(discriminator="kind")]
