"""Spelling against the words that a scene knows: typos to mend, and accents that matter."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping

from dialogues.understanding.text import PAUSE, Words, tokens, unaccented

MAX_MENDED = 8
MAX_LETTERS = 20
MIN_SHORTENED = 4
LONG_WORD = 6
"""From this length on, a word one letter away from another is seldom a word itself."""
_DOUBLED = re.compile(r"(.)\1")


class Speller:
    def __init__(
        self,
        counts: Mapping[str, int],
        is_word: Callable[[str], bool],
        keywords: Collection[str] = (),
    ) -> None:
        """`keywords` are known words that worse typos still reach. Of two as near, the later."""
        self._counts, self._is_word = counts, is_word
        long = [word for word in keywords if MIN_SHORTENED < len(word) <= MAX_LETTERS]
        self._keywords = {short: word for word in long for short in _shortened(word)}
        accented = (word for word in sorted(counts, key=counts.__getitem__) if not word.isascii())
        self._accented = {unaccented(word): word for word in accented}
        others = "".join(counts.keys() - keywords)
        self._letters = sorted(filter(str.isalpha, set(others)))[:40]

    def mended(self, words: Words) -> Words:
        """The words, with each unknown one replaced by a known one that it nearly is."""
        unknown = [word for word in words if word != PAUSE and word not in self._counts]
        mended = {word: self.nearest(word) for word in unknown[:MAX_MENDED]}
        return tuple(part for word in words for part in mended.get(word, word).split())

    def completed(self, word: str) -> str:
        """The keyword that an unknown word is one letter short of, or else the word."""
        known = word not in self._keywords or word in self._counts or self._is_word(word)
        return word if known else self._keywords[word]

    def nearest(self, word: str) -> str:
        """The known word, or two, that an unknown one nearly is, or else the word."""
        if word in self._counts:
            return word
        if word in self._accented:
            return self._accented[word]
        if not (3 <= len(word) <= MAX_LETTERS and word.isalpha()) or self._is_word(word):
            return word
        cuts = [(word[:i], word[i:]) for i in range(len(word) + 1)]
        typos = [_DOUBLED.sub(r"\1", word)]
        typos += [a + b[1:] for a, b in cuts if a and a[-1] == b[:1]]
        if len(word) > 3:
            typos.append(word.rstrip(word[-1]) + word[-1])
            typos += [a + b[0] + b for a, b in cuts if b]
            typos += [a + b[1] + b[0] + b[2:] for a, b in cuts if a and len(b) > 1]
        if known := self._commonest(typos):
            return known
        edits = [self._keywords.get(word, "")]
        if len(word) >= LONG_WORD - 1:
            edits += [a + letter + b for a, b in cuts[1:] for letter in self._letters]
        if len(word) >= LONG_WORD:
            shorter = _shortened(word)
            edits += [*shorter, *(self._keywords.get(short, "") for short in shorter)]
            edits += [a + letter + b[1:] for a, b in cuts[1:-1] for letter in self._letters]
        glued = (f"{a} {b}" for a, b in cuts if len(b) > 3 and {a, b} <= self._counts.keys())
        return self._commonest(edits) or next(glued, word)

    def _commonest(self, candidates: list[str]) -> str:
        known = [word for word in candidates if word in self._counts]
        return max(known, key=self._counts.__getitem__, default="")


def _shortened(word: str) -> list[str]:
    """The word less any one letter but its first, which people seldom get wrong."""
    return [word[:cut] + word[cut + 1 :] for cut in range(1, len(word))]


class Accents:
    """Accents are mostly ignored, but not where a scene knows both "pâte" and "pâté"."""

    def __init__(self, examples: Mapping[str, Iterable[str]]) -> None:
        """`examples` maps each act to its examples."""
        acts: dict[str, dict[str, set[str]]] = {}
        for act, texts in examples.items():
            for word in _accented(" ".join(text for text in texts if not text.isascii())):
                acts.setdefault(unaccented(word), {}).setdefault(word, set()).add(act)
        self._acts = {word: spellings for word, spellings in acts.items() if len(spellings) > 1}

    def ruled_out(self, text: str) -> set[str]:
        """The acts that have a word of the line only with other accents."""
        found: set[str] = set()
        for word in _accented(text):
            if word in (spellings := self._acts.get(unaccented(word), {})):
                found |= set().union(*spellings.values()) - spellings[word]
        return found


def _accented(text: str) -> set[str]:
    return {word for word in tokens(text, accents=True) if word != unaccented(word)}
