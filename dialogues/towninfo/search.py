"""Searching a town by a user's constraints: the matches, the next question, the nearest miss."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from dialogues.towninfo.acts import DONT_CARE, Item
from dialogues.towninfo.venues import TYPE, Town

AREA = "area"
_MAX_RELAXED = 2
_CACHED = 20_000


class SearchResult(NamedTuple):
    matches: int
    """The set of venues."""
    size: int
    question: str
    """The open slot that narrows the matches most, or "" if they have none."""


def real_constraints(wanted: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple([item for item in wanted if item[1] != DONT_CARE])


@lru_cache(_CACHED)
def search(town: Town, wanted: tuple[Item, ...], excluded: tuple[Item, ...]) -> SearchResult:
    matches = town.matching(real_constraints(wanted), excluded)
    size, settled = matches.bit_count(), dict(wanted)
    left: dict[str, int] = {}
    for slot in town.searchable:
        if slot not in settled and matches & _filled(town, slot):
            groups = [(matches & town.having(slot, v)).bit_count() for v in town.values[slot]]
            # The matches to expect after an answer. Those without the slot are not told apart.
            left[slot] = sum([group * group for group in groups]) + (size - sum(groups)) * size
    if left.pop(TYPE, size * size) < size * size:
        # The type decides which other questions make sense.
        return SearchResult(matches, size, TYPE)
    return SearchResult(matches, size, min(left, key=left.__getitem__, default=""))


def nearest(town: Town, wanted: tuple[Item, ...], excluded: tuple[Item, ...]) -> int:
    """The venues that miss the fewest constraints, though never the type, and meet at least one."""
    constraints = real_constraints(wanted)
    loose = sorted(
        (item for item in constraints if item[0] != TYPE),
        key=lambda item: len(town.values.get(item[0], ())),
    )
    for count in range(1, min(_MAX_RELAXED, len(constraints) - 1) + 1):
        for dropped in combinations(loose, count):
            if found := town.matching([i for i in constraints if i not in dropped], excluded):
                return found
    return 0


@lru_cache(_CACHED)
def incompatible(town: Town, first: Item, second: Item) -> bool:
    """Whether two wishes are about different kinds of venue, as a hotel and Thai food are."""
    for (slot, value), (other, _) in ((first, second), (second, first)):
        venues = town.having(slot, value) or _filled(town, slot)
        if not venues & _filled(town, other):
            return True
    return False


@lru_cache(_CACHED)
def _filled(town: Town, slot: str) -> int:
    return sum(town.having(slot, value) for value in town.values[slot])
