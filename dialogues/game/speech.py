"""What a character can say, with each condition parsed and each placeholder checked."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from sys import intern
from typing import Any, NamedTuple

from dialogues.domain.conditions import Scope, parse_condition
from dialogues.domain.expressions import Condition
from dialogues.domain.state import State
from dialogues.errors import InputError, unknown
from dialogues.files.problems import Problems
from dialogues.game.fact_words import attribute_named
from dialogues.game.layers import Merged, Place
from dialogues.game.placeholders import is_tight, placeholders
from dialogues.game.values import Passage, TaggedText, text_of

BRIEF, JOKE = "brief", "joke"
TRIMMED = ".trimmed"
"""Follows the key of a wording that is said without a pet phrase, which its recording has."""


class Wording(NamedTuple):
    text: str
    slot: str = ""
    """The speaker and the act, such as `samir.greet`. It begins the wording's key."""
    tags: frozenset[str] = frozenset()
    condition: Condition | None = None
    written: str = ""
    """The author's text, if a pet phrase has been left out of `text`."""

    @property
    def key(self) -> str:
        """Names this wording for as long as its text stays, and is safe in a file's name."""
        key = f"{self.slot}.{zlib.crc32((self.written or self.text).encode()):08x}"
        return key + TRIMMED if self.written else key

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
        by = found.entry.by

        def read(key: str, *tags: str) -> tuple[Wording, ...]:
            entries = getattr(found.entry, key)
            return self.wordings(slot, entries, found.at(key), tags, by=by) if entries else ()

        wordings = read(replies), read("brief", BRIEF), read("again"), read("more")
        return Speech(*wordings, found.entry.in_order, found.source_of(replies)[0].shared)

    def wordings(
        self,
        slot: str,
        entries: Sequence[str | TaggedText],
        place: Place,
        tags: Sequence[str] = (),
        fillable: Sequence[str] = (),
        by: str | None = None,
    ) -> tuple[Wording, ...]:
        slot, common, found = intern(f"{by or self._speaker}.{slot}"), _tag_set(*tags), []
        for index, entry in enumerate(entries):
            if "{" in text_of(entry):
                self._check_placeholders(text_of(entry), fillable, place.at(index))
            if isinstance(entry, str):
                found.append(Wording(intern(entry), slot, common))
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

    def filled_by(self, found: Merged[Any]) -> tuple[str, ...]:
        """The facts that a player act's examples name. If they name none, braces are text."""
        facts, names, examples = self.scope.facts, [], getattr(found.entry, "examples", ())
        if not any(one[1] in facts.positions for text in examples for one in placeholders(text)):
            return ()
        for index, example in enumerate(examples):
            for placeholder in filter(is_tight, placeholders(example)):
                with found.at("examples", index).blamed(self.problems):
                    if facts.all[facts.settable(placeholder[1])].boolean:
                        raise InputError(
                            f"A line cannot fill {placeholder[1]!r}, as it is yes or no."
                        )
                    names.append(placeholder[1])
        return tuple(dict.fromkeys(names))

    def _check_placeholders(self, text: str, fillable: Sequence[str], place: Place) -> None:
        facts = self.scope.facts
        for found in placeholders(text):
            if (name := found[1]) in (*fillable, "player") or name in facts.positions:
                continue
            if name.partition(".")[0] in facts.positions:
                with place.blamed(self.problems):
                    attribute_named(name, facts)
            elif is_tight(found):
                known = (*fillable, "player", *(fact.name for fact in facts if not fact.part_of))
                self.problems.add(place.error(unknown("placeholder", name, known)))


@cache
def _tag_set(*tags: str) -> frozenset[str]:
    """Shared, since even an empty set is larger than most lines."""
    return frozenset(tags)


def first_holding(passages: Sequence[Wording], state: State) -> str:
    return next((passage.text for passage in passages if passage.holds(state)), "")
