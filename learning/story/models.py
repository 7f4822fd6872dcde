"""Model files: one for each scene, and never used when the game has changed under them."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from dialogues.errors import Failure, InputError
from dialogues.files import places
from dialogues.files.text import MEGABYTE, read_text, write_text
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import own_demonstrations
from dialogues.wording.interface import Translator
from learning.story.fingerprints import (
    acts_fingerprint,
    demos_fingerprint,
    files_fingerprint,
    fingerprint,
    goals_fingerprint,
    others_fingerprint,
    own_demos_fingerprint,
)
from learning.story.plain_scene import plain_scene
from learning.story.policies import Policy

MAX_BYTES = 20 * MEGABYTE


class SceneModel(BaseModel):
    format: Literal[1, 2] = 2
    method: str
    goals: str
    demos: str
    acts: str = ""
    files: str = ""
    others: str = ""
    """These five are fingerprints of the game as it stood when this was trained. Version 1 has
    the first two, and `others` is empty unless she learned from her other scenes."""
    dialogues: int
    decisions: int
    loss: float
    situations: list[str]
    """Those that the demonstrations cover."""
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
            shown = own_demonstrations(game, scene_id)
            return self.demos == demos_fingerprint(one.transcript for one in shown)
        if self.acts != acts_fingerprint(domain):
            return False
        if self.others and self.others != others_fingerprint(game, scene_id):
            return False
        untouched = self.files == files_fingerprint(game, scene_id)
        return untouched or self.demos == own_demos_fingerprint(game, scene_id)


def own_model_path(game: Game, scene_id: str) -> Path:
    return game.path(f"model/{scene_id}.json")


def find_model(
    game: Game,
    scene_id: str,
    folder: Path | None,
    note: Callable[[str], None],
) -> SceneModel:
    """The model from `folder` if it has this scene, else the game's, retrained if it is stale."""
    t = Translator(game.language)
    if folder and (path := folder / f"{scene_id}.json").exists():
        model = SceneModel.load(path)
        if not model.fits(game, scene_id):
            message = "This model is stale: it was trained for other goals. Run `cuetalk train`."
            raise InputError(message, path)
        if not model.is_fresh(game, scene_id):
            note(t("The model {path} is stale: the demonstrations have changed.", path=path))
        return model
    path, method = own_model_path(game, scene_id), "default"
    if path.exists():
        model = SceneModel.load(path)
        if model.is_fresh(game, scene_id):
            return model
        method = model.method
    stale = t(
        "The model of scene {scene} is stale or missing, so it was retrained for this run. "
        "`cuetalk train` saves it.",
        scene=scene_id,
    )
    model = _retrained(game, scene_id, method)
    note(stale)
    return model


def _retrained(game: Game, scene_id: str, method: str) -> SceneModel:
    from importlib.metadata import version  # Slow to import, and seldom needed.

    marks = acts_fingerprint(game.scene(scene_id).domain), files_fingerprint(game, scene_id)
    name = fingerprint([version("cuetalk"), method, *marks])
    cached = places.cache() / "models" / f"{name}.json"
    with suppress(InputError):
        if (model := SceneModel.load(cached)).is_fresh(game, scene_id):
            return model
    from learning.story.training import train_scene  # Play does not otherwise need it.

    model = train_scene(game, scene_id, method)
    with suppress(Failure):
        model.save(cached)
    return model
