"""YAML that people write: every value is text, and every error has a line.

Only the parser's events are used, so nothing in a file can construct an object or expand an alias.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from dialogues.errors import InputError, InputErrors, unknown
from dialogues.files.problems import MAX_PROBLEMS, Problems
from dialogues.files.text import MEGABYTE, printable, read_text

MAX_BYTES = 1 * MEGABYTE
MAX_DEPTH = 12
MAX_REPAIRS = 20
QUOTE_IT = 'If this is a line of text, quote it: "like this".'
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_GLUED_COMMENT = re.compile(r"[ \t]+#[^\s#]")
_COMMENT = re.compile(r"([ \t]+)#+ *(.?)")
_BARE_WORD = re.compile(r"[a-z0-9_.+-]+")
_LEAD = re.compile(r" *(?:- |[\w()-]+: )")
_FALSE_SPACE = re.compile(r" *(?:\t|(?:-|[\w-]+:)?\xa0)")
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_SURROGATE_PAIR = re.compile(r"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}")
"""How JSON, which is otherwise YAML, escapes an emoji."""

_NESTED = {"$ref", "items"}

Keys = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)


@dataclass
class Document:
    """A file's data, with the line on which each value stands."""

    path: Path
    data: Any = None
    lines: dict[Keys, int] = field(default_factory=dict)
    problems: Problems = field(default_factory=Problems)
    """Mistakes that the reading got past. `validated` raises them along with its own."""
    doubts: Problems = field(default_factory=Problems)
    """Lines that are valid YAML, but may not say what their author meant."""

    def error(self, keys: Keys, message: str) -> InputError:
        """An error at these keys, or at the nearest value that holds them."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return InputError(message, self.path, self.lines.get(keys, 1))

    def text(self, *keys: str) -> str:
        """The text at these keys. Like `texts` and `section`, it is empty where a file is wrong."""
        return self._at(keys, str)

    def texts(self, *keys: str) -> list[str]:
        return [item if isinstance(item, str) else "" for item in self._at(keys, list)]

    def section(self, *keys: str) -> dict[str, Any]:
        return self._at(keys, dict)

    def _at(self, keys: Keys, kind: type) -> Any:
        value = self.data
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        return value if isinstance(value, kind) else kind()

    def validated(self, model: type[Model], data: Any = None) -> Model:
        """Check the file's data, or `data` derived from it, against a schema."""
        try:
            checked = model.model_validate(self.data if data is None else data)
        except ValidationError as invalid:
            blamed = {problem.line for problem in self.problems}
            found = [self.error(*pair) for pair in _explained(invalid.errors(), model)]
            raise InputErrors(self.problems + [e for e in found if e.line not in blamed]) from None
        self.problems.raise_any()
        return checked


def read_yaml(path: Path) -> Document:
    document = read_yaml_leniently(path)
    document.problems.raise_any()
    return document


def read_yaml_leniently(path: Path, limit: int = MAX_BYTES) -> Document:
    """Read past mistakes where possible, and keep them in the document's `problems`."""
    text, broken = read_text(path, limit), Problems()
    if forbidden := _FORBIDDEN.search(text):
        message = f"This line holds the control character U+{ord(forbidden[0]):04X}. Remove it."
        broken.add(InputError(message, path, text.count("\n", 0, forbidden.start()) + 1))
        text = _FORBIDDEN.sub("", printable(text))
    text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    while True:
        try:
            document = _Reader(path, text).read()
            document.problems[:0] = broken
            return document
        except yaml.MarkedYAMLError as error:
            line, message = _blame(error, text)
            if broken and broken[-1].line == line:
                raise InputErrors(broken) from None
            broken.add(InputError(message, path, line))
        except InputError as error:
            raise InputErrors([*broken, error]) from None
        # With the line's value set aside, the rest of the file can still be checked.
        rows = text.split("\n")
        lead = _LEAD.match(rows[line - 1]) if line <= len(rows) else None
        if not lead or len(broken) >= MAX_REPAIRS or rows[line - 1][lead.end() :].isalnum():
            raise InputErrors(broken)
        rows[line - 1] = f"{lead[0]}line{line}"
        text = "\n".join(rows)


