"""A game folder, read one scene at a time so that a long game starts as fast as a short one."""

import hashlib
from collections.abc import Sequence
from copy import copy
from functools import cached_property, reduce
from itertools import takewhile
from pathlib import Path

from pydantic import ConfigDict

from dialogues.errors import InputError, unknown
from dialogues.files import places
from dialogues.files.problems import Problems
from dialogues.files.yamlfile import Document, Model
from dialogues.game.added_topics import AddedTopic
from dialogues.game.folder import GameFolder
from dialogues.game.layers import GameTopics, Layer, Place, merged
from dialogues.game.pack_files import read_pack
from dialogues.game.plot import Plot
from dialogues.game.scene import Scene
from dialogues.game.schema import (
    MAX_SCENES,
    Character,
    ExamplesFile,
    GameFile,
    SceneFile,
    Setting,
    TopicsFile,
)
from dialogues.game.translations import laid_under, overlaid
from dialogues.language_names import matching
from dialogues.language_packs import default_player, pack_of, with_pack


class _AnySetting(Setting):
    """The part of a scene's file that every kind of game has."""

    model_config = ConfigDict(extra="ignore")


class Game(GameFolder):
    """The files of one game, checked, in one language (by default its own)."""

    def __init__(self, folder: Path, language: str | None = None) -> None:
        super().__init__(folder)
        self._scenes: dict[str, Scene] = {}
        self._layers: dict[tuple[str, type], Layer] = {}
        self.added_topics: tuple[AddedTopic, ...] = ()
        self._original: Game | None = None
        self.own_language = self.document("game.yaml").validated(GameFile).language
        self.language = self.own_language
        if language:
            if not (closest := matching(language, self.languages)):
                raise InputError(unknown("language", language, self.languages))
            self.language = closest[0]
        self.language = with_pack(self.language, read_pack(self, self.language))
        self.file = self.translated("game.yaml", GameFile)
        listing_problems(self.document("game.yaml")).raise_any()

    @cached_property
    def languages(self) -> list[str]:
        return list(dict.fromkeys([self.own_language, *self.translations]))

    @property
    def next_language(self) -> str:
        """The one after this, going round. Empty if the game has only one."""
        languages, at = self.languages, self.languages.index(self.language)
        return languages[(at + 1) % len(languages)] if languages[1:] else ""

    @property
    def original(self) -> "Game":
        """The game as its files have it, without added topics."""
        return self._original or self

    def with_topics(self, added: tuple[AddedTopic, ...]) -> "Game":
        """The game with these added topics and no others. Scenes that stay the same are shared."""
        if not added:
            return self.original
        game = copy(self.original)
        game.added_topics, game._original = added, self.original
        scenes = self._scenes.copy().items()
        game._scenes = {name: s for name, s in scenes if s.added_topics == game._added_to(s)}
        return game

    def _added_to(self, scene: Scene) -> tuple[AddedTopic, ...]:
        return tuple(t for t in self.added_topics if t.character in ("", scene.file.character))

    def scene(self, scene_id: str) -> Scene:
        if scene_id not in self._scenes:
            self._scenes.setdefault(scene_id, self._read_scene(scene_id))
        return self._scenes[scene_id]

    def setting(self, scene_id: str) -> tuple[Setting, Character]:
        """Who talks where in a scene, for any kind of game."""
        relative = self.scene_file(scene_id)
        scene = self._layers.get((relative, SceneFile)) or self.layer(relative, _AnySetting)
        return scene.file, self.translated(self.character_file(scene_id), Character)

    def character(self, character_id: str) -> Character:
        if character_id not in self.character_ids:
            raise InputError(unknown("character", character_id, self.character_ids))
        return self.translated(f"characters/{character_id}.yaml", Character)

    def cast(self, scene_id: str) -> tuple[str, str]:
        self.setting(scene_id)
        return super().cast(scene_id)

    @cached_property
    def plot(self) -> Plot:
        layer = self.layer("game.yaml", GameFile)._replace(shared=True)
        first = self.scene_file(self.file.scenes[0])
        # Narration outside any scene calls the player by the name that the first scene gives.
        return Plot(layer, lambda: self.translated(first, _AnySetting).player, self.language)

    def _read_scene(self, scene_id: str) -> Scene:
        if self._original:
            original = self._original.scene(scene_id)
            return original.with_topics(added) if (added := self._added_to(original)) else original
        scene = self.layer(self.scene_file(scene_id), SceneFile)
        character = self.layer(self.character_file(scene_id), Character)
        topics = (lambda: self._topics) if self.topic_files else None
        examples = self.added_examples(scene_id)
        layers = self.plot, character, scene
        return Scene(scene_id, self.language, *layers, self.character, topics, examples)

    def examples_file(self, scene_id: str) -> str:
        folder = "" if self.language == self.own_language else f"translations/{self.language}/"
        return f"{folder}examples/{scene_id}.yaml"

    def added_examples(self, scene_id: str) -> dict[str, list[str]]:
        relative = self.examples_file(scene_id)
        return self.document(relative).validated(ExamplesFile).root if self.has(relative) else {}

    @cached_property
    def _topics(self) -> GameTopics:
        layers = [self.layer(relative, TopicsFile) for relative in self.topic_files]
        known = self.character_ids
        for file, place, _ in layers:
            if file.character and file.character not in known:
                raise place.at("character").error(unknown("character", file.character, known))
        shared = [layer._replace(shared=True) for layer in layers if not layer.file.character]
        return GameTopics(merged([self.plot.layer, *shared], "topics"), layers)

    def forget_topic_files(self) -> None:
        """Free what was parsed of topics/. It is parsed again if a scene has no stored topics."""
        for scene in list(self._scenes.values()):
            if scene.stored_topics is not None:
                scene.use_stored_topics(scene.stored_topics)
        vars(self).pop("_topics", None)
        for relative in self.topic_files:
            self._layers.pop((relative, TopicsFile), None)
            for name in self._versions(relative):
                self.forget_document(name)

    def translated(self, relative: str, model: type[Model]) -> Model:
        """One of the game's files, with its translation laid over it."""
        return self.layer(relative, model).file

    def layer(self, relative: str, model: type[Model]) -> Layer:
        if not (layer := self._layers.get((relative, model))):
            documents = tuple(map(self.document, self._versions(relative)))
            file = documents[-1].validated(model)
            if len(documents) > 1:
                file = overlaid(documents[-1], reduce(laid_under, documents[:-1]), model)
            if pack_of(self.language) and isinstance(file, Setting):
                named = "player" in file.model_fields_set
                player = file.player if named else default_player(self.language)
                file = file.model_copy(update={"player": player})
            layer = self._layers.setdefault((relative, model), Layer(file, Place(documents)))
        return layer

    def digest(self, scene_ids: Sequence[str]) -> str:
        """Of the bytes of every file that these scenes may be built from. None is parsed."""
        scenes = (f"scenes/{scene_id}.yaml" for scene_id in scene_ids)
        characters = (f"characters/{name}.yaml" for name in self.character_ids)
        examples = map(self.examples_file, scene_ids)
        found = hashlib.sha256()
        for relative in ("game.yaml", *scenes, *examples, *characters, *self.topic_files):
            try:
                for name in filter(self.has, self._versions(relative)):
                    content = self.content(name)
                    found.update(ascii((name, len(content))).encode() + content)
            except InputError as error:  # It stops only the scenes that need this file.
                found.update(ascii((relative, error.message)).encode())
        return found.hexdigest()

    def _versions(self, relative: str) -> list[str]:
        """A file's translations, the closest to the language first, and then the file itself."""
        closest = matching(self.language, self.languages)
        codes = takewhile(lambda code: code != self.own_language, closest)
        return [*filter(self.has, (f"translations/{code}/{relative}" for code in codes)), relative]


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


def game_folder(name: str | Path | None) -> Path:
    """The folder that `--game` means: one of the user's, or a shipped game by name."""
    if name is None:
        return places.GAMES / "mission"
    shipped = str(name) in {path.name for path in places.GAMES.iterdir()}
    own = Path(name).expanduser()
    if own.name == "game.yaml":
        return own.parent
    return places.GAMES / name if shipped and not (own / "game.yaml").is_file() else own
