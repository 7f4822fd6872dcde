"""Short phrases that recur through a character's wordings, such as a pet name for the player."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache

from dialogues.game.speech import Wording

LEAST_WORDINGS = 4
MOST_WORDS = 4
LEAST_ACTS, EVERYWHERE = 3, 0.1
"""Facts recur too, such as an address. So a pet phrase must be found in this many acts that give
no information, or in this share of all wordings."""
_INFORMING = frozenset({"inform", "explain", "ask"})
LEAST_SET_APART = 0.8
"""Of the wordings that hold the words, the share in which they must be a clause by themselves."""
_MARKS = ",.;:!?…"
_CLAUSE = re.compile(rf"[^{_MARKS}]+")
_AFTER_COMMA = re.compile(rf",\s+([^{_MARKS}]+?)(?=\s*(?:[{_MARKS}]|$))")
_OPENING = re.compile(rf"(^|[.!?…]\s+)([^{_MARKS}]+),\s+(\w)")


@lru_cache(256)
def short_clauses(text: str) -> tuple[str, ...]:
    """Those that could be a pet phrase, in lower case."""
    clauses = map(_plain, _CLAUSE.findall(text))
    return tuple(one for one in clauses if 0 < len(one.split()) <= MOST_WORDS and "{" not in one)


def recurring(wordings: Iterable[Wording]) -> list[str]:
    """The pet phrases of one speaker's wordings, commonest first."""
    slots = {_plain(one.text): one.slot for one in wordings}
    holders = defaultdict[str, list[str]](list)
    for text, slot in slots.items():
        for clause in dict.fromkeys(short_clauses(text)):
            holders[clause].append(slot)

    def is_pet_phrase(phrase: str) -> bool:
        held = holders[phrase]
        if len(held) < LEAST_WORDINGS:
            return False
        chatting = {slot for slot in held if _INFORMING.isdisjoint(slot.split(".")[1:2])}
        widespread = len(chatting) >= LEAST_ACTS or len(held) >= EVERYWHERE * len(slots)
        if not widespread:
            return False
        words = re.compile(rf"(?<!\w){re.escape(phrase)}(?!\w)")
        texts = [text for text in slots if phrase in text and words.search(text)]
        always_inside = all(f", {phrase}," in text for text in texts)
        return not always_inside and len(held) >= LEAST_SET_APART * len(texts)

    return sorted(filter(is_pet_phrase, holders), key=lambda phrase: -len(holders[phrase]))


def without(text: str, dropped: Callable[[str], bool]) -> str:
    """The text without the dropped phrases that a comma attaches. Any other stays."""

    def opening(found: re.Match[str]) -> str:
        return found[1] + found[3].upper() if dropped(_plain(found[2])) else found[0]

    text = _AFTER_COMMA.sub(lambda found: "" if dropped(_plain(found[1])) else found[0], text)
    return _OPENING.sub(opening, text)


def _plain(text: str) -> str:
    return " ".join(text.lower().split())
