"""The kinds of policy that a model file can hold. Playing one needs no SciPy."""

from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field

from dialogues.domain.domain import Domain
from dialogues.errors import InputError
from learning.offline.plain_scene import BoundPlainPolicy, plain_scene
from learning.offline.rule_policy import BoundRulePolicy, RulePolicy

Number = Annotated[float, Field(ge=-1e6, le=1e6)]


class TablePolicy(BaseModel):
    """What the first paper's methods learn: a reward for each of its states, and the best
    policy."""

    kind: Literal["table"] = "table"
    asks_task: bool
    reward: list[Number]
    advantages: list[list[Number]]
    """Q*(s, a) − V*(s), by the paper's states and actions."""

    def bind(self, domain: Domain) -> BoundPlainPolicy:
        from learning.research.paper_state import PaperScene  # Only the paper's models need it.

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
        return BoundPlainPolicy(
            self.bind, domain, plain, lambda s: table[scene.states[scene.project(s)]]
        )


class Version1Policy(BaseModel):
    """What a version 1 model holds: a reward on named features. It is migrated to rules."""

    kind: Literal["reward"] = "reward"
    discount: Annotated[float, Field(ge=0, lt=1)]
    weights: dict[str, Number]
    values: dict[str, tuple[Number, Number]]
    """For each coarse state: its value, and the expected value once the player has spoken."""

    def bind(self, domain: Domain) -> BoundRulePolicy:
        from learning.offline.migration import migrated  # Only such a file needs it.

        return migrated(domain, self.discount, self.weights, self.values).bind(domain)


Policy = Annotated[RulePolicy | TablePolicy | Version1Policy, Field(discriminator="kind")]
