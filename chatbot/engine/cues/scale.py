"""The five facial cues, and the four reasons for a frown."""

from chatbot.store.log_entries import Reason
from dialogues.errors import InputError, unknown
from dialogues.wording.interface import Translator, later

CUE_SCORES = {-2: -1.0, -1: -0.25, 0: 0.0, 1: 0.25, 2: 1.0}
"""Each button's weight in the sum of cues, on either side of the threshold ξ."""
CUE_NAMES = {
    -2: later("frown"),
    -1: later("doubt"),
    0: later("neutral"),
    1: later("nod"),
    2: later("smile"),
}
REASONS: dict[Reason, str] = {
    "misunderstood": later("you misunderstood me"),
    "long": later("too long"),
    "wording": later("not those words"),
    "act": later("don't do that"),
}
SMILEYS = {":(": -2, ":-(": -2, ":/": -1, ":|": 0, ":]": 1, ":)": 2, ":-)": 2}
"""Typed alone on a line they are cues, for keyboards whose function keys never arrive."""


def parse_cue(word: str, t: Translator) -> int:
    """A cue as typed after `/cue`: its number, or its name."""
    names = {name: value for value, own in CUE_NAMES.items() for name in (own, t(own))}
    numbers = {form: value for value in CUE_NAMES for form in (f"{value}", f"{value:+}")}
    value = (names | numbers).get(word.strip().lower().replace("−", "-"))
    if value is None:
        raise InputError(t("A cue is a whole number from -2 (a frown) to 2 (a smile)."))
    return value


def parse_reason(words: str, t: Translator) -> Reason:
    """By its name, or in the words that the game shows."""
    typed = words.strip().lower().replace("’", "'")
    for reason, phrase in REASONS.items():
        if typed in (reason, phrase, t(phrase).replace("’", "'")):
            return reason
    raise InputError(unknown("reason", words, REASONS))
