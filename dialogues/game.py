"""A game folder, read one scene at a time so that a long game starts as fast as a short one."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from dialogues import places
from dialogues.errors import InputError, unknown
from dialogues.schema import Character, GameFile, SceneFile, Setting
from dialogues.state import Goals
from dialogues.yamlfile import Document, Keys, Model, read_yaml

UNTRANSLATED_KEYS = frozenset(
    {"format", "id", "language", "scenes", "featured", "character", "optional", "bonus"}
    | {"kind", "colour"}
)


class _AnySetting(Setting, extra="ignore", frozen=True):
    """The part of a scene's file that every kind of game has."""


@dataclass(frozen=True)
class Scene:
    id: str
    file: SceneFile
    character: Character
    language: str

    @cached_property
    def goals(self) -> Goals:
        goals = self.file.goals
        mandatory = frozenset(name for name, goal in goals.items() if not goal.optional)
        return Goals(tuple(goals), mandatory, tuple(self.file.bonus.items()))


class Game:
    """The files of one game, in one language (by default its own)."""

    def __init__(self, folder: Path, language: str | None = None) -> None:
        if not (folder / "game.yaml").is_file():
            raise InputError("There is no game.yaml here. `cuetalk new` makes a game.", folder)
        self.folder = folder
        self._documents: dict[str, Document] = {}
        self._scenes: dict[str, Scene] = {}
        self._casts: dict[str, tuple[str, str]] = {}
        self.own_language = self.document("game.yaml").validated(GameFile).language
        self.language = language.lower() if language else self.own_language
        if self.language not in self.languages:
            raise InputError(unknown("language", self.language, self.languages))
        self.file = self.translated("game.yaml", GameFile)
        for key in ("scenes", "featured"):
            listed = getattr(self.file, key)
            for index, scene_id in enumerate(listed):
                if scene_id in listed[:index] or scene_id not in self.file.scenes:
                    message = f"List the scene {scene_id!r} under `scenes`, once."
                    raise self.document("game.yaml").error((key, index), message)

    @cached_property
    def languages(self) -> list[str]:
        found = sorted(path.name for path in self.folder.glob("translations/*") if path.is_dir())
        return list(dict.fromkeys([self.own_language, *found]))

    @property
    def shipped(self) -> bool:
        return self.folder.resolve().parent == places.GAMES.resolve()

    def path(self, relative: str) -> Path:
        """A file of the game. Links out of its folder are refused: a game is only data."""
        path = self.folder / relative
        if not path.resolve().is_relative_to(self.folder.resolve()):
            raise InputError("This links to something outside the game's folder.", path)
        return path

    def document(self, relative: str) -> Document:
        if relative not in self._documents:
            self._documents[relative] = read_yaml(self.path(relative))
        return self._documents[relative]

    def scene(self, scene_id: str) -> Scene:
        if scene_id not in self._scenes:
            self._scenes[scene_id] = self._read_scene(scene_id)
        return self._scenes[scene_id]

    def setting(self, scene_id: str) -> tuple[Setting, Character]:
        """Who talks where in a scene, for any kind of game."""
        scene = self.translated(self._scene_path(scene_id), _AnySetting)
        return scene, self._character(scene_id, scene)

    def cast(self, scene_id: str) -> tuple[str, str]:
        """The names of a scene's character and player, untranslated, as transcripts give them."""
        if scene_id not in self._casts:
            character_id = self.setting(scene_id)[0].character
            name = self.document(f"characters/{character_id}.yaml").data["name"]
            player = self.document(self._scene_path(scene_id)).validated(_AnySetting).player
            self._casts[scene_id] = (name, player)
        return self._casts[scene_id]

    def _scene_path(self, scene_id: str) -> str:
        if scene_id not in self.file.scenes:
            raise InputError(unknown("scene", scene_id, self.file.scenes))
        relative = f"scenes/{scene_id}.yaml"
        if not self.path(relative).is_file():
            keys = ("scenes", self.file.scenes.index(scene_id))
            message = f"The scene {scene_id!r} has no file. Write {relative}, or remove it here."
            raise self.document("game.yaml").error(keys, message)
        return relative

    def _character(self, scene_id: str, setting: Setting) -> Character:
        relative = f"characters/{setting.character}.yaml"
        if not self.path(relative).is_file():
            known = [path.stem for path in self.folder.glob("characters/*.yaml")]
            message = f"{unknown('character', setting.character, known)} Or write {relative}."
            raise self.document(self._scene_path(scene_id)).error(("character",), message)
        return self.translated(relative, Character)

    def _read_scene(self, scene_id: str) -> Scene:
        relative = self._scene_path(scene_id)
        file = self.translated(relative, SceneFile)
        scene = Scene(scene_id, file, self._character(scene_id, file), self.language)
        for act in file.bonus:
            if act not in scene.goals.actions:
                message = unknown("act", act, scene.goals.actions)
                raise self.document(relative).error(("bonus", act), message)
        return scene

    def translated(self, relative: str, model: type[Model]) -> Model:
        """One of the game's files, with its translation laid over it."""
        original = self.document(relative)
        checked = original.validated(model)
        translated = f"translations/{self.language}/{relative}"
        if self.language == self.own_language or not self.path(translated).is_file():
            return checked
        translation = self.document(translated)
        # An untranslated reply falls back on the language's own, not on another language's.
        base = {key: value for key, value in original.data.items() if key != "replies"}
        return translation.validated(model, _overlaid(base, translation.data, (), translation))


def _overlaid(base: Any, top: Any, keys: Keys, translation: Document) -> Any:
    if not (isinstance(base, dict) and isinstance(top, dict)):
        return top
    for key in top:
        if keys == ("goals",):
            if key not in base:
                raise translation.error((*keys, key), unknown("goal", key, base))
        elif key in UNTRANSLATED_KEYS:
            raise translation.error((*keys, key), f"{key!r} is not text. Remove it from here.")
    return base | {k: _overlaid(base.get(k), v, (*keys, k), translation) for k, v in top.items()}


def game_folder(name: str | Path | None) -> Path:
    """The folder that `--game` means: one of the user's, or a shipped game by name."""
    if name is None:
        return places.GAMES / "mission"
    shipped = str(name) in {path.name for path in places.GAMES.iterdir()}
    own = Path(name).expanduser()
    if own.name == "game.yaml":
        return own.parent
    return places.GAMES / name if shipped and not (own / "game.yaml").is_file() else own
