"""Many conversations on one loaded game, in any mix of scenes, languages and profiles."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from chatbot.engine.conversation import Conversation
from chatbot.engine.embedded_session import EmbeddedSession
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options, configured_language_model
from chatbot.engine.player import PLAYING, Player
from chatbot.runtime.saves import fitted, read_saved, resumed
from chatbot.runtime.talk import Talk
from chatbot.store.names import profile_key
from chatbot.store.profile import Profile
from dialogues.errors import InputError
from dialogues.game.loading import Game, game_folder

MAX_TALKS = 1_000
MAX_PROFILES = 240


class Runtime:
    """Conversations on different profiles can run on different threads at once."""

    def __init__(
        self,
        game: str | Path | LoadedGame | None = None,
        *,
        lang: str | None = None,
        profile: str = "default",
        model: str | Path | None = None,
        venues: Sequence[str | Path] = (),
        seed: int = 0,
        frozen: bool = False,
        options: Options = PLAYING,
    ) -> None:
        """The arguments are those of `cuetalk play`. `options` adds those of `cuetalk teach`."""
        if not isinstance(game, LoadedGame):
            files, folder = Game(game_folder(game), lang), Path(model) if model else None
            game = LoadedGame(files, folder, [Path(path) for path in venues])
        self._game = game
        self._lang, self._lock = lang, threading.RLock()
        self._options = replace(
            options, seed=seed, frozen=frozen, language_model=configured_language_model()
        )
        self._profile, self._listener_announced = profile, False
        self._players: dict[str, Player] = {}
        """By `profile_key`, so that `Ann` and `ann` are one player."""
        self._talks: dict[Talk, str] = {}
        """Each open one, with the key of its profile."""

    @property
    def game(self) -> LoadedGame:
        self._game = self._game.latest  # This lets go of earlier edits.
        return self._game

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def open(self, scene: str, lang: str | None = None, profile: str | None = None) -> Talk:
        """Begin a conversation. Its `opening` holds the character's greeting."""
        self.game.scene(scene, lang)

        def begin(player: Player) -> Talk:
            talk = Conversation(player, scene, lang, facts=player.engine_facts)
            return Talk(EmbeddedSession(talk, talk.opening_facts), False, self._release)

        return self._add(profile, begin)

    def load(
        self,
        saved: str,
        profile: str | None = None,
        replacing: Talk | None = None,
        *,
        lang: str | None = None,
        keep_facts: bool = False,
    ) -> Talk:
        """Take a conversation up where it was saved.

        The story's facts go back there too, unless `keep_facts` is true. `replacing` is closed once
        the load has succeeded, and lends its profile.
        """
        checked, language = fitted(read_saved(saved), self.game), lang or self._lang
        self.game.scene(checked.scene, language)

        def resume(player: Player) -> Talk:
            talk = resumed(checked, player, language)
            if keep_facts:
                talk.set_facts(player.engine_facts)
            return Talk(EmbeddedSession(talk, player.engine_facts), True, self._release)

        if replacing and profile is None:
            profile = self._talks.get(replacing)
        talk = self._add(profile, resume, replacing)
        if replacing:
            replacing.close()
        return talk

    def close(self) -> None:
        """Close every conversation, and with them their profiles."""
        for talk in list(self._talks):
            talk.close()
        while self._players:
            self._players.popitem()[1].profile.close()

    def _add(
        self, profile: str | None, make: Callable[[Player], Talk], replacing: Talk | None = None
    ) -> Talk:
        name = self._profile if profile is None else profile
        key = profile_key(name)
        with self._lock:
            if len(self._talks) >= MAX_TALKS and replacing not in self._talks:
                raise InputError(
                    f"At most {MAX_TALKS:,} conversations can be open. Close one first."
                )
            try:
                with (player := self._player(name, key)).lock:
                    player.follow_edits()
                    talk = make(player)
                self._talks[talk] = key
            finally:
                self._close_if_unused(key)
            # On stderr too, for a program that does not know the reply's `listener` key.
            if talk.opening.listener and not self._listener_announced:
                self._listener_announced = True
                self.game.note(talk.opening.listener)
        return talk

    def _player(self, name: str, key: str) -> Player:
        if key not in self._players:
            if len(self._players) >= MAX_PROFILES:
                raise InputError(f"At most {MAX_PROFILES} profiles can be open. Close one first.")
            # Frozen characters have nothing to save, so any number of processes can share them.
            profile = Profile.snapshot(name) if self._options.frozen else Profile(name)
            try:
                self._players[key] = Player(self.game, profile, self._options)
            except BaseException:
                profile.close()
                raise
        return self._players[key]

    def _release(self, talk: Talk) -> None:
        with self._lock:
            key = self._talks.pop(talk)
            try:
                talk.session.close()
            finally:
                self._close_if_unused(key)

    def _close_if_unused(self, key: str) -> None:
        # A frozen profile is a copy, and holds the facts set so far. It stays while there is room.
        kept = self._options.frozen and len(self._players) < MAX_PROFILES
        if key in self._players and not kept and key not in self._talks.values():
            self._players.pop(key).profile.close()
