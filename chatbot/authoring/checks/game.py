"""Checking a whole game. A mistake in one file stops only the checks that depend on that file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from chatbot.authoring.checks.behaviour import check_model
from chatbot.authoring.checks.demonstrations import check_demonstrations
from chatbot.authoring.checks.file_names import check_portable_names, check_unused_files
from chatbot.authoring.checks.findings import Findings
from chatbot.authoring.checks.follow_up_questions import unanswered_mentions, unexplained_terms
from chatbot.authoring.checks.ideas import unfit_ideas
from chatbot.authoring.checks.reachability import unreachable
from chatbot.authoring.checks.rules import RuleReach, contradicted_rules, unanswered_acts
from chatbot.authoring.checks.text import (
    check_braces,
    check_examples,
    check_pictures,
    check_truncated_text,
    fact_placeholders,
)
from chatbot.authoring.checks.translations import check_languages, check_translations
from chatbot.authoring.scene_workers import scene_results
from chatbot.engine.loaded_game import LoadedGame
from chatbot.replay.scripts import read_scripts, scripts_under
from chatbot.replay.setup import Setup
from dialogues.domain.domain import Domain
from dialogues.errors import InputError, unknown
from dialogues.files.yamlfile import Document, Keys, Model
from dialogues.game.domains import plain_domain
from dialogues.game.folder import GameFolder
from dialogues.game.loading import Game, listing_problems
from dialogues.game.schema import (
    MAX_GOALS,
    MAX_SCENES,
    Character,
    GameFile,
    SceneFile,
    Setting,
    TopicsFile,
)
from dialogues.language_names import SOURCE, fallbacks
from dialogues.transcripts.demonstrations import Demonstration
from dialogues.understanding.encoder import load_encoder


def check_game(folder: Path) -> Findings:
    checker = _Checker(GameFolder(folder))
    checker.run()
    checker.findings.drop_duplicates()
    return checker.findings


class _Checker:
    def __init__(self, files: GameFolder) -> None:
        self.files, self.findings = files, Findings()
        self._noted = self.findings.errors.noted
        self._game: Game | None = None
        self._is_story = True
        self._model_checks: dict[str, Callable[[Game, str], tuple[Findings, set[str] | None]]] = {}
        self._said: dict[str, set[str]] = {}
        """The acts that the character was seen to choose, in each scene that could be played."""
        self._idle_rules: dict[tuple[Path | None, Keys], InputError | None] = {}
        """Why each stated rule can never fire, or None if it can in some scene."""

    def run(self) -> None:
        files, scenes = self.files, []
        with self._noted():
            self._game = Game(files.folder)
        if main := self._check_file("game.yaml", GameFile):
            self.findings.errors += listing_problems(main)
            self._is_story = main.text("kind") != "towninfo"
            scenes = files.scene_ids[:MAX_SCENES]
            with self._noted():
                check_languages(files, self._is_story, self.findings)
        for scene_id in scenes:
            with self._noted():
                self._check_scene(scene_id)
        if self._game:
            self._check_models(self._game)
        self.findings.warnings += filter(None, self._idle_rules.values())
        self._check_unused(scenes)
        with self._noted():
            check_portable_names(files, self.findings)
        if self._game:
            with self._noted():
                self._check_scripts(self._game)
        if self._is_story:
            self._check_text()
        if self._game and len(self._said) == len(scenes):
            self.findings.warnings += unreachable(self._game, self._said)
        for folder in filter(None, (files, self._game)):
            for document in folder.documents_read:
                check_truncated_text(document, self.findings)

    def _check_file(self, relative: str, model: type[Model]) -> Document | None:
        """Check a file and its translations. Returns None if it cannot be read at all."""
        document = None
        with self._noted():
            document = self.files.document(relative)
            check_pictures(document, self.findings)
            document.validated(model)
            check_translations(self.files, relative, model, self.findings)
            return document
        with self._noted():
            check_translations(self.files, relative, None, self.findings)
        return document

    def _check_scene(self, scene_id: str) -> None:
        relative = self.files.scene_file(scene_id)
        scene = self._check_file(relative, SceneFile if self._is_story else Setting)
        if scene is None:
            return
        named = False
        if scene.text("character"):
            with self._noted():
                character = self._check_file(self.files.character_file(scene_id), Character)
                named = bool(character and character.text("name"))
        if not self._is_story:
            self._check_towninfo(scene_id)
        elif domain := self._domain(scene_id, scene):
            check_examples(self.files, relative, self.findings)
            if self._game:
                with self._noted():
                    self.findings.warnings += unfit_ideas(self._game, scene_id)
            files = self._game or self.files
            shown = check_demonstrations(files, scene_id, domain, self.findings) if named else None
            if self._game and shown is not None:
                game = self._game
                stated = self._check_rules(game, scene_id, shown) if domain.rules else set()
                self._model_checks[scene_id] = partial(check_model, shown=shown, stated=stated)

    def _check_models(self, game: Game) -> None:
        results = scene_results(game, self._model_checks)
        for scene_id, (findings, said) in zip(self._model_checks, results, strict=True):
            self.findings.extend(findings)
            if said is not None:
                self._said[scene_id] = said

    def _check_rules(self, game: Game, scene_id: str, shown: list[Demonstration]) -> set[str]:
        """Returns the acts that the files have the character say, which a playtest may miss."""
        scene = game.scene(scene_id)
        reach = RuleReach(game, scene, shown)
        for number, place in enumerate(scene.rule_places):
            error = place.error(f"This rule can never fire: {reach.causes.get(number)}.")
            # A character's rule may be overruled in one scene, and still serve in another.
            key = error.path, place.keys
            if number in reach.causes:
                self._idle_rules.setdefault(key, error)
            else:
                self._idle_rules[key] = None
        self.findings.warnings += contradicted_rules(scene, shown)
        if any(one.decisions for one in shown):
            return reach.said
        self.findings.warnings += unanswered_acts(scene)
        return reach.said | reach.usual_answers()

    def _domain(self, scene_id: str, scene: Document) -> Domain | None:
        if self._game:
            with self._noted():
                return self._game.scene(scene_id).domain
        # Without the scene's own acts, every line that uses one would seem wrong too.
        return (
            None if any(map(_declares_acts, self.files.documents_read)) else _domain_of_goals(scene)
        )

    def _check_text(self) -> None:
        """Check the topics in every language, the placeholders, and the unexplained terms."""
        files, game = self.files, self._game
        for relative in files.topic_files:
            with self._noted():
                check_translations(files, relative, TopicsFile, self.findings)
        if game:
            for language in game.languages:
                with self._noted():
                    own_language = language == game.language
                    self._check_topics(game if own_language else Game(files.folder, language))
        documents = files.documents_read
        facts = {name for document in documents for name in fact_placeholders(document)}
        for document in documents:
            check_braces(document, facts, self.findings)
        if game and not self.findings.errors:
            translations = files.folder / "translations"
            own = [one for one in documents if not one.path.is_relative_to(translations)]
            encoder = load_encoder() if fallbacks(game.language)[-1] == SOURCE else None
            self.findings.notes += unexplained_terms(
                game, own, encoder.is_common if encoder else None
            )
            self.findings.notes += unanswered_mentions(game)

    def _check_topics(self, game: Game) -> None:
        for scene_id in game.scene_ids[:MAX_SCENES]:
            with self._noted():
                scene = game.scene(scene_id)
                known, added = scene.domain.names("player"), game.added_examples(scene_id)
                for act in added.keys() - known:
                    examples = game.document(game.examples_file(scene_id))
                    self.findings.warnings.add(examples.error((act,), unknown("act", act, known)))

    def _check_towninfo(self, scene_id: str) -> None:
        """A TownInfo scene has no demonstrations. Loading it checks its venues and its model."""
        if self._game:
            LoadedGame(self._game, note=self._warn).scene(scene_id)

    def _warn(self, message: str) -> None:
        self.findings.warnings.add(self.files.document("game.yaml").error(("kind",), message))

    def _check_unused(self, scenes: list[str]) -> None:
        """Files that no scene leads to are checked too, since they are meant to be used."""
        unused: list[str] = []
        with self._noted():
            unused = check_unused_files(self.files, scenes, self.findings)
        for relative in unused:
            is_scene = relative.startswith("scenes/")
            self._check_file(
                relative, (SceneFile if self._is_story else Setting) if is_scene else Character
            )

    def _check_scripts(self, game: Game) -> None:
        setup = Setup(game.folder, games={(game.folder, None): game})
        for path in scripts_under(game.path("replays")):
            with self._noted():
                read_scripts(path, setup)


def _declares_acts(document: Document) -> bool:
    return any(map(document.data.get, ("acts", "hears", "questions", "topics", "facts", "rules")))


def _domain_of_goals(scene: Document) -> Domain | None:
    """A domain with only the scene's goals, which can be read even from a file with mistakes."""
    names = tuple(scene.section("goals"))
    optional = {name for name in names if _is_true(scene.text("goals", name, "optional"))}
    return plain_domain(names, frozenset(names) - optional) if 0 < len(names) <= MAX_GOALS else None


def _is_true(text: str) -> bool:
    try:
        return TypeAdapter(bool).validate_python(text or False)
    except ValidationError:
        return True  # Whoever wrote the key most likely meant that.
