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
    "reqalts": 4, "recommend": 4, "bye": 5, "hello": 6, "repeat": 6, "help": 6, "null": 6,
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


_MANY_MATCHES = 30
"""All numbers of matches above this count the same, in a town of any size."""
_MANY_CONSTRAINTS = 4
"""Users seldom have more constraints than this."""
_SURE, _SURE_IF_EXPECTED = 0.9, 0.7
PHASES = ("choosing", "asked", "accepted", "goodbye")
_SIGNS = ("vague", "repeat", "offered")
_DETAILS = (
    "rejected", "doubt", "constraints", "matches", "no_match", "top",
    "unconvinced", "proposed", "proposed_again", "repeats", "told",
)  # fmt: skip
_DETAIL_SCALE = 0.2
"""Details predict the outcome more than the best action, so they get a narrower prior."""
RICH_NAMES = (*PHASES, *_SIGNS, *_DETAILS)
_SCALES = np.array([_DETAIL_SCALE if name in _DETAILS else 1.0 for name in RICH_NAMES])
_PHASE_FLAGS = {phase: tuple([float(phase == name) for name in PHASES]) for phase in PHASES}


def moment(summary: Summary) -> str:
    """One of searching, rejected, offered, asked, accepted and goodbye."""
    history = summary.history
    sure = _SURE_IF_EXPECTED if summary.expects_goodbye else _SURE
    if summary.user == "bye" and (summary.insists or summary.confidence > sure):
        return "goodbye"
    if history in ("initial", "supported"):
        return "searching"
    if summary.asked and history != "rejected":
        return "asked"
    return "offered" if history == "not_found" else history


def _rich(summary: Summary) -> Array:
    """An indicator of the phase, then graded features that are each 0 outside some moments."""
    now = moment(summary)
    phase = now if now in PHASES else "choosing"
    narrowing = now in ("searching", "rejected")
    settled = summary.history == "accepted" and now != "goodbye"
    unsettled = not settled and now != "goodbye"
    width = log1p(min(summary.matches, _MANY_MATCHES) - bool(summary.matches)) / log(_MANY_MATCHES)
    stated = min(summary.constraints / _MANY_CONSTRAINTS, 1.0)
    passed_over = unsettled * max(summary.proposed - (not narrowing), 0)
    signs = (
        narrowing * min(2 * width, 1.0) * min(4 / 3 * (1 - stated), 1.0),
        0.7 * (summary.user == "repeat") * summary.confidence,
        0.4 * (now == "offered"),
    )
    details = (
        now == "rejected",
        narrowing * min(2 * (1 - summary.weakest), 1.0),
        narrowing * stated,
        narrowing * width,
        narrowing and not summary.matches,
        unsettled * summary.top,
        now == "asked" and not settled,
        passed_over > 0,
        min(max(passed_over - 1, 0), 2) / 2,
        (now != "goodbye") * min(summary.repeats, 2) / 2,
        settled * min(max(summary.told - 1, 0), 2) / 2,
    )
    return np.array(_PHASE_FLAGS[phase] + signs + details, float) * _SCALES


class FeatureSet(NamedTuple):
    size: int
    of: Callable[[Summary], Array]
    """Every number is between 0 and 1."""
    with_cue: bool = False
    """ψ follows as one more number."""


FEATURES = {
    "rich": FeatureSet(len(RICH_NAMES), _rich),
    "paper": FeatureSet(_PAPER_SIZE, _paper),
    "paper-psi": FeatureSet(_PAPER_SIZE, _paper, with_cue=True),
}
