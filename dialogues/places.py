"""Where files live."""

import os
from pathlib import Path

import platformdirs

GAMES = Path(__file__).parent / "games"
LANGUAGES = Path(__file__).parent / "languages"


def home() -> Path:
    """The folder of everything stored for the user."""
    moved = os.environ.get("CUETALK_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("cuetalk", False)


def profiles() -> Path:
    return home() / "profiles"


def cache() -> Path:
    """What can be made again: deleting it loses nothing."""
    return home() / "cache"
