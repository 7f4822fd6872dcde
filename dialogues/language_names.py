"""The one way to name a language: `en-GB` and `en_gb` are the same, and fall back on `en`."""

from collections.abc import Iterable
from pathlib import Path

from dialogues.files import places

SOURCE = "en"
"""The language of the interface's phrases, and the last fallback for general replies and pools."""


def fallbacks(name: str) -> list[str]:
    """A language in standard form, then with ever less of it: `zh-hant-tw`, `zh-hant`, `zh`."""
    parts = name.strip().lower().replace("_", "-").split("-")
    return ["-".join(parts[:size]) for size in range(len(parts), 0, -1)]


def matching(name: str, available: Iterable[str]) -> list[str]:
    """Those that serve for a language, the closest first.

    Another region's serves only when nothing closer does: `fr` is played in `fr-CA`.
    """
    wanted = fallbacks(name)
    standard = {fallbacks(each)[0]: each for each in reversed(list(available))}
    closer = [standard[code] for code in wanted if code in standard]
    return closer or [each for each in standard.values() if fallbacks(each)[-1] == wanted[-1]][-1:]


def language_file(name: str, relative: str) -> Path:
    """One of cuetalk's own files for a language, from the closest folder that has it, if any."""
    paths = [places.LANGUAGES / code / relative for code in fallbacks(name)]
    return next((path for path in paths if path.exists()), paths[-1])
