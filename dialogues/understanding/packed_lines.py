"""Many short lines in one piece of memory, which is a quarter of their size as strings."""

from collections.abc import Iterator, Sequence

import numpy as np


class PackedLines:
    def __init__(self, packed: np.ndarray) -> None:
        """`packed` holds the bytes of the lines, with a line feed between each two."""
        self._packed = packed
        ends = np.flatnonzero(packed == ord("\n"))
        self._starts = np.r_[0, ends + 1, len(packed) + 1].astype(np.uint32).data

    @classmethod
    def joined(cls, parts: Sequence["PackedLines"]) -> "PackedLines":
        if len(parts) == 1:
            return parts[0]
        return cls(np.frombuffer(b"\n".join(part._packed.tobytes() for part in parts), np.uint8))

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __iter__(self) -> Iterator[str]:
        return iter(self.text(slice(0, len(self))).split("\n"))

    def text(self, rows: slice) -> str:
        """Some consecutive lines, with their line feeds."""
        start, end = self._starts[rows.start], self._starts[rows.stop] - 1
        return self._packed[start:end].tobytes().decode()

    def words(self, row: int) -> list[str]:
        return self.text(slice(row, row + 1)).split()
