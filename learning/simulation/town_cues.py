"""The eight social cues of Table 1, read from a simulated user's agenda and goal."""

from operator import mul
from random import Random
from typing import NamedTuple

from dialogues.towninfo.acts import NAME
from learning.ktd.social import potential
from learning.simulation.agenda import AgendaUser

_POSITIVE_ACTS = ("affirm", "confirm", "thanks")
_NEGATIVE_ACTS = ("negate", "deny")
_SCALE = (-1.0, -0.5, 0.0, 0.5, 1.0)


class Cues(NamedTuple):
    """One number for each cue: its value, or its weight in a user profile."""

    positive_act: float = 0.0
    slots_filled: float = 0.0
    partial_completion: float = 0.0
    final_completion: float = 0.0
    negative_act: float = 0.0
    agenda_size: float = 0.0
    dialogue_length: float = 0.0
    repetition: float = 0.0


AVERAGE_USER = Cues(0.5, 0.3, 0.4, 0.5, -0.5, -0.03, -1 / 30, -0.3)
"""The paper gives the 1/30. The rest are chosen so that both rows of its Table 2 come out."""

PROFILES: dict[str, Cues | None] = {
    "none": Cues(),
    "average": AVERAGE_USER,
    "positive": Cues(*(max(weight, 0.0) for weight in AVERAGE_USER)),
    "negative": Cues(*(min(weight, 0.0) for weight in AVERAGE_USER)),
    "random": None,
}
"""For None, a cue is drawn evenly from the five-point scale."""


def read_cues(user: AgendaUser) -> Cues:
    """The cues once the user has heard the system, and before they answer."""
    top, requests = user.agenda[0], user.goal.requests
    missing = list(requests.values()).count(None)
    return Cues(
        top.kind in _POSITIVE_ACTS,
        1 - missing / len(requests),
        requests[NAME] is not None,
        not missing,
        top.kind in _NEGATIVE_ACTS,
        len(user.agenda),
        user.turns + 1,
        not user.transmitted.isdisjoint(top.items),
    )


def appraisal(user: AgendaUser, profile: Cues | None, error_rate: float, rng: Random) -> float:
    """ψ as the system perceives it: inverted at the social reward error rate."""
    # Both draws are always made, so that every profile meets the same dialogues.
    level, inverted = _SCALE[int(rng.random() * len(_SCALE))], rng.random() < error_rate
    psi = level if profile is None else potential(sum(map(mul, profile, read_cues(user))))
    return -psi if inverted else psi
