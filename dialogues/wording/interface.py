"""The interface's own words, in a given language.

`languages/CODE/interface.json` maps each English phrase to its translation.
"""

import json
from dataclasses import dataclass
from functools import cache

from dialogues.files import places
from dialogues.language_names import fallbacks


@cache
def catalogue(language: str) -> dict[str, str]:
    named = (places.LANGUAGES / code / "interface.json" for code in reversed(fallbacks(language)))
    paths = [path for path in named if path.exists()]
    return {k: v for path in paths for k, v in json.loads(path.read_text("utf-8")).items()}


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
