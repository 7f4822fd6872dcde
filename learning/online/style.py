"""A character's style: a weight for each tag and each wording, learned from cues."""

from collections.abc import Callable, Sequence
from math import exp

from dialogues.game.speech import BRIEF, Wording
from learning.ktd.cues import CUE_REWARD, MARGIN
from learning.ktd.learner import Indicators
from learning.ktd.weights import SparseWeights
from learning.online.decision_problem import indicators

DETAIL = "(detail)"
"""The weight for adding a detail unasked. No author's tag can have this name."""
VARIANCE, DRIFT = 40.0, 0.25
"""The drift is high because preferences change, and the latest cue should count for most."""
STATED_NOISE, IMPLIED_NOISE = 6.0, 24.0
"""The observation variance of what a cue says outright, and of what it only implies."""
TEMPERATURE = 7.0
SHORT = 0.7
"""Where no wording is tagged brief, one counts as brief under this share of the longest."""


class Style:
    def __init__(self, weights: SparseWeights | None = None, voice: str = "") -> None:
        self.weights = SparseWeights(DRIFT) if weights is None else weights
        self._prefix = f"{voice}: " if voice else ""

    def of(self, voice: str) -> "Style":
        """That of another character who speaks in this one's scenes. They are stored together."""
        return Style(self.weights, voice) if voice else self

    def weight(self, name: str) -> float:
        """For a tag, for DETAIL, or for a wording's key."""
        return self.weights.mean(_feature(self._prefix + name), 0) if self.weights.blocks else 0.0

    def liked(self, psi: float, key: str, tags: Sequence[str], detailed: bool) -> None:
        """A smile at a wording. `detailed` says that it told something, plainly and in full."""
        self._observe(key, psi, STATED_NOISE)
        for tag in tags:
            self._observe(tag, psi, IMPLIED_NOISE)
        if detailed:
            self._observe(DETAIL, psi, STATED_NOISE)
            self._observe(BRIEF, -psi / 2, IMPLIED_NOISE)

    def too_long(self) -> None:
        """A cue that a line was too long. A mild frown counts as much as a strong one."""
        self._observe(BRIEF, 1.0, STATED_NOISE)
        self._observe(DETAIL, -1.0, STATED_NOISE)

    def too_detailed(self, psi: float) -> None:
        self._observe(DETAIL, psi, STATED_NOISE)

    def disliked(self, psi: float, key: str, tags: Sequence[str]) -> None:
        """Drop the wording, and lower the weights of its tags."""
        self._observe(key, -1.0, 0.0)
        for tag in tags:
            self._observe(tag, psi / 2, STATED_NOISE)

    def shortlist(self, wordings: Sequence[Wording], random: Callable[[], float]) -> list[Wording]:
        """The wordings to rotate among this time.

        Those that a frown has dropped are out, and the weight of `brief` decides the length. Among
        the rest, a set of tags is drawn by its softmax share, so a favourite is not the only one
        heard.
        """
        full = [wording for wording in wordings if BRIEF not in wording.tags]
        if not self.weights.blocks or len(wordings) == 1:
            return full or [*wordings]
        kept = [w for w in wordings if self.weight(w.key) > -MARGIN] or [*wordings]
        if self.weight(BRIEF) > MARGIN:
            short = SHORT * max(len(w.text) for w in wordings)
            sized = [w for w in kept if BRIEF in w.tags] or [
                w for w in kept if len(w.text) <= short
            ]
        else:
            sized = [w for w in kept if BRIEF not in w.tags]
        kept = sized or kept
        odds = [exp(sum(map(self.weight, sorted(w.tags - {BRIEF}))) / TEMPERATURE) for w in kept]
        if len(set(odds)) == 1:
            return kept
        point = random() * sum(odds)
        drawn = next((share for share in odds if (point := point - share) < 0), odds[-1])
        return [wording for wording, share in zip(kept, odds, strict=True) if share == drawn]

    def _observe(self, name: str, psi: float, noise: float) -> None:
        # As for habits, a mild cue is both smaller and less sure.
        self.weights.observe(_feature(self._prefix + name), 0, CUE_REWARD * psi, noise / psi**2)


def _feature(name: str) -> Indicators:
    return indicators([name], {"": VARIANCE})
