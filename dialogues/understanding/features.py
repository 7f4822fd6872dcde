"""Word features: what a line looks like, by its words, spellings and meanings."""

import zlib
from functools import lru_cache
from itertools import pairwise

import numpy as np

from dialogues.understanding.language import Language
from dialogues.understanding.text import Words, unaccented

STEM_LETTERS, RUN, SHORT = 5, 3, 3
WORD, STEM, LETTERS, PAIR, MEANING, MEANING_PAIR = range(6)
WEIGHTS = np.array([0.55, 0.55, 0.42, 0.5, 1.0, 0.6], dtype=np.float32)
"""What each kind of feature weighs, before its rarity does."""
KIND = 7
"""The bits of an id that hold its kind."""
CONTENT = (STEM, MEANING)
"""The kinds of feature that are taken from replies."""
_EDGE = 0


def _id(kind: int, text: str) -> int:
    """The same 32 bits in any process."""
    return zlib.crc32(text.encode(), kind) & ~KIND | kind


@lru_cache(maxsize=2048)
def _of_word(word: str) -> tuple[int, ...]:
    """The ids of the word, of its stem, and of its runs of letters."""
    plain = unaccented(word)
    edged = f"<{plain[:30]}>"
    # Short words get no letter runs, which would add time and no information.
    runs = (edged[i : i + RUN] for i in range(len(edged) - RUN + 1) if len(plain) > SHORT)
    return _id(WORD, word), _id(STEM, plain[:STEM_LETTERS]), *(_id(LETTERS, run) for run in runs)


@lru_cache(maxsize=8192)
def _of_meaning(meaning: str) -> int:
    return _id(MEANING, unaccented(meaning))


def _pairs(kind: int, ids: list[int]) -> list[int]:
    joined = (a * 2654435761 + b * 40503 for a, b in pairwise((_EDGE, *ids, _EDGE)))
    return [(pair >> 5) & 0xFFFFFFF8 | kind for pair in joined]


def of_line(words: Words, language: Language) -> set[int]:
    each = list(map(_of_word, words))
    meanings = list(map(_of_meaning, language.glossed(words)))
    pairs = _pairs(PAIR, [ids[0] for ids in each]) + _pairs(MEANING_PAIR, meanings)
    return set(pairs).union(meanings, *each)


def of_passage(words: Words, language: Language) -> set[int]:
    """Stems and meanings alone: what a longer text is about, and not how it is put."""
    return {_of_word(word)[1] for word in words} | set(map(_of_meaning, language.glossed(words)))
