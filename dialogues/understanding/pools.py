"""The examples of the general acts, which every game inherits from its language."""

from functools import cache
from pathlib import Path

from dialogues.files import places
from dialogues.files.text import read_text

FALLBACK_LANGUAGE = "en"


def lines_of(path: Path) -> list[str]:
    """A language file's lines, without blanks and comments. A missing file has none."""
    lines = read_text(path).splitlines() if path.is_file() else []
    return [text for line in lines if (text := line.strip()) and not text.startswith("#")]


@cache
def pool(language: str, act: str) -> list[str]:
    """Ways to say a general act, a clean one first.

    A language that has none borrows the English ones, so that a player can always leave.
    """
    own, fallback = (
        places.LANGUAGES / code / "acts" / f"{act}.txt" for code in (language, FALLBACK_LANGUAGE)
    )
    return lines_of(own) or lines_of(fallback)
