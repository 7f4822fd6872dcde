"""One line's probability for each act, learned from labelled examples.

One regression reads the line's words and another its sentence vector. Their scores are mixed
into probabilities by weights fitted on each example's score when it is left out.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from dialogues.understanding import features, ridge
from dialogues.understanding.cache import Arrays, cached
from dialogues.understanding.encoder import LANGUAGE, Encoder
from dialogues.understanding.language import Language
from dialogues.understanding.spelling import Speller
from dialogues.understanding.text import Words, spoken

Odds = dict[str, float]
"""Each act's probability."""
Examples = Sequence[tuple[str, Sequence[str]]]
"""Acts with their lines. A line that is under two acts belongs to the later."""

WORD_NOISE, VECTOR_NOISE = 0.15, 0.1
SHARPNESS = 1.5
BEYOND_DOUBT = 0.995
"""A line that its words alone settle this well is spared the encoder's time."""
SHARES = np.array([0.55, 0.3, 0.15])
"""How often a line is expected to be a goal, a general act or out of scope."""
GOAL, GENERAL, OTHER = range(3)
USUAL_MIX = {1: [9.0, 3.0, 1.3, -1.0], 3: [4.5, 4.5, 4.0, 1.5, 1.5, 1.0, 1.1, -1.0]}
"""Where the mix starts from, for one kind of score and for three: what large scenes arrive at."""
AMPLE, SCARCITY = 30, 1.0
"""A goal with fewer than ample examples is favoured by this power of the shortfall."""
CALIBRATION_LINES = 3_000
CALIBRATION_WEIGHT = 1_000
MAX_IMPORTANCE = 3.0
"""The examples count for this many lines against the usual mix, and none for more than this."""


class Classifier:
    def __init__(
        self,
        examples: Examples,
        language: Language,
        encoder: Encoder | None,
        general: Collection[str] = (),
    ) -> None:
        self.acts = tuple(dict.fromkeys(act for act, _ in examples))
        self._examples, self._language, self._encoder = examples, language, encoder
        kinds = [OTHER if a == "other" else GENERAL if a in general else GOAL for a in self.acts]
        self._kinds = np.array(kinds)
        inputs = [examples, kinds, language.code, language.sources]
        self._words = cached(inputs, self._fit_words)
        lines = self._words["text"].tobytes().decode().split("\n")
        self._rows = {tuple(line.split()): row for row, line in enumerate(lines)}
        self.vocabulary = Counter(chain(*self._rows, *language.meanings.labels))
        self._speller = Speller(self.vocabulary, self._is_word)
        if encoder:
            self._vectors = cached([*inputs, encoder.fingerprint], lambda: self._fit_all(encoder))
        self._word_scores = lru_cache(maxsize=32)(self._score_words)

    def read(self, text: str) -> Words:
        """A line's words and pauses, in standard spelling and with typos mended."""
        words = self._language.standard(text)
        mended = self._speller.mended(words)
        return words if mended == words else self._language.standard(" ".join(mended))

    def is_example(self, words: Words) -> bool:
        return words in self._rows

    def knows(self, word: str) -> bool:
        return word in self.vocabulary or self._is_word(word)

    def spread(self, word: str) -> int:
        """How many acts have an example with this word."""
        rows = [row for line, row in self._rows.items() if word in line]
        return len(set(self._words["labels"][rows]))

    def quick_odds(self, words: Words) -> Odds:
        """The odds from words alone, which take a tenth of the encoder's time."""
        return self._odds([self._word_scores(words)], self._words)

    def odds(self, words: Words) -> Odds:
        quick = self.quick_odds(words)
        if not self._encoder or max(quick.values()) > BEYOND_DOUBT:
            return quick
        model = self._vectors
        if words in self._rows:
            vector = model["vectors"][self._rows[words]]
        else:
            vector = self._encoder.embed([self._for_encoder(words)])[0]
        regressed = _vector_kernel(model["vectors"] @ vector) @ model["weights"]
        return self._odds([self._word_scores(words), regressed, model["centres"] @ vector], model)

    def _odds(self, scores: list[np.ndarray], model: Arrays) -> Odds:
        p = ridge.softmax((np.array(scores) * model["slopes"]).sum(axis=0) + model["bias"])
        return dict(zip(self.acts, p.tolist(), strict=True))

    def _score_words(self, words: Words) -> np.ndarray:
        cosines = features.cosines(features.features(words, self._language), self._words)
        return _word_kernel(cosines) @ self._words["weights"]

    def _is_word(self, word: str) -> bool:
        if self._language.meaning_of(word):
            return True
        encoder = self._encoder if self._language.code == LANGUAGE else None
        return bool(encoder and len(word) > 2 and encoder.knows(word))

    def _for_encoder(self, words: Words) -> str:
        return " ".join(words if self._language.code == LANGUAGE else self._language.glossed(words))

    def _standard(self, texts: Sequence[str]) -> list[Words]:
        return [spoken(self._language.standard(text)) for text in texts]

    def _fit_words(self) -> Arrays:
        acts = {line: act for act, texts in self._examples for line in self._standard(texts)}
        lines = sorted(acts, key=acts.__getitem__)
        numbers = {act: number for number, act in enumerate(self.acts)}
        labels = np.array([numbers[acts[line]] for line in lines])
        described = [features.features(line, self._language) for line in lines]
        weights, held_out = ridge.fit(
            lambda some: _word_kernel(features.all_cosines(features.index(described[some]))),
            labels,
            len(self.acts),
            WORD_NOISE,
        )
        text = np.frombuffer("\n".join(map(" ".join, lines)).encode(), np.uint8)
        fitted = {"text": text, "labels": labels, "weights": weights, "held_out": held_out}
        return fitted | features.index(described) | _mix([held_out], labels, self._kinds)

    def _embedded(self, encoder: Encoder, texts: Sequence[str]) -> Mapping[Words, np.ndarray]:
        """Cached on their own, because the pools are the same in every scene."""
        lines = self._standard(texts)
        sentences = list(map(self._for_encoder, lines))
        made = cached([sentences, encoder.fingerprint], lambda: {"all": encoder.embed(sentences)})
        return dict(zip(lines, made["all"], strict=True))

    def _fit_all(self, encoder: Encoder) -> Arrays:
        embedded: dict[Words, np.ndarray] = {}
        for _, texts in self._examples:
            embedded |= self._embedded(encoder, texts)
        vectors, labels = np.array([embedded[line] for line in self._rows]), self._words["labels"]
        weights, held_out = ridge.fit(
            lambda some: _vector_kernel(vectors[some] @ vectors[some].T),
            labels,
            len(self.acts),
            VECTOR_NOISE,
        )
        centres, closeness = _centres(vectors, labels, len(self.acts))
        mix = _mix([self._words["held_out"], held_out, closeness], labels, self._kinds)
        return {"vectors": vectors, "weights": weights, "centres": centres} | mix


