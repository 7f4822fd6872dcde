"""What is known of a language. All of it comes from the files in its folder."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files import places
from dialogues.files.text import printable
from dialogues.language_names import SOURCE, fallbacks, language_file
from dialogues.language_packs import cached_per_pack, pack_of
from dialogues.understanding.cache import digest_of_files
from dialogues.understanding.pools import lines_of
from dialogues.understanding.text import Phrases, PhraseStarts, Words, interned, spoken, tokens

MIN_STEM = 4


class Thesaurus(Phrases):
    """Phrases with labels, in which a single word also stands for its other forms."""

    def __init__(self, labels: Mapping[Words, str], endings: Sequence[str]) -> None:
        super().__init__(labels)
        self._endings = endings
        single = [(word, label) for (word, *more), label in labels.items() if not more]
        self._by_stem = {s: label for word, label in reversed(single) for s in self._stems(word)}
        self.label_of = lru_cache(maxsize=4096)(self._label_of)

    def concepts_in(self, words: Words) -> Words:
        """In order. A word that has none is left out."""
        return tuple(filter(None, self.replaced(words, lambda word: self.label_of(word) or "")))

    def _stems(self, word: str) -> list[str]:
        cut = [word.removesuffix(ending) for ending in self._endings if word.endswith(ending)]
        return [stem for stem in (word, *cut) if len(stem) >= MIN_STEM]

    def _label_of(self, word: str) -> str | None:
        if label := self.labels.get((word,)):
            return label
        return next(filter(None, map(self._by_stem.get, self._stems(word))), None)


def _table_property(name: str) -> "cached_property[Phrases]":
    return cached_property(lambda language: language.phrases(name))


class Language:
    """Tables whose lines read `label: phrase, phrase`. A table with no file is empty."""

    markers = _table_property("markers")
    """Phrases that join a line's clauses, or set one aside."""
    choices = _table_property("choices")
    """Ways to pick from a list."""
    questions = _table_property("questions")
    """Question words and pronouns."""
    frames = _table_property("frames")
    """The words around a name in a line that asks about it, such as "what is"."""
    answers = _table_property("answers")
    """The words around an answer, and those that deny it."""
    hooks = _table_property("hooks")
    """The words around a thing that a character's line invites questions about."""
    numbers = _table_property("numbers")
    praise = _table_property("praise")
    style = _table_property("style")
    """Requests about how a character talks."""

    def __init__(self, code: str) -> None:
        self.code, self.base = code, fallbacks(code)[-1]
        self.standard = lru_cache(maxsize=64)(self._standard)
        self.name_starts = PhraseStarts()
        """Of topics' names, most of which a game's scenes share."""
        self.answer_starts = PhraseStarts()

    @cached_property
    def spelling(self) -> Phrases:
        """Slang, text-speak and variants, labelled with their standard form."""
        table = {tokens(phrase): tokens(label) for label, phrase in self._table("spelling")}
        standard = {label: label for label in table.values() if label}
        return Phrases({phrase: " ".join(label) for phrase, label in (standard | table).items()})

    @cached_property
    def meanings(self) -> Thesaurus:
        """Words of like meaning, labelled with one English word for them all."""
        return self.thesaurus("meanings")

    @cached_property
    def plurals(self) -> list[str]:
        """The endings that make a name plural."""
        return self._lines("plurals")

    @cached_property
    def values(self) -> list[tuple[str, str]]:
        """What stands around the values in a line, as labels and phrases."""
        return list(self._table("values"))

    @cached_property
    def value_phrases(self) -> list[tuple[Words, str]]:
        """The same as words, each with its label."""
        return [(interned(self.words(phrase)), label) for label, phrase in self.values]

    @cached_property
    def digest(self) -> str:
        """It changes when any file that this language's examples or tables come from does."""
        folders = [
            places.LANGUAGES / code for code in dict.fromkeys((*fallbacks(self.code), SOURCE))
        ]
        patterns = ("*.txt", "acts/*.txt", "kinds.npz")
        paths = (path for one in folders for each in patterns for path in sorted(one.glob(each)))
        return f"{self.base} {digest_of_files(paths)}{pack_of(self.code).digest}"

    def _file(self, name: str) -> Path:
        return language_file(self.code, f"{name}.txt")

    def _lines(self, name: str) -> list[str]:
        """The game's own come last, so that its label for a phrase wins."""
        return [*lines_of(self._file(name)), *pack_of(self.code).lists.get(name, ())]

    @cached_property
    def _endings(self) -> list[str]:
        return sorted(tokens(" ".join(self._lines("endings"))), key=len)

    def thesaurus(self, name: str) -> Thesaurus:
        return Thesaurus(self.phrases(name).labels, self._endings)

    def glossed(self, words: Words) -> Words:
        """The words, with those in meanings.txt replaced by their label."""
        return self.meanings.replaced(words, lambda word: self.meanings.label_of(word) or word)

    def _standard(self, text: str) -> Words:
        """A line's words and pauses, in standard spelling. "lol" or "?" alone stays as it is."""
        # Accents are often left out of a language that we know. In others they may be all that
        # tells two words apart.
        words = tokens(text) if self.spelling.labels else tokens(text, accents=True)
        standard = self.spelling.replaced(words)
        if spoken(standard):
            return standard
        return words if spoken(words) else tuple(printable(text).strip()[:1])

    def words(self, text: str) -> Words:
        """A line's words in standard spelling, without its pauses."""
        return spoken(self.standard(text))

    def phrases(self, name: str) -> Phrases:
        table = self._table(name)
        return Phrases({interned(self.words(phrase)): sys.intern(label) for label, phrase in table})

    def _table(self, name: str) -> Iterator[tuple[str, str]]:
        path = self._file(name)
        for line in self._lines(name):
            label, colon, phrases = line.partition(":")
            if not colon:
                raise InputError(f"Write {line[:40]!r} as `label: phrase, phrase`.", path)
            yield from (
                (label.strip(), text) for text in phrases.split(",") if spoken(tokens(text))
            )


@cached_per_pack
def language_of(code: str) -> Language:
    return Language(code)
