"""What lives as long as a game's files: scenes, trained models and listeners.

Each is made when first needed and never changes, so any number of players and conversations
share it, in any mix of languages. An edit to the files makes another `LoadedGame`.
"""

import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from chatbot.engine.options import Options
from chatbot.engine.scene import GameKind, Listen, PlayableScene, Sources
from chatbot.store.published import read_published
from dialogues.files import places
from dialogues.files.text import printable
from dialogues.game.loading import Game
from dialogues.understanding.encoder import load_encoder

if TYPE_CHECKING:
    from dialogues.care.screening import Screener
    from dialogues.understanding.encoder import Encoder

LISTENERS_KEPT = 32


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

        `note` is told what a user should know but need not act on, such as a stale model.
        """
        self.id, self.folder, self.scene_ids = files.file.id, files.folder, files.file.scenes
        self.language, self.sources, self.note = files.language, Sources(model, venues), note
        # By name, so that starting one kind of game does not import the others.
        self.kind: GameKind = import_module(f"chatbot.engine.kinds.{files.file.kind}").KIND(
            self.sources
        )
        self.published = read_published(model, files)
        self.stamps: dict[PlayableScene, int] = {}
        """How the files of each scene stood when it was first played."""
        self._cache = cache
        self._files = {files.language: files}
        self._scenes: dict[str, dict[str, PlayableScene]] = {}
        self._listener = lru_cache(LISTENERS_KEPT)(self._make_listener)
        self._preparing = threading.RLock()
        self._encoder: Encoder | None = None
        self._encoder_sought = False
        self._screeners: dict[str, Screener] = {}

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
            with places.cache_moved(self._cache):
                versions[files.language] = self.kind.scene(files, scene_id, self.note)
        return versions[files.language]

    def find(self, scene_id: str) -> PlayableScene | None:
        """A scene in whichever language is at hand, or None if the game no longer has it."""
        if scene_id not in self.scene_ids:
            return None
        return next(iter(self._scenes.get(scene_id, {}).values()), None) or self.scene(scene_id)

    def listener(
        self, scene: PlayableScene, corrections: Mapping[str, str], options: Options
    ) -> Listen:
        """Players who have corrected the same meanings, usually none, share one."""
        with self._preparing:
            chosen = self.encoder() if options.encoder else None
            return self._listener(scene, chosen, tuple(corrections.items()), options.patience)

    def screener(self, language: str) -> "Screener":
        from dialogues.care.screening import Screener  # The first frame does not wait for it.

        if language not in self._screeners:
            self._screeners[language] = Screener(self.files(language), self.sources.venues)
        return self._screeners[language]

    def encoder(self) -> "Encoder | None":
        """The sentence encoder, if it is on disk."""
        with self._preparing:
            if not self._encoder_sought:
                self.use_encoder(load_encoder(self.note))
            return self._encoder

    def use_encoder(self, encoder: "Encoder | None") -> None:
        """Take up an encoder that has just been downloaded."""
        with self._preparing:
            self._encoder, self._encoder_sought = encoder, True

    def read_again(self) -> "LoadedGame":
        """The game as its files now stand."""
        game = LoadedGame(Game(self.folder, self.language), *self.sources, self._cache, self.note)
        if self._encoder:
            game.use_encoder(self._encoder)
        return game

    def _make_listener(
        self,
        scene: PlayableScene,
        encoder: "Encoder | None",
        corrections: tuple[tuple[str, str], ...],
        patience: float,
    ) -> Listen:
        with places.cache_moved(self._cache):
            return scene.hearing.listener(encoder, dict(corrections), patience)
