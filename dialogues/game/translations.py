"""Laying a translation over one of a game's files."""

from dataclasses import replace
from typing import Any

from dialogues.errors import unknown
from dialogues.files.problems import Problems
from dialogues.files.yamlfile import Document, Keys, Model

UNTRANSLATED_KEYS = frozenset(
    {"format", "id", "language", "scenes", "featured", "character", "optional", "bonus", "kind"}
    | {"colour", "tint", "was", "uses", "next", "won_if", "only_if", "if", "sets", "event", "ends"}
    | {"sometimes", "hidden", "in_order", "closes", "opens", "otherwise", "stays_open", "courtesy"}
    | {"answered_by", "start", "min", "max", "values"}
)
_LISTS_OF_IDS = {"goals": "goal", "acts": "act", "hears": "act", "questions": "question"}
_LISTS_OF_IDS |= {"answers": "answer", "topics": "topic", "facts": "fact", "endings": "ending"}
_OTHER_WORDINGS = ("brief", "again")


def holds_ids(keys: Keys) -> bool:
    """Whether the mapping at these keys has the author's ids as keys, and not the format's."""
    return len(keys) % 2 == 1 and (keys[-1] in _LISTS_OF_IDS or keys[-1] == "words")


def laid_under(region: Document, language: Document) -> Document:
    """A region's translation, with whatever it leaves out taken from its language's."""

    def merged(top: Any, base: Any) -> Any:
        if not (isinstance(top, dict) and isinstance(base, dict)):
            return top
        return base | {key: merged(value, base.get(key)) for key, value in top.items()}

    return replace(region, data=merged(region.data, language.data))


def overlaid(original: Document, translation: Document, model: type[Model]) -> Model:
    problems = Problems()

    def merged(base: Any, top: Any, keys: Keys) -> Any:
        if isinstance(base, list) and any(isinstance(item, dict) for item in base):
            return merged_list(base, top if isinstance(top, list) else [top], keys)
        if not (isinstance(base, dict) and isinstance(top, dict)):
            return top
        # She must not slip into the original language for her other wordings.
        reworded = not holds_ids(keys) and ("replies" in top or "asks" in top)
        result = {k: v for k, v in base.items() if not (reworded and k in _OTHER_WORDINGS)}
        for key, value in top.items():
            if problems.overflowing:
                break
            if holds_ids(keys) and key not in base:
                kind = _LISTS_OF_IDS.get(str(keys[-1]), "value")
                problems.add(translation.error((*keys, key), unknown(kind, key, base)))
            elif not holds_ids(keys) and key in UNTRANSLATED_KEYS:
                message = f"{key!r} is not text. Remove it from the translation."
                problems.add(translation.error((*keys, key), message))
            else:
                result[key] = merged(base.get(key), value, (*keys, key))
        return result

    def merged_list(base: list[Any], top: list[Any], keys: Keys) -> list[Any]:
        """Plain text takes the condition and tags of the item at its place in the original."""
        if len(base) == len(top):
            return [
                old | (new if isinstance(new, dict) else {"text": new})
                if isinstance(old, dict) and (isinstance(new, str) or "text" in new)
                else new
                for old, new in zip(base, top, strict=True)
            ]
        if _conditional(base) and not _conditional(top):
            message = f"The original has {len(base)} items, some with `if`. Translate each."
            problems.add(translation.error(keys, message))
        return top

    data = merged(original.data, translation.data, ())
    # An untranslated reply falls back on the language's own, not on another language's.
    if isinstance(replies := data.pop("replies", None), dict) and "replies" in translation.data:
        data["replies"] = {k: replies[k] for k in translation.section("replies") if k in replies}
    elif "replies" in translation.data:
        data["replies"] = replies
    with problems.noted():
        checked = translation.validated(model, data)
    problems.raise_any()
    return checked


def _conditional(items: list[Any]) -> bool:
    return any(isinstance(item, dict) and "if" in item for item in items)
