"""Taking wordings in turn, so that a character does not repeat herself."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from dialogues.game.placeholders import filled
from dialogues.game.speech import BRIEF, Wording


class Rotation:
    """Picks the least recently used of some wordings. The seed sets their first order."""

    def __init__(self, seed: int) -> None:
        self.restart(seed)

    def restart(self, seed: int) -> None:
        self._seed = seed
        self._uses: Counter[tuple[str, ...]] = Counter()

    def pick(self, wordings: Sequence[str], **values: str) -> str:
        """The next wording, with its {values} filled in and any other braces left alone."""
        return filled(self._next(tuple(wordings)), values)

    def choose(self, wordings: Sequence[Wording]) -> Wording:
        """For a character whom nobody has asked to be brief."""
        full = {one.text: one for one in wordings if BRIEF not in one.tags}
        by_text = full or {one.text: one for one in wordings}
        return by_text[self._next(tuple(by_text))]

    def _next(self, texts: tuple[str, ...]) -> str:
        self._uses[texts] += 1
        return _shuffled(texts, self._seed)[(self._uses[texts] - 1) % len(texts)]


@lru_cache(4096)
def _shuffled(wordings: tuple[str, ...], seed: int) -> list[str]:
    return random.Random(f"{seed} {wordings[0]}").sample(wordings, len(wordings))
