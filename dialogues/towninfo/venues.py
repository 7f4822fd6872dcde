"""A town's venues, and which of them meet some constraints.

A set of venues is an integer whose bit i stands for `town.venues[i]`: `&` intersects two sets and
`bit_count()` sizes one, in microseconds for 10,000 venues.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from dialogues.files import places
from dialogues.towninfo.acts import NAME
from dialogues.towninfo.venue_files import read_venues

Venue = Mapping[str, str]
"""Values by slot. It always has a `name`, and a slot that it lacks is absent."""
Constraints = Iterable[tuple[str, str]]

TYPE = "type"
YES_OR_NO = frozenset({"yes", "no"})
MAX_SEARCHABLE_SLOTS = 12
_MAX_SEARCH_WORDS = 4
_ALWAYS_SEARCHABLE = (TYPE, "area", "pricerange", "food", "drinks", "stars")
_NEVER_SEARCHABLE = frozenset(
    {NAME, "address", "phone", "postcode", "entrancefee", "openhours", "website", "email"}
    | {"description", "signature", "bookings"}
)


class Town:
    def __init__(self, venues: Sequence[Venue]) -> None:
        slots = list(dict.fromkeys(slot for venue in venues for slot in venue))
        self.searchable = _searchable(slots, venues)
        """The slots that a visitor can constrain, the commonest first."""
        self.requestable = tuple(slot for slot in slots if slot != NAME)
        """The slots that a visitor can ask about, searchable ones included."""
        self.venues: tuple[Venue, ...] = tuple(
            {slot: _key(text) if slot in self.searchable else text for slot, text in v.items()}
            for v in venues
        )
        self.everything = (1 << len(venues)) - 1
        self._index = {venue[NAME].lower(): index for index, venue in enumerate(venues)}
        self._sets: dict[str, dict[str, int]] = {slot: {} for slot in self.searchable}
        for slot, sets in self._sets.items():
            for index, venue in enumerate(self.venues):
                if slot in venue:
                    sets[venue[slot]] = sets.get(venue[slot], 0) | 1 << index
        self.values = {slot: tuple(sorted(sets)) for slot, sets in self._sets.items()}
        """The values of each searchable slot, in lower case."""

    def having(self, slot: str, value: str) -> int:
        """The set of venues with a searchable value or a name. It is empty for an unknown one."""
        if slot in self._sets:
            return self._sets[slot].get(value, 0)
        index = self.index_of(value) if slot == NAME else None
        return 0 if index is None else 1 << index

    def matching(self, wanted: Constraints = (), excluded: Constraints = ()) -> int:
        """The set of venues with every wanted (slot, value) and no excluded one."""
        found = self.everything
        for slot, value in wanted:
            found &= self.having(slot, value)
        for slot, value in excluded:
            found &= ~self.having(slot, value)
        return found

    def is_amenity(self, slot: str) -> bool:
        """Whether a slot is searchable by yes or no, as parking is."""
        return slot in self.values and YES_OR_NO.issuperset(self.values[slot])

    def commonest(self, slot: str) -> list[str]:
        """A slot's values, those of the most venues first."""
        return sorted(self.values.get(slot, ()), key=lambda v: -self.having(slot, v).bit_count())

    def index_of(self, name: str) -> int | None:
        return self._index.get(name.lower())

    def named(self, name: str) -> Venue | None:
        index = self.index_of(name)
        return None if index is None else self.venues[index]

    def members(self, found: int) -> Iterator[Venue]:
        """The venues of a set, in the files' order."""
        while found:
            lowest = found & -found
            yield self.venues[lowest.bit_length() - 1]
            found ^= lowest


def _key(text: str) -> str:
    return text.lower().rstrip(".") or text


def _searchable(slots: Sequence[str], venues: Sequence[Venue]) -> tuple[str, ...]:
    """Besides the usual ones, a slot is searchable if its values are a few words, and shared."""
    filled = {}
    for slot in slots:
        if slot not in _NEVER_SEARCHABLE:
            counts = Counter(_key(venue[slot]) for venue in venues if slot in venue)
            short = all(len(text.split()) <= _MAX_SEARCH_WORDS for text in counts)
            figures = any(letter.isdigit() for text in counts for letter in text)
            yes_or_no = counts.keys() <= YES_OR_NO
            shared = 2 * len(counts) <= counts.total()
            if slot in _ALWAYS_SEARCHABLE or yes_or_no or (short and shared and not figures):
                filled[slot] = counts.total()
    usual_first = sorted(filled, key=lambda slot: (slot not in _ALWAYS_SEARCHABLE, -filled[slot]))
    return tuple(sorted(usual_first[:MAX_SEARCHABLE_SLOTS], key=lambda slot: -filled[slot]))


def load_town(paths: Sequence[Path]) -> Town:
    """One town from JSON or CSV files of venues."""
    return Town(read_venues(paths))


@cache
def shipped_town() -> Town:
    return load_town([places.GAMES / "towninfo" / "venues.csv"])
