"""Cutting a line's spans into clauses, without the things that it turns down."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dialogues.understanding.slots import PURPOSES, STOCK, is_bare, kinds_in
from dialogues.understanding.spans import NUMBER, PRONOUNS, REMARKS, THING, LineSpan
from dialogues.understanding.text import PAUSE

VALUES = frozenset((THING, NUMBER, *PRONOUNS))


class ValueClause(NamedTuple):
    spans: list[LineSpan]
    refused: bool = False
    corrects: bool = False
    """It takes the place of the request before it."""


def value_clauses(spans: Sequence[LineSpan]) -> list[ValueClause]:
    found: list[ValueClause] = []
    corrects = False
    for joined, part in _parts(spans):
        kinds = kinds_in(part)
        if set(kinds) <= {"corrects", "no", "padding", "not"}:
            corrects |= bool({"corrects", "no"} & set(kinds))
            continue
        before_thing = kinds[: kinds.index(THING)] if THING in kinds else kinds
        # A lone "no" before an article is a correction: "a sword, no a dagger".
        refused = "not" in kinds or (THING in kinds and before_thing[-1:] == ["no"])
        # "Not the sword or the dagger" turns both down.
        refused |= bool(joined and found and found[-1].refused and is_bare(part))
        # "No shields left?" is a question, where "I don't need any" is a refusal.
        refused &= STOCK not in kinds or any(s.kind == "not" and s.words[1:] for s in part)
        corrects |= "corrects" in kinds or kinds[0] == "no"
        found.append(ValueClause(part, refused, corrects and "adds" not in kinds))
        corrects = False
    return found


def _parts(spans: Sequence[LineSpan]) -> Iterator[tuple[bool, list[LineSpan]]]:
    """Each part, and whether it goes on with a list, as after "and" or "or"."""
    part: list[LineSpan] = []
    joined = False
    for place, span in enumerate(spans):
        separates = span.kind in (PAUSE, "joins", "lists")
        if part and (separates or _begins_request(part, spans[place:])):
            yield joined, part
            part, joined = [], span.kind == "lists"
        if not separates:
            part.append(span)
    if part:
        yield joined, part


def _begins_request(part: Sequence[LineSpan], rest: Sequence[LineSpan]) -> bool:
    """Players leave pauses out, as in "how much is it I'll take it" or "a bow not a sword"."""
    kind, before = rest[0].kind, set(kinds_in(part))
    if kind not in (*PURPOSES, "not", "no", "corrects", "just") or not before & VALUES:
        return False
    ahead = kinds_in(rest[1:])
    ahead = ahead[: ahead.index(PAUSE)] if PAUSE in ahead else ahead
    if kind in PURPOSES:
        repeats = kind in before and "not" not in before
        has_verb = before & {*PURPOSES, "not", *REMARKS}
        return bool(has_verb and not repeats and {THING, *PRONOUNS}.intersection(ahead))
    return bool(VALUES.intersection(ahead))
