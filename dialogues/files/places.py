"""Where files live."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

import platformdirs

GAMES = Path(__file__).parents[1] / "games"
PACKS = Path(__file__).parents[1] / "packs"
LANGUAGES = Path(__file__).parents[1] / "languages"
_moved_cache: ContextVar[Path | None] = ContextVar("moved_cache", default=None)


def home() -> Path:
    """The folder of everything stored for the user."""
    moved = os.environ.get("CUETALK_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("cuetalk", False)


def profiles() -> Path:
    return home() / "profiles"


def saved() -> Path:
    """Conversations saved from the workbench."""
    return home() / "saved"


def classes() -> Path:
    """What `cuetalk serve` keeps, in a folder for each game."""
    return home() / "classes"


def cache() -> Path:
    """What can be made again: deleting it loses nothing."""
    return _moved_cache.get() or home() / "cache"


@contextmanager
def cache_moved(folder: Path | None) -> Iterator[None]:
    """Use another folder as the cache for a while. None keeps the user's."""
    token = _moved_cache.set(folder)
    try:
        yield
    finally:
        _moved_cache.reset(token)
