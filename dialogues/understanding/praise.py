"""Spotting praise and complaints in a teacher's line."""

import re
from typing import NamedTuple

from dialogues.understanding.language import Language, language_of
from dialogues.understanding.text import spoken, tokens

Keywords = list[tuple[str, int]]

SIGNS = {"praise": 1, "complaint": -1, "good": 1, "bad": -1}
PLAIN = ("praise", "complaint")
"""The labels of words that are always praise or a complaint, unlike "good" in "good morning"."""
MAX_WORDS = 10
_CLAUSE = re.compile(r"[^,.;:!?…\n]+[,.;:!?…\s]*")


class Spotted(NamedTuple):
    keywords: Keywords
    """Each praise (+1) or complaint (-1), in order."""
    rest: str
    """The line without them: "" when it held nothing else."""


def spot(text: str, language: str) -> Spotted:
    """Find clauses that are only praise or a complaint, or that open with an unambiguous one."""
    keywords: Keywords = []
    rest = []
    for clause in _CLAUSE.findall(text):
        found, left = _in_clause(clause, language_of(language))
        keywords += found
        rest += left
    if not keywords:
        return Spotted([], text)
    remainder = " ".join(rest).strip(" ,;")
    padded = _keywords_in(remainder, language_of(language), whole=True) == []
    return Spotted(keywords, "" if padded else remainder)


def _in_clause(clause: str, language: Language) -> tuple[Keywords, list[str]]:
    words = clause.split()
    for size in range(min(len(words), MAX_WORDS), 0, -1):
        whole = size == len(words)
        if whole and "?" in clause:
            continue
        if found := _keywords_in(" ".join(words[:size]), language, whole):
            return found, words[size:]
    return [], words


def _keywords_in(text: str, language: Language, whole: bool) -> Keywords | None:
    """The praise and complaints in a text. None if it has more than those, padding and "not"."""
    words = spoken(language.standard(text))
    labels = language.praise.covering(words)
    typed = language.praise.labels_in(tokens(text))
    if labels is None or "question" in (*labels, *typed):
        return None
    found, negation = [], ""
    for start, end, label in language.praise.found(words):
        phrase = " ".join(words[start:end])
        if label == "negation":
            negation = f"{phrase} "
        elif label in SIGNS:
            if not whole and label not in PLAIN:
                return None
            found.append((negation + phrase, -SIGNS[label] if negation else SIGNS[label]))
            negation = ""
    return None if negation else found
