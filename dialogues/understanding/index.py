"""Examples laid out so that a line can be compared with all of them at once."""

import math
from array import array
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from dialogues.understanding import features
from dialogues.understanding.cache import Arrays
from dialogues.understanding.kinds import FORM_SIZE, form_of
from dialogues.understanding.language import Language
from dialogues.understanding.packed_lines import PackedLines
from dialogues.understanding.text import Words, interned
from dialogues.understanding.text_table import TextTable

RARITY = 0.75
"""A feature weighs its inverse document frequency to this power."""
NEAREST, COVERAGE = 0, 2
"""Two of the measures in `Likeness.entries`."""
_SLICED = ("rows", "row_columns")
MIN_REPLY_WORDS = 4
"""A shorter reply, such as "Yes.", says nothing of the question, and is near to any chat."""


class MeaningTexts(NamedTuple):
    """The texts of one thing that a player can mean. In an index, this is called an entry."""

    examples: tuple[str, ...]
    """Never empty."""
    replies: tuple[str, ...] = ()
    """What the character answers: a question often shares words with its answer."""
    details: tuple[str, ...] = ()
    """What the character adds when asked for more, which can answer a question too."""

    @classmethod
    def of(cls, lists: Iterable[Iterable[str]]) -> "MeaningTexts":
        """From the lists that JSON makes of one."""
        return cls(*map(tuple, lists))


class Likeness(NamedTuple):
    """How like a line an index's examples and entries are."""

    rows: np.ndarray
    """Its cosine to each example."""
    entries: np.ndarray
    """[measure, entry]: its cosine to the nearest example and to their mean, how much of it the
    examples hold, how much they and the replies hold, and its cosine to the replies."""


class LineFeatures(NamedTuple):
    ids: np.ndarray
    weights: np.ndarray
    length: float
    content_length: float
    """The length of the part of the vector that has stems and meanings."""


class ExampleFeatures(NamedTuple):
    """The features of some examples, concatenated."""

    counts: list[int]
    """How many each example has."""
    slots: np.ndarray
    """16 bits of each id."""
    values: np.ndarray


def build(
    entries: Sequence[MeaningTexts], language: Language, base: "Index | None" = None
) -> Arrays:
    """The arrays of an index. With a `base`, features weigh what they do there.

    No values are stored, since each is its feature's weight times its row's scale.
    """
    lines = [{interned(language.words(t)): "?" in t for t in e.examples} for e in entries]
    replies = [interned(chain(*map(language.words, (*e.replies, *e.details)))) for e in entries]
    sizes = np.array(list(map(len, lines)))
    count = sizes.sum()
    rows, ids = _flat(features.of_line(line, language) for line in chain(*lines))
    replier, told = _flat(features.of_passage(each, language) for each in replies)
    known = np.union1d(np.unique(ids), told)
    column_type = np.min_scalar_type(len(known))
    columns, told = (known.searchsorted(each).astype(column_type) for each in (ids, told))
    if base:
        weights = base.weights(known)
    else:
        seen = np.bincount(columns, minlength=len(known)) + np.bincount(told, minlength=len(known))
        weights = _weights(known, seen, count + len(entries))
    scales = _scales(rows, weights[columns], count)
    row_starts = rows.searchsorted(np.arange(count + 1, dtype=rows.dtype))

    # The length of each entry's sum of examples, and the stems and meanings that they hold.
    lengths, asked = [], []
    content = np.isin(known & features.KIND, features.CONTENT)
    for number, (start, end) in enumerate(pairwise(row_starts[np.r_[0, sizes.cumsum()]])):
        used, places = np.unique(columns[start:end], return_inverse=True)
        sums = np.bincount(places, scales[rows[start:end]]) * weights[used]
        lengths.append(math.sqrt(sums @ sums))
        asked.append(number * len(known) + used[content[used]].astype(np.int64))
    # A cell is an entry and a feature.
    asked_cells, told_cells = np.concatenate(asked), replier.astype(np.int64) * len(known) + told
    passages = [asked_cells, np.union1d(asked_cells, told_cells), told_cells]
    owner, held = zip(*(np.divmod(each, len(known)) for each in passages), strict=True)
    row_type = np.min_scalar_type(count + len(passages) * len(entries))
    all_rows = [rows, *(count + n * len(entries) + each for n, each in enumerate(owner))]
    all_scales = [scales, np.ones(2 * len(entries)), _scales(replier, weights[told], len(entries))]
    all_columns = np.concatenate([columns, *held], dtype=column_type, casting="unsafe")
    starts = np.r_[0, np.bincount(all_columns, minlength=len(known)).cumsum()]
    order = np.argsort(all_columns, kind="stable")
    spoken = [
        (number, " ".join(text.split()))
        for number, entry in enumerate(entries)
        for text in (*entry.replies[:1], *entry.details)
        if len(text.split()) >= MIN_REPLY_WORDS
    ]
    forms = (form_of(*line, language) for each in lines for line in each.items())
    return {
        "lines": _packed(map(" ".join, chain(*lines))),
        "forms": np.fromiter(forms, (np.float32, FORM_SIZE), count),
        "replies": _packed(text for _, text in spoken),
        "repliers": np.array([number for number, _ in spoken], np.int32),
        "words": _packed(sorted(set(chain(*replies)))),
        "sizes": sizes,
        "lengths": np.array(lengths, np.float32),
        "ids": known,
        "weights": weights,
        "scales": np.concatenate(all_scales, dtype=np.float32),
        "row_starts": row_starts,
        "row_columns": columns,
        "starts": starts,
        "rows": np.concatenate(all_rows, dtype=row_type, casting="unsafe")[order],
    }


