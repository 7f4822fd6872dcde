"""The words that a line and an entry share or lack, each weighed by how rare it is.

Likeness alone takes "are cats allowed" for "are dogs allowed". These say what is different.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from itertools import chain, pairwise, repeat
from typing import NamedTuple

from dialogues.understanding.features import STEM_LETTERS
from dialogues.understanding.language import Language

RARE = 0.55
"""The rarity from which a word says what a line is about."""
KEYS = 4
ENTRIES_KEPT = 1024


class EntryTerms(NamedTuple):
    asked: Collection[str]
    """The terms of the examples."""
    told: Collection[str]
    """The terms of the replies and details."""
    keys: list[tuple[str, float]]
    """The rare terms that most examples have, each with its rarity times their share."""


class Terms:
    """How rare each term is among a game's examples."""

    def __init__(self, rarities: Mapping[str, float], language: Language) -> None:
        self._rarities, self._language = rarities, language
        self.of_entry = lru_cache(ENTRIES_KEPT)(self._of_entry)

    def of(self, words: Iterable[str]) -> dict[str, float]:
        """The words' terms in order, each with its rarity from 0 to 1."""
        terms = map(term_of, words, repeat(self._language))
        return {term: self._rarities.get(term, 1.0) for term in terms}

    def _of_entry(self, lines: str, replies: tuple[str, ...]) -> EntryTerms:
        examples = lines.split("\n")
        counts = Counter(chain(*(self.of(line.split()) for line in examples)))
        weights = {t: self._rarities.get(t, 1.0) * n / len(examples) for t, n in counts.items()}
        told = self.of(chain(*map(self._language.words, replies)))
        keys = sorted(weights.items(), key=lambda each: -each[1])[:KEYS]
        # A dictionary takes a third of the memory of a set.
        return EntryTerms(dict.fromkeys(counts), dict.fromkeys(told), keys)


def rarities_of(vocabulary: Mapping[str, int], language: Language) -> dict[str, float]:
    """From each word's count to each term's rarity, which is 0 for the commonest."""
    counts: Counter[str] = Counter()
    for word, count in vocabulary.items():
        counts[term_of(word, language)] += count
    most = math.log(max(counts.values(), default=1) + 1)
    return {term: 1 - math.log(count + 1) / most for term, count in counts.items()}


@lru_cache(4096)
def term_of(word: str, language: Language) -> str:
    """A word's meaning, or else its stem."""
    if label := language.meanings.label_of(word):
        return label
    for ending in language.plurals:
        word = word.removesuffix(ending) if len(word) > len(ending) + 2 else word
    return word[:STEM_LETTERS]


def contrast(
    line: dict[str, float], said: dict[str, float], entry: EntryTerms, nearest: dict[str, float]
) -> list[float]:
    """The ranker's inputs on which terms differ. Each is the largest value in one group.

    `said` has the terms of the character's last turn, and `nearest` those of the nearest example.
    """
    unasked = [(term, rarity) for term, rarity in line.items() if term not in entry.asked]
    untold = [rarity for term, rarity in unasked if term not in entry.told]
    absent = [(term, weight) for term, weight in entry.keys if term not in line]
    places = {term: place for place, term in enumerate(nearest)}
    shared = [places[term] for term, rarity in line.items() if term in places and rarity > RARE / 2]
    lacking = [(term, rarity) for term, rarity in nearest.items() if term not in line]
    groups: list[list[float]] = [
        [rarity for _, rarity in unasked],
        untold,
        [min(sum(rarity >= RARE for rarity in untold), 3) / 3],
        [rarity for term, rarity in line.items() if term in entry.asked],
        [rarity for term, rarity in unasked if term in entry.told],
        [weight for term, weight in entry.keys if term in line],
        [weight for _, weight in absent],
        [weight for term, weight in absent if term not in said],
        [weight for term, weight in absent if term in said],
        [rarity for _, rarity in lacking],
        [rarity for term, rarity in lacking if term not in said],
        [any(a > b for a, b in pairwise(shared))],
    ]
    return [max(group) if group else 0.0 for group in groups]