def _word_kernel(cosines: np.ndarray) -> np.ndarray:
    """1 + 0.6 c + 0.4 c², in place. The constant lets a line like no example be out of scope."""
    cosines += 0.75
    cosines *= cosines
    cosines *= 0.4
    cosines += 0.775
    return cosines


def _vector_kernel(cosines: np.ndarray) -> np.ndarray:
    """1 + exp(s (c - 1)), in place."""
    cosines -= 1
    cosines *= SHARPNESS
    np.exp(cosines, out=cosines)
    cosines += 1
    return cosines


def _centres(vectors: np.ndarray, labels: np.ndarray, acts: int) -> tuple[np.ndarray, np.ndarray]:
    """Each act's mean direction, and each example's cosine to those made without it."""
    members = np.eye(acts, dtype=np.float32)[labels]
    sums = members.T @ vectors
    squares = (sums**2).sum(axis=1) + 1e-3
    products = vectors @ sums.T - members
    closeness = products / np.sqrt(squares - members * (2 * products + 1))
    return sums / np.sqrt(squares)[:, None], closeness


def _mix(held_out: list[np.ndarray], labels: np.ndarray, kinds: np.ndarray) -> Arrays:
    """A slope for each kind of score and a bias. Goals and `other` may differ from the rest."""
    sizes = np.bincount(labels, minlength=len(kinds))
    importance = (SHARES[kinds] / np.bincount(kinds)[kinds] / sizes.clip(min=1))[labels]
    # An act's only example says nothing of how well that act's other lines will be scored.
    importance *= sizes[labels] > 1
    importance = np.minimum(importance * CALIBRATION_WEIGHT, MAX_IMPORTANCE)
    some = slice(None, None, -(-len(labels) // CALIBRATION_LINES))
    scores = [each[some] for each in held_out]
    goal, other = kinds == GOAL, kinds == OTHER
    columns = np.broadcast_arrays(*scores, *(each * goal for each in scores), goal, other)
    count = len(scores)
    prior = np.array(USUAL_MIX[count])
    mix = ridge.calibrate(np.stack(columns, axis=-1), labels[some], importance[some], prior)
    slopes = mix[:count, None] + mix[count:-2, None] * goal
    bias = mix[-2] * goal + mix[-1] * other
    if GENERAL in kinds:
        # A few examples cover little of what a goal's lines can be, beside the large pools.
        bias += SCARCITY * goal * np.log(AMPLE / sizes.clip(1, AMPLE))
    return {"slopes": slopes, "bias": bias}
