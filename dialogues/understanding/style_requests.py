"""Spotting a typed request about how a character talks, such as "stop calling me that"."""

from collections.abc import Sequence
from typing import NamedTuple

from dialogues.understanding.language import language_of
from dialogues.understanding.text import Words

LONGER, STOP_CALLING, STOP_SAYING = "longer", "stop calling", "stop saying"
STOP_ASKING = "stop asking"
PADDING, COMMON = "padding", "common"


class StyleRequest(NamedTuple):
    kind: str
    named: Words
    """What the player does not want to hear. It is empty for "that"."""


def style_request(text: str, code: str) -> StyleRequest | None:
    language = language_of(code)
    words = language.words(text)
    found = [one for one in language.style.found(words) if one[2] != COMMON]
    kinds = [label for _, _, label in found if label != PADDING]
    covered = {at for start, end, _ in found for at in range(start, end)}
    rest = tuple(word for at, word in enumerate(words) if at not in covered)
    if not kinds or (kinds[0] in (LONGER, STOP_ASKING) and rest):
        return None  # "Talk more about plastic" asks about plastic.
    return StyleRequest(kinds[0], rest)


def phrase_named(request: StyleRequest, phrases: Sequence[str], code: str) -> str:
    """Padding is left out on both sides, so "your star" names "my star"."""
    language = language_of(code)
    for phrase in phrases:
        words = language.words(phrase)
        own = {word for word in words if language.style.labels.get((word,)) != PADDING}
        if own and (own <= {*request.named} or {*request.named} <= own):
            return phrase
    return ""


def is_common(phrase: str, code: str) -> bool:
    """Whether anyone might say it often, so that it is nobody's pet phrase."""
    language = language_of(code)
    return language.style.covering(language.words(phrase)) is not None
