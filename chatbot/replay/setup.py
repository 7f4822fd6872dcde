"""What the scripts of one run have in common."""

import os
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from chatbot.engine.loaded_game import LoadedGame, note_on_stderr
from chatbot.store.profile import Profile
from dialogues.errors import InputError, unknown
from dialogues.files import places
from dialogues.game.folder import GameFolder
from dialogues.game.loading import Game, game_folder


@dataclass
class Setup:
    """What the command line says about every script, and what has been read so far."""

    game: Path | None = None
    """By default, the script's `@game`, the game whose folder holds it, or the mission."""
    model: Path | None = None
    venues: Sequence[Path] = ()
    seed: int | None = None
    cache: Path | None = None
    """A scratch folder, for retrained models and understanding."""
    note: Callable[[str], None] = note_on_stderr
    games: dict[tuple[Path, str | None], Game] = field(default_factory=dict)
    _loaded: dict[Game, LoadedGame] = field(default_factory=dict)
    _owners: dict[Path, GameFolder | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.note = cache(self.note)  # So that each message is given once.

    def open(self, path: Path | None, named: str | None, language: str | None = None) -> Game:
        """The game of the script at `path`, whose `@game` is `named`."""
        owner = self.owner(path) if path else None
        unnamed = owner.folder if owner else game_folder(None)
        folder = self.game or (_shipped(named) if named else unnamed)
        if (folder, language) not in self.games:
            self.games[folder, language] = Game(folder, language)
        return self.games[folder, language]

    def loaded(self, game: Game) -> LoadedGame:
        if game not in self._loaded:
            self._loaded[game] = LoadedGame(game, self.model, self.venues, self.cache, self.note)
        return self._loaded[game]

    def owner(self, path: Path) -> GameFolder | None:
        """The game whose folder holds a file."""
        if path.parent not in self._owners:
            around = Path(os.path.normpath(path.absolute())).parents
            games = (GameFolder(folder) for folder in around if (folder / "game.yaml").is_file())
            self._owners[path.parent] = next(games, None)
        return self._owners[path.parent]

    @contextmanager
    def empty_profile(self) -> Iterator[Profile]:
        """Rolling one profile back costs far less than making another."""
        self._profile.run("BEGIN")
        try:
            yield self._profile
        finally:
            self._profile.run("ROLLBACK")

    @cached_property
    def _profile(self) -> Profile:
        profile = Profile()
        weakref.finalize(self, profile.close)
        return profile


def _shipped(name: str) -> Path:
    shipped = sorted(folder.name for folder in places.GAMES.iterdir())
    if name.lower() not in shipped:
        raise InputError(f"{unknown('game', name, shipped)} For a game of your own, use --game.")
    return places.GAMES / name.lower()
