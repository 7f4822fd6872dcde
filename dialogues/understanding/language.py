"""What is known of a language. All of it comes from the files in its folder."""

from functools import cache, cached_property

from dialogues import places
from dialogues.errors import InputError
from dialogues.understanding.pools import lines_of
from dialogues.understanding.text import Phrases, Words, spoken, tokens


class Language:
    """Tables whose lines read `label: phrase, phrase`. A table with no file is empty."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.folder = places.LANGUAGES / code

    @cached_property
    def spelling(self) -> Phrases:
        """Slang, text-speak and variants, labelled with their standard form."""
        table = self._table("spelling")
        return Phrases({tokens(phrase): " ".join(tokens(label)) for label, phrase in table})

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
    def praise(self) -> Phrases:
        return self._phrases("praise")

    @cached_property
    def sources(self) -> list[list[str]]:
        """The tables on which a fitted model depends."""
        return [lines_of(self.folder / f"{name}.txt") for name in ("spelling", "meanings")]

    def standard(self, text: str) -> Words:
        """A line's words and pauses, in standard spelling."""
        words = tokens(text)
        standard = self.spelling.replaced(words)
        return standard if spoken(standard) else words

    def _phrases(self, name: str) -> Phrases:
        return Phrases({self.standard(phrase): label for label, phrase in self._table(name)})

    def _table(self, name: str) -> list[tuple[str, str]]:
        path = self.folder / f"{name}.txt"
        entries = []
        for line in lines_of(path):
            label, colon, phrases = line.partition(":")
            if not colon:
                raise InputError(f"Write {line[:40]!r} as `label: phrase, phrase`.", path)
            entries += [(label.strip(), text) for text in phrases.split(",") if tokens(text)]
        return entries


@cache
def language_of(code: str) -> Language:
    return Language(code)
