"""What lives as long as a game's files: scenes, trained models and listeners.

Each is made when first needed and never changes, so any number of players and conversations
share it, in any mix of languages and threads. An edit to the files makes another `LoadedGame`.
"""

import sys
import threading
import time
from collections.abc import Callable, Sequence
from copy import copy
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from chatbot.engine.scene import GameKind, Listening, PlayableScene, Sources
from chatbot.store.published import Published, read_published
from dialogues.files import places
from dialogues.files.text import printable
from dialogues.game.added_topics import AddedTopic
from dialogues.game.loading import Game
from dialogues.understanding.encoder import load_encoder

if TYPE_CHECKING:
    from dialogues.care.screening import Screener
    from dialogues.understanding.encoder import Encoder

LISTENERS_KEPT = 48
PAUSE_SECONDS = 0.01
"""Left to the players' threads after each scene or listener that is made for added topics."""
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
        self._listeners: dict[tuple[PlayableScene, Encoder | None, float], Listening] = {}
        """The one that was used longest ago comes first."""
        self._locks: dict[object, threading.Lock] = {}
        self._scene_locks = WeakKeyDictionary[PlayableScene, threading.Lock]()
        self._latest = [self]
        """All editions share this list, so that an old one keeps none alive but the latest."""
        self._class_lessons: Published | None = None
        self._encoder: Encoder | None = None
        self._encoder_sought = False
        self._screeners: dict[str, Screener] = {}

    @property
    def latest(self) -> "LoadedGame":
        """This game, or the last edit of it that anyone has read."""
        return self._latest[0]

    def has_files_of(self, other: "LoadedGame") -> bool:
        """Whether they differ only in lessons and added topics, so that states fit both."""
        return self.kind is other.kind

    def files(self, language: str | None = None) -> Game:
        """The game's files in a language, by default the one that it was loaded in."""
        language = language or self.language
        if language not in self._files:
            files = Game(self.folder, language).with_topics(self.files().added_topics)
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
        key, kept = (scene, encoder, patience), self._listeners
        with self._scene_locks.setdefault(scene, threading.Lock()):
            kept[key] = found = kept.pop(key, None) or self._make_listener(*key)
        for oldest in list(kept)[:-LISTENERS_KEPT]:
            kept.pop(oldest, None)
        return found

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
            files = Game(self.folder, self.language).with_topics(last.files().added_topics)
            game = LoadedGame(files, *self.sources, self._cache, self.note)
            for _ in game.scene(scene_id, language).speech.wordings():  # This reads the topics.
                pass
            if last._encoder:
                game.use_encoder(last._encoder)
            if last._class_lessons is not None:
                game.published = game._class_lessons = last._class_lessons
            game.stamps[scene_id, language], game._latest = stamp, self._latest
            self._latest[0] = game
            return True

    def teach_everyone(self, published: Published) -> None:
        """Make the `latest` a game whose characters start from these lessons."""
        with _READING_AGAIN:
            game = copy(self.latest)  # Lessons change no scene or listener, so those are shared.
            game.published = game._class_lessons = published
            self._latest[0] = game

    def add_topics(self, added: tuple[AddedTopic, ...]) -> None:
        """Make the `latest` a game with these added topics and no others.

        What they leave alone is shared. The rest of what is in use is made before the swap, so
        that no player waits for it.
        """
        with _READING_AGAIN:
            last = self.latest
            game = copy(last)
            game._files = {code: f.with_topics(added) for code, f in last._files.copy().items()}
            game._scenes, game._listeners, replaced = {}, {}, {}
            for old in [s for one in list(last._scenes.values()) for s in list(one.values())]:
                before, after = (one.files(old.language).scene(old.id) for one in (last, game))
                if before is after:
                    game._scenes.setdefault(old.id, {})[old.language] = old
                else:
                    replaced[old] = game.scene(old.id, old.language)
                    time.sleep(PAUSE_SECONDS)
            for (scene, encoder, patience), listener in last._listeners.copy().items():
                if new := replaced.get(scene):
                    game._listeners[new, encoder, patience] = new.hearing.listener_from(listener)
                    time.sleep(PAUSE_SECONDS)
                else:
                    game._listeners[scene, encoder, patience] = listener
            self._latest[0] = game
            for key in list(last._listeners):
                if key[0] in replaced:  # An idle player may hold the old game for a long time.
                    last._listeners.pop(key, None)

    def _lock(self, key: object) -> threading.Lock:
        return self._locks.setdefault(key, threading.Lock())

    def _make_listener(
        self, scene: PlayableScene, encoder: "Encoder | None", patience: float
    ) -> Listening:
        with places.cache_moved(self._cache):
            return scene.hearing.listener(encoder, patience)
