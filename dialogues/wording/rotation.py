"""Taking wordings in turn, so that a character does not keep using the same one."""

import random
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache

from dialogues.game.placeholders import filled
from dialogues.game.speech import BRIEF, Wording


class Rotation:
    """Picks the least recently used of some wordings. The seed sets their first order."""

    def __init__(self, seed: int, uses: Mapping[str, int] = {}) -> None:
        self.seed = seed
        self.uses = dict(uses)
        """How far each set of wordings has gone round, under a digest of its texts."""
        self.moved: set[str] = set()
        """The sets picked from since a caller last emptied this."""

    def pick(self, wordings: Sequence[str], **values: str) -> str:
        """The next wording, with its {values} filled in and any other braces left alone."""
        return filled(self._next(tuple(wordings)), values)

    def choose(self, wordings: Sequence[Wording]) -> Wording:
        """The next wording that is not brief, or a brief one if there is no other."""
        return self.among([one for one in wordings if BRIEF not in one.tags] or wordings)

    def among(self, wordings: Sequence[Wording]) -> Wording:
        by_text = {one.text: one for one in wordings}
        return by_text[self._next(tuple(by_text))]

    def luck(self) -> float:
        """A draw from 0 to 1. The count of draws is kept like any other, so saves repeat them."""
        drawn = self.uses["luck"] = self.uses.get("luck", 0) + 1
        self.moved.add("luck")
        return random.Random(f"{self.seed} {drawn}").random()

    def _next(self, texts: tuple[str, ...]) -> str:
        if len(texts) == 1:
            return texts[0]
        name, order = _shuffled(texts, self.seed)
        turn = self.uses.get(name, 0) % len(texts)
        self.uses[name] = turn + 1
        self.moved.add(name)
        return order[turn]


@lru_cache(4096)
def _shuffled(wordings: tuple[str, ...], seed: int) -> tuple[str, list[str]]:
    name = f"{zlib.crc32(chr(0).join(wordings).encode()):08x}"
    return name, random.Random(f"{seed} {wordings[0]}").sample(wordings, len(wordings))
