"""The replies that a character uses where the author has written none."""

from dialogues.game.speech import Wording
from dialogues.game.values import REPLIES
from dialogues.language_packs import cached_per_pack, written_replies

NEUTRAL = "neutral"
"""The key of a language's own reply starts with this, where others have their speaker's id."""
NEEDED = ("greet", "ask_task", "ack", "other_done", "clarify_nothing", "quit", "or", "yes", "no")
"""The keys of replies.yaml that a pack must have, since the others fall back on them."""
_STAND_INS = {
    "greet": ("greet_again",),
    "ask_task": ("offer_nothing", "help_done", "help_stuck"),
    "other_done": ("other", "other_request", "unknown", "unknown_nothing", "elsewhere_herself"),
    "clarify_nothing": ("clarify_thing", "clarify_text", "clarify_number"),
    "quit": ("quit_early",),
}
"""Each reply, with those that it is said in place of. `ack` stands in for all the rest."""
_WITHOUT_WORDS = {
    "offer": "{topics}?",
    "help": "{hint}",
    "help_leaving": "{hint}",
    "hint": "{topic}?",
    "clarify": "{topic}?",
    "clarify_between": "{topics}?",
    "clarify_action": "{action}?",
    "clarify_range": "{min}–{max}?",
    "clarify_leaving": "👋?",
    "clarify_serious": "👍 / 👎?",
    "repeat": "{line}",
    "reminder": "{name}: “{line}”",
    "reminder_herself": "{line}",
    "elsewhere": "→ {name}",
    "or": "/",
}
"""For replies that no other can stand in for."""


@cached_per_pack
def neutral_replies(language: str) -> dict[str, tuple[Wording, ...]]:
    written = written_replies(language)
    keys = dict.fromkeys([*written, *REPLIES, "or"])
    return {
        key: tuple(Wording(text, f"{NEUTRAL}.{key}") for text in _texts(key, written))
        for key in keys
        if key not in ("yes", "no") and (key != "explain" or key in written)
    }


def _texts(key: str, written: dict[str, tuple[str, ...]]) -> tuple[str, ...]:
    if key in written:
        return written[key]
    if key in _WITHOUT_WORDS:
        return (_WITHOUT_WORDS[key],)
    usual = key if key in NEEDED else "ack"
    stand_in = next((one for one, served in _STAND_INS.items() if key in served), usual)
    return written.get(stand_in, ("…",))
