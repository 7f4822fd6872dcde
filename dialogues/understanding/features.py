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
WEIGHTS = np.array([0.7, 0.7, 0.35, 0.5, 1.2, 0.6], dtype=np.float32)
"""What each kind of feature weighs, before its rarity is counted."""
IDF_POWER = 1.0
COMMON = 40
"""Features in more examples than this are multiplied as a dense matrix."""


def _id(kind: int, text: str) -> int:
    """The same number in any process, with the feature's kind in its last three bits."""
    return zlib.crc32(text.encode()) << 3 | kind


@lru_cache(maxsize=20_000)
def _of_word(word: str) -> tuple[int, ...]:
    edged = f"<{word[:30]}>"
    runs = (edged[i : i + n] for n in (3, 4) for i in range(len(edged) - n + 1))
    return _id(WORD, word), _id(STEM, word[:STEM_LETTERS]), *(_id(LETTERS, run) for run in runs)


def features(words: Words, language: Language) -> set[int]:
    meanings = language.glossed(words)
    return {
        *chain.from_iterable(map(_of_word, words)),
        *(_id(PAIR, f"{a} {b}") for a, b in pairwise(("<", *words, ">"))),
        *(_id(MEANING, meaning) for meaning in meanings),
        *(_id(MEANING_PAIR, f"{a} {b}") for a, b in pairwise(("<", *meanings, ">"))),
    }


def _weights(ids: np.ndarray, frequencies: np.ndarray, examples: int) -> np.ndarray:
    rarity = (1 + np.log((examples + 1) / (frequencies + 1))) ** IDF_POWER
    return (WEIGHTS[ids & 7] * rarity).astype(np.float32)


def _ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Every index of several ranges, end to end."""
    return np.repeat(starts - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())


def index(lines: Sequence[set[int]]) -> Arrays:
    """For each feature, the examples that have it: TF-IDF vectors, stored by column."""
    every = np.fromiter(chain.from_iterable(lines), np.int64)
    order = np.argsort(every, kind="stable")
    rows = np.repeat(np.arange(len(lines), dtype=np.int32), list(map(len, lines)))[order]
    ids, starts, counts = np.unique(every[order], return_index=True, return_counts=True)
    squares = np.repeat(_weights(ids, counts, len(lines)) ** 2, counts)
    norms = np.sqrt(np.bincount(rows, squares)).astype(np.float32)
    return {"ids": ids, "starts": starts, "counts": counts, "rows": rows, "norms": norms}


def cosines(line: set[int], indexed: Arrays) -> np.ndarray:
    """A line's likeness to each example. Features that no example has count against it."""
    ids, norms = np.array(sorted(line)), indexed["norms"]
    places = np.searchsorted(indexed["ids"], ids).clip(max=len(indexed["ids"]) - 1)
    counts = np.where(indexed["ids"][places] == ids, indexed["counts"][places], 0)
    squares = _weights(ids, counts + 1, len(norms)) ** 2
    rows = indexed["rows"][_ranges(indexed["starts"][places], counts)]
    products = np.bincount(rows, np.repeat(squares, counts), len(norms))
    return (products / (norms * np.sqrt(squares.sum()))).astype(np.float32)


def all_cosines(indexed: Arrays) -> np.ndarray:
    """Every example's likeness to every other."""
    counts, starts, rows, norms = (indexed[key] for key in ("counts", "starts", "rows", "norms"))
    size = len(norms)
    weights = _weights(indexed["ids"], counts, size)
    common = counts > COMMON
    dense = np.zeros((size, common.sum()), np.float32)
    columns = np.repeat(np.arange(common.sum()), counts[common])
    dense[rows[np.repeat(common, counts)], columns] = weights[common][columns]
    products = dense @ dense.T
    for count in range(2, COMMON + 1):
        chosen = counts == count
        sharing = rows[starts[chosen, None] + np.arange(count)].astype(np.int64)
        cells = sharing[:, :, None] * size + sharing[:, None, :]
        np.add.at(products.reshape(-1), cells.ravel(), np.repeat(weights[chosen] ** 2, count**2))
    products /= norms
    products /= norms[:, None]
    np.fill_diagonal(products, 1)
    return products
