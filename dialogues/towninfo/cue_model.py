"""A face as evidence about what the user said, weighed by how far it can be trusted.

The model knows acts by their kinds alone, and learns with no labels: a reading that is nearly
certain counts as the truth.
"""

from collections.abc import Callable, Sequence
from operator import mul

from dialogues.towninfo.acts import Act, NBest, ScoredAct

LEVELS = (-1.0, -0.5, 0.5, 1.0)
"""The values of ψ that say something. A neutral face is no evidence."""
USERS = ("honest", "half inverted", "inverted", "random")
SURE = 0.9
"""A reading this confident teaches the model, and is never doubted."""

_FIRST_TRUST = (0.91, 0.03, 0.03, 0.03)
_FEATURE_SCALE = 0.3
"""Scales a cue's features, so that at first they weigh less than the task's own."""
_USER_CHANGE = 0.002
"""The chance, at each cue, that the kind of user is drawn afresh."""
_UNSEEN_KIND = 0.25
_UNSEEN_LEVEL = 0.5
_NO_FACES = [0.0] * len(LEVELS)

Guesses = Sequence[tuple[str, float]]
"""The kind and the confidence of each reading of a turn, best first."""
Weigh = Callable[[str, float, Guesses], Sequence[float]]
"""From the kind of the system's act, ψ and the guesses, to their new confidences."""
Counts = dict[str, dict[str, float]]


class CueModel:
    """`answers[system kind][user kind]` and `faces[user kind][level]` count the sure readings.

    `trust` is the belief over `USERS`. It follows the cues whether or not the model is learning.
    """

    def __init__(
        self,
        answers: Counts | None = None,
        faces: dict[str, list[float]] | None = None,
        trust: Sequence[float] = _FIRST_TRUST,
    ) -> None:
        self.answers, self.faces = answers or {}, faces or {}
        self.trust = tuple(trust)

    def learn_and_weigh(self, system: str, psi: float, guesses: Guesses) -> Sequence[float]:
        # Weighing comes first, so that trust is earned on cues that have not been counted yet.
        weighed = self.weigh(system, psi, guesses)
        kind, confidence = guesses[0]
        if confidence >= SURE:
            answers = self.answers.setdefault(system, {})
            answers[kind] = answers.get(kind, 0.0) + 1
            if psi:
                self.faces.setdefault(kind, [0.0] * len(LEVELS))[_level(psi)] += 1
        return weighed

    def weigh(self, system: str, psi: float, guesses: Guesses) -> Sequence[float]:
        """Bayes' rule over the readings and "none of them", which is a typical answer."""
        if guesses[0][1] >= SURE:
            if psi:
                self._revise_trust(self._likelihoods(guesses[0][0], psi))
            return [p for _, p in guesses]
        answers = self.answers.get(system, {})
        left = max(1 - sum([p for _, p in guesses]), 0.0)
        counts = [count + _UNSEEN_KIND for count in answers.values()] or [_UNSEEN_KIND]
        typical = sum(map(mul, counts, counts)) / sum(counts)
        # A square root, since the tracker and the recogniser already allow for what is usual.
        weights = [p * ((answers.get(k, 0.0) + _UNSEEN_KIND) / typical) ** 0.5 for k, p in guesses]
        if psi and answers:
            usual = self.chance(psi, answers)
            for index, (kind, _) in enumerate(guesses):
                weights[index] *= sum(map(mul, self.trust, self._likelihoods(kind, psi))) / usual
        total = sum(weights) + left
        return [weight / total for weight in weights]

    def felt(self, psi: float) -> list[float]:
        """A cue as features: its support for each of `LEVELS`, discounted by distrust."""
        felt = [0.0] * len(LEVELS)
        if psi:
            honest, half, inverted, _ = self.trust
            level = _level(psi)
            felt[level] = _FEATURE_SCALE * (honest + half / 2)
            felt[~level] = _FEATURE_SCALE * (inverted + half / 2)
        return felt

    def chance(self, psi: float, kinds: dict[str, float]) -> float:
        """The probability of a cue, when the user's act is of these kinds in these proportions."""
        level, total = _level(psi), sum(kinds.values())
        felt = opposite = 0.0
        for kind, count in kinds.items():
            faces = self.faces.get(kind, _NO_FACES)
            share = count / total / (sum(faces) + len(LEVELS) * _UNSEEN_LEVEL)
            felt += share * (faces[level] + _UNSEEN_LEVEL)
            opposite += share * (faces[~level] + _UNSEEN_LEVEL)
        return sum(map(mul, self.trust, _by_user(felt, opposite)))

    def _likelihoods(self, kind: str, psi: float) -> tuple[float, ...]:
        faces, level = self.faces.get(kind, _NO_FACES), _level(psi)
        total = sum(faces) + len(LEVELS) * _UNSEEN_LEVEL
        return _by_user(
            (faces[level] + _UNSEEN_LEVEL) / total, (faces[~level] + _UNSEEN_LEVEL) / total
        )

    def _revise_trust(self, likelihoods: Sequence[float]) -> None:
        joint = list(map(mul, self.trust, likelihoods))
        kept = (1 - _USER_CHANGE) / sum(joint)
        self.trust = tuple([p * kept + _USER_CHANGE / len(USERS) for p in joint])


def weighed(readings: NBest, weigh: Weigh, system: Act, psi: float) -> NBest:
    """The same readings, with the confidences that a model gives them."""
    confidences = weigh(system.kind, psi, [(act.kind, p) for act, p in readings])
    if readings[0].p >= SURE:
        return readings
    return tuple([ScoredAct(old.act, p) for old, p in zip(readings, confidences, strict=True)])


def _level(psi: float) -> int:
    """The index of the nearest of `LEVELS`."""
    return (psi > -0.75) + (psi > 0) + (psi >= 0.75)


def _by_user(felt: float, opposite: float) -> tuple[float, ...]:
    """A cue's probability for each of `USERS`, from those of feeling it and its opposite."""
    return felt, (felt + opposite) / 2, opposite, 1 / len(LEVELS)
