"""Cutting text into plain words, in any language."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Generic, TypeVar

Words = tuple[str, ...]
Label = TypeVar("Label")

PAUSE = ","
"""Stands among words for any punctuation that ends a clause."""
_PAUSES = ",.;:!?…\n(){}—–¿¡。、"
_LIGATURES = {"œ": "oe", "æ": "ae", "ʼ": " ", "&": " & ", "+": " + "}
_STRETCHED = re.compile(r"([^\W\d])\1\1+")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_UNSPACED = ("THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
"""Scripts that put no space between words. Like an ideograph, each letter is taken for a word."""


class _Plain(dict[int, str]):
    """What each character becomes, worked out when it is first met."""

    def __missing__(self, code: int) -> str:
        self[code] = _plain(chr(code))
        return self[code]


_PLAIN = _Plain()


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character in _LIGATURES:
        return _LIGATURES[character]
    if character in _PAUSES:
        return f" {PAUSE} "
    if "\ufe00" <= character <= "\ufe0f" or category == "Cf":
        return ""
    if category == "So":
        return f" {character} "  # An emoji is a word, with or without spaces.
    if category == "Lo" and unicodedata.east_asian_width(character) == "W":
        return f" {character} "
    if category == "Lo" and unicodedata.name(character, "").startswith(_UNSPACED):
        return f" {character}"  # It keeps the marks that follow it.
    return character if category[0] in "LNM" else " "


@lru_cache(maxsize=256)  # Several steps of hearing cut the same line.
def tokens(text: str, accents: bool = False) -> Words:
    """Words and pauses in lower case. "Sooo" becomes "soo". Accents are kept only if asked for."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    plain = plain if accents else unaccented(plain)
    return tuple(_STRETCHED.sub(lambda run: run[1] * 2, plain).split())


def located(text: str) -> Iterator[tuple[str, int, int]]:
    """Each word or pause of `tokens`, with its start and end in the text."""
    cuts = [0]
    for position, character in enumerate(text):
        plain = _PLAIN[ord(character)]
        if plain.startswith(" "):
            cuts.append(position)
        if plain.endswith(" "):
            cuts.append(position + 1)
    for start, end in pairwise([*cuts, len(text)]):
        if piece := text[start:end].strip():
            yield from ((word, start, end) for word in tokens(piece))


def unaccented(text: str) -> str:
    """Text in NFKD form, as from `tokens`, without its accents."""
    return text if text.isascii() else text.translate(_ACCENTS)


def spoken(words: Iterable[str]) -> Words:
    """The words without the pauses."""
    return tuple([word for word in words if word != PAUSE])


def interned(words: Iterable[str]) -> Words:
    """For an author's words that are kept, so that each is in memory once."""
    return tuple(map(sys.intern, words))


def normalised(text: str) -> str:
    """The same for any two lines that differ only in case, spacing or punctuation."""
    return " ".join(spoken(tokens(text, accents=True))) or "".join(text.split())


def line_key(text: str) -> Words | str:
    """The same as `normalised`, but blind to accents too."""
    return spoken(tokens(text)) or normalised(text)


class PhraseStarts:
    """How phrases begin. It only spares look-ups, so finders with like phrases can share one."""

    def __init__(self) -> None:
        self.firsts: set[str] = set()
        self.unfinished: set[Words] = set()


class PhraseFinder(Generic[Label]):
    """Phrases to look for among words, each with a label. The longest match wins."""

    def __init__(self, labels: Mapping[Words, Label], starts: PhraseStarts | None = None) -> None:
        self.labels, starts = labels, starts or PhraseStarts()
        self._firsts, self._unfinished = starts.firsts, starts.unfinished
        self._firsts.update(phrase[0] for phrase in labels)
        self._unfinished.update(phrase[:end] for phrase in labels for end in range(1, len(phrase)))

    def at(self, words: Words, start: int) -> tuple[int, Label] | None:
        """The end and the label of the phrase that begins at `start`."""
        if words[start] not in self._firsts:
            return None
        match = None
        for end in range(start + 1, len(words) + 1):
            phrase = words[start:end]
            if phrase in self.labels:
                match = end, self.labels[phrase]
            if phrase not in self._unfinished:
                break
        return match

    def found(self, words: Words) -> Iterator[tuple[int, int, Label]]:
        """Each phrase's start, end and label, from left to right."""
        end, firsts = 0, self._firsts
        for start, word in enumerate(words):
            if word in firsts and start >= end and (match := self.at(words, start)):
                end, label = match
                yield start, end, label


class Phrases(PhraseFinder[str]):
    """Phrases whose labels are text."""

    def labels_in(self, words: Words) -> list[str]:
        return [label for _, _, label in self.found(words)]

    def covering(self, words: Words) -> list[str] | None:
        """The labels of the phrases that make up the words, or None if any word is in none."""
        found = list(self.found(words))
        whole = sum(end - start for start, end, _ in found) == len(words)
        return [label for _, _, label in found] if whole else None

    def replaced(self, words: Words, otherwise: Callable[[str], str] | None = None) -> Words:
        """The words, with each phrase replaced by its label. `otherwise` changes the rest."""
        rest = tuple(map(otherwise, words)) if otherwise else words
        if self._firsts.isdisjoint(words):
            return rest
        result: list[str] = []
        position = 0
        for start, end, label in self.found(words):
            result += rest[position:start]
            result += label.split()
            position = end
        return (*result, *rest[position:])
