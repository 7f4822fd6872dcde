"""What the ranking network reads about a line and each of its likeliest meanings."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from dialogues.understanding.kinds import (
    ASKING,
    ASSERTING,
    KINDS,
    NEGATION,
    NUMBER,
    WANTS,
    LineKind,
)
from dialogues.understanding.text import Words

_ASSERTS = np.isin(list(LineKind), ASSERTING)


class ContextHint(IntEnum):
    """What the context says of one meaning."""

    NAMED = 0
    ASKED_ABOUT = 1
    """The line holds only its name and the words that ask about a name."""
    MISSPELT = 2
    """The same, but the name is misspelt."""
    REFERENT = 3
    """The line's pronoun stands for it."""
    SUBJECT = 4
    """The character has just told it."""
    OPTION = 5
    CONTINUES = 6
    """It is `more`, and there is something to say more about."""
    MENTIONED = 7
    TOLD = 8


SHORTLISTED = {
    ContextHint.NAMED,
    ContextHint.ASKED_ABOUT,
    ContextHint.MISSPELT,
    ContextHint.REFERENT,
    ContextHint.SUBJECT,
    ContextHint.OPTION,
}
"""A meaning with one of these is always a candidate."""


class Traits(NamedTuple):
    """What the context says of the line. The last three are the words around a name."""

    has_name: bool = False
    resolved: bool = False
    only_a_name: bool = False
    defines: bool = False
    asks: bool = False
    bare: bool = False


class Query(NamedTuple):
    words: Words
    question_mark: bool = False
    resolved: Words = ()
    """The words, with a pronoun replaced by what it stands for."""
    said: Words = ()
    """The character's last turn."""
    hints: Mapping[str, Mapping[ContextHint, float]] = {}
    """By label."""
    traits: Traits = Traits()


def with_leads(measures: np.ndarray) -> np.ndarray:
    """[candidate, measure], and then by how much each leads the best of the other candidates."""
    ranked = np.sort(np.vstack([measures, np.zeros(measures.shape[1])]), axis=0)
    rivals = np.where(measures == ranked[-1], ranked[-2], ranked[-1])
    return np.hstack([measures, measures - rivals])


def form_inputs(line: np.ndarray, means: np.ndarray, nearest: np.ndarray) -> np.ndarray:
    """Inputs that compare the line's form with each candidate's mean form and nearest example."""
    kinds, wants = line[KINDS], line[WANTS]
    usual = np.minimum(means[:, KINDS] * 4, 1) ** 2
    same = means[:, WANTS] @ wants
    columns = [
        np.sqrt(means[:, KINDS]) @ np.sqrt(kinds),
        np.sqrt(nearest[:, KINDS]) @ np.sqrt(kinds),
        np.log(usual @ kinds + 0.02) / 2,
        np.log(np.maximum(usual, _ASSERTS) @ kinds + 0.02) / 2,
        means[:, ASKING].sum(axis=1),
        means[:, ASSERTING].sum(axis=1),
        same,
        same > 0,
        means[:, WANTS].sum(axis=1) * wants.sum() - same,
        nearest[:, WANTS] @ wants,
        means[:, NUMBER] * line[NUMBER],
        abs(means[:, NEGATION] - line[NEGATION]),
        abs(nearest[:, NEGATION] - line[NEGATION]),
    ]
    own = [*kinds, wants[1:].sum(), line[NUMBER]]
    return np.hstack([np.array(columns).T, np.tile(own, (len(means), 1))])
