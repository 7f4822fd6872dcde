"""Phrases that point at a place without naming a venue: "the first one", "near the station"."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from dialogues.towninfo.acts import NAME, NEAR
from dialogues.towninfo.lexicon import Mention, Sense
from dialogues.towninfo.search import AREA
from dialogues.towninfo.venues import Town
from dialogues.towninfo.words import Phrase, phrase

_ORDINALS = {"first": 0, "second": 1, "third": 2}
_LONGEST_LANDMARK = 3
_ARTICLE = "the"
_HERE = "here"


def earlier_venues(mentions: list[Mention], offered: Sequence[str], current: str) -> list[Mention]:
    """The line with a name in place of "the second one" or "the previous one"."""
    roles = [mention.sense.role for mention in mentions]
    found = {}
    for index, role in enumerate(roles):
        before = mentions[index - 1].sense.value.lower() if index else ""
        if role == "previous" and offered:
            found[index] = max(offered.index(current) - 1, 0) if current in offered else -1
        # "First, a hotel" puts the errands in order, and "the first" the venues.
        elif _ORDINALS.get(role, len(offered)) < len(offered) and before == _ARTICLE:
            found[index] = _ORDINALS[role]
    if not found:
        return mentions
    # In "go back to the first one", the later phrase says which.
    index = max(found)
    named = Mention(Sense("value", NAME, offered[found[index]]))
    return [*mentions[:index], named, *mentions[index + 1 :]]


class Landmarks:
    """A town has no map. A landmark is in the area of the venues whose addresses name it."""

    def __init__(self, town: Town) -> None:
        self._town = town

    def placed(self, mentions: list[Mention]) -> list[Mention]:
        """The line with each "near X" as a landmark, and as its area if that is known."""
        placed: list[Mention] = []
        index = 0
        while index < len(mentions):
            if mentions[index].sense.role == NEAR:
                length, senses = self._landmark([m.sense for m in mentions[index + 1 : index + 6]])
                placed += map(Mention, senses)
                index += length
            else:
                placed.append(mentions[index])
            index += 1
        return placed

    def _landmark(self, following: list[Sense]) -> tuple[int, list[Sense]]:
        """How many phrases the landmark takes up, and what they mean."""
        lead = len([*takewhile(lambda s: s.value.lower() in (_ARTICLE, "a", "my"), following)])
        first = following[lead] if lead < len(following) else Sense("stop")
        if first.slot == AREA:
            return 0, []
        if first[:2] == ("value", NAME) and (venue := self._town.named(first.value)):
            length, place, area = 1, first.value, venue.get(AREA, "")
        else:
            nouns = [first] if first.role == "value" else []
            nouns = nouns or [*takewhile(lambda s: s.role == "strange", following[lead:])]
            words = [noun.value for noun in nouns[:_LONGEST_LANDMARK]]
            length, area = len(words), self._area_of(phrase(" ".join(words)))
            bare = not words or (words[0].istitle() and not lead)
            place = " ".join([_ARTICLE] * (not bare) + words) or _HERE
        areas = [Sense("value", AREA, area)] if area else []
        return lead + length, [Sense("value", NEAR, place), *areas]

    def _area_of(self, landmark: Phrase) -> str:
        """The one that holds most of the addresses with these words, if one does."""
        areas = Counter(
            area for words, area in self._addresses if landmark and words >= {*landmark}
        )
        area, count = (areas.most_common(1) or [("", 0)])[0]
        return area if 2 * count > areas.total() else ""

    @cached_property
    def _addresses(self) -> list[tuple[set[str], str]]:
        venues = [venue for venue in self._town.venues if AREA in venue and "address" in venue]
        return [({*phrase(venue["address"])}, venue[AREA]) for venue in venues]
