"""Spotting praise and complaints in a teacher's line."""

import re
from typing import NamedTuple

from dialogues.understanding.language import Language, language_of
from dialogues.understanding.text import spoken

SIGNS = {"praise": 1, "complaint": -1, "good": 1, "bad": -1}
PLAIN = ("praise", "complaint")
"""Verdicts that mean nothing else, unlike the "good" of "good morning"."""
MAX_WORDS = 10
_CLAUSE = re.compile(r"[^,.;:!?…\n]+[,.;:!?…\s]*")


class Spotted(NamedTuple):
    keywords: list[tuple[str, int]]
    """Each praise (+1) or complaint (-1), in order."""
    rest: str
    """The line without them: "" when it held nothing else."""


def spot(text: str, language: str) -> Spotted:
    """Find the clauses that are only a verdict, and plain verdicts at either end of the others."""
    keywords: list[tuple[str, int]] = []
    rest = []
    for clause in _CLAUSE.findall(text):
        found, left = _in_clause(clause, language_of(language))
        keywords += found
        rest += left
    if not keywords:
        return Spotted([], text)
    remainder = " ".join(rest).strip(" ,;")
    padded = _verdicts(remainder, language_of(language), whole=True) == []
    return Spotted(keywords, "" if padded else remainder)


def _in_clause(clause: str, language: Language) -> tuple[list[tuple[str, int]], list[str]]:
    words = clause.split()
    if "?" not in clause and (found := _verdicts(clause, language, whole=True)):
        return found, []
    for size in range(min(len(words) - 1, MAX_WORDS), 0, -1):
        ends = [(words[:size], words[size:])]
        if "?" not in clause:
            ends.append((words[-size:], words[:-size]))
        for end, left in ends:
            if found := _verdicts(" ".join(end), language, whole=False):
                return found, left
    return [], words


def _verdicts(text: str, language: Language, whole: bool) -> list[tuple[str, int]] | None:
    """The verdicts in a text made of nothing else but padding and negation, or else None."""
    words = spoken(language.standard(text))
    found = []
    position, negation = 0, ""
    for start, end, label in language.praise.found(words):
        phrase = " ".join(words[start:end])
        if start != position or (label in SIGNS and not whole and label not in PLAIN):
            return None
        if label == "negation":
            negation = f"{phrase} "
        elif label in SIGNS:
            found.append((negation + phrase, -SIGNS[label] if negation else SIGNS[label]))
            negation = ""
        position = end
    return found if position == len(words) and not negation else None
