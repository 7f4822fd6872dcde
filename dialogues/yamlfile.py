"""YAML that people write: every value is text, and every error has a line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from dialogues.errors import InputError, InputErrors, unknown
from dialogues.files import MEGABYTE, printable, read_text

MAX_BYTES = 1 * MEGABYTE
MAX_DEPTH = 12
QUOTE_IT = 'If this is a line of text, quote it: "like this".'
_GLUED_COMMENT = re.compile(r"[ \t]+#[^\s#]")
_DEEP_FLOW = re.compile(r"(?:[\[{]\s*){50}")

Keys = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)


@dataclass
class Document:
    """A file's data, with the line on which each value stands."""

    path: Path
    data: Any = None
    lines: dict[Keys, int] = field(default_factory=dict)

    def error(self, keys: Keys, message: str) -> InputError:
        """An error at these keys, or at the nearest value that holds them."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return InputError(message, self.path, self.lines.get(keys, 1))

    def validated(self, model: type[Model], data: Any = None) -> Model:
        """Check the file's data, or `data` derived from it, against a schema."""
        try:
            return model.model_validate(self.data if data is None else data)
        except ValidationError as error:
            # A misspelt key is also a missing one, and the misspelling is the cause.
            found = sorted(error.errors(), key=lambda e: e["type"] != "extra_forbidden")
            raise InputErrors([self.error(e["loc"], _explain(e, model)) for e in found]) from None


def read_yaml(path: Path) -> Document:
    text = read_text(path, MAX_BYTES)
    document = Document(path)
    if deep := _DEEP_FLOW.search(text):
        raise InputError("This is nested too deeply.", path, text.count("\n", 0, deep.start()) + 1)
    try:
        stream = iter(YAML(typ="base", pure=True).parse(text))
        for event in stream:
            if isinstance(event, events.NodeEvent):
                if document.data is not None:
                    raise _at(event, document, "A file holds one document. Remove the `---`.")
                document.data = _value(event, stream, (), document, text)
    except MarkedYAMLError as error:
        mark = error.context_mark if "quoted scalar" in (error.context or "") else None
        line = (mark or error.problem_mark).line + 1
        message = f"This is not valid YAML: {error.problem}. Indent with spaces. {QUOTE_IT}"
        raise InputError(message, path, line) from None
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise InputError("This line has a character that YAML forbids.", path, line) from None
    if not isinstance(document.data, dict):
        raise InputError("This file should hold `key: value` lines.", path, 1)
    return document


def _at(event: Any, document: Document, message: str) -> InputError:
    return InputError(message, document.path, event.start_mark.line + 1)


def _value(event: Any, stream: Iterator[Any], keys: Keys, document: Document, text: str) -> Any:
    document.lines.setdefault(keys, event.start_mark.line + 1)
    if isinstance(event, events.AliasEvent) or event.anchor or event.tag:
        raise _at(event, document, f"Anchors, aliases and tags (& * !) are refused. {QUOTE_IT}")
    if len(keys) > MAX_DEPTH:
        raise _at(event, document, "This is nested too deeply.")
    if isinstance(event, events.ScalarEvent):
        if not event.style and event.value and _GLUED_COMMENT.match(text, event.end_mark.index):
            raise _at(event, document, f"YAML would drop the words from `#` on. {QUOTE_IT}")
        value = printable(event.value)
        return value.rstrip() if event.style == "|" else value.strip()
    if isinstance(event, events.SequenceStartEvent):
        items: list[Any] = []
        while not isinstance(item := next(stream), events.SequenceEndEvent):
            items.append(_value(item, stream, (*keys, len(items)), document, text))
        return items
    mapping: dict[str, Any] = {}
    while not isinstance(key := next(stream), events.MappingEndEvent):
        if not isinstance(key, events.ScalarEvent):
            raise _at(key, document, f"A key must be a word. {QUOTE_IT}")
        name = printable(key.value)
        if name in mapping:
            first = document.lines[(*keys, name)]
            raise _at(key, document, f"Duplicate key {name!r}: it is also on line {first}.")
        document.lines[(*keys, name)] = key.start_mark.line + 1
        mapping[name] = _value(next(stream), stream, (*keys, name), document, text)
    return mapping


def _explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    key = next((str(k) for k in reversed(error["loc"]) if k != "[key]" and isinstance(k, str)), "")
    match error["type"]:
        case "extra_forbidden":
            return unknown("key", key, _keys_beside(error["loc"], model))
        case "missing":
            return f"The key {key!r} is missing. Add it."
        case "string_type":
            return f"YAML read this as a structure, where {key!r} needs text. {QUOTE_IT}"
        case "list_type" | "tuple_type":
            return f"{key!r} should be a list, with each item on its own line after `- `."
        case "dict_type" | "model_type":
            return f"{key!r} should hold indented `key: value` lines."
    return f"{key}: {error['msg'].removeprefix('Value error, ').rstrip('.')}."


def _keys_beside(keys: Keys, model: type[BaseModel]) -> list[str]:
    """The keys that the schema allows where the last of these stands."""
    root = node = model.model_json_schema()
    for key in keys[:-1]:
        node = node.get("properties", {}).get(key) or node.get("additionalProperties") or {}
        node = root["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node
    return list(node.get("properties", ()))
