"""Sentence vectors of examples, each made once: shipped, kept in the cache, or encoded now."""

import hashlib
import os
import threading
from collections import ChainMap
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from dialogues.files import places
from dialogues.understanding import cache
from dialogues.understanding.byte_rows import ByteRows
from dialogues.understanding.encoder import LANGUAGE, Encoder
from dialogues.understanding.index import Index, Likeness

SHIPPED = places.LANGUAGES / LANGUAGE / "vectors.npz"
"""The vectors of the general acts and the shipped games, so that no first scene waits."""
MAX_KEPT, MAX_IN_MEMORY = 100_000, 8_192
THREADS_FROM, MAX_THREADS = 200, min(os.cpu_count() or 1, 8)
SCALE = 254
"""Vectors are stored as bytes. Hardly any number in one is beyond a half."""


class Vectors:
    """The sentence vectors of an index."""

    def __init__(self, index: Index, encoder: Encoder, private: bool = False) -> None:
        """`private` ones are never stored."""
        self._firsts, self._repliers = index.firsts, index.repliers
        self.owners = np.r_[np.arange(len(index.sizes)).repeat(index.sizes), index.repliers]
        """The entry of each row."""
        sentences = sentences_of(index)
        if private:
            arrays = self._measured(np.array([_in_memory(s, encoder) for s in sentences]), index)
        else:
            inputs = [encoder.fingerprint.hex(), sentences, len(index.lines), self.owners.tolist()]
            arrays = cache.cached(
                inputs, lambda: self._measured(_bytes_of(sentences, encoder), index)
            )
        self.rows = ByteRows(arrays["rows"])
        """The vectors of the examples, then those of the replies."""
        self._lengths, self._joint_lengths = arrays["lengths"], arrays["joint_lengths"]

    def _measured(self, stored: np.ndarray, index: Index) -> cache.Arrays:
        """The rows as bytes, and the lengths of each entry's sums of unit rows."""
        rows, spans = ByteRows(stored), map(slice, index.firsts, index.firsts + index.sizes)
        sums = np.array([rows[span].sum(axis=0) for span in spans])
        lengths = np.linalg.norm(sums, axis=1)
        np.add.at(sums, index.repliers, rows[len(index.lines) :])
        return {"rows": stored, "lengths": lengths, "joint_lengths": np.linalg.norm(sums, axis=1)}

    def compare(self, vector: np.ndarray) -> Likeness:
        """The cosine to each row, and four cosines for each entry as [measure, entry].

        They are to its nearest example, to the examples' mean, to its nearest reply, and to the
        mean of its examples and replies.
        """
        cosines = self.rows.cosines(vector)
        examples, replies = np.split(cosines, [len(cosines) - len(self._repliers)])
        nearest = np.maximum.reduceat(examples, self._firsts)
        mean = np.add.reduceat(examples, self._firsts) / self._lengths
        reply = np.zeros_like(mean)
        np.maximum.at(reply, self._repliers, replies)
        joint = np.bincount(self.owners, cosines) / self._joint_lengths
        return Likeness(cosines, np.array([nearest, mean, reply, joint]))


def as_bytes(vectors: np.ndarray) -> np.ndarray:
    return np.round(vectors * SCALE).clip(-127, 127).astype(np.int8)


def sentences_of(index: Index) -> list[str]:
    return [*index.lines, *index.replies]


@lru_cache(MAX_IN_MEMORY)
def _in_memory(sentence: str, encoder: Encoder) -> np.ndarray:
    return as_bytes(encoder.embed(sentence))


def _bytes_of(sentences: Sequence[str], encoder: Encoder) -> np.ndarray:
    """One row for each sentence. Those that had to be encoded are added to the cache."""
    keys = [_key(sentence, encoder) for sentence in sentences]
    store = cache.folder() / f"vectors-{encoder.fingerprint.hex()}.npz"
    kept = _read(store)
    known = ChainMap(kept, _read(SHIPPED))
    missing = {key: text for key, text in zip(keys, sentences, strict=True) if key not in known}

    waiting = iter(missing.items())

    def encode() -> None:
        for key, text in waiting:
            if not threading.main_thread().is_alive():
                raise SystemExit  # The player has quit, and must not wait for this thread.
            kept[key] = as_bytes(encoder.embed(text))

    # An executor would finish all its work before it let the program exit.
    threads = [
        threading.Thread(target=encode)
        for _ in range(MAX_THREADS - 1)
        if len(missing) > THREADS_FROM
    ]
    try:
        for thread in threads:
            thread.start()
        encode()
    finally:
        for thread in threads:
            thread.join()
        if missing and kept:
            cache.write(store, _arrays(dict(list(kept.items())[-MAX_KEPT:])))
    if not threading.main_thread().is_alive():
        raise SystemExit
    return np.array([known[key] for key in keys])


def ship(sentences: Sequence[str], encoder: Encoder) -> None:
    """Make the shipped vectors those of these sentences."""
    keys = (_key(text, encoder) for text in sentences)
    rows = dict(zip(keys, _bytes_of(sentences, encoder), strict=True))
    np.savez_compressed(SHIPPED, **_arrays(rows))  # type: ignore[arg-type]


def _key(sentence: str, encoder: Encoder) -> int:
    digest = hashlib.blake2b(sentence.encode(), digest_size=8, key=encoder.fingerprint)
    return int.from_bytes(digest.digest())


def _read(path: Path) -> dict[int, np.ndarray]:
    arrays = cache.read(path)
    return dict(zip(arrays["keys"].tolist(), arrays["rows"], strict=True)) if arrays else {}


def _arrays(rows: dict[int, np.ndarray]) -> cache.Arrays:
    return {"keys": np.array(list(rows), np.uint64), "rows": np.array(list(rows.values()))}
