"""An index of examples with its vocabulary and sentence vectors, which a game's scenes share."""

import contextvars
import math
import sys
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from weakref import WeakValueDictionary

from dialogues.understanding import cache
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.index import Index, MeaningTexts, build
from dialogues.understanding.language import Language
from dialogues.understanding.terms import Terms, rarities_of
from dialogues.understanding.vectors import Vectors

QUIET_SECONDS = 2.0
"""After waiting this long for the encoder, the user is told what the wait is for."""


class Library:
    def __init__(self, arrays: cache.Arrays, language: Language, private: bool = False) -> None:
        """The vectors of a `private` library stay in memory."""
        self.index, self._language, self._private = Index(arrays), language, private
        entries, vocabulary, rarities = cache.from_json(arrays["library"])
        self.entries = list(map(MeaningTexts.of, entries))
        self.numbers = {entry.examples: number for number, entry in enumerate(self.entries)}
        """Entries with the same examples share a number, even if their replies differ."""
        self.vocabulary = Counter[str](vocabulary)
        self.terms = Terms(rarities, language)
        self.reply_words = frozenset(self.index.reply_words)
        self._vectors: dict[bytes, Vectors] = {}
        self._encoding = threading.Lock()
        self._extensions = WeakValueDictionary[object, Library]()

    def extension(self, entries: tuple[MeaningTexts, ...], private: bool) -> "Library":
        """A library of more entries, to be searched with this one. Scenes that can, share it."""
        if not (found := self._extensions.get((entries, private))):
            arrays = library_arrays(entries, self._language, self.index)
            found = self._extensions[entries, private] = Library(arrays, self._language, private)
        return found

    def vectors(self, encoder: Encoder | None) -> Vectors | None:
        return self._vectors.get(encoder.fingerprint) if encoder else None

    def encode(self, encoder: Encoder, patience: float) -> None:
        """Make the vectors, waiting at most `patience` seconds. A longer job goes on by itself."""
        if self.vectors(encoder) or (self._encoding.locked() and patience < math.inf):
            return
        context = contextvars.copy_context()  # It says where the cache is.
        thread = threading.Thread(target=context.run, args=(self._encode, encoder))
        thread.start()
        thread.join(min(patience, QUIET_SECONDS))
        if thread.is_alive() and patience > QUIET_SECONDS:
            print("Reading the game's new examples. This is done once.", file=sys.stderr)
            thread.join(None if patience == math.inf else patience - QUIET_SECONDS)
            if thread.is_alive():
                print("Until that ends, lines are understood by words alone.", file=sys.stderr)

    def _encode(self, encoder: Encoder) -> None:
        with self._encoding:
            if not self.vectors(encoder):
                self._vectors[encoder.fingerprint] = Vectors(self.index, encoder, self._private)


def library_arrays(
    entries: Sequence[MeaningTexts], language: Language, base: Index | None = None
) -> cache.Arrays:
    """With a `base`, features weigh what they do there, so that the two can be searched as one."""
    unique = list({entry.examples: entry for entry in entries}.values())
    arrays = build(unique, language, base)
    vocabulary = Counter(arrays["lines"].tobytes().decode().split())
    vocabulary.update(chain(*language.meanings.labels))
    rarities = rarities_of(vocabulary, language)
    return arrays | {"library": cache.as_json([unique, vocabulary, rarities])}


def library_key(entries: Sequence[MeaningTexts], language: Language) -> str:
    return cache.digest([entries, language.digest])


class _Slot:
    """Holds one library. Threads that want it at the same time wait for the first to make it."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.library: Library | None = None


@lru_cache(maxsize=3)
def _slot(key: str, language: Language) -> _Slot:
    return _Slot()


def forget_libraries() -> None:
    """Empty the memory of libraries, so that the next is read from the disk cache."""
    _slot.cache_clear()


def shared_library(
    key: str, language: Language, entries: Callable[[], Sequence[MeaningTexts]]
) -> Library:
    """The library with this `library_key`. `entries` is called only if no cache has it."""
    slot = _slot(key, language)
    with slot.lock:
        if not slot.library:
            arrays = cache.cached(key, lambda: library_arrays(entries(), language))
            slot.library = Library(arrays, language)
        return slot.library
