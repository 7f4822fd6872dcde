"""The interface's own words, in a given language.

`languages/CODE/interface.json` maps each English phrase to its translation.
"""

from dataclasses import dataclass

from dialogues.language_packs import (
    UNNAMED_PLAYER,
    cached_per_pack,
    excludes_english,
    written_phrases,
)

WITHOUT_WORDS = {
    "You": UNNAMED_PLAYER,
    "({name} chooses to {act}.)": "({name}: {act})",
    "(You can ask about: {words}.)": "({words}?)",
    "does “{act}”": "“{act}”",
    "answers “{answer}”": "“{answer}”",
    "Say goodbye when ready.": "👋",
    "There is more to this than asking. See what you can find out, or do.": "…",
}
"""Phrases that stand among the lines or the suggestions, as shown until a pack translates them."""


@cached_per_pack
def catalogue(language: str) -> dict[str, str]:
    return (WITHOUT_WORDS if excludes_english(language) else {}) | written_phrases(language)


@dataclass(frozen=True)
class Translator:
    """By convention it is named `t`, which is how the tests find the phrases to translate."""

    language: str = "en"

    def __call__(self, phrase: str, /, **values: object) -> str:
        """Translate a phrase and fill in its {values}."""
        return catalogue(self.language).get(phrase, phrase).format(**values)


def later(phrase: str) -> str:
    """Mark a phrase in a table, for `t` to translate when it is shown."""
    return phrase
