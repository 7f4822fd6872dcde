"""A language's words for TownInfo (words.yaml), as a schema."""

import re
import unicodedata
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from dialogues.game.values import Part
from dialogues.understanding.text import unaccented

Cue = Literal[
    "affirm", "negate", "bye", "thanks", "hello", "repeat", "restart", "reqalts", "indifferent",
    "any", "not", "needless", "ask", "check", "first", "second", "pause", "filler",
    "too", "or", "exists", "recommend", "help", "near", "third", "previous", "recall",
    "where", "near_it", "thanked",
]  # fmt: skip
Phrase = tuple[str, ...]

STOP, COMMA = ".", ","
_TOKEN = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+|[.,]")
_MARKS = str.maketrans("!?;", STOP * 3, "'’`")


def tokens(text: str) -> Phrase:
    """Words, numbers, stops and commas, without accents or apostrophes. Case is kept."""
    plain = unaccented(unicodedata.normalize("NFKD", text)).translate(_MARKS)
    return tuple(_TOKEN.findall(plain.replace("&", " and ")))


def phrase(text: str) -> Phrase:
    """The form in which phrases are compared."""
    return tuple([word for word in tokens(text.casefold()) if word not in (STOP, COMMA)])


def _split(text: object) -> object:
    if not isinstance(text, str):
        return text
    return [part.strip() for part in text.split(",") if part.strip()]


Phrases = Annotated[list[str], BeforeValidator(_split)]


class SlotWords(Part):
    words: Phrases = Field(default=[])
    """Names of the slot."""
    asks: Phrases = Field(default=[])
    """Phrases that always ask for it."""
    frees: Phrases = Field(default=[])
    """Phrases that say it does not matter."""
    values: list[Phrases] = Field(default=[])
    """The ways to say each value, with its proper spelling first."""
    others: Phrases = Field(default=[])
    """Values with one spelling."""
    open: bool = False
    """Any unknown word just before the slot's name is a value, as in "Martian food"."""

    @property
    def synonyms(self) -> list[list[str]]:
        return [*filter(None, self.values), *([value] for value in self.others)]


class Words(Part):
    """words.yaml: what visitors type."""

    cues: dict[Cue, Phrases]
    slots: dict[str, SlotWords]
    alone: dict[str, str] = Field(default={})
    """Words that mean something else as a whole line, and a phrase with that meaning."""
    name_leads: Phrases = Field(default=[])
    """Words that a name always follows."""
    capital_leads: Phrases = Field(default=[])
    """Words that a name follows if it has capitals."""
    name_extras: Phrases = Field(default=[])
    """Words that a venue's name can do without."""
    ordinary: Phrases = Field(default=[])
    """Words that are never a typing slip, a new value or a whole name."""
