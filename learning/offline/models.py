"""Model files: one for each scene, and never used when the game has changed under them."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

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
from learning.offline.plain_scene import plain_scene
from learning.offline.policies import Policy

MAX_BYTES = 20 * MEGABYTE


class SceneModel(BaseModel):
    format: Literal[1, 2] = 2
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

    def save(self, path: Path) -> None:
        write_text(path, self.model_dump_json() + "\n")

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
