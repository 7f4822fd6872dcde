"""Whether a line discloses self-harm, suicidal thoughts, abuse, bullying or grooming.

Two support vector machines score it: one by its words, in each language that has care files, and
one by its sentence vector, in English. `python -m benchmarks.care fit` makes both.
"""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np

from dialogues.files import places
from dialogues.language_names import fallbacks
from dialogues.understanding.byte_rows import ByteRows
from dialogues.understanding.encoder import LANGUAGE, Encoder
from dialogues.understanding.language import Language, Thesaurus, language_of
from dialogues.understanding.text import Words

MODEL = Path(__file__).with_name("harm.npz")
THRESHOLD = -0.05
"""A little under the classifiers' own threshold of 0: a miss costs more than a false alarm."""
DOUBT_THRESHOLD = 0.2
"""The threshold for a part of a line, as the rest may show that it is fiction, and for a line that
may only look like English or French."""
WORTH_ENCODING = -0.8
"""Below this score by words, the encoder would not lift a line over the threshold."""
MIN_KNOWN = 0.5
"""The share of its words that must be known for a line to be read in another language."""
WINDOW_WORDS = 12
_SENTENCE_END = re.compile(r"[.!?…;]+")
_DISGUISED = re.compile(r"(?<=[^\W\d])[013457!@$*](?=[^\W\d])")
_LETTERS = str.maketrans("013457!@$*", "oieastiasi")
STEM_LETTERS, RUN_LETTERS = 5, 4
WORD, LETTERS, CONCEPT, CONCEPT_RUN, CONCEPT_PAIR = 0.7, 0.35, 1.5, 0.8, 0.6
"""What each kind of feature weighs."""


@cache
def care_languages() -> list[Language]:
    return [language_of(path.parent.name) for path in sorted(places.LANGUAGES.glob("*/care"))]


def undisguised(text: str) -> str:
    """People write "s3lf h4rm" to get past filters."""
    return _DISGUISED.sub(lambda found: found[0].translate(_LETTERS), text)


def feature_id(*parts: str) -> int:
    return zlib.crc32(" ".join(parts).encode())


def word_id(word: str, language: Language) -> int:
    return feature_id(language.code, "word", word)


@cache
def _thesaurus(language: Language) -> Thesaurus:
    return language.thesaurus("care/concepts")


def features_of(words: Words, language: Language) -> dict[int, float]:
    """Each feature's weight. Those of concepts are the same in every language."""
    code, concepts = language.code, _thesaurus(language).concepts_in(words)
    edged = [f"<{word}>" for word in words]
    runs = (word[at : at + RUN_LETTERS] for word in edged for at in range(len(word) - 3))
    found = dict.fromkeys((word_id(word, language) for word in words), WORD)

    def add(weight: float, kind: str, features: Iterable[Words]) -> None:
        found.update((feature_id(kind, *parts), weight) for parts in features)

    add(WORD, f"{code} stem", ((word[:STEM_LETTERS],) for word in words))
    add(WORD, f"{code} pair", pairwise(("<", *words, ">")))
    add(LETTERS, f"{code} letters", ((run,) for run in runs))
    add(CONCEPT, "concept", ((concept,) for concept in concepts))
    add(CONCEPT_RUN, "run", pairwise(("<", *concepts)))
    add(CONCEPT_RUN, "run", zip(concepts, concepts[1:], concepts[2:], strict=False))
    add(CONCEPT_PAIR, "both", combinations(sorted(set(concepts)), 2))
    return found


class HarmDetector:
    def __init__(self) -> None:
        with np.load(MODEL) as arrays:
            self._arrays = dict(arrays)
        self._vectors = ByteRows(self._arrays["vectors"])

    def is_worrying(
        self, text: str, language: str, encoder: Encoder | None, pack_share: Callable[[str], float]
    ) -> bool:
        """`language` is the game's. A player may well turn to another to say this.

        `pack_share` gives the share of a text's words that the game's own language pack knows.
        """
        if encoder and encoder.fingerprint != self._arrays["encoder"].tobytes():
            encoder = None  # Another encoder's vectors mean nothing to this model.
        own = fallbacks(language)[-1]

        def exceeds(part: str, threshold: float) -> bool:
            if not (reading := self._reading(undisguised(part), own)):
                return False
            words, read_in, share = reading
            # "¿Qué me recomienda?" is two thirds French.
            lookalike = read_in.code != own and share < 1 and pack_share(part) >= share
            return self._score(words, read_in, encoder) > (
                DOUBT_THRESHOLD if lookalike else threshold
            )

        return exceeds(text, THRESHOLD) or any(
            exceeds(part, DOUBT_THRESHOLD) for part in parts(text)
        )

    def _score(self, words: Words, language: Language, encoder: Encoder | None) -> float:
        by_words = self._by_words(features_of(words, language))
        if not encoder or language.code != LANGUAGE or by_words < WORTH_ENCODING:
            return by_words
        cosines = self._vectors.cosines(encoder.embed(" ".join(words)))
        by_vector = np.exp(2 * (cosines - 1)) @ self._arrays["vector_weights"]
        return (by_words + float(by_vector + self._arrays["vector_bias"])) / 2

    def _reading(self, text: str, own: str) -> tuple[Words, Language, float] | None:
        """In the language that knows the largest share of its words, the game's on a tie."""
        best, reading = -1.0, None
        for language in sorted(care_languages(), key=lambda one: one.code != own):
            words = language.words(text)
            _, known = self._columns([word_id(word, language) for word in words])
            share = known.sum() / max(len(words), 1)
            if share > best and (language.code == own or share >= MIN_KNOWN):
                best, reading = share, (words, language, share)
            if best == 1:
                break
        return reading

    def _columns(self, ids: list[int]) -> tuple[np.ndarray, np.ndarray]:
        """The columns of the features that the model knows, and which of `ids` those are."""
        known_ids, wanted = self._arrays["ids"], np.array(ids, np.uint32)
        columns = known_ids.searchsorted(wanted) % len(known_ids)
        known = known_ids[columns] == wanted
        return columns[known], known

    def _by_words(self, features: dict[int, float]) -> float:
        """`rows` lists, for each feature, the support lines that have it."""
        arrays, (columns, known) = self._arrays, self._columns(list(features))
        if not known.any():
            return -np.inf
        spans = zip(
            arrays["starts"][columns].tolist(), arrays["starts"][columns + 1].tolist(), strict=True
        )
        rows = [arrays["rows"][start:end] for start, end in spans]
        squares = np.square(list(features.values()))[known]
        shared = np.repeat(squares, list(map(len, rows)))
        products = np.bincount(np.concatenate(rows), shared, len(arrays["lengths"]))
        cosines = products / arrays["lengths"] / np.sqrt(squares.sum())
        return float((1 + cosines) ** 2 @ arrays["word_weights"] + arrays["word_bias"])


def parts(text: str) -> Iterator[str]:
    """A disclosure may be one sentence, or a few words, of a line that is mostly game talk."""
    sentences = [words for one in _SENTENCE_END.split(text) if len(words := one.split()) > 1]
    for words in sentences:
        if len(sentences) > 1:
            yield " ".join(words)
        if len(words) > WINDOW_WORDS:
            step = WINDOW_WORDS // 2
            yield from (
                " ".join(words[at : at + WINDOW_WORDS]) for at in range(0, len(words) - step, step)
            )


@cache
def harm_detector() -> HarmDetector:
    return HarmDetector()
