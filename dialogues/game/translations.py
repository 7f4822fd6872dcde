"""Laying a translation over one of a game's files."""

from typing import Any

from dialogues.errors import unknown
from dialogues.files.problems import Problems
from dialogues.files.yamlfile import Document, Keys, Model

UNTRANSLATED_KEYS = frozenset(
    {"format", "id", "language", "scenes", "featured", "character", "optional", "bonus"}
    | {"kind", "colour"}
)


def overlaid(original: Document, translation: Document, model: type[Model]) -> Model:
    problems = Problems()

    def merged(base: Any, top: Any, keys: Keys) -> Any:
        if not (isinstance(base, dict) and isinstance(top, dict)):
            return top
        result = dict(base)
        for key, value in top.items():
            if problems.overflowing:
                break
            if keys == ("goals",) and key not in base:
                problems.add(translation.error((*keys, key), unknown("goal", key, base)))
            elif keys != ("goals",) and key in UNTRANSLATED_KEYS:
                message = f"{key!r} is not text. Remove it from the translation."
                problems.add(translation.error((*keys, key), message))
            else:
                result[key] = merged(base.get(key), value, (*keys, key))
        return result

    # An untranslated reply falls back on the language's own, not on another language's.
    base = {key: value for key, value in original.data.items() if key != "replies"}
    with problems.noted():
        checked = translation.validated(model, merged(base, translation.data, ()))
    problems.raise_any()
    return checked