class Index:
    def __init__(self, arrays: Arrays) -> None:
        self.lines = PackedLines(arrays["lines"])
        """Each example in standard spelling, in the order of the entries."""
        self.forms = arrays["forms"]
        self.repliers = arrays["repliers"]
        self.sizes = arrays["sizes"]
        self.firsts = np.cumsum(self.sizes) - self.sizes
        self._arrays = arrays
        self._table = TextTable(self.lines)
        # A memoryview gives single numbers much faster than an array does.
        self._row_starts = arrays["row_starts"].data
        self._views = {key: arrays[key].data for key in _SLICED}
        documents = len(self.lines) + len(self.sizes)
        self._unseen = _weights(np.arange(6), np.zeros(6), documents)

    @property
    def replies(self) -> list[str]:
        """Each entry's first reply and its details, as written. `repliers` has their entries."""
        return _unpacked(self._arrays["replies"])[: len(self.repliers)]

    @property
    def reply_words(self) -> list[str]:
        return _unpacked(self._arrays["words"])

    def rows_of(self, words: Words) -> tuple[int, ...]:
        """The examples that are these very words."""
        return tuple(self._table.places_of(" ".join(words)))

    def weights(self, ids: np.ndarray) -> np.ndarray:
        """Features that no example has weigh the most, so they count against every match."""
        columns, known = self._columns(ids)
        return np.where(known, self._arrays["weights"][columns], self._unseen[ids & features.KIND])

    def _columns(self, ids: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each feature's column, and whether the index has that feature at all."""
        columns = self._arrays["ids"].searchsorted(ids) % len(self._arrays["ids"])
        return columns, self._arrays["ids"][columns] == ids

    def line(self, words: Words, language: Language) -> LineFeatures:
        ids = np.array(sorted(features.of_line(words, language)), np.uint32)
        weights, kinds = self.weights(ids), ids & features.KIND
        content = weights[(kinds == features.STEM) | (kinds == features.MEANING)]
        lengths = math.hypot(*weights.tolist()), math.hypot(*content.tolist()) or 1.0
        return LineFeatures(ids, weights, *lengths)

    def compare(self, line: LineFeatures) -> Likeness:
        arrays, count = self._arrays, len(self.lines)
        columns, known = self._columns(line.ids)
        columns = columns[known]
        starts, ends = arrays["starts"][columns], arrays["starts"][columns + 1]
        rows = self._gathered("rows", list(map(slice, starts.tolist(), ends.tolist())))
        values = (arrays["weights"][columns] * line.weights[known]).repeat(ends - starts)
        products = np.bincount(rows, values, len(arrays["scales"])).astype(np.float32)
        products *= arrays["scales"]
        cosines, passages = products[:count], products[count:].reshape(3, -1)
        cosines /= line.length
        entries = np.empty((5, len(self.sizes)), np.float32)
        entries[0] = np.maximum.reduceat(cosines, self.firsts)
        entries[1] = np.add.reduceat(cosines, self.firsts) / arrays["lengths"]
        entries[2:4] = passages[:2] / line.content_length**2
        entries[4] = passages[2] / line.content_length
        return Likeness(cosines, entries)

    def features_of(self, rows: np.ndarray) -> ExampleFeatures:
        starts = self._row_starts
        spans = [slice(starts[row], starts[row + 1]) for row in rows.tolist()]
        counts = [span.stop - span.start for span in spans]
        arrays, columns = self._arrays, self._gathered("row_columns", spans).astype(np.intp)
        values = arrays["weights"][columns] * arrays["scales"][rows].repeat(counts)
        return ExampleFeatures(counts, arrays["ids"][columns] >> 16, values)

    def _gathered(self, key: str, spans: Sequence[slice]) -> np.ndarray:
        """Pieces of an array, end to end. Joining bytes is much faster than joining arrays."""
        pieces = map(self._views[key].__getitem__, spans)
        return np.frombuffer(b"".join(pieces), self._arrays[key].dtype)


def cosines_among(parts: Sequence[ExampleFeatures]) -> np.ndarray:
    """Some examples' cosines to each other."""
    each_counts, each_slots, each_values = zip(*parts, strict=True)
    counts = list(chain(*each_counts))
    slots = np.concatenate(each_slots, dtype=np.intp)
    # A slot's column is the place where it last occurs, which needs no sorting to find.
    places = np.empty(1 << 16, np.int32)
    places[slots] = np.arange(len(slots))
    dense = np.zeros((len(counts), len(slots)), np.float32)
    rows = np.arange(len(counts)).repeat(counts)
    dense[rows, places[slots]] = np.concatenate(each_values)
    return dense @ dense.T


def _weights(ids: np.ndarray, seen: np.ndarray, documents: int) -> np.ndarray:
    rarity = 1 + np.log((documents + 1) / (seen + 1))
    return (features.WEIGHTS[ids & features.KIND] * rarity**RARITY).astype(np.float32)


def _flat(sets: Iterable[set[int]]) -> tuple[np.ndarray, np.ndarray]:
    """All the ids concatenated, after an array that says which set each came from."""
    counts, ids = [], array("I")
    for each in sets:
        counts.append(len(each))
        ids.extend(each)
    return np.arange(len(counts), dtype=np.int32).repeat(counts), np.array(ids, np.uint32)


def _scales(rows: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """What makes each row a unit vector."""
    lengths = np.sqrt(np.bincount(rows, values**2, count))
    return 1 / np.where(lengths > 0, lengths, 1)


def _packed(lines: Iterable[str]) -> np.ndarray:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def _unpacked(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n")
