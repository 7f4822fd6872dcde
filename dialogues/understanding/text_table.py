"""Finding texts in a long list, in a tenth of the memory of a dictionary."""

from collections.abc import Iterable

import numpy as np


class TextTable:
    """It keeps only each text's hash, of 64 bits."""

    def __init__(self, texts: Iterable[str]) -> None:
        hashes = _hashes(texts)
        self._order = hashes.argsort(kind="stable").astype(np.int32)
        self._sorted = hashes[self._order]

    def places_of(self, text: str) -> list[int]:
        """Every place that the text has in the list, in order."""
        wanted, find = hash(text), self._sorted.searchsorted
        return self._order[find(wanted) : find(wanted, "right")].tolist()

    def first_places(self, texts: Iterable[str]) -> np.ndarray:
        """Of those texts that are in the list."""
        wanted = _hashes(texts)
        found = self._sorted.searchsorted(wanted) % len(self._sorted)
        return self._order[found[self._sorted[found] == wanted]]


def _hashes(texts: Iterable[str]) -> np.ndarray:
    return np.fromiter(map(hash, texts), np.int64)
