"""Model files, and the kinds of policy that they hold. Playing one needs no SciPy.

Each scene has one, which is never used when the game has changed under it.
"""

from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from dialogues.domain.domain import Domain
from dialogues.errors import InputError
from dialogues.files.text import MEGABYTE, read_text, write_text
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.offline.fingerprints import (
    acts_fingerprint,
    demos_fingerprint,
    files_fingerprint,
    goals_fingerprint,
    others_fingerprint,
    own_demos_fingerprint,
)
from learning.offline.plain_scene import BoundPlainPolicy, plain_scene
from learning.offline.rule_policy import BoundRulePolicy, RulePolicy

Number = Annotated[float, Field(ge=-1e6, le=1e6)]

MAX_BYTES = 20 * MEGABYTE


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
        return self.as_rules(domain).bind(domain)

    def as_rules(self, domain: Domain) -> RulePolicy:
        from learning.offline.migration import migrated  # Only such a file needs it.

        return migrated(domain, self.discount, self.weights, self.values)


Policy = Annotated[RulePolicy | TablePolicy | Version1Policy, Field(discriminator="kind")]


class SceneModel(BaseModel):
    format: Literal[1, 2, 3] = 3
    method: str
    goals: str
    demos: str
    acts: str = ""
    files: str = ""
    others: str = ""
    """These five are fingerprints of the game when this was trained. Version 1 has only the first
    two. `others` is empty unless the character learned from its other scenes."""
    dialogues: int
    decisions: int
    loss: float
    situations: list[str]
    """The situations that the demonstrations cover."""
    policy: Policy
    choices: dict[str, str] = {}
    """In a scene with stated rules, the action in some situations, for the next training to
    compare."""

    def save(self, path: Path) -> None:
        unused = None if self.choices else {"choices"}
        write_text(path, self.model_dump_json(exclude=unused) + "\n")

    @classmethod
    def load(cls, path: Path) -> "SceneModel":
        try:
            return cls.model_validate_json(read_text(path, MAX_BYTES))
        except ValidationError as invalid:
            newer = any(error["loc"] == ("format",) for error in invalid.errors())
            cause = "from a newer cuetalk" if newer else "damaged"
            message = f"This model file is {cause}. Run `cuetalk train` to make it again."
            raise InputError(message, path) from None

    def fits(self, game: Game, scene_id: str) -> bool:
        """Whether it can be played. Acts, facts and hidden goals may have been added since."""
        domain = game.scene(scene_id).domain
        return self.goals == goals_fingerprint(domain) or (
            self.goals == goals_fingerprint(plain_scene(domain))
        )

    def is_fresh(self, game: Game, scene_id: str) -> bool:
        domain = game.scene(scene_id).domain
        if self.goals != goals_fingerprint(domain):
            return False
        if self.format == 1:
            specs = (*domain.acts.values(), *domain.hears.values())
            outgrown = domain.topics or any(spec.kind in ("own", "question") for spec in specs)
            shown = (one.transcript for one in own_demonstrations(game, scene_id))
            return not outgrown and self.demos == demos_fingerprint(shown)
        if self.acts != acts_fingerprint(domain):
            return False
        if self.others and self.others != others_fingerprint(game, scene_id):
            return False
        untouched = self.files == files_fingerprint(game, scene_id)
        return untouched or self.demos == own_demos_fingerprint(game, scene_id)


def own_model_path(game: Game, scene_id: str) -> Path:
    return game.path(f"model/{scene_id}.json")
