"""Which model plays a scene: a given folder's, the game's own, or one trained on the spot."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from dialogues.errors import Failure, InputError
from dialogues.files import places
from dialogues.game.loading import Game
from dialogues.wording.interface import Translator
from learning.offline.fingerprints import acts_fingerprint, files_fingerprint, fingerprint
from learning.offline.models import SceneModel, own_model_path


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
    from learning.offline.training import train_scene  # Play does not otherwise need it.

    model = train_scene(game, scene_id, method)
    with suppress(Failure):
        model.save(cached)
    return model
