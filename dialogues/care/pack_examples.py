"""Disclosures of harm in the words of a game's own language pack.

The shipped model cannot be fitted again for each game, so a line is compared with the pack's
examples instead. The shipped model still reads every line too.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from dialogues.care.harm import STEM_LETTERS, features_of, parts, undisguised
from dialogues.language_packs import cached_per_pack, pack_of
from dialogues.understanding.language import language_of
from dialogues.understanding.text import Phrases, Words

HARMS = ("suicide", "self_harm", "abuse", "bullying", "grooming")
MIN_COSINE = 0.5


class HarmExamples:
    """A line is worrying if it holds a harmful example whole, or is much like one."""

    def __init__(self, code: str) -> None:
        self._language, lists = language_of(code), pack_of(code).lists
        harmful = [text for name in HARMS for text in lists.get(f"care/{name}", ())]
        talk = (lines for name, lines in lists.items() if name.startswith("acts/"))
        harmless = chain(lists.get("care/harmless", ()), *talk) if harmful else ()
        labels = {self._words(text): "harmless" for text in harmless}
        self._ordinary = _stems(chain(*labels))
        labels |= {self._words(text): "harm" for text in harmful}
        labels.pop((), None)
        self._phrases = Phrases(
            {words: label for words, label in labels.items() if label == "harm"}
        )
        self._labels, self._known = labels, set(chain(*labels))
        self._holding: dict[int, list[tuple[Words, float]]] = defaultdict(list)
        """For each feature, the examples that have it, with its weight there."""
        for words in labels:
            for feature, weight in self._unit_features(words).items():
                self._holding[feature].append((words, weight))

    def is_worrying(self, text: str) -> bool:
        if not self._labels:
            return False
        return any(self._is_like_harm(self._words(part)) for part in chain([text], parts(text)))

    def known_share(self, text: str) -> float:
        words = self._words(text) if self._labels else ()
        return sum(word in self._known for word in words) / max(len(words), 1)

    def _is_like_harm(self, words: Words) -> bool:
        if words in self._labels:
            return self._labels[words] == "harm"
        if any(self._phrases.found(words)):
            return True
        cosines: dict[Words, float] = defaultdict(float)
        for feature, weight in self._unit_features(words).items():
            for example, other in self._holding.get(feature, ()):
                cosines[example] += weight * other
        nearest = max(cosines, key=cosines.__getitem__, default=())
        if cosines[nearest] < MIN_COSINE or self._labels[nearest] != "harm":
            return False
        # With few examples, "I want to sit" is nearest to "I want to die".
        distinctive = _stems(nearest) - self._ordinary
        return 2 * len(distinctive & _stems(words)) > len(distinctive)

    def _words(self, text: str) -> Words:
        return self._language.words(undisguised(text))

    def _unit_features(self, words: Words) -> dict[int, float]:
        features = features_of(words, self._language)
        length = math.hypot(*features.values())
        return {feature: weight / length for feature, weight in features.items()}


def _stems(words: Iterable[str]) -> set[str]:
    return {word[:STEM_LETTERS] for word in words}


@cached_per_pack
def harm_examples(language: str) -> HarmExamples:
    return HarmExamples(language)
