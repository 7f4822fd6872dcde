"""A summary state as numbers: the paper's RBF network, and the default learner's richer set."""

from collections.abc import Callable
from math import exp, log, log1p
from typing import NamedTuple

import numpy as np

from dialogues.towninfo.summary import HISTORY_STATUSES, PARTITION_STATUSES, Summary
from learning.ktd.learner import Array

_CENTRES = (0.0, 0.5, 1.0)
_WIDTH = 0.25
_ACT_GROUP = {
    "inform": 0, "request": 1, "confirm": 1, "affirm": 2, "thanks": 2, "negate": 3, "deny": 3,
    "reqalts": 4, "bye": 5, "hello": 6, "repeat": 6, "null": 6,
}  # fmt: skip
_ACTS_AT = 1 + len(_CENTRES) ** 2
_PARTITION_AT = _ACTS_AT + max(_ACT_GROUP.values()) + 1
_HISTORY_AT = _PARTITION_AT + len(PARTITION_STATUSES)
_PAPER_SIZE = _HISTORY_AT + len(HISTORY_STATUSES)


def _paper(summary: Summary) -> Array:
    """A constant, 3 × 3 Gaussians over the two top probabilities, and three sets of indicators."""
    top, second = (
        [exp(-0.5 * ((p - centre) / _WIDTH) ** 2) for centre in _CENTRES] for p in summary[:2]
    )
    vector = np.zeros(_PAPER_SIZE)
    vector[:_ACTS_AT] = [1.0] + [a * b for a in top for b in second]
    vector[_ACTS_AT + _ACT_GROUP[summary.user]] = 1.0
    vector[_PARTITION_AT + PARTITION_STATUSES.index(summary.partition)] = 1.0
    vector[_HISTORY_AT + HISTORY_STATUSES.index(summary.history)] = 1.0
    return vector


_CROWD = 12
"""Past this many matches a search is simply wide open, in a town of any size."""
_SURE = 0.9
MOMENTS = ("searching", "rejected", "offered", "asked", "accepted", "goodbye")
_SIGNS = ("doubt", "matches", "open", "repeat")
_PROGRESS = ("unconvinced", "proposed", "repeats", "told", "parting")
_PROGRESS_SCALE = 0.3
"""Progress says more about the outcome than about what to do, so it starts with less say."""
RICH_NAMES = (*MOMENTS, *_SIGNS, *_PROGRESS)


def moment(summary: Summary) -> str:
    """Which of the MOMENTS the dialogue is at."""
    history = summary.history
    if summary.user == "bye" and (summary.insists or summary.confidence > _SURE):
        return "goodbye"
    if history in ("initial", "supported"):
        return "searching"
    if summary.asked and history != "rejected":
        return "asked"
    return "offered" if history == "not_found" else history


def _rich(summary: Summary) -> Array:
    """An indicator of the moment, then degrees that each count at some moments only."""
    now = moment(summary)
    narrowing = now in ("searching", "rejected")
    settled = summary.history == "accepted" and now != "goodbye"
    unsettled = not settled and now != "goodbye"
    signs = (
        narrowing * min(2 * (1 - summary.weakest), 1.0),
        narrowing * log1p(min(summary.matches, _CROWD) - bool(summary.matches)) / log(_CROWD),
        narrowing * (summary.matches > 1) * max(1 - summary.constraints / 3, 0.0),
        (summary.user == "repeat") * summary.confidence,
    )
    progress = (
        now == "asked" and not settled,
        unsettled * min(max(summary.proposed - (not narrowing), 0), 3) / 3,
        (now != "goodbye") * min(summary.repeats, 2) / 2,
        settled * min(max(summary.told - 1, 0), 2) / 2,
        now == "accepted" and summary.user in ("bye", "thanks"),
    )
    return np.array(
        [*(now == name for name in MOMENTS), *signs, *(_PROGRESS_SCALE * x for x in progress)]
    )


class Features(NamedTuple):
    size: int
    of: Callable[[Summary], Array]
    """Every number is between 0 and 1."""


FEATURES = {"paper": Features(_PAPER_SIZE, _paper), "rich": Features(len(RICH_NAMES), _rich)}
