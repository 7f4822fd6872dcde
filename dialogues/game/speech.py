"""What a character can say, with each condition parsed and each placeholder checked."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from dialogues.domain.conditions import Condition, Scope, parse_condition
from dialogues.domain.state import State
from dialogues.errors import unknown
from dialogues.files.problems import Problems
from dialogues.game.layers import Merged, Place
from dialogues.game.placeholders import is_tight, placeholders
from dialogues.game.values import Passage, TaggedText, text_of

BRIEF, JOKE = "brief", "joke"


class Wording(NamedTuple):
    text: str
    slot: str = ""
    """The speaker and the act, such as `samir.greet`. It begins the wording's key."""
    tags: frozenset[str] = frozenset()
    condition: Condition | None = None

    @property
    def key(self) -> str:
        """Names this wording for as long as its text stays, and is safe in a file's name."""
        return f"{self.slot}.{zlib.crc32(self.text.encode()):08x}"

    def holds(self, state: State) -> bool:
        return self.condition is None or self.condition.holds(state)


@dataclass(frozen=True, slots=True)
class Speech:
    """The wordings of one act."""

    replies: tuple[Wording, ...] = ()
    brief: tuple[Wording, ...] = ()
    again: tuple[Wording, ...] = ()
    more: tuple[Wording, ...] = ()
    in_order: bool = False
    shared: bool = False
    """The replies are written for any character."""

    @property
    def wordings(self) -> tuple[Wording, ...]:
        return (*self.replies, *self.brief, *self.again, *self.more)


class SpeechReader:
    """Turns a file's entries into wordings. What is wrong with them is added to `problems`."""

    def __init__(self, scope: Scope, speaker: str, problems: Problems) -> None:
        self.scope, self._speaker, self.problems = scope, speaker, problems

    def condition(self, text: str, place: Place) -> Condition | None:
        if text:
            with place.blamed(self.problems):
                return parse_condition(text, self.scope)
        return None

    def speech(self, slot: str, found: Merged[Any], replies: str = "replies") -> Speech:
        def read(key: str, *tags: str) -> tuple[Wording, ...]:
            entries = getattr(found.entry, key)
            return self.wordings(slot, entries, found.at(key), tags) if entries else ()

        wordings = read(replies), read("brief", BRIEF), read("again"), read("more")
        return Speech(*wordings, found.entry.in_order, found.source_of(replies)[0].shared)

    def wordings(
        self,
        slot: str,
        entries: Sequence[str | TaggedText],
        place: Place,
        tags: Sequence[str] = (),
        fillable: Sequence[str] = (),
    ) -> tuple[Wording, ...]:
        slot, common, found = f"{self._speaker}.{slot}", _tag_set(*tags), []
        for index, entry in enumerate(entries):
            if "{" in text_of(entry):
                self._check_placeholders(text_of(entry), fillable, place.at(index))
            if isinstance(entry, str):
                found.append(Wording(entry, slot, common))
            else:
                condition = self.condition(entry.condition, place.at(index, "if"))
                found.append(Wording(entry.text, slot, common.union(entry.tags), condition))
        return tuple(found)

    def narration(self, value: str | Sequence[str | Passage], place: Place) -> tuple[Wording, ...]:
        return tuple(
            Wording(one)
            if isinstance(one, str)
            else Wording(one.text, condition=self.condition(one.condition, place.at(index, "if")))
            for index, one in enumerate([value] if isinstance(value, str) else value)
        )

    def _check_placeholders(self, text: str, fillable: Sequence[str], place: Place) -> None:
        known = (*fillable, "player", *self.scope.facts.positions)
        for found in placeholders(text):
            if found[1] not in known and is_tight(found):
                self.problems.add(place.error(unknown("placeholder", found[1], known)))


@cache
def _tag_set(*tags: str) -> frozenset[str]:
    """Shared, since even an empty set is larger than most lines."""
    return frozenset(tags)


def first_holding(passages: Sequence[Wording], state: State) -> str:
    return next((passage.text for passage in passages if passage.holds(state)), "")


def fact_words(
    named: Mapping[str, object], words: Mapping[str, Mapping[str, str]]
) -> dict[str, str]:
    """Each fact as it reads in a sentence."""
    shown = {name: ("no", "yes")[v] if isinstance(v, bool) else str(v) for name, v in named.items()}
    return {name: words.get(name, {}).get(value, value) for name, value in shown.items()}
