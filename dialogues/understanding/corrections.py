"""Lines whose meaning a teacher has corrected. They are typed text, so they stay in memory."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from dialogues.understanding.evidence import ComparedLine
from dialogues.understanding.index import LineFeatures
from dialogues.understanding.text import line_key

MIN_COSINE = 0.6
"""How like a corrected line, by word features, another must be to get its act."""
TIE = 1e-4
"""Cosines this close count as equal, and then the correction beats the example."""


class CorrectedLine(NamedTuple):
    text: str
    act: str


class Corrections:
    def __init__(self, acts: Mapping[str, str], features_of: Callable[[str], LineFeatures]) -> None:
        """`acts` maps each corrected line to its act. Of two equal lines, the later one wins."""
        self._by_key = {line_key(text): CorrectedLine(text, act) for text, act in acts.items()}
        self._all = list(self._by_key.values())
        self._features_of = features_of

    def __bool__(self) -> bool:
        return bool(self._all)

    def act_of(self, text: str) -> str:
        """The act that this very line was corrected to, or ""."""
        found = self._by_key.get(line_key(text))
        return found.act if found else ""

    def nearest(self, line: ComparedLine) -> CorrectedLine | None:
        """The correction that a line is clearly like, unless one of the examples is nearer."""
        if not self._all:
            return None
        ids, owners, values = self._index
        wanted = line.features.ids
        spans = map(slice, ids.searchsorted(wanted), ids.searchsorted(wanted, "right"))
        cosines = np.zeros(len(self._all))
        for span, weight in zip(spans, line.features.weights, strict=True):
            cosines[owners[span]] += values[span] * (weight / line.features.length)
        needed = max(MIN_COSINE, line.likeness_by_words.rows.max() - TIE)
        return self._all[cosines.argmax()] if cosines.max() >= needed else None

    @cached_property
    def _index(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The lines' feature ids in order, with the line and the unit weight of each."""
        lines = [self._features_of(text) for text, _ in self._all]
        ids = np.concatenate([line.ids for line in lines])
        owners = np.arange(len(lines), dtype=np.int32).repeat([len(line.ids) for line in lines])
        values = np.concatenate([line.weights / line.length for line in lines])
        order = ids.argsort()
        return ids[order], owners[order], values[order]
