"""The examples of the general acts, which every game inherits from its language."""

from collections import Counter
from functools import cache
from pathlib import Path

from dialogues.domain.acts import BYE, GREET, HELP, MORE, NO, OTHER, REPEAT, THANKS, YES
from dialogues.files.text import read_text
from dialogues.language_names import SOURCE, language_file
from dialogues.understanding.text import tokens

POOLED_ACTS = (GREET, BYE, HELP, YES, NO, THANKS, REPEAT, OTHER, MORE)
"""The player acts that each language has examples of."""
COMMON = 3


def lines_of(path: Path) -> list[str]:
    """A language file's lines, without blanks and comments. A missing file has none."""
    lines = read_text(path).splitlines() if path.is_file() else []
    return [text for line in lines if (text := line.strip()) and not text.startswith("#")]


@cache
def pool(language: str, act: str) -> tuple[str, ...]:
    """Ways to say a general act, a clean one first.

    A language that has none borrows the English ones, so that a player can always leave.
    """
    own, fallback = (language_file(code, f"acts/{act}.txt") for code in (language, SOURCE))
    return tuple(lines_of(own) or lines_of(fallback))


def is_common(language: str, word: str) -> bool:
    """Whether many general acts use a word, such as "the", so that alone it means nothing."""
    return _pools_using(language)[word] > COMMON


@cache
def _pools_using(language: str) -> Counter[str]:
    each = (set(tokens(" ".join(pool(language, act)))) for act in POOLED_ACTS)
    return Counter(word for words in each for word in words)
