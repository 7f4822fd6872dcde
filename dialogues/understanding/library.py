"""An index of examples with what goes with it, made once and shared by every scene of a game."""

import math
import sys
import threading
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain

from dialogues.understanding.cache import cached
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.index import Index, MeaningTexts, build
from dialogues.understanding.language import Language
from dialogues.understanding.terms import Terms
from dialogues.understanding.vectors import Vectors

QUIET_SECONDS = 2.0
"""Whoever waits longer than this is told why."""


class Library:
    def __init__(
        self, entries: Sequence[MeaningTexts], index: Index, language: Language, keep: bool = True
    ) -> None:
        self.index, self.language, self._keep = index, language, keep
        self.numbers = {entry.examples: number for number, entry in enumerate(entries)}
        """An entry is known by its examples, whoever words its replies."""
        self.vocabulary = Counter(" ".join(index.lines).split())
        self.vocabulary.update(chain(*language.meanings.labels))
        self.reply_words = frozenset(index.reply_words)
        self._vectors: dict[bytes, Vectors] = {}
        self._encoding = threading.Lock()

    @classmethod
    def beside(cls, base: "Library", entries: Sequence[MeaningTexts], keep: bool) -> "Library":
        """A few more entries, whose index is never written to disk."""
        return cls(entries, Index(build(entries, base.language, base.index)), base.language, keep)

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.vocabulary, self.language)

    def vectors(self, encoder: Encoder | None) -> Vectors | None:
        return self._vectors.get(encoder.fingerprint) if encoder else None

    def encode(self, encoder: Encoder, patience: float) -> None:
        """Wait at most so many seconds. A longer job goes on, with no `vectors` until it ends."""
        if self.vectors(encoder) or (self._encoding.locked() and patience < math.inf):
            return
        thread = threading.Thread(target=self._encode, args=(encoder,))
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
                self._vectors[encoder.fingerprint] = Vectors(self.index, encoder, self._keep)


@lru_cache(maxsize=3)
def shared_library(entries: tuple[MeaningTexts, ...], language: Language) -> Library:
    unique = list({entry.examples: entry for entry in entries}.values())
    arrays = cached([unique, language.sources], lambda: build(unique, language))
    return Library(unique, Index(arrays), language)
