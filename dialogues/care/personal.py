"""Whether a line gives a phone number, an e-mail address or a home address.

Each language's care/personal.txt lists the phrases that say whose a detail is.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache

from dialogues.care.harm import care_languages
from dialogues.language_packs import pack_of
from dialogues.understanding.answers import in_digits
from dialogues.understanding.language import Language, language_of
from dialogues.understanding.text import Phrases, Words, spoken

MIN_PHONE_DIGITS = 7
STREET_NAME_WORDS = 4
_PROVIDER = r"(?:gmail|googlemail|hotmail|outlook|yahoo|icloud|proton(?:mail)?|laposte)\b"
_AT = r"(?:\s*@\s*|\s*[(\[](?:at|arobase)[)\]]\s*|\s+(?:at|arobase|chez)\s+)"
_DOT = r"(?:\.| \. |\s*[(\[](?:dot|point)[)\]]\s*|\s+(?:dot|point)\s+)"
_EMAIL = re.compile(
    rf"[\w.+-]{{1,64}}(?:@[\w-]+(?:\.[\w-]+)*[.,][a-z]{{2,}}\b|{_AT}{_PROVIDER}"
    rf"|{_AT}[\w-]+(?:{_DOT}[\w-]+){{0,3}}?{_DOT}(?:com|net|org|edu|uk|fr|be|ca|ch)\b)"
)
_DIGIT_RUN = re.compile(r"[+(]?\d(?:[ ./()\-–]{0,3}\d){6,}")
_PHONE = re.compile(r"(?:\+|00)[1-9]\d{7,13}|0[1-9]\d{7,9}")
_NORTH_AMERICAN_PHONE = re.compile(r"(?:1[ .-]?)?\(?[2-9]\d\d\)?[ .-]?[2-9]\d\d[ .-]?(?!0000)\d{4}")
_POSTCODE = re.compile(
    r"\b(?:[a-z]{1,2}\d[a-z\d]? ?\d[abd-hjlnp-uw-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d)\b"
)
_HOUSE_NUMBER = re.compile(r"\d{1,5}[a-z]?")

IsFiction = Callable[[str], bool]
"""Whether the game's own files hold a detail, as a shop's address or a venue's number."""


def gives_personal_detail(text: str, is_fiction: IsFiction, code: str = "") -> bool:
    """`code` is the game's language, whose own pack may add phrases."""
    text = text.casefold()
    if not all(map(is_fiction, _contact_details(text))):
        return True
    languages = [*care_languages(), *([language_of(code)] if pack_of(code) else [])]
    return any(_is_own_detail(text, language, is_fiction) for language in languages)


def _contact_details(text: str) -> Iterator[str]:
    """E-mail addresses and phone numbers that are recognisable without any words around them."""
    yield from _EMAIL.findall(text)
    for run in _DIGIT_RUN.findall(text):
        digits = re.sub(r"\(0\)|[^\d+]", "", run)
        if _PHONE.fullmatch(digits) or _NORTH_AMERICAN_PHONE.fullmatch(run):
            yield run


@cache
def _phrases(language: Language) -> Phrases:
    return language.phrases("care/personal")


def _is_own_detail(text: str, language: Language, is_fiction: IsFiction) -> bool:
    words = language.words(text)
    if not (found := list(_phrases(language).found(words))):
        return False
    labels = {label for *_, label in found}
    after = {label: words[end:] for _, end, label in found}
    counted = spoken(in_digits(text, language))
    if "phone" in labels and _longest_number(counted) >= MIN_PHONE_DIGITS:
        return True
    if after.get("mailbox"):
        return True
    numbered = any(map(_HOUSE_NUMBER.fullmatch, after.get("address", ())[:2]))
    postcode = _POSTCODE.search(text)
    if labels & {"home", "address"}:
        has_number = any(map(_HOUSE_NUMBER.fullmatch, counted))
        if numbered or postcode or "street" in labels or ("place" in labels and has_number):
            return True
    streets = (
        _street_address(words, start, end) for start, end, label in found if label == "street"
    )
    bare = [one for one in streets if one]
    details = [postcode[0]] if postcode and labels & {"street", "place"} else bare
    return not all(map(is_fiction, details))


def _longest_number(words: Words) -> int:
    """The length in digits of the longest number, however it is spaced."""
    runs = "".join(word if word.isdecimal() else " " for word in words).split()
    return max(map(len, runs), default=0)


def _street_address(words: Words, start: int, end: int) -> str:
    """A line that opens with a house number and a street. `start:end` is a word such as "road"."""
    first = next((at for at, word in enumerate(words[:3]) if _HOUSE_NUMBER.fullmatch(word)), None)
    if first is None or not first < start <= first + STREET_NAME_WORDS:
        return ""
    if start == first + 1:  # The name follows, as in "12 rue du Canal".
        return " ".join(words[first : end + 2]) if words[end:] else ""
    return " ".join(words[first:end])
