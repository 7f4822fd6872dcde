"""Recognition errors: from the act that a simulated user said to the n-best list that is heard."""

from random import Random

from dialogues.towninfo.acts import DONT_CARE, NAME, Act, Item, NBest, ScoredAct
from dialogues.towninfo.venues import Town

N_BEST = 3
_TRUTH_LISTED = 0.45
"""The chance that a lower rank holds the truth, if no higher one does."""
_MIN_CONFIDENCE = 0.05
_WITH_ITEMS = ("inform", "request", "confirm", "affirm", "negate", "deny", "reqalts")
_KINDS = (*_WITH_ITEMS, "hello", "thanks", "repeat", "bye", "null")


class ErrorChannel:
    """In the top reading, each concept (the act's kind, or an item) is wrong at the `rate`."""

    def __init__(self, town: Town, rate: float) -> None:
        self.town, self.rate = town, rate
        self._values = {slot: (*values, DONT_CARE) for slot, values in town.values.items()}
        self._values[NAME] = tuple(venue[NAME] for venue in town.venues)

    def transmit(self, act: Act, rng: Random) -> NBest:
        if not self.rate:
            return (ScoredAct(act, 1.0),)
        concepts = len(act.items) + 1
        wrong = [concept for concept in range(concepts) if rng.random() < self.rate]
        top = self._garbled(act, wrong, rng) if wrong else act
        # The two ranges overlap: a confidence hints at an error and never proves one.
        p = 0.35 + 0.5 * rng.random() if wrong else 1 - 0.6 * rng.random() ** 3
        confidences, left = {top: p}, 1 - p
        for _ in range(N_BEST - 1):
            p = min(p, left * (0.4 + 0.5 * rng.random()))
            if p < _MIN_CONFIDENCE:
                break
            if act not in confidences and rng.random() < _TRUTH_LISTED:
                confidences[act] = p
            else:
                confidences.setdefault(self._garbled(act, [rng.randrange(concepts)], rng), p)
            left -= p
        return tuple(map(ScoredAct, confidences, confidences.values()))

    def _garbled(self, act: Act, wrong: list[int], rng: Random) -> Act:
        """The last concept is the kind."""
        kind = _other(_KINDS, act.kind, rng) if len(act.items) in wrong else act.kind
        heard = [
            self._confused(item, rng) if i in wrong else item for i, item in enumerate(act.items)
        ]
        items = tuple(filter(None, heard)) if kind in _WITH_ITEMS else ()
        return Act(
            kind if items or kind not in ("inform", "request", "confirm", "deny") else "null", items
        )

    def _confused(self, item: Item, rng: Random) -> Item | None:
        """An item is lost one time in five, changes slot as often, and else changes value."""
        (slot, value), draw = item, rng.random()
        if draw < 0.2:
            return None
        if not value:
            return _other(self.town.requestable, slot, rng), ""
        if draw < 0.4:
            slot = _other(self.town.searchable, slot, rng)
        return slot, _other(self._values[slot], value, rng)


def _other(choices: tuple[str, ...], taken: str, rng: Random) -> str:
    if len(choices) < 2:
        return taken
    choice = choices[int(rng.random() * (len(choices) - 1))]
    return choices[-1] if choice == taken else choice
