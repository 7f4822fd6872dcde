"""Unit vectors that stay in memory as bytes, which is a quarter of their size as floats."""

import numpy as np

BLOCK = 512
"""Rows are widened this many at a time, so that the floats stay in the processor's cache."""


class ByteRows:
    def __init__(self, rows: np.ndarray) -> None:
        self._rows = rows
        self._lengths = np.sqrt(np.einsum("ij,ij->i", rows, rows, dtype=np.float32))

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, some: np.ndarray | slice) -> np.ndarray:
        """Some rows as unit vectors."""
        return np.divide(self._rows[some], self._lengths[some, None], dtype=np.float32)

    def cosines(self, vector: np.ndarray) -> np.ndarray:
        """Each row's cosine to a unit vector."""
        blocks = (self._rows[start : start + BLOCK] for start in range(0, len(self), BLOCK))
        products = [block.astype(np.float32) @ vector for block in blocks]
        return np.concatenate(products) / self._lengths
