"""TownInfo's full dialogue acts, and their text form, such as `request(phone,food=thai)`.

An act is a kind and a tuple of (slot, value) items. An item with no value asks for its slot.
"""

import json
import re
from collections.abc import Collection
from typing import NamedTuple

from dialogues.errors import InputError, unknown

DONT_CARE = "dontcare"
NAME = "name"
NEAR = "near"
"""A landmark. No venue has this slot."""
NOT = "!"
"""After a slot, it rules the value out, as in `food!=thai`."""

USER_KINDS = (
    "inform",  # inform(food=thai,area=dontcare)
    "request",  # request(phone,address), request(phone,name=The Anchor)
    "confirm",  # confirm(area=north): "is it in the north?", about the venue on offer
    "affirm",  # affirm(), affirm(area=east): "yes, and in the east"
    "negate",  # negate(), negate(drinks=beer): "no, beer"
    "deny",  # deny(food=thai), deny(food=thai,food=greek): "not thai, greek"
    "recommend",  # recommend(), recommend(type=bar): "just give me any"
    "reqalts",  # reqalts(), reqalts(area=north): "anything else, in the north?"
    "hello",
    "thanks",
    "repeat",  # "say that again"
    "restart",  # "start over"
    "help",  # "what are the options?"
    "bye",
    "null",  # Nothing was understood.
)
"""Any kind may carry items: a value states a wish and a bare slot asks about the venue.

The exceptions are the values of `confirm`, which are questions, the first item of `deny`, and
items written with `!=`.
"""

SYSTEM_KINDS = (
    "hello",  # hello(): "how may I help you?"
    "repeat",  # repeat(): "could you rephrase that?"
    "request",  # request(area)
    "confirm",  # confirm(type=bar,drinks=beer)
    "confreq",  # confreq(drinks=wine,area): "a wine bar. In what part of town?"
    "select",  # select(food=thai,food=greek)
    "offer",  # offer(name=The Anchor,type=bar,area=east)
    "inform",  # inform(name=The Anchor,phone=728-64-32); a bare slot is not on record
    "nomatch",  # nomatch(drinks=beer,area=east), then perhaps name=X and what X does have
    "nomore",  # nomore(drinks=beer,area=east): every such venue has been offered
    "reqmore",  # reqmore(): "anything else?"
    "bye",
)

Item = tuple[str, str]

_PLAIN = r'[^,=()"]*'
_WORD = rf'\s*"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{{4}})*"\s*|{_PLAIN}'
_ITEM = re.compile(rf"({_WORD})(?:=({_WORD}))?(?:,|\Z)")
_ACT = re.compile(r"\s*(\w+)(?:\((.*)\))?\s*", re.DOTALL)


class Act(NamedTuple):
    kind: str
    items: tuple[Item, ...] = ()

    def __str__(self) -> str:
        parts = (_quote(slot) + (value and f"={_quote(value)}") for slot, value in self.items)
        return f"{self.kind}({','.join(parts)})"

    @property
    def stated(self) -> tuple[Item, ...]:
        """The items that have a value."""
        return tuple([item for item in self.items if item[1]])

    @property
    def asked(self) -> tuple[str, ...]:
        """The slots named without a value."""
        return tuple([slot for slot, value in self.items if not value])


class ScoredAct(NamedTuple):
    """One thing that the user may have said, and the confidence in it."""

    act: Act
    p: float


NBest = tuple[ScoredAct, ...]
"""Best first. The confidences sum to at most one: the rest is "none of these"."""


def split_at_name(act: Act) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """The items of `nomatch` that no venue meets, and those of the venue proposed instead."""
    slots = [slot for slot, _ in act.items]
    cut = slots.index(NAME, 1) if NAME in slots[1:] else len(slots)
    return act.items[:cut], act.items[cut:]


def parse(text: str, kinds: Collection[str] = USER_KINDS) -> Act:
    """The act that `str` writes as this text. The brackets of an empty act may be left out."""
    malformed = InputError(f"Cannot read the act {text[:80]!r}. Write it like inform(area=east).")
    if not (whole := _ACT.fullmatch(text)):
        raise malformed
    kind, body = whole[1], (whole[2] or "").strip()
    if kind not in kinds:
        raise InputError(unknown("act", kind, kinds))
    items, position = [], 0
    while position < len(body):
        item = _ITEM.match(body, position)
        if not item or not _unquote(item[1]):
            raise malformed
        items.append((_unquote(item[1]), _unquote(item[2] or "")))
        position = item.end()
    return Act(kind, tuple(items))


def _quote(word: str) -> str:
    plain = re.fullmatch(_PLAIN, word) and word == word.strip()
    return word if plain else json.dumps(word, ensure_ascii=False)


def _unquote(word: str) -> str:
    word = word.strip()
    return json.loads(word) if word.startswith('"') else word
