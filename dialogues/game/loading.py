"""A game folder, read one scene at a time so that a long game starts as fast as a short one."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import ConfigDict

from dialogues.domain.state import Goals
from dialogues.errors import InputError, unknown
from dialogues.files import places
from dialogues.files.problems import MAX_PROBLEMS, Problems
from dialogues.files.yamlfile import Document, Model
from dialogues.game.folder import GameFolder
from dialogues.game.schema import MAX_SCENES, Character, GameFile, SceneFile, Setting
from dialogues.game.translations import overlaid


class _AnySetting(Setting):
    """The part of a scene's file that every kind of game has."""

    model_config = ConfigDict(extra="ignore")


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


class Game(GameFolder):
    """The files of one game, checked, in one language (by default its own)."""

    def __init__(self, folder: Path, language: str | None = None) -> None:
        super().__init__(folder)
        self._scenes: dict[str, Scene] = {}
        self._settings: dict[str, tuple[Setting, Character]] = {}
        self.own_language = self.document("game.yaml").validated(GameFile).language
        self.language = self.own_language
        if language:
            by_code = {code.lower(): code for code in self.languages}
            if language.lower() not in by_code:
                raise InputError(unknown("language", language, self.languages))
            self.language = by_code[language.lower()]
        self.file = self.translated("game.yaml", GameFile)
        listing_problems(self.document("game.yaml")).raise_any()

    @cached_property
    def languages(self) -> list[str]:
        return list(dict.fromkeys([self.own_language, *self.translations]))

    def scene(self, scene_id: str) -> Scene:
        if scene_id not in self._scenes:
            self._scenes[scene_id] = self._read_scene(scene_id)
        return self._scenes[scene_id]

    def setting(self, scene_id: str) -> tuple[Setting, Character]:
        """Who talks where in a scene, for any kind of game."""
        if scene_id not in self._settings:
            scene = self.translated(self.scene_file(scene_id), _AnySetting)
            character = self.translated(self.character_file(scene_id), Character)
            self._settings[scene_id] = scene, character
        return self._settings[scene_id]

    def cast(self, scene_id: str) -> tuple[str, str]:
        self.setting(scene_id)
        return super().cast(scene_id)

    def _read_scene(self, scene_id: str) -> Scene:
        relative = self.scene_file(scene_id)
        file = self.translated(relative, SceneFile)
        scene = Scene(scene_id, file, self.setting(scene_id)[1], self.language)
        bonus_problems(self.document(relative), scene.goals).raise_any()
        return scene

    def translated(self, relative: str, model: type[Model]) -> Model:
        """One of the game's files, with its translation laid over it."""
        original = self.document(relative)
        checked = original.validated(model)
        translated = f"translations/{self.language}/{relative}"
        if self.language == self.own_language or not self.path(translated).is_file():
            return checked
        return overlaid(original, self.document(translated), model)


def listing_problems(game: Document) -> Problems:
    """Scenes that game.yaml lists twice, or features without listing."""
    problems, scenes = Problems(), game.texts("scenes")
    for key in ("scenes", "featured"):
        seen = set()
        for index, scene_id in enumerate(game.texts(key)[:MAX_SCENES]):
            if scene_id in seen:
                problems.add(game.error((key, index), f"List the scene {scene_id!r} only once."))
            elif scenes and scene_id not in scenes:
                problems.add(game.error((key, index), unknown("scene", scene_id, scenes)))
            seen.add(scene_id)
    return problems


def bonus_problems(scene: Document, goals: Goals) -> Problems:
    strays = [act for act in scene.section("bonus") if act not in goals.actions][:MAX_PROBLEMS]
    return Problems(scene.error(("bonus", a), unknown("act", a, goals.actions)) for a in strays)


def game_folder(name: str | Path | None) -> Path:
    """The folder that `--game` means: one of the user's, or a shipped game by name."""
    if name is None:
        return places.GAMES / "mission"
    shipped = str(name) in {path.name for path in places.GAMES.iterdir()}
    own = Path(name).expanduser()
    if own.name == "game.yaml":
        return own.parent
    return places.GAMES / name if shipped and not (own / "game.yaml").is_file() else own
