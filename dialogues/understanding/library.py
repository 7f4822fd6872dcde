"""An index of examples with its vocabulary and sentence vectors, which a game's scenes share."""

import contextvars
import math
import sys
import threading
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from dialogues.understanding import cache
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.evidence import Examples
from dialogues.understanding.index import Index, MeaningTexts, build
from dialogues.understanding.language import Language
from dialogues.understanding.terms import Terms, rarities_of
from dialogues.understanding.vectors import Vectors

QUIET_SECONDS = 2.0
"""After waiting this long for the encoder, the user is told what the wait is for."""
Value = TypeVar("Value", bound=Hashable)


class Library:
    def __init__(self, arrays: cache.Arrays, language: Language, private: bool = False) -> None:
        """The vectors of a `private` library stay in memory."""
        self.index = Index({name: array for name, array in arrays.items() if name != "library"})
        self._language, self._private = language, private
        entries, vocabulary, rarities = cache.from_json(arrays["library"])
        self.entries = list(map(MeaningTexts.of, entries))
        self.numbers = {entry.examples: number for number, entry in enumerate(self.entries)}
        """Entries with the same examples share a number, even if their replies differ."""
        self.vocabulary = Counter[str](vocabulary)
        self.rarities: dict[str, float] = rarities
        self.reply_words = frozenset(self.index.reply_words)
        self._vectors: dict[bytes, Vectors] = {}
        self._encoding = threading.Lock()
        self._joined = WeakValueDictionary[object, JoinedLibraries]()
        self._extensions = WeakValueDictionary[object, Library]()
        self._values: dict[Any, Any] = {}

    def shared(self, value: Value) -> Value:
        """The one copy that is kept of a value which many scenes have."""
        return self._values.setdefault(value, value)

    def extension(self, entries: tuple[MeaningTexts, ...], private: bool) -> "Library":
        """A library of more entries, to be searched with this one. Scenes that can, share it."""
        if not (found := self._extensions.get((entries, private))):
            arrays = library_arrays(entries, self._language, self.index)
            found = self._extensions[entries, private] = Library(arrays, self._language, private)
        return found

    def joined_with(self, *extensions: "Library") -> "JoinedLibraries":
        """Scenes with the same extensions share it."""
        if not (found := self._joined.get(extensions)):
            found = self._joined[extensions] = JoinedLibraries([self, *extensions], self._language)
        return found

    def vectors(self, encoder: Encoder | None) -> Vectors | None:
        return self._vectors.get(encoder.fingerprint) if encoder else None

    def encode(self, encoder: Encoder, patience: float) -> None:
        """Make the vectors, waiting at most `patience` seconds. A longer job goes on by itself."""
        if self.vectors(encoder) or (self._encoding.locked() and patience < math.inf):
            return
        context = contextvars.copy_context()  # It says where the cache is.
        thread = threading.Thread(target=context.run, args=(self._encode, encoder), daemon=False)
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


class JoinedLibraries:
    """A library and its extensions, searched as one."""

    def __init__(self, libraries: Sequence[Library], language: Language) -> None:
        first, *rest = libraries
        self.examples = Examples([library.index for library in libraries], language)
        self.vocabulary = sum((library.vocabulary for library in rest), first.vocabulary)
        rarities = rarities_of(self.vocabulary, language) if rest else first.rarities
        self.terms = Terms(rarities, language)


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
