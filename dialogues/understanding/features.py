"""Word features: how alike two lines look, by their words, spellings and meanings."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np

from dialogues.understanding.cache import Arrays
from dialogues.understanding.language import Language
from dialogues.understanding.text import Words

STEM_LETTERS = 5
WORD, STEM, LETTERS, PAIR, MEANING, MEANING_PAIR = range(6)
SQUARED_WEIGHTS = np.array([0.5, 0.5, 0.3, 0.5, 1.2, 0.8], dtype=np.float32) ** 2
"""What each kind of feature weighs. Weighing rare ones more, as TF-IDF does, was less accurate."""
COMMON = 40
"""Features in more examples than this are multiplied as a dense matrix."""


def _id(kind: int, text: str) -> int:
    """The same number in any process, with the feature's kind in its last three bits."""
    return zlib.crc32(text.encode()) << 3 | kind


@lru_cache(maxsize=4096)
def _of_word(word: str) -> tuple[int, ...]:
    edged = f"<{word[:30]}>"
    runs = (edged[i : i + n] for n in (3, 4) for i in range(len(edged) - n + 1))
    return _id(WORD, word), _id(STEM, word[:STEM_LETTERS]), *(_id(LETTERS, run) for run in runs)


def features(words: Words, language: Language) -> np.ndarray:
    meanings = language.glossed(words)
    ids = {
        *chain.from_iterable(map(_of_word, words)),
        *(_id(PAIR, f"{a} {b}") for a, b in pairwise(("<", *words, ">"))),
        *(_id(MEANING, meaning) for meaning in meanings),
        *(_id(MEANING_PAIR, f"{a} {b}") for a, b in pairwise(("<", *meanings, ">"))),
    }
    return np.fromiter(ids, np.int64, len(ids))


def index(lines: Sequence[np.ndarray]) -> Arrays:
    """For each feature in `ids`, the `counts` of examples that have it, and their `rows`."""
    every = np.concatenate(lines)
    rows = np.repeat(np.arange(len(lines), dtype=np.int32), list(map(len, lines)))
    norms = np.sqrt(np.bincount(rows, SQUARED_WEIGHTS[every & 7])).astype(np.float32)
    ids, counts = np.unique(every, return_counts=True)
    starts = np.cumsum(counts) - counts
    rows = rows[np.argsort(every)]
    return {"ids": ids, "counts": counts, "starts": starts, "rows": rows, "norms": norms}


def cosines(line: np.ndarray, indexed: Arrays) -> np.ndarray:
    """A line's likeness to each example. Features that no example has count against it."""
    found = np.searchsorted(indexed["ids"], line).clip(max=len(indexed["ids"]) - 1)
    counts = np.where(indexed["ids"][found] == line, indexed["counts"][found], 0)
    offsets = indexed["starts"][found] - (np.cumsum(counts) - counts)
    rows = indexed["rows"][np.repeat(offsets, counts) + np.arange(counts.sum())]
    squares, norms = SQUARED_WEIGHTS[line & 7], indexed["norms"]
    products = np.bincount(rows, np.repeat(squares, counts), len(norms))
    return (products / (norms * np.sqrt(squares.sum()))).astype(np.float32)


def all_cosines(indexed: Arrays) -> np.ndarray:
    """Every example's likeness to every other."""
    counts, starts, rows, norms = (indexed[key] for key in ("counts", "starts", "rows", "norms"))
    size = len(norms)
    squares = SQUARED_WEIGHTS[indexed["ids"] & 7]
    common = counts > COMMON
    dense = np.zeros((size, common.sum()), np.float32)
    columns = np.repeat(np.arange(common.sum()), counts[common])
    dense[rows[np.repeat(common, counts)], columns] = np.sqrt(squares[common])[columns]
    products = dense @ dense.T
    for count in range(2, COMMON + 1):
        chosen = counts == count
        sharing = rows[starts[chosen, None] + np.arange(count)].astype(np.int64)
        cells = sharing[:, :, None] * size + sharing[:, None, :]
        np.add.at(products.reshape(-1), cells.ravel(), np.repeat(squares[chosen], count**2))
    products /= norms
    products /= norms[:, None]
    np.fill_diagonal(products, 1)
    return products
