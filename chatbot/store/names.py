"""Which file a profile's name means, with the same answer on Linux, macOS and Windows."""

import os
import re
import unicodedata
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files import places

# Windows treats these names as devices, with any extension.
_RESERVED = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def profile_path(name: str, folder: Path | None = None) -> Path:
    """The stored profile of this name, in any letter case, or else where a new one would go.

    A stored profile always opens by its exact name, even one that a new profile could not have.
    """
    stored = _spellings(name, folder)
    if len(stored) > 1 and name not in stored:
        choices = " or ".join(map(repr, sorted(stored)))
        raise InputError(f"{name!r} could mean the profile {choices}. Give its exact name.")
    stem = name if name in stored else stored[0] if stored else _new_name(name)
    return (folder or places.profiles()) / f"{stem}.db"


def profile_key(name: str) -> str:
    """One spelling for all the names that mean a profile, whether or not it is stored yet."""
    return name if len(_spellings(name, None)) > 1 else _folded(name)


def _spellings(name: str, folder: Path | None) -> list[str]:
    """The stored profiles of this name. Earlier releases on Linux could make `Ann` and `ann`."""
    try:
        files = os.listdir(folder or places.profiles())  # noqa: PTH208 (paths are slow to make)
    except OSError:
        return []  # Opening the profile makes the folder, or says what is wrong with it.
    stems, wanted = (file[:-3] for file in files if file.endswith(".db")), _folded(name)
    return [stem for stem in stems if _folded(stem) == wanted]


def _folded(name: str) -> str:
    """Unicode's canonical caseless form."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).casefold())


def _new_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed)
    if not re.fullmatch(r"\w[\w. -]{0,63}", name):
        advice = "Use up to 64 letters, digits, - and _."
    elif name.endswith((".", " ")):
        advice = "Leave out the dot or space at its end."
    elif _RESERVED.fullmatch(name):
        advice = "Windows reserves that name for a device."
    else:
        return name
    raise InputError(f"{name[:64]!r} cannot name a profile. {advice}")
