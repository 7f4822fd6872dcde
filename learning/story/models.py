"""Model files: one for each scene, and never used when the game has changed under them."""

import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from dialogues.domain.domain import Domain
from dialogues.errors import Failure, InputError
from dialogues.files import places
from dialogues.files.text import MEGABYTE, read_text, write_text
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import Demonstration, own_demonstrations
from dialogues.wording.interface import Translator
from learning.story.policies import Policy

MAX_BYTES = 20 * MEGABYTE


class SceneModel(BaseModel):
    format: Literal[1] = 1
    method: str
    goals: str
    demos: str
    """With `goals`, fingerprints of the game as it stood when this was trained."""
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

    def is_fresh(self, game: Game, scene_id: str) -> bool:
        return (self.goals, self.demos) == _fingerprints(game, scene_id)


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, default=sorted).encode()).hexdigest()[:16]


def goals_fingerprint(domain: Domain) -> str:
    return fingerprint([domain.goals, domain.mandatory, sorted(domain.bonus)])


def demos_fingerprint(demonstrations: Sequence[Demonstration]) -> str:
    """Of the acts alone: rewording a line calls for no retraining."""
    turns = (one.transcript.turns for one in demonstrations)
    return fingerprint([[(turn.by, turn.acts, turn.unsure) for turn in one] for one in turns])


def _fingerprints(game: Game, scene_id: str) -> tuple[str, str]:
    domain = goals_fingerprint(game.scene(scene_id).domain)
    return domain, demos_fingerprint(own_demonstrations(game, scene_id))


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
    goals, demos = _fingerprints(game, scene_id)
    if folder and (path := folder / f"{scene_id}.json").exists():
        model = SceneModel.load(path)
        if model.goals != goals:
            message = "This model is stale: it was trained for other goals. Run `cuetalk train`."
            raise InputError(message, path)
        if model.demos != demos:
            note(t("The model {path} is stale: the demonstrations have changed.", path=path))
        return model
    path, method = own_model_path(game, scene_id), "default"
    if path.exists():
        model = SceneModel.load(path)
        if (model.goals, model.demos) == (goals, demos):
            return model
        method = model.method
    from importlib.metadata import version  # Slow to import, and seldom needed.

    stale = t(
        "The model of scene {scene} is stale or missing, so it was retrained for this run. "
        "`cuetalk train` saves it.",
        scene=scene_id,
    )
    name = fingerprint([version("cuetalk"), method, goals, demos])
    model = _retrained(game, scene_id, method, places.cache() / "models" / f"{name}.json")
    note(stale)
    return model


def _retrained(game: Game, scene_id: str, method: str, cached: Path) -> SceneModel:
    with suppress(InputError):
        return SceneModel.load(cached)
    from learning.story.training import (
        train_scene,  # Imports SciPy, which play does not otherwise need.
    )

    model = train_scene(game, scene_id, method)
    with suppress(Failure):
        model.save(cached)
    return model
