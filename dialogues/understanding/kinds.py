"""What kind of line it is, whatever it is about: a question, a request, a remark and so on.

Each language has a logistic regression, which `benchmarks/kinds.py` fits on its `kinds/` folder.
"""

from collections.abc import Collection
from enum import IntEnum
from functools import cache
from itertools import chain, pairwise
from pathlib import Path

import numpy as np

from dialogues.language_names import language_file
from dialogues.understanding.cache import read
from dialogues.understanding.language import Language
from dialogues.understanding.pools import lines_of
from dialogues.understanding.text import Words, spoken, tokens
from dialogues.understanding.text_table import TextTable

MODEL = "kinds.npz"
LONG_LINE = 9


class LineKind(IntEnum):
    QUESTION = 0
    """What does it cost?"""
    POLAR = 1
    """Do I have to pay?"""
    REQUEST = 2
    """Let me through."""
    ACTION = 3
    """Here is my coin."""
    ANSWER = 4
    """The gardener."""
    REMARK = 5
    """That is a lot."""
    DOUBT = 6
    """I might pay later."""
    DENIAL = 7
    """I'd rather swim."""
    REPORT = 8
    """He told me to pay."""
    SOCIAL = 9
    """Hello, thanks, goodbye."""


ASKING = [LineKind.QUESTION, LineKind.POLAR]
ASSERTING = [LineKind.REQUEST, LineKind.ACTION, LineKind.ANSWER, LineKind.SOCIAL]
"""The kinds of line that perform an act. The others only mention it."""
ASKS_FOR = ("thing", "person", "place", "time", "reason", "manner", "amount", "duration", "size")
"""The labels in questions.txt that say what a question wants."""
KINDS, WANTS = slice(len(LineKind)), slice(len(LineKind), -3)
SUPPOSING, NUMBER, NEGATION = -3, -2, -1
FORM_SIZE = len(LineKind) + len(ASKS_FOR) + 3
"""A form has each kind's probability, then what is asked for, then three flags."""


def kinds_of(words: Words, question_mark: bool, language: Language) -> np.ndarray:
    """Each kind's probability."""
    if not (model := _model(language.code)):
        return _guessed(words, question_mark, language)
    table, weights, common = model
    found = table.first_places(features_of(words, question_mark, common))
    powers = np.exp(weights.take(found, axis=0).astype(np.float32).sum(axis=0))
    return powers / powers.sum()


def form_of(words: Words, question_mark: bool, language: Language) -> np.ndarray:
    """A line's form as numbers, to compare with the form of an act's examples."""
    form = np.zeros(FORM_SIZE, np.float32)
    form[KINDS] = kinds_of(words, question_mark, language)
    labels = language.questions.labels_in(words)
    form[SUPPOSING] = "supposes" in labels
    if wanted := next((label for label in labels if label in ASKS_FOR), None):
        form[len(LineKind) + ASKS_FOR.index(wanted)] = 1
    counted = (label for *_, label in language.numbers.found(words) if label not in ("1", "and"))
    form[NUMBER] = any(word[0].isdecimal() for word in words) or any(counted)
    form[NEGATION] = any(label in ("not", "not_so") for *_, label in language.answers.found(words))
    return form


def features_of(words: Words, question_mark: bool, common: Collection[str]) -> set[str]:
    """Word n-grams, and the same with each word that is not `common` reduced to its ending."""
    line = ["^", *["0" if word[0].isdecimal() else word for word in spoken(words)], "$"]
    endings = [w if w in common or w in "^$" else f"_{w[3:][-2:]}" for w in line]
    blanks = ["_" if word[0] == "_" else word for word in endings]
    triples = zip(blanks, blanks[1:], blanks[2:], strict=False)
    runs = map(" ".join, chain(pairwise(line), pairwise(endings), triples, [blanks[:4]]))
    early = [f"early {word}" for word in line[1:4]]
    return {
        *line,
        *endings,
        *runs,
        *early,
        f"length {min(len(line), LONG_LINE)}",
        f"?{question_mark}",
    }


@cache
def _model(code: str) -> tuple[TextTable, np.ndarray, frozenset[str]] | None:
    if not (arrays := read(language_file(code, MODEL))):
        return None
    table = TextTable(map(str, arrays["features"]))
    return table, arrays["weights"], frozenset(arrays["common"].tolist())


def _guessed(words: Words, question_mark: bool, language: Language) -> np.ndarray:
    """Without a model, only a question mark and a word for "not" say anything."""
    if question_mark:
        kinds = [LineKind.QUESTION, LineKind.REQUEST]
    elif _negations(language.base).intersection(spoken(words)):
        kinds = [LineKind.DENIAL]
    else:
        kinds = [LineKind.ANSWER]
    return (np.bincount(kinds, minlength=len(LineKind)) / len(kinds)).astype(np.float32)


@cache
def _negations(code: str) -> set[str]:
    rows = (line.partition(":") for line in lines_of(Path(__file__).with_name("negations.txt")))
    return {word for name, _, words in rows if name == code for word in tokens(words, accents=True)}
