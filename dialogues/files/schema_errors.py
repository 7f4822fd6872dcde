"""Pydantic's complaints about a YAML file, in an author's terms."""

from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from dialogues.errors import unknown
from dialogues.files.problems import MAX_PROBLEMS

QUOTE_IT = 'If this is a line of text, quote it: "like this".'
_NESTED = {"$ref", "items"}

Keys = tuple[str | int, ...]
"""The keys and list positions that lead from the top of a file to one of its values."""


def explained(errors: list[ErrorDetails], model: type[BaseModel]) -> list[tuple[Keys, str]]:
    """A misspelt key is also a missing one. Only the misspelling, the cause, is reported."""
    found = {
        error["loc"]: unknown("key", str(error["loc"][-1]), _keys_beside(error["loc"], model))
        for error in errors[:MAX_PROBLEMS]
        if error["type"] == "extra_forbidden"
    }
    misspelt = list(found.items())
    for error in errors[:MAX_PROBLEMS]:
        keys = error["loc"]
        meant = (
            at[:-1] == keys[:-1] and message.endswith(f"mean {keys[-1]!r}?")
            for at, message in misspelt
        )
        if error["type"] != "missing" or not any(meant):
            found.setdefault(keys, _explain(error))
    return list(found.items())


def _explain(error: ErrorDetails) -> str:
    key = next((k[:64] for k in reversed(error["loc"]) if k != "[key]" and isinstance(k, str)), "")
    limits = error.get("ctx", {})
    match error["type"]:
        case "missing":
            return f"The key {key!r} is missing. Add it."
        case "string_type":
            return f"YAML read this as a structure, where {key!r} needs text. {QUOTE_IT}"
        case "list_type" | "tuple_type":
            return f"{key!r} should be a list, with each item on its own line after `- `."
        case "dict_type" | "model_type":
            return f"{key!r} should hold indented `key: value` lines."
        case "bool_parsing" | "bool_type":
            return f"{key!r} should be true or false."
        case "string_too_short" | "too_short" if limits["min_length"] == 1:
            return f"Something is empty in {key!r}. Fill it in."
        case "string_too_long" | "too_long":
            return f"{key!r} is too long: the limit is {limits['max_length']:,}. Shorten it."
    return f"{key}: {error['msg'].removeprefix('Value error, ').rstrip('.')}.".replace("?.", "?")


def _keys_beside(keys: Keys, model: type[BaseModel]) -> list[str]:
    """The keys that the schema allows where the last of these stands."""
    root = node = _json_schema(model)
    for key in keys[:-1]:
        inner = node.get("properties", {}).get(key) or node.get("additionalProperties")
        node = inner if isinstance(inner, dict) else node.get("items", {})
        node = next((one for one in node.get("anyOf", ()) if one.keys() & _NESTED), node)
        node = root["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node
    return list(node.get("properties", ()))


@cache
def _json_schema(model: type[BaseModel]) -> dict[str, Any]:
    return model.model_json_schema()
