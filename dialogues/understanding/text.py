"""Cutting text into plain words, in any language."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache

Words = tuple[str, ...]

PAUSE = ","
"""Stands among words for any punctuation that ends a clause."""
_PAUSES = ",.;:!?…\n(){}—–¿¡。、"
_LIGATURES = {"œ": "oe", "æ": "ae", "ʼ": " ", "&": " & ", "+": " + "}
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character in _LIGATURES:
        return _LIGATURES[character]
    if character in _PAUSES:
        return f" {PAUSE} "
    if "\u0300" <= character <= "\u036f" or "\ufe00" <= character <= "\ufe0f" or category == "Cf":
        return ""
    if category == "So" or (category == "Lo" and unicodedata.east_asian_width(character) == "W"):
        return f" {character} "  # An emoji or an ideograph is a word, with or without spaces.
    return character if category[0] in "LNM" else " "


def tokens(text: str) -> Words:
    """Words and pauses, without case, accents or letters stretched for effect."""
    plain = "".join(map(_plain, unicodedata.normalize("NFKD", text).casefold()))
    return tuple(_STRETCHED.sub(r"\1\1", plain).split())


def spoken(words: Iterable[str]) -> Words:
    """The words without the pauses."""
    return tuple(word for word in words if word != PAUSE)


def normalised(text: str) -> str:
    """The same for any two lines that differ only in case, accents, spacing or punctuation."""
    return " ".join(spoken(tokens(text))) or "".join(text.split())


class Phrases:
    """Phrases to look for among words, each with a label. The longest match wins."""

    def __init__(self, labels: Mapping[Words, str]) -> None:
        self.labels = labels
        self._longest: dict[str, int] = {}
        for phrase in labels:
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def at(self, words: Words, start: int) -> tuple[int, str] | None:
        """The end and the label of the phrase that begins at `start`."""
        for end in range(min(len(words), start + self._longest.get(words[start], 0)), start, -1):
            if (label := self.labels.get(words[start:end])) is not None:
                return end, label
        return None

    def found(self, words: Words) -> Iterator[tuple[int, int, str]]:
        """Each phrase's start, end and label, from left to right."""
        start = 0
        while start < len(words):
            if words[start] in self._longest and (match := self.at(words, start)):
                yield start, *match
                start = match[0]
            else:
                start += 1

    def covering(self, words: Words) -> list[str] | None:
        """The labels of the phrases that make up the words, or None if any word is in none."""
        found = list(self.found(words))
        whole = sum(end - start for start, end, _ in found) == len(words)
        return [label for _, _, label in found] if whole else None

    def replaced(self, words: Words, otherwise: Callable[[str], str] = str) -> Words:
        """The words, with each phrase replaced by its label."""
        result: list[str] = []
        position = 0
        for start, end, label in self.found(words):
            result += (*map(otherwise, words[position:start]), *label.split())
            position = end
        return (*result, *map(otherwise, words[position:]))
