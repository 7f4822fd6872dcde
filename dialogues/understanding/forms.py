"""The form of a line, whatever it is about: whether it asks, and whether it denies."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from dialogues.understanding.clauses import clauses_of
from dialogues.understanding.language import Language
from dialogues.understanding.text import Words, spoken

MAX_DENIAL_WORDS = 8
MAX_GUESS_WORDS = 3
"""A line this short with a question mark, such as "the old gardener?", ventures an answer."""


def opens_a_question(words: Words, language: Language) -> bool:
    """By its words alone. In a language with no questions.txt, any line may."""
    return not language.questions.labels or any(_openings(words, language))


def is_asking(text: str, words: Words, language: Language) -> bool:
    return "?" in text or any(_openings(words, language))


def is_real_question(text: str, words: Words, language: Language) -> bool:
    """It wants to be told something, where "is it Vera?" only ventures an answer."""
    openings = _openings(words, language)
    if openings - {"hints"}:
        short_guess = "guess" in openings and len(spoken(words)) <= MAX_GUESS_WORDS + 2
        return "asks" in openings or not (short_guess or "ventures" in openings)
    return "?" in text and (bool(openings) or len(spoken(words)) > MAX_GUESS_WORDS)


def denies(line: Words, examples: Sequence[Words], language: Language) -> bool:
    """Whether a short line denies what some examples say: "I have no pass" for "I have a pass"."""
    denied = set(_denied(line, language))
    if not denied or len(line) > MAX_DENIAL_WORDS:
        return False
    if any(any(_denied(example, language)) for example in examples):
        return False
    return any(denied.intersection(example) for example in examples)


def _denied(line: Words, language: Language) -> Iterator[str]:
    """The words that follow a negation."""
    for _, end, label in language.answers.found(line):
        if label in ("not", "not_so"):
            yield from line[end:]


@lru_cache(maxsize=16)
def _openings(words: Words, language: Language) -> frozenset[str]:
    """The role of each clause's first words. Some question words can stand anywhere."""
    if not any(language.questions.found(words)):
        return frozenset()
    return frozenset(
        "asks" if label == "anywhere" else label
        for clause in clauses_of(words, language.markers)
        for start, _, label in language.questions.found(clause.words)
        if label == "anywhere"
        or (label in ("asks", "checks", "hints", "guess", "ventures") and start == 0)
    )