def _blame(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """An unclosed quote or a false space is noticed only after the line that holds it."""
    opened = re.search("quoted scalar|flow|simple key", error.context or "")
    mark = error.context_mark if opened else error.problem_mark
    line = mark.line + 1 if mark else 1
    rows = text.split("\n", line)
    for number in range(max(line - 1, 1), min(line, len(rows)) + 1):
        if false := _FALSE_SPACE.match(rows[number - 1]):
            name = "tab" if false[0].endswith("\t") else "no-break space"
            return number, f"YAML does not allow this {name}. Indent with spaces of the plain kind."
    return line, f"This is not valid YAML: {error.problem}. Check the indentation. {QUOTE_IT}"


def _may_be_cut(value: str, row: str, column: int) -> bool:
    """Whether what follows a value reads as the rest of a sentence, rather than as a comment."""
    if not value or not (after := _COMMENT.match(row, column)):
        return False
    prose = not _BARE_WORD.fullmatch(value)
    return after[2].isdigit() if len(after[1]) > 1 else prose or after[2].isdigit()


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self._document, self._rows = Document(path), text.split("\n")
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)

    def read(self) -> Document:
        document = self._document
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if document.data is not None:
                    raise self._at(event, "A file holds one document. Remove the `---`.")
                document.data = self._value(event, ())
        if not isinstance(document.data, dict):
            raise InputError("This file should hold `key: value` lines.", document.path, 1)
        return document

    def _at(self, event: Any, message: str) -> InputError:
        return InputError(message, self._document.path, event.start_mark.line + 1)

    def _note(self, event: Any, message: str) -> None:
        if not self._document.problems.overflowing:
            self._document.problems.add(self._at(event, message))

    def _value(self, event: Any, keys: Keys) -> Any:
        self._document.lines.setdefault(keys, event.start_mark.line + 1)
        if len(keys) > MAX_DEPTH:
            raise self._at(event, f"This is nested too deeply: the limit is {MAX_DEPTH} levels.")
        if event.anchor or event.tag:
            self._note(event, f"Anchors, aliases and tags (& * !) are refused. {QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            return self._text(event)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(keys)
        if isinstance(event, yaml.AliasEvent):
            return ""
        items: list[Any] = []
        while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
            items.append(self._value(item, (*keys, len(items))))
        return items

    def _text(self, event: Any) -> str:
        end = event.end_mark
        ends_bare = not event.style and end.line < len(self._rows)
        if ends_bare and _GLUED_COMMENT.match(self._rows[end.line], end.column):
            self._note(event, f"YAML would drop the words from `#` on. {QUOTE_IT}")
        elif ends_bare and _may_be_cut(event.value, self._rows[end.line], end.column):
            message = (
                f"The text ends at `#`, and the rest is a comment. {QUOTE_IT} "
                "If it is a comment, put two spaces before it, or give it a line of its own."
            )
            self._document.doubts.add(InputError(message, self._document.path, end.line + 1))
        value = printable(event.value)
        return value.rstrip() if event.style == "|" else value.strip()

    def _mapping(self, keys: Keys) -> dict[str, Any]:
        lines = self._document.lines
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._at(key, f"A key must be a word. {QUOTE_IT}")
            name = self._value(key, (*keys, printable(key.value).strip()))
            if name in mapping:
                first = lines[(*keys, name)]
                self._note(key, f"Duplicate key {name!r}: it is also on line {first}. Keep one.")
            value = self._value(next(self._events), (*keys, name))
            mapping.setdefault(name, value)
        return mapping


def _explained(errors: list[ErrorDetails], model: type[BaseModel]) -> list[tuple[Keys, str]]:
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
