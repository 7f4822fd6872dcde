"""Spelling against the words that a scene knows: typos to mend, and accents that matter."""

import re
from collections.abc import Callable, Iterable, Mapping

from dialogues.understanding.text import PAUSE, Words, tokens, unaccented

MAX_MENDED = 8
MAX_LETTERS = 20
LONG_WORD = 6
"""From this length on, a word one letter away from another is seldom a word itself."""
_DOUBLED = re.compile(r"(.)\1")


class Speller:
    def __init__(self, counts: Mapping[str, int], is_word: Callable[[str], bool]) -> None:
        self._counts, self._is_word = counts, is_word
        accented = (word for word in sorted(counts, key=counts.__getitem__) if not word.isascii())
        self._accented = {unaccented(word): word for word in accented}
        self._letters = sorted({letter for letter in "".join(counts) if letter.isalpha()})[:40]

    def mended(self, words: Words) -> Words:
        """The words, with each unknown one replaced by a known one that it nearly is."""
        unknown = [word for word in words if word != PAUSE and word not in self._counts]
        mended = {word: self._nearest(word) for word in unknown[:MAX_MENDED]}
        return tuple(part for word in words for part in mended.get(word, word).split())

    def _nearest(self, word: str) -> str:
        if word in self._accented:
            return self._accented[word]
        if not (3 <= len(word) <= MAX_LETTERS and word.isalpha()) or self._is_word(word):
            return word
        cuts = [(word[:i], word[i:]) for i in range(len(word) + 1)]
        typos = [_DOUBLED.sub(r"\1", word)]
        typos += [a + b[1:] for a, b in cuts if a and a[-1] == b[:1]]
        if len(word) > 3:
            typos += [a + b[0] + b for a, b in cuts if b]
            typos += [a + b[1] + b[0] + b[2:] for a, b in cuts if a and len(b) > 1]
        if known := self._commonest(typos):
            return known
        edits = []
        if len(word) >= LONG_WORD - 1:
            edits += [a + letter + b for a, b in cuts[1:] for letter in self._letters]
        if len(word) >= LONG_WORD:
            edits += [a + b[1:] for a, b in cuts[1:-1]]
            edits += [a + letter + b[1:] for a, b in cuts[1:-1] for letter in self._letters]
        glued = (f"{a} {b}" for a, b in cuts if len(b) > 3 and {a, b} <= self._counts.keys())
        return self._commonest(edits) or next(glued, word)

    def _commonest(self, candidates: list[str]) -> str:
        known = [word for word in candidates if word in self._counts]
        return max(known, key=self._counts.__getitem__, default="")


class Accents:
    """Accents are mostly ignored, but not where a scene knows both "pâte" and "pâté"."""

    def __init__(self, examples: Mapping[str, Iterable[str]]) -> None:
        """`examples` maps each act to its examples."""
        self._acts: dict[str, dict[str, set[str]]] = {}
        for act, texts in examples.items():
            for word in _accented(" ".join(text for text in texts if not text.isascii())):
                self._acts.setdefault(unaccented(word), {}).setdefault(word, set()).add(act)

    def ruled_out(self, text: str) -> set[str]:
        """The acts that have a word of the line only with other accents."""
        found: set[str] = set()
        for word in _accented(text):
            if word in (spellings := self._acts.get(unaccented(word), {})):
                found |= set().union(*spellings.values()) - spellings[word]
        return found


def _accented(text: str) -> set[str]:
    return {word for word in tokens(text, accents=True) if word != unaccented(word)}
