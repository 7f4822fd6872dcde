"""A line's form as numbers, so that it can be compared with the form of an act's examples."""

import numpy as np

from dialogues.understanding.kinds import LineKind, kinds_of
from dialogues.understanding.language import Language
from dialogues.understanding.text import Words

ASKS_FOR = ("thing", "person", "place", "time", "reason", "manner", "amount", "duration", "size")
"""The labels in questions.txt that say what a question wants."""
KINDS, WANTS = slice(len(LineKind)), slice(len(LineKind), -3)
SUPPOSING, NUMBER, NEGATION = -3, -2, -1
SIZE = len(LineKind) + len(ASKS_FOR) + 3
"""A form has each kind's probability, then what is asked for, then three flags."""


def form_of(words: Words, question_mark: bool, language: Language) -> np.ndarray:
    """`question_mark`: the line has a question mark."""
    form = np.zeros(SIZE, np.float32)
    form[KINDS] = kinds_of(words, question_mark, language)
    labels = [label for *_, label in language.questions.found(words)]
    form[SUPPOSING] = "supposes" in labels
    if wanted := next((label for label in labels if label in ASKS_FOR), None):
        form[len(LineKind) + ASKS_FOR.index(wanted)] = 1
    counted = (label for *_, label in language.numbers.found(words) if label not in ("1", "and"))
    form[NUMBER] = any(word[0].isdecimal() for word in words) or any(counted)
    form[NEGATION] = any(label in ("not", "not_so") for *_, label in language.answers.found(words))
    return form
