"""Phrases that point at a place without naming a venue: "the first one", "near the station"."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from dialogues.towninfo.acts import NAME, NEAR
from dialogues.towninfo.lexicon import FoundPhrase, Sense
from dialogues.towninfo.search import AREA
from dialogues.towninfo.venues import Town
from dialogues.towninfo.words import phrase

ADDRESS = "address"
_ORDINALS = {"first": 0, "second": 1, "third": 2}
_LONGEST_LANDMARK = 3
_ARTICLE = "the"
_HERE = "here"


def earlier_venues(
    town: Town, mentions: list[FoundPhrase], offered: Sequence[str], current: str
) -> list[FoundPhrase]:
    """The line with a name in place of "the second one", or of "the bar that you mentioned"."""
    senses = [mention.sense for mention in mentions]
    earlier = offered[: offered.index(current)] if current in offered else offered
    found: dict[int, Sense] = {}
    for index, (role, *_) in enumerate(senses):
        before = senses[index - 1].value.lower() if index else ""
        # Only "the first" refers to a venue. "First, a hotel" does not.
        if _ORDINALS.get(role, len(offered)) < len(offered) and before == _ARTICLE:
            found[index] = _named(offered[_ORDINALS[role]])
        elif role == "previous" and offered:
            others = earlier or [name for name in offered if name != current]
            found[index] = _named(others[-1]) if others else Sense("reqalts")
    traits = {i: s[1:3] for i, s in enumerate(senses) if s.role == "value" and not s.weak}
    if traits and any(sense.role in ("previous", "recall") for sense in senses):
        fitting = town.matching(traits.values())
        if names := [name for name in offered if fitting & town.having(NAME, name)]:
            rest = [mention for i, mention in enumerate(mentions) if i not in traits]
            return [*rest, FoundPhrase(_named(names[-1]))]
        return mentions
    if not found:
        return mentions
    # In "go back to the first one", the later phrase says which.
    index = max(found)
    return [*mentions[:index], FoundPhrase(found[index]), *mentions[index + 1 :]]


def _named(name: str) -> Sense:
    return Sense("value", NAME, name)


class Landmarks:
    """A town has no map. A landmark is in the area of the venues whose addresses name it."""

    def __init__(self, town: Town) -> None:
        self._town = town

    def placed(self, mentions: list[FoundPhrase], current: str) -> list[FoundPhrase]:
        """The line with each "near X" and each street as a landmark, and its area if known."""
        placed: list[FoundPhrase] = []
        index = 0
        while index < len(mentions):
            here, *following = [mention.sense for mention in mentions[index : index + 6]]
            street = _unknown_words([here, *following])
            if here.role == NEAR:
                length, senses = self._landmark(following)
            elif here.role == "near_it":
                length, senses = 0, self._landmark([_named(current)] if current else [])[1]
            elif here.role == "where":
                name = _unknown_words(following)
                length, senses = len(name), [Sense("asks", ADDRESS)]
                senses += [_named(" ".join(name))] if name else []
            elif len(street) > 1 and (area := self._area_of(street)):
                length, senses = len(street) - 1, _near(" ".join(street).title(), area)
            else:
                length, senses = 0, []
            placed += map(FoundPhrase, senses) if senses else [mentions[index]]
            index += length + 1
        return placed

    def _landmark(self, following: list[Sense]) -> tuple[int, list[Sense]]:
        """How many phrases the landmark takes up, and what they mean."""
        lead = len([*takewhile(lambda s: s.value.lower() in (_ARTICLE, "a", "my"), following)])
        first = following[lead] if lead < len(following) else Sense("stop")
        if first.slot == AREA:
            return 0, [Sense("ordinary")]
        if first[:2] == ("value", NAME) and (venue := self._town.named(first.value)):
            return lead + 1, _near(first.value, venue.get(AREA, ""))
        words = [first.value] if first.role == "value" else _unknown_words(following[lead:])
        bare = not words or (words[0].istitle() and not lead)
        place = " ".join(words if bare else [_ARTICLE, *words]) or _HERE
        return lead + len(words), _near(place, self._area_of(words))

    def _area_of(self, landmark: Sequence[str]) -> str:
        """The one that holds most of the addresses with these words, if one does."""
        wanted = {*phrase(" ".join(landmark))}
        if not (wanted and wanted <= self._street_words):
            return ""
        areas = Counter(area for words, area in self._addresses if words >= wanted)
        area, count = (areas.most_common(1) or [("", 0)])[0]
        return area if 2 * count > areas.total() else ""

    @cached_property
    def _addresses(self) -> list[tuple[set[str], str]]:
        venues = [venue for venue in self._town.venues if AREA in venue and ADDRESS in venue]
        return [({*phrase(venue[ADDRESS])}, venue[AREA]) for venue in venues]

    @cached_property
    def _street_words(self) -> set[str]:
        return {word for words, _ in self._addresses for word in words}


def _unknown_words(senses: Sequence[Sense]) -> list[str]:
    unknown = takewhile(lambda sense: sense.role == "strange" and sense.value.isalpha(), senses)
    return [sense.value for sense in unknown][:_LONGEST_LANDMARK]


def _near(place: str, area: str) -> list[Sense]:
    return [Sense("value", NEAR, place), *([Sense("value", AREA, area)] if area else [])]
