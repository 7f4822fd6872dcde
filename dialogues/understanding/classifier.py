"""One line's probability for each thing that it may mean.

The measures of `evidence.py` are mixed into a softmax that also has a place for "none of these".
The mix is the same in every game, so a scene needs no fitting. `benchmarks/mix.py` makes it.
"""

import json
from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dialogues.understanding.encoder import LANGUAGE, Encoder
from dialogues.understanding.evidence import Comparison, Examples
from dialogues.understanding.index import Entry
from dialogues.understanding.language import Language
from dialogues.understanding.library import Library, shared_library
from dialogues.understanding.spelling import Speller
from dialogues.understanding.text import Words
from dialogues.understanding.vectors import Vectors

Labels = frozenset[str]

MIX = Path(__file__).with_name("mix.json")
NOTHING = "other:unknown"
"""The label of a line that is like nothing known."""
MAX_ODDS = 10
EXACT = 0.98
"""The probability that goes to a meaning which has the line itself as an example."""
BEYOND_DOUBT = 0.9
"""A line that its words alone settle this well is spared the encoder's time."""


class Kind(IntEnum):
    """Each has its own mix. A line that is an example of several meanings takes the first."""

    OWN = 0
    TOPIC = 1
    GENERAL = 2
    ELSEWHERE = 3
    CHAT = 4


class Meaning(NamedTuple):
    label: str
    """An act, which a colon and a nuance may follow. Meanings can share a label."""
    kind: Kind
    entry: Entry


class Odds(dict[str, float]):
    """The probabilities of the likeliest labels. Any other has none."""

    def __missing__(self, label: str) -> float:
        return 0.0

    @property
    def best(self) -> str:
        return max(self, key=self.__getitem__)

    @property
    def ranked(self) -> list[str]:
        return sorted(self, key=self.__getitem__, reverse=True)


@cache
def mix(name: str) -> np.ndarray:
    """[kind, weight]: one for each measure, one for the log of the examples' number, and a bias."""
    return np.array(json.loads(MIX.read_text())[name], np.float32)


