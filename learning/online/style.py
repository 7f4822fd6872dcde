"""A character's style: a weight for each tag and each wording, learned from cues."""

from collections.abc import Callable, Sequence
from math import exp

from dialogues.game.speech import BRIEF, Wording
from dialogues.wording.pet_phrases import short_clauses, without
from learning.ktd.cues import CUE_REWARD, MARGIN
from learning.ktd.learner import Indicators
from learning.ktd.weights import SparseWeights
from learning.online.decision_problem import indicators

DETAIL = "(detail)"
"""The weight for adding a detail unasked. No author's tag can have this name."""
PHRASE = "(phrase) "
"""Begins the name of a pet phrase's weight."""
VARIANCE, DRIFT = 40.0, 0.25
"""The drift is high because preferences change, and the latest cue should count for most."""
STATED_NOISE, IMPLIED_NOISE = 6.0, 24.0
"""The observation variance of what a cue says outright, and of what it only implies."""
HINTED_NOISE = 120.0
"""That of a hint. One smile at a plain answer stays under the weight that changes the length."""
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

    @property
    def brief(self) -> bool:
        return self.weight(BRIEF) > MARGIN

    def liked(
        self, psi: float, key: str, tags: Sequence[str], detailed: bool, answered: bool = False
    ) -> None:
        """A smile at a wording, which may have been a detail or a plain answer.

        A plain answer only hints: at brevity if that is among the tags, and else at detail.
        """
        self._observe(key, psi, STATED_NOISE)
        for tag in tags:
            self._observe(tag, psi, HINTED_NOISE if answered and tag == BRIEF else IMPLIED_NOISE)
        if detailed:
            self._observe(DETAIL, psi, STATED_NOISE)
            self._observe(BRIEF, -psi / 2, IMPLIED_NOISE)
        elif answered and BRIEF not in tags:
            self._observe(DETAIL, psi, HINTED_NOISE)

    def too_short(self) -> None:
        """Undo brevity. A character who was not brief adds details instead."""
        detail = max(self.weight(DETAIL), 0.0) if self.brief else CUE_REWARD
        self._set(BRIEF, 0.0)
        self._set(DETAIL, detail)

    def drop_phrase(self, phrase: str) -> None:
        self._set(PHRASE + phrase, -CUE_REWARD)

    def drops(self, phrase: str) -> bool:
        """A plural goes with its singular."""
        return any(self.weight(PHRASE + one) < 0 for one in {phrase, phrase.removesuffix("s")})

    def trimmed(self, wording: Wording) -> Wording:
        """Without the dropped phrases that can be left out."""
        if not self._has_dropped_phrase(wording):
            return wording
        text = without(wording.text, self.drops)
        return (
            wording if text == wording.text else wording._replace(text=text, written=wording.text)
        )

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

    def candidates(self, wordings: Sequence[Wording]) -> list[Wording]:
        """The wordings that may be said.

        Those that a frown has dropped are out, and the weight of `brief` decides the length. One
        with a dropped phrase is a last resort.
        """
        if not self.weights.blocks or len(wordings) == 1:
            return [wording for wording in wordings if BRIEF not in wording.tags] or [*wordings]
        kept = [w for w in wordings if self.weight(w.key) > -MARGIN] or [*wordings]
        kept = [w for w in kept if not self._has_dropped_phrase(self.trimmed(w))] or kept
        if self.brief:
            short = SHORT * max(len(w.text) for w in wordings)
            sized = [w for w in kept if BRIEF in w.tags] or [
                w for w in kept if len(w.text) <= short
            ]
        else:
            sized = [w for w in kept if BRIEF not in w.tags]
        kept = sized or kept
        return [w for w in kept if not self._has_dropped_phrase(w)] or kept

    def shortlist(self, wordings: Sequence[Wording], random: Callable[[], float]) -> list[Wording]:
        """The candidates to rotate among this time.

        A set of tags is drawn by its softmax share, so a favourite is not the only one heard.
        """
        kept = self.candidates(wordings)
        odds = [exp(sum(map(self.weight, sorted(w.tags - {BRIEF}))) / TEMPERATURE) for w in kept]
        if len(set(odds)) == 1:
            return kept
        point = random() * sum(odds)
        drawn = next((share for share in odds if (point := point - share) < 0), odds[-1])
        return [wording for wording, share in zip(kept, odds, strict=True) if share == drawn]

    def _has_dropped_phrase(self, wording: Wording) -> bool:
        return bool(self.weights.blocks) and any(map(self.drops, short_clauses(wording.text)))

    def _set(self, name: str, weight: float) -> None:
        self.weights.observe(_feature(self._prefix + name), 0, weight, STATED_NOISE / 100)

    def _observe(self, name: str, psi: float, noise: float) -> None:
        # As for habits, a mild cue is both smaller and less sure.
        self.weights.observe(_feature(self._prefix + name), 0, CUE_REWARD * psi, noise / psi**2)


def _feature(name: str) -> Indicators:
    return indicators([name], {"": VARIANCE})
