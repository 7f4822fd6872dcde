"""Checking a whole game. Each part is checked as far as the parts that it rests on allow."""

from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from chatbot.authoring.checks.behaviour import check_demonstrations, check_model
from chatbot.authoring.checks.findings import Findings
from chatbot.authoring.checks.portability import check_file_names
from chatbot.authoring.checks.strays import check_strays
from chatbot.authoring.checks.text import check_examples, check_picture
from chatbot.authoring.checks.translations import check_languages, check_translations
from chatbot.engine.loaded_game import LoadedGame
from chatbot.replay.scripts import read_scripts, scripts_under
from chatbot.replay.setup import Setup
from dialogues.domain.domain import Domain
from dialogues.files.yamlfile import Document, Model
from dialogues.game.domains import plain_domain
from dialogues.game.folder import GameFolder
from dialogues.game.loading import Game, listing_problems
from dialogues.game.schema import MAX_GOALS, MAX_SCENES, Character, GameFile, SceneFile, Setting


def check_game(folder: Path) -> Findings:
    checker = _Checker(GameFolder(folder))
    checker.run()
    checker.findings.settle()
    return checker.findings


class _Checker:
    def __init__(self, files: GameFolder) -> None:
        self.files, self.findings = files, Findings()
        self._noted = self.findings.errors.noted
        self._game: Game | None = None
        self._story = True

    def run(self) -> None:
        files, scenes = self.files, []
        with self._noted():
            self._game = Game(files.folder)
        if main := self._file("game.yaml", GameFile):
            self.findings.errors += listing_problems(main)
            self._story = main.text("kind") != "towninfo"
            scenes = files.scene_ids[:MAX_SCENES]
            with self._noted():
                check_languages(files, self._story, self.findings)
        for scene_id in scenes:
            with self._noted():
                self._scene(scene_id)
        self._unlisted(scenes)
        with self._noted():
            check_file_names(files, self.findings)
        if self._game:
            with self._noted():
                self._scripts(self._game)
        for folder in filter(None, (files, self._game)):
            self.findings.warnings += (one for read in folder.documents_read for one in read.doubts)

    def _file(self, relative: str, model: type[Model]) -> Document | None:
        """A file checked with its translations. None if it cannot be read at all."""
        document = None
        with self._noted():
            document = self.files.document(relative)
            check_picture(document, self.findings)
            document.validated(model)
            check_translations(self.files, relative, model, self.findings)
            return document
        with self._noted():
            check_translations(self.files, relative, None, self.findings)
        return document

    def _scene(self, scene_id: str) -> None:
        relative = self.files.scene_file(scene_id)
        scene = self._file(relative, SceneFile if self._story else Setting)
        if scene is None:
            return
        named = False
        if scene.text("character"):
            with self._noted():
                character = self._file(self.files.character_file(scene_id), Character)
                named = bool(character and character.text("name"))
        if not self._story:
            self._town(scene_id)
        elif domain := self._domain(scene_id, scene):
            check_examples(self.files, relative, self.findings)
            sound = named and check_demonstrations(self.files, scene_id, domain, self.findings)
            if self._game and sound:
                check_model(self._game, scene_id, self.findings)

    def _domain(self, scene_id: str, scene: Document) -> Domain | None:
        if self._game:
            with self._noted():
                return self._game.scene(scene_id).domain
        return _goals(scene)

    def _town(self, scene_id: str) -> None:
        """A tourist office has no demonstrations. Opening it reads its venues and its model."""
        if self._game:
            LoadedGame(self._game, note=self._warn).scene(scene_id)

    def _warn(self, message: str) -> None:
        self.findings.warnings.add(self.files.document("game.yaml").error(("kind",), message))

    def _unlisted(self, scenes: list[str]) -> None:
        """Files that no scene leads to are checked too, since they are meant to be used."""
        unused: list[str] = []
        with self._noted():
            unused = check_strays(self.files, scenes, self.findings)
        for relative in unused:
            is_scene = relative.startswith("scenes/")
            self._file(relative, (SceneFile if self._story else Setting) if is_scene else Character)

    def _scripts(self, game: Game) -> None:
        setup = Setup(game.folder, games={(game.folder, None): game})
        for path in scripts_under(game.path("replays")):
            with self._noted():
                read_scripts(path, setup)


def _goals(scene: Document) -> Domain | None:
    """As much as a scene's file says of its goals, even if the file has mistakes."""
    names = tuple(scene.section("goals"))
    optional = {name for name in names if _is_true(scene.text("goals", name, "optional"))}
    return plain_domain(names, frozenset(names) - optional) if 0 < len(names) <= MAX_GOALS else None


def _is_true(text: str) -> bool:
    try:
        return TypeAdapter(bool).validate_python(text or False)
    except ValidationError:
        return True  # Whoever wrote the key most likely meant that.
