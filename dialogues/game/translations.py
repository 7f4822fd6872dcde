"""Laying a translation over one of a game's files."""

from copy import copy
from typing import Any

from dialogues.errors import unknown
from dialogues.files.problems import Problems
from dialogues.files.yamlfile import Document, Keys, Model

UNTRANSLATED_KEYS = frozenset(
    {"format", "id", "language", "scenes", "featured", "character", "optional", "bonus", "kind"}
    | {"colour", "tint", "was", "uses", "next", "won_if", "only_if", "if", "sets", "event", "ends"}
    | {
        "anytime",
        "sometimes",
        "hidden",
        "in_order",
        "closes",
        "opens",
        "otherwise",
        "stays_open",
        "courtesy",
    }
    | {"answered_by", "start", "min", "max", "values", "rules", "is", "changes", "once", "by"}
    | {"wants", "way"}
)
_LISTS_OF_IDS = {"goals": "goal", "acts": "act", "hears": "act", "questions": "question"}
_LISTS_OF_IDS |= {"answers": "answer", "topics": "topic", "facts": "fact", "endings": "ending"}
_OTHER_WORDINGS = ("brief", "again")


def holds_ids(keys: Keys) -> bool:
    """Whether the mapping at these keys has the author's ids as keys, and not the format's."""
    return len(keys) % 2 == 1 and (keys[-1] in _LISTS_OF_IDS or keys[-1] in ("words", "values"))


def laid_under(region: Document, language: Document) -> Document:
    """A region's translation, with whatever it leaves out taken from its language's."""

    def merged(top: Any, base: Any) -> Any:
        if not (isinstance(top, dict) and isinstance(base, dict)):
            return top
        return base | {key: merged(value, base.get(key)) for key, value in top.items()}

    both = copy(region)
    both.data = merged(region.data, language.data)
    return both


def overlaid(original: Document, translation: Document, model: type[Model]) -> Model:
    problems = Problems()

    def merged(base: Any, top: Any, keys: Keys) -> Any:
        if isinstance(base, list) and any(isinstance(item, dict) for item in base):
            return merged_list(base, top if isinstance(top, list) else [top], keys)
        if not (isinstance(base, dict) and isinstance(top, dict)):
            return top
        # Untranslated `brief` and `again` wordings are dropped, so that languages are not mixed.
        reworded = not holds_ids(keys) and ("replies" in top or "asks" in top)
        result = {k: v for k, v in base.items() if not (reworded and k in _OTHER_WORDINGS)}
        for key, value in top.items():
            if problems.overflowing:
                break
            if holds_ids(keys) and key not in base:
                kind = _LISTS_OF_IDS.get(str(keys[-1]), "value")
                problems.add(translation.error((*keys, key), unknown(kind, key, base)))
            elif not holds_ids(keys) and key in UNTRANSLATED_KEYS and not _are_things(key, value):
                message = f"{key!r} is not text. Remove it from the translation."
                problems.add(translation.error((*keys, key), message))
            else:
                result[key] = merged(base.get(key), value, (*keys, key))
        return result

    def merged_list(base: list[Any], top: list[Any], keys: Keys) -> list[Any]:
        originals, translated = by_condition(base), by_condition(top)
        if originals.keys() == translated.keys():
            return _matched(base, originals, translated)
        # `cuetalk check` asks for the missing conditions. Until then, items are matched by
        # position.
        if len(base) == len(top):
            return list(map(_translated_item, base, top))
        if any(originals) and not any(translated):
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


def _are_things(key: str, value: Any) -> bool:
    """Things have names, which are translated. A plain list of values has only ids."""
    return key == "values" and isinstance(value, dict)


def _condition(item: Any) -> str:
    return " ".join(str(item.get("if", "")).split()) if isinstance(item, dict) else ""


def by_condition(items: list[Any]) -> dict[str, list[Any]]:
    """A list's wordings or passages under their `if`. Those with none are under ""."""
    groups: dict[str, list[Any]] = {}
    for item in items:
        groups.setdefault(_condition(item), []).append(item)
    return groups


def _matched(
    base: list[Any], originals: dict[str, list[Any]], translated: dict[str, list[Any]]
) -> list[Any]:
    """Each translation goes to the place of the original that has its condition."""
    places = {condition: iter(items) for condition, items in translated.items()}
    result = []
    for old in base:
        condition = _condition(old)
        if len(originals[condition]) == len(translated[condition]):
            result.append(_translated_item(old, next(places[condition])))
        else:
            result += places[condition]
    return result


def _translated_item(old: Any, new: Any) -> Any:
    """It takes the tags and the condition of its original, unless it has its own."""
    if isinstance(old, dict) and isinstance(new, str):
        return old | {"text": new}
    return old | new if isinstance(old, dict) and "text" in new else new
