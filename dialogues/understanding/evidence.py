"""How strongly a line points to each entry, by several measures.

Nothing is fitted ahead of time. Besides plain likenesses, a kernel ridge regression is solved
over the line's nearest examples alone, which finds what tells those examples apart.
"""

from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np

from dialogues.understanding.encoder import Encoder
from dialogues.understanding.forms import opens_a_question
from dialogues.understanding.index import Index, Likeness, cosines_among
from dialogues.understanding.language import Language
from dialogues.understanding.text import Words
from dialogues.understanding.vectors import Vectors

NEIGHBOURS = 24
WORD_NOISE, VECTOR_NOISE = 0.15, 0.1
SHARPNESS = 1.5
NEAR = 0.15
MEASURES = (
    "word regression", "nearest by words", "mean by words", "held by examples",
    "held by examples and replies", "reply by words",
    "vector regression", "nearest by vector", "mean by vector", "reply by vector",
)  # fmt: skip
WORD_MEASURES = 6


class Examples:
    """Several indexes read as one, with their entries and rows numbered on."""

    def __init__(self, indexes: Sequence[Index], language: Language) -> None:
        self.indexes, self.language = indexes, language
        self._row_offsets = np.cumsum([0, *(len(index.lines) for index in indexes)]).tolist()
        self.sizes = np.concatenate([index.sizes for index in indexes])
        self.owners = np.repeat(np.arange(len(self.sizes), dtype=np.int32), self.sizes)

    def owners_of(self, words: Words) -> list[int]:
        """The entries that have these very words as an example."""
        return [
            int(self.owners[offset + row])
            for index, offset in zip(self.indexes, self._row_offsets, strict=False)
            for row in index.rows_of(words)
        ]

    def split(self, rows: np.ndarray) -> list[np.ndarray]:
        """For each index, those of the sorted `rows` that are in it, in its own numbering."""
        if len(self.indexes) == 1:
            return [rows]
        cuts = pairwise(rows.searchsorted(self._row_offsets))
        return [rows[a:b] - offset for (a, b), offset in zip(cuts, self._row_offsets, strict=False)]


class Comparison:
    """One line beside all the examples. `in_play` says of each row whether it counts."""

    def __init__(self, words: Words, examples: Examples) -> None:
        self.words, self._examples = words, examples
        self.is_question = opens_a_question(words, examples.language)
        line = examples.indexes[0].line(words, examples.language)
        self._by_words = _joined([index.compare(line) for index in examples.indexes])
        self._by_vector: Likeness | None = None
        self._regressions: dict[bytes, np.ndarray] = {}

    def by_words(self, in_play: np.ndarray) -> np.ndarray:
        """[measure, entry]."""
        likeness, examples = self._by_words, self._examples
        near = _nearest(likeness.rows, in_play)
        if (key := near.tobytes()) not in self._regressions:
            parts = map(Index.features_of, examples.indexes, examples.split(near))
            among = cosines_among(list(chain(*parts)))
            kernels = _word_kernel(among), _word_kernel(likeness.rows[near])
            regressed = self._regressed(near, *kernels, WORD_NOISE)
            self._regressions[key] = np.concatenate(
                [[regressed], likeness.entries], dtype=np.float32
            )
        return self._regressions[key]

    def by_vector(
        self, in_play: np.ndarray, vectors: Sequence[Vectors], encoder: Encoder
    ) -> np.ndarray:
        if not self._by_vector:
            vector = encoder.embed(" ".join(self.words))
            self._by_vector = _joined([each.compare(vector) for each in vectors])
        near = _nearest(self._by_vector.rows, in_play)
        parts = zip(vectors, self._examples.split(near), strict=True)
        rows = np.concatenate([each.rows[some] for each, some in parts])
        kernels = _vector_kernel(rows @ rows.T), _vector_kernel(self._by_vector.rows[near])
        regressed = self._regressed(near, *kernels, VECTOR_NOISE)
        return np.concatenate([[regressed], self._by_vector.entries], dtype=np.float32)

    def _regressed(
        self, near: np.ndarray, among: np.ndarray, to_line: np.ndarray, noise: float
    ) -> np.ndarray:
        """Each entry's score, by a regression of "is this entry's" on the rows that are near."""
        among.flat[:: len(near) + 1] += noise
        shares = np.linalg.solve(among, to_line)
        return np.bincount(self._examples.owners[near], shares, len(self._examples.sizes))


def _joined(parts: Sequence[tuple[np.ndarray, np.ndarray]]) -> Likeness:
    if len(parts) == 1:
        return Likeness(*parts[0])
    return Likeness(*(np.concatenate(each, axis=-1) for each in zip(*parts, strict=True)))


def _nearest(cosines: np.ndarray, in_play: np.ndarray) -> np.ndarray:
    """Few rows are near at all, so those are looked through first."""
    rows = ((cosines > cosines.max() * NEAR) & in_play).nonzero()[0]
    if len(rows) < NEIGHBOURS:
        rows = in_play.nonzero()[0]
    if len(rows) > NEIGHBOURS:
        rows = rows[cosines[rows].argpartition(-NEIGHBOURS)[-NEIGHBOURS:]]
        rows.sort()
    return rows


def _word_kernel(cosines: np.ndarray) -> np.ndarray:
    return cosines * (0.6 + 0.4 * cosines)


def _vector_kernel(cosines: np.ndarray) -> np.ndarray:
    return np.exp(SHARPNESS * (cosines - 1))
