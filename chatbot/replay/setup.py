"""What the scripts of one run have in common."""

import os
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from chatbot.replay.worlds import Scenery
from chatbot.world import note_on_stderr
from dialogues import places
from dialogues.errors import InputError, unknown
from dialogues.game import Game, game_folder


@dataclass
class Setup:
    """What the command line says about every script, and what has been read so far."""

    game: Path | None = None
    """By default, the script's `@game`, the game whose folder holds it, or the mission."""
    model: Path | None = None
    venues: tuple[Path, ...] = ()
    seed: int | None = None
    cache: Path | None = None
    """A scratch folder, for retrained models and understanding."""
    note: Callable[[str], None] = note_on_stderr
    games: dict[tuple[Path, str | None], Game] = field(default_factory=dict)
    scenery: dict[Game, Scenery] = field(default_factory=lambda: defaultdict(Scenery))
    _owners: dict[Path, Path] = field(default_factory=dict)
    _noted: set[str] = field(default_factory=set)

    def open(self, path: Path | None, named: str | None, language: str | None = None) -> Game:
        """The game of the script at `path`, whose `@game` is `named`."""
        folder = self.game or (_shipped(named) if named else self._owner(path))
        if (folder, language) not in self.games:
            self.games[folder, language] = Game(folder, language)
        return self.games[folder, language]

    def note_once(self, message: str) -> None:
        if message not in self._noted:
            self._noted.add(message)
            self.note(message)

    def _owner(self, path: Path | None) -> Path:
        if path is None:
            return game_folder(None)
        if path.parent not in self._owners:
            self._owners[path.parent] = game_around(path) or game_folder(None)
        return self._owners[path.parent]


def game_around(path: Path) -> Path | None:
    """The folder of the game that holds a file."""
    around = Path(os.path.normpath(path.absolute())).parents
    return next((folder for folder in around if (folder / "game.yaml").is_file()), None)


def _shipped(name: str) -> Path:
    shipped = sorted(folder.name for folder in places.GAMES.iterdir())
    if name.lower() not in shipped:
        raise InputError(f"{unknown('game', name, shipped)} For a game of your own, use --game.")
    return places.GAMES / name.lower()
