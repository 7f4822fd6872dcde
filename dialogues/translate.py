"""The interface's own words, in the chosen language.

`languages/CODE/interface.json` maps each English phrase to its translation.
"""

import json
from functools import cache

from dialogues import places

_language = "en"


@cache
def catalogue(language: str) -> dict[str, str]:
    path = places.LANGUAGES / language / "interface.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


def use_language(language: str) -> None:
    global _language
    _language = language


def t(phrase: str, /, **values: object) -> str:
    """Translate a phrase and fill in its {values}."""
    return catalogue(_language).get(phrase, phrase).format(**values)


def later(phrase: str) -> str:
    """Mark a phrase in a table, for `t` to translate when it is shown."""
    return phrase
