"""What lives as long as a game's files: scenes, trained models and listeners.

Each is made when first needed and never changes, so any number of players and conversations
share it, in any mix of languages and threads. An edit to the files makes another `LoadedGame`.
"""

import sys
import threading
from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from chatbot.engine.scene import GameKind, Listening, PlayableScene, Sources
from chatbot.store.published import Published, read_published
from dialogues.files import places
from dialogues.files.text import printable
from dialogues.game.loading import Game
from dialogues.understanding.encoder import load_encoder

if TYPE_CHECKING:
    from dialogues.care.screening import Screener
    from dialogues.understanding.encoder import Encoder

LISTENERS_KEPT = 32
_READING_AGAIN = threading.Lock()


def note_on_stderr(message: str) -> None:
    print(printable(message), file=sys.stderr)


class LoadedGame:
    def __init__(
        self,
        files: Game,
        model: Path | None = None,
        venues: Sequence[Path] = (),
        cache: Path | None = None,
        note: Callable[[str], None] = note_on_stderr,
    ) -> None:
        """`cache` stands in for the user's own, which a test must leave alone.

        `note` is told what whoever runs the game should know, such as a stale model.
        What concerns one player goes to `Player.news`.
        """
        self.id, self.folder, self.scene_ids = files.file.id, files.folder, files.file.scenes
        self.language, self.sources, self.note = files.language, Sources(model, venues), note
        # By name, so that starting one kind of game does not import the others.
        self.kind: GameKind = import_module(f"chatbot.engine.kinds.{files.file.kind}").KIND(
            self.sources
        )
        self.published = read_published(model, files)
        self.stamps: dict[tuple[str, str], int] = {}
        """How the files of each scene and language stood when it was first played."""
        self._cache = cache
        self._files = {files.language: files}
        self._scenes: dict[str, dict[str, PlayableScene]] = {}
        self._listener = lru_cache(LISTENERS_KEPT)(self._make_listener)
        self._locks: dict[object, threading.Lock] = {}
        self._newer: LoadedGame | None = None
        self._encoder: Encoder | None = None
        self._encoder_sought = False
        self._screeners: dict[str, Screener] = {}

    @property
    def latest(self) -> "LoadedGame":
        """This game, or the last edit of it that anyone has read."""
        game = self
        while game._newer:
            game = game._newer
        return game

    def files(self, language: str | None = None) -> Game:
        """The game's files in a language, by default the one that it was loaded in."""
        language = language or self.language
        if language not in self._files:
            files = Game(self.folder, language)
            self._files[language] = self._files.setdefault(files.language, files)
        return self._files[language]

    def scene(self, scene_id: str, language: str | None = None) -> PlayableScene:
        files = self.files(language)
        files.setting(scene_id)
        versions = self._scenes.setdefault(scene_id, {})
        if files.language not in versions:
            with self._lock(scene_id), places.cache_moved(self._cache):
                if files.language not in versions:
                    versions[files.language] = self.kind.scene(files, scene_id, self.note)
        return versions[files.language]

    def find(self, scene_id: str) -> PlayableScene | None:
        """A scene in whichever language is at hand, or None if the game no longer has it."""
        if scene_id not in self.scene_ids:
            return None
        return next(iter(self._scenes.get(scene_id, {}).values()), None) or self.scene(scene_id)

    def listener(
        self, scene: PlayableScene, encoder: "Encoder | None", patience: float
    ) -> Listening:
        """All players share it. While it is being made, only those in its scene wait."""
        with self._lock(scene):
            return self._listener(scene, encoder, patience)

    def screener(self, language: str) -> "Screener":
        from dialogues.care.screening import Screener  # The first frame does not wait for it.

        if language not in self._screeners:
            self._screeners.setdefault(
                language, Screener(self.files(language), self.sources.venues)
            )
        return self._screeners[language]

    def encoder(self) -> "Encoder | None":
        """The sentence encoder, if it is on disk."""
        with self._lock(load_encoder):
            if not self._encoder_sought:
                self.use_encoder(load_encoder(self.note))
            return self._encoder

    def use_encoder(self, encoder: "Encoder | None") -> None:
        """Take up an encoder that has just been downloaded."""
        self._encoder, self._encoder_sought = encoder, True

    def read_again(self, scene_id: str, language: str, stamp: int) -> bool:
        """Make the files as they now stand the `latest`. False if that had already been done.

        A mistake in the scene raises InputError, and changes nothing.
        """
        with _READING_AGAIN:
            last = self.latest
            if last.stamps.get((scene_id, language)) == stamp:
                return False
            files = Game(self.folder, self.language)
            game = LoadedGame(files, *self.sources, self._cache, self.note)
            for _ in game.scene(scene_id, language).speech.wordings():  # This reads the topics.
                pass
            if last._encoder:
                game.use_encoder(last._encoder)
            game.stamps[scene_id, language], last._newer = stamp, game
            return True

    def teach_everyone(self, published: Published) -> None:
        """Make the `latest` a game whose characters start from these lessons."""
        with _READING_AGAIN:
            last = self.latest
            game = copy(last)  # Lessons change no scene or listener, so those are shared.
            game.published, last._newer = published, game

    def _lock(self, key: object) -> threading.Lock:
        return self._locks.setdefault(key, threading.Lock())

    def _make_listener(
        self, scene: PlayableScene, encoder: "Encoder | None", patience: float
    ) -> Listening:
        with places.cache_moved(self._cache):
            return scene.hearing.listener(encoder, patience)
