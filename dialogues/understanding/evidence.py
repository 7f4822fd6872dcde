"""How strongly a line points to each entry, by several measures.

Nothing is fitted ahead of time. Besides plain likenesses, a kernel ridge regression is solved
over the line's nearest examples alone, which finds what tells those examples apart.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from dialogues.understanding.encoder import Encoder
from dialogues.understanding.index import Index, Likeness, LineFeatures, cosines_among
from dialogues.understanding.language import Language
from dialogues.understanding.packed_lines import PackedLines
from dialogues.understanding.text import Words
from dialogues.understanding.vectors import Vectors

WORD_NEIGHBOURS, VECTOR_NEIGHBOURS = 24, 48
WORD_NOISE, VECTOR_NOISE = 0.15, 0.3
SHARPNESS = 1.5
NEAR = 0.15


class Examples:
    """Several indexes used as one, with their entries and rows numbered consecutively."""

    def __init__(self, indexes: Sequence[Index], language: Language) -> None:
        self.indexes, self.language = indexes, language
        self.row_starts = _starts(len(index.lines) for index in indexes)
        self.entry_starts = _starts(len(index.sizes) for index in indexes)
        self.sizes = np.concatenate([index.sizes for index in indexes])
        self.owners = np.arange(len(self.sizes), dtype=np.int32).repeat(self.sizes)
        self.lines = PackedLines.joined([index.lines for index in indexes])
        forms = [index.forms for index in indexes]
        self.forms = np.concatenate(forms) if forms[1:] else forms[0]
        self._firsts = _starts(self.sizes.tolist())
        self.mean_forms = np.add.reduceat(self.forms, self._firsts[:-1]) / self.sizes[:, None]

    def rows(self, entry: int) -> slice:
        return slice(self._firsts[entry], self._firsts[entry + 1])

    def features_of(self, words: Words) -> LineFeatures:
        return self.indexes[0].line(words, self.language)

    def owners_of(self, words: Words) -> list[int]:
        """The entries that have these very words as an example."""
        return [
            int(self.owners[start + row])
            for index, start in zip(self.indexes, self.row_starts, strict=False)
            for row in index.rows_of(words)
        ]


class InPlay(NamedTuple):
    """Masks of the entries that may be chosen, and of their examples."""

    entries: np.ndarray
    rows: np.ndarray


class ComparedLine:
    """One line compared with all the examples. It keeps its results, so it serves one thread."""

    def __init__(self, words: Words, examples: Examples) -> None:
        self.words, self._examples = words, examples
        self.features = examples.features_of(words)
        self.likeness_by_words = _joined(
            [index.compare(self.features) for index in examples.indexes]
        )
        self._by_vector: Likeness | None = None
        self._regressions: dict[int, tuple[InPlay, np.ndarray]] = {}

    def nearest_row(self, entry: int) -> int:
        """The entry's example that is most like the line, by words."""
        rows = self._examples.rows(entry)
        return rows.start + int(self.likeness_by_words.rows[rows].argmax())

    def by_words(self, in_play: InPlay) -> np.ndarray:
        """The measures by word features, as [measure, entry]."""
        if id(in_play) not in self._regressions:
            likeness, examples = self.likeness_by_words, self._examples
            near = _nearest(likeness.rows, in_play.rows, WORD_NEIGHBOURS)
            parts = map(Index.features_of, examples.indexes, _split(near, examples.row_starts))
            among = cosines_among(list(parts))
            kernels = _word_kernel(among), _word_kernel(likeness.rows[near])
            measures = self._measures(likeness, examples.owners[near], *kernels, WORD_NOISE)
            self._regressions[id(in_play)] = in_play, measures
        return self._regressions[id(in_play)][1]

    def by_vector(
        self, in_play: InPlay, vectors: Sequence[Vectors], encoder: Encoder
    ) -> np.ndarray:
        """The same by sentence vectors. Here a reply counts as one more example of its entry."""
        likeness = self.likeness_by_vector(vectors, encoder)
        numbered = zip(vectors, self._examples.entry_starts, strict=False)
        owners = np.concatenate([each.owners + start for each, start in numbered])
        near = _nearest(likeness.rows, in_play.entries[owners], VECTOR_NEIGHBOURS)
        parts = zip(vectors, _split(near, _starts(len(v.rows) for v in vectors)), strict=True)
        rows = np.concatenate([each.rows[some] for each, some in parts])
        kernels = _vector_kernel(rows @ rows.T), _vector_kernel(likeness.rows[near])
        return self._measures(likeness, owners[near], *kernels, VECTOR_NOISE)

    def likeness_by_vector(self, vectors: Sequence[Vectors], encoder: Encoder) -> Likeness:
        if not self._by_vector:
            vector = encoder.embed(" ".join(self.words))
            self._by_vector = _joined([each.compare(vector) for each in vectors])
        return self._by_vector

    def _measures(
        self,
        likeness: Likeness,
        owners: np.ndarray,
        among: np.ndarray,
        to_line: np.ndarray,
        noise: float,
    ) -> np.ndarray:
        """Each entry's kernel ridge score over the nearest rows, then its plain likenesses."""
        among.flat[:: len(owners) + 1] += noise
        regressed = np.bincount(owners, np.linalg.solve(among, to_line), len(self._examples.sizes))
        return np.concatenate([[regressed], likeness.entries], dtype=np.float32)


def _starts(sizes: Iterable[int]) -> list[int]:
    return list(accumulate(sizes, initial=0))


def _split(rows: np.ndarray, starts: list[int]) -> list[np.ndarray]:
    """For each part, those of the sorted `rows` that are in it, in its own numbering."""
    if len(starts) == 2:
        return [rows]
    cuts = pairwise(rows.searchsorted(starts))
    return [rows[a:b] - start for (a, b), start in zip(cuts, starts, strict=False)]


def _joined(parts: Sequence[Likeness]) -> Likeness:
    if len(parts) == 1:
        return parts[0]
    return Likeness(*(np.concatenate(each, axis=-1) for each in zip(*parts, strict=True)))


def _nearest(cosines: np.ndarray, in_play: np.ndarray, count: int) -> np.ndarray:
    """The `count` nearest rows in play. Distant rows are dropped first, which is quicker."""
    rows = ((cosines > cosines.max() * NEAR) & in_play).nonzero()[0]
    if len(rows) < count:
        rows = in_play.nonzero()[0]
    if len(rows) > count:
        rows = rows[cosines[rows].argpartition(-count)[-count:]]
        rows.sort()
    return rows


def _word_kernel(cosines: np.ndarray) -> np.ndarray:
    return cosines * (0.6 + 0.4 * cosines)


def _vector_kernel(cosines: np.ndarray) -> np.ndarray:
    return np.exp(SHARPNESS * (cosines - 1))