class Classifier:
    def __init__(
        self,
        meanings: Sequence[Meaning],
        language: Language,
        encoder: Encoder | None,
        shared: Sequence[Entry] = (),
        keep: bool = True,
        wait: bool = True,
    ) -> None:
        """`shared` entries are indexed once for all who give the same, and are kept in the cache.

        Without `keep`, the other entries leave no trace on disk. Without `wait`, words alone are
        read until the examples' sentence vectors are ready.
        """
        self.language = language
        self._encoder = encoder if language.base == LANGUAGE else None
        first = shared_library(tuple(shared or (each.entry for each in meanings)), language)
        self._libraries = [first]
        numbers = dict(first.numbers)
        rest = {m.entry.examples: m.entry for m in meanings if m.entry.examples not in numbers}
        if rest:
            numbers |= {examples: len(first.numbers) + n for n, examples in enumerate(rest)}
            self._libraries.append(Library.beside(first, list(rest.values()), keep))
        self._examples = Examples([library.index for library in self._libraries], language)
        by_number = {numbers[m.entry.examples]: m for m in sorted(meanings, key=lambda m: -m.kind)}
        self._numbers = np.array(sorted(by_number))
        self.meanings = [by_number[number] for number in sorted(by_number)]
        self._places = {number: place for place, number in enumerate(sorted(by_number))}
        self._by_label: dict[str, list[int]] = {}
        for place, meaning in enumerate(self.meanings):
            self._by_label.setdefault(meaning.label, []).append(place)
        self.elsewhere = frozenset(m.label for m in self.meanings if m.kind == Kind.ELSEWHERE)
        kinds, sizes = [m.kind for m in self.meanings], np.log(self._examples.sizes[self._numbers])
        self._mixes = {
            len(weights) - 2: (weights[:-2].copy(), weights[-2] * sizes + weights[-1])
            for weights in (mix("words")[kinds].T, mix("vectors")[kinds].T)
        }
        extra = [library.vocabulary for library in self._libraries[1:]]
        self._vocabulary = sum(extra, first.vocabulary) if extra else first.vocabulary
        self._speller = Speller(self._vocabulary, self._is_word)
        self._in_play = lru_cache(8)(self._find_in_play)
        if self._encoder:
            for library in self._libraries:
                library.encode(self._encoder, wait)

    def read(self, text: str) -> Words:
        """A line's words and pauses, in standard spelling and with typos mended."""
        words = self.language.standard(text)
        mended = self._speller.mended(words)
        return words if mended == words else self.language.standard(" ".join(mended))

    def knows(self, word: str) -> bool:
        return word in self._vocabulary or self._is_word(word)

    def owners(self, words: Words) -> list[Meaning]:
        """The meanings that have these very words as an example, by kind."""
        places = (self._places.get(number) for number in self._examples.owners_of(words))
        return sorted((self.meanings[p] for p in places if p is not None), key=lambda m: m.kind)

    def odds(
        self, line: Comparison, without: Labels, favoured: Mapping[str, float], quick: bool = False
    ) -> Odds:
        """Labels can be left out, or `favoured` by a log of odds. A `quick` reading is by words."""
        odds = self._mixed(line, self.measures(line, without), without, favoured)
        if quick or odds[odds.best] > BEYOND_DOUBT or not self.has_vectors:
            return odds
        return self._mixed(line, self.measures(line, without, vectors=True), without, favoured)

    @property
    def has_vectors(self) -> bool:
        return bool(self._vectors())

    def compare(self, words: Words) -> Comparison:
        return Comparison(words, self._examples)

    def measures(self, line: Comparison, without: Labels, vectors: bool = False) -> np.ndarray:
        """[measure, meaning]."""
        rows, _ = self._in_play(without)
        found = line.by_words(rows)
        if vectors:
            assert self._encoder
            found = np.vstack([found, line.by_vector(rows, self._vectors(), self._encoder)])
        return found[:, self._numbers]

    def _mixed(
        self, line: Comparison, measures: np.ndarray, without: Labels, favoured: Mapping[str, float]
    ) -> Odds:
        slopes, bias = self._mixes[len(measures)]
        logits = (slopes * measures).sum(axis=0) + bias - self._in_play(without)[1]
        for label, favour in favoured.items():
            logits[self._by_label.get(label, [])] += favour
        powers = np.exp(logits)
        top = np.argsort(-powers)[:MAX_ODDS]
        exact = next((m for m in self.owners(line.words) if m.label not in without), None)
        share = (1 - EXACT if exact else 1) / (1 + float(powers.sum()))
        odds = Odds({NOTHING: share})
        for place, power in zip(top.tolist(), powers[top].tolist(), strict=True):
            if power:
                odds[self.meanings[place].label] += power * share
        if exact:
            odds[exact.label] += EXACT
        return odds

    def _vectors(self) -> list[Vectors]:
        """Those of each library, or none while any is missing."""
        found = [library.vectors(self._encoder) for library in self._libraries]
        return list(filter(None, found)) if all(found) else []

    def _find_in_play(self, without: Labels) -> tuple[np.ndarray, np.ndarray]:
        """The rows of the meanings whose labels are not left out, and what the others lose."""
        loss = np.zeros(len(self.meanings), np.float32)
        loss[[place for label in without for place in self._by_label.get(label, ())]] = np.inf
        live = np.zeros(len(self._examples.sizes), bool)
        live[self._numbers[loss == 0]] = True
        return np.flatnonzero(live[self._examples.owners]), loss

    def _is_word(self, word: str) -> bool:
        if self.language.meaning_of(word) or word in self._libraries[0].reply_words:
            return True
        return bool(self._encoder and len(word) > 2 and self._encoder.knows(word))
