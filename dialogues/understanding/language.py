"""What is known of a language. All of it comes from the files in its folder."""

from functools import cache, cached_property, lru_cache
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files.text import printable
from dialogues.language_names import fallbacks, language_file
from dialogues.understanding.pools import lines_of
from dialogues.understanding.text import Phrases, Words, spoken, tokens

MIN_STEM = 4


class Language:
    """Tables whose lines read `label: phrase, phrase`. A table with no file is empty."""

    def __init__(self, code: str) -> None:
        self.code, self.base = code, fallbacks(code)[-1]
        self.meaning_of = lru_cache(maxsize=20_000)(self._meaning_of)
        self.standard = lru_cache(maxsize=64)(self._standard)

    @cached_property
    def spelling(self) -> Phrases:
        """Slang, text-speak and variants, labelled with their standard form."""
        table = {tokens(phrase): tokens(label) for label, phrase in self._table("spelling")}
        standard = {label: label for label in table.values() if label}
        return Phrases({phrase: " ".join(label) for phrase, label in (standard | table).items()})

    @cached_property
    def meanings(self) -> Phrases:
        """Words of like meaning, labelled with one English word for them all."""
        return self._phrases("meanings")

    @cached_property
    def markers(self) -> Phrases:
        """Phrases that shape a line: they join its clauses, or set one aside."""
        return self._phrases("markers")

    @cached_property
    def choices(self) -> Phrases:
        """Ways to pick from a list."""
        return self._phrases("choices")

    @cached_property
    def questions(self) -> Phrases:
        """What makes a line a question, and what refers back to something just said."""
        return self._phrases("questions")

    @cached_property
    def frames(self) -> Phrases:
        """What stands around a name in a line that asks about it."""
        return self._phrases("frames")

    @cached_property
    def answers(self) -> Phrases:
        """What stands around an answer, and what denies it."""
        return self._phrases("answers")

    @cached_property
    def numbers(self) -> Phrases:
        return self._phrases("numbers")

    @cached_property
    def plurals(self) -> list[str]:
        """The endings that make a name plural."""
        return lines_of(self._file("plurals"))

    @cached_property
    def praise(self) -> Phrases:
        return self._phrases("praise")

    @cached_property
    def sources(self) -> list[list[str]]:
        """The tables on which a fitted model depends."""
        return [lines_of(self._file(name)) for name in ("spelling", "meanings", "endings")]

    def _file(self, name: str) -> Path:
        return language_file(self.code, f"{name}.txt")

    @cached_property
    def _endings(self) -> list[str]:
        return sorted(tokens(" ".join(lines_of(self._file("endings")))), key=len)

    @cached_property
    def _by_stem(self) -> dict[str, str]:
        single = [
            (word, label) for (word, *more), label in self.meanings.labels.items() if not more
        ]
        return {stem: label for word, label in reversed(single) for stem in self._stems(word)}

    def _stems(self, word: str) -> list[str]:
        cut = (word.removesuffix(ending) for ending in self._endings if word.endswith(ending))
        return [stem for stem in (word, *cut) if len(stem) >= MIN_STEM]

    def _meaning_of(self, word: str) -> str | None:
        """The label of a word, or else of another form of it."""
        if label := self.meanings.labels.get((word,)):
            return label
        return next(filter(None, map(self._by_stem.get, self._stems(word))), None)

    def glossed(self, words: Words) -> Words:
        """The words, with those in meanings.txt replaced by their label."""
        return self.meanings.replaced(words, lambda word: self.meaning_of(word) or word)

    def _standard(self, text: str) -> Words:
        """A line's words and pauses, in standard spelling. "lol" or "?" alone stays as it is."""
        # Accents are often left out of a language that we know. In others they may be all that
        # tells two words apart.
        words = tokens(text, accents=not self.spelling.labels)
        standard = self.spelling.replaced(words)
        if spoken(standard):
            return standard
        return words if spoken(words) else tuple(printable(text).strip()[:1])

    def words(self, text: str) -> Words:
        """A line's words in standard spelling, without its pauses."""
        return spoken(self.standard(text))

    def _phrases(self, name: str) -> Phrases:
        table = self._table(name)
        return Phrases({self.words(phrase): label for label, phrase in table})

    def _table(self, name: str) -> list[tuple[str, str]]:
        path = self._file(name)
        entries = []
        for line in lines_of(path):
            label, colon, phrases = line.partition(":")
            if not colon:
                raise InputError(f"Write {line[:40]!r} as `label: phrase, phrase`.", path)
            entries += [
                (label.strip(), text) for text in phrases.split(",") if spoken(tokens(text))
            ]
        return entries


@cache
def language_of(code: str) -> Language:
    return Language(code)
