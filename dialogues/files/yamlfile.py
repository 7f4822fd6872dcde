"""YAML that people write: every value is text, and every error has a line.

Only the parser's events are used, so nothing in a file can construct an object.
"""

import json
import re
import sys
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from dialogues.errors import InputError, InputErrors
from dialogues.files.problems import Problems
from dialogues.files.schema_errors import QUOTE_IT, Keys, explained
from dialogues.files.text import MEGABYTE, printable, read_text

MAX_BYTES = 1 * MEGABYTE
MAX_DEPTH = 12
MAX_REPAIRS = 20
MERGE_KEY = "<<"
BYTES_PER_VALUE = 20
"""What each value that an alias repeats counts towards the file's limit, besides its text."""
LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_GLUED_COMMENT = re.compile(r"[ \t]+#[^\s#]")
_COMMENT = re.compile(r"[ \t]+#")
_LEAD = re.compile(r" *(?:- |[\w()-]+: )")
_TAB_OR_NO_BREAK_SPACE = re.compile(r" *(?:\t|(?:-|[\w-]+:)?\xa0)")
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_SURROGATE_PAIR = re.compile(r"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}")
"""How JSON, which is otherwise YAML, escapes an emoji."""
_SCHEMAS = threading.Lock()
"""Pydantic builds a schema at its first use, which two threads must not do at once."""

Model = TypeVar("Model", bound=BaseModel)


class Cut(NamedTuple):
    """Unquoted text that YAML ends at a `#` or a comma, where its author may not have meant to."""

    keys: Keys
    line: int
    text: str
    rest: str
    """The comment with the spaces before it, or the comma and the next item."""


@dataclass
class Document:
    """A file's data, with the line on which each value stands."""

    path: Path
    data: Any = None
    lines: dict[Keys, int] = field(default_factory=dict)
    problems: Problems = field(default_factory=Problems)
    """Mistakes that did not stop the parsing. `validated` raises them along with its own."""
    cuts: list[Cut] = field(default_factory=list)

    def put_under(self, key: str) -> None:
        """Read the file as if all of it stood under one key."""
        self.data = {key: self.data}
        self.lines = {(key, *keys): line for keys, line in self.lines.items()}
        self.cuts = [cut._replace(keys=(key, *cut.keys)) for cut in self.cuts]

    def error(self, keys: Keys, message: str) -> InputError:
        """An error at these keys, or at the nearest value that holds them."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return InputError(message, self.path, self.lines.get(keys, 1))

    def at(self, keys: Keys) -> Any:
        """The value under these keys of mappings, or None."""
        value = self.data
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def text(self, *keys: str) -> str:
        """The text at these keys. Like `texts` and `section`, it is empty where a file is wrong."""
        return self._of_kind(keys, str)

    def texts(self, *keys: str) -> list[str]:
        return [item if isinstance(item, str) else "" for item in self._of_kind(keys, list)]

    def section(self, *keys: str) -> dict[str, Any]:
        return self._of_kind(keys, dict)

    def _of_kind(self, keys: Keys, kind: type) -> Any:
        value = self.at(keys)
        return value if isinstance(value, kind) else kind()

    def validated(self, model: type[Model], data: Any = None) -> Model:
        """Check the file's data, or `data` derived from it, against a schema."""
        try:
            with _SCHEMAS:
                checked = model.model_validate(self.data if data is None else data)
        except ValidationError as invalid:
            blamed = {problem.line for problem in self.problems}
            with _SCHEMAS:
                found = [self.error(*pair) for pair in explained(invalid.errors(), model)]
            raise InputErrors(self.problems + [e for e in found if e.line not in blamed]) from None
        self.problems.raise_any()
        return checked


def read_yaml(path: Path) -> Document:
    document = read_yaml_leniently(path)
    document.problems.raise_any()
    return document


def read_yaml_leniently(path: Path, limit: int = MAX_BYTES) -> Document:
    """Read past mistakes where possible, and keep them in the document's `problems`."""
    return parse_yaml(read_text(path, limit), path, limit)


def parse_yaml(text: str, path: Path, limit: int) -> Document:
    """The same for a file that has already been read."""
    broken = Problems()
    if forbidden := _FORBIDDEN.search(text):
        message = f"This line holds the control character U+{ord(forbidden[0]):04X}. Remove it."
        broken.add(InputError(message, path, text.count("\n", 0, forbidden.start()) + 1))
        text = _FORBIDDEN.sub("", printable(text))
    text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    while True:
        try:
            document = _Parser(path, text, limit).read()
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
    """The line at fault and its message. An open quote or a tab is noticed only further on."""
    opened = re.search("quoted scalar|flow|simple key", error.context or "")
    mark = error.context_mark if opened else error.problem_mark
    line = mark.line + 1 if mark else 1
    rows = text.split("\n", line)
    for number in range(max(line - 1, 1), min(line, len(rows)) + 1):
        if space := _TAB_OR_NO_BREAK_SPACE.match(rows[number - 1]):
            name = "tab" if space[0].endswith("\t") else "no-break space"
            return number, f"YAML does not allow this {name}. Indent with spaces of the plain kind."
    return line, f"This is not valid YAML: {error.problem}. Check the indentation. {QUOTE_IT}"


class _Anchor(NamedTuple):
    value: Any
    lines: dict[Keys, int]
    """The line of each value within it."""
    size: int


class _Parser:
    def __init__(self, path: Path, text: str, limit: int) -> None:
        self._document, self._rows = Document(path), text.split("\n")
        self._events: Iterator[Any] = yaml.parse(text, LOADER)
        self._limit, self._room = limit, limit - len(text)
        self._anchors: dict[str, _Anchor] = {}
        self._unused_anchors: dict[str, Any] = {}

    def read(self) -> Document:
        document = self._document
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if document.data is not None:
                    raise self._at(event, "A file holds one document. Remove the `---`.")
                document.data = self._value(event, ())
        if not isinstance(document.data, dict):
            raise InputError("This file should hold `key: value` lines.", document.path, 1)
        for name, event in self._unused_anchors.items():
            self._note(event, f"YAML would drop `&{name}`, as an anchor. {QUOTE_IT}")
        return document

    def _at(self, event: Any, message: str) -> InputError:
        return InputError(message, self._document.path, event.start_mark.line + 1)

    def _note(self, event: Any, message: str) -> None:
        if not self._document.problems.overflowing:
            self._document.problems.add(self._at(event, message))

    def _enter(self, event: Any, keys: Keys, line: int) -> None:
        self._document.lines.setdefault(keys, line)
        if len(keys) > MAX_DEPTH:
            raise self._at(event, f"This is nested too deeply: the limit is {MAX_DEPTH} levels.")

    def _value(self, event: Any, keys: Keys) -> Any:
        self._enter(event, keys, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, keys)
        if event.tag:
            self._note(event, f"YAML tags (!) are refused. {QUOTE_IT}")
        lines = self._document.lines
        known, value = len(lines), self._node(event, keys)
        if event.anchor:
            within = [*islice(reversed(lines), len(lines) - known)]
            inner = {at[len(keys) :]: lines[at] for at in reversed(within)}
            self._anchors[event.anchor] = _Anchor(value, inner, _size(value))
            if isinstance(value, str):
                self._unused_anchors[event.anchor] = event
        return value

    def _node(self, event: Any, keys: Keys) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            return self._text(event, keys)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(keys)
        return self._sequence(keys, bracketed=bool(event.flow_style))

    def _alias(self, event: Any, keys: Keys) -> Any:
        if not (anchor := self._anchors.get(event.anchor)):
            self._note(event, f"No anchor `&{event.anchor}` stands above this alias. {QUOTE_IT}")
            return ""
        self._unused_anchors.pop(event.anchor, None)
        self._room -= anchor.size
        if self._room < 0:
            limit = f"the limit of {self._limit // MEGABYTE} MB"
            raise self._at(event, f"With its aliases written out, this file is over {limit}.")
        for inner, line in anchor.lines.items():
            self._enter(event, (*keys, *inner), line)
        return anchor.value

    def _text(self, event: Any, keys: Keys) -> str:
        end, value = event.end_mark, printable(event.value)
        if not event.style and end.line < len(self._rows):
            row = self._rows[end.line]
            if _GLUED_COMMENT.match(row, end.column):
                self._note(event, f"YAML would drop the words from `#` on. {QUOTE_IT}")
            elif value and _COMMENT.match(row, end.column):
                self._document.cuts.append(Cut(keys, end.line + 1, value, row[end.column :]))
        return value.rstrip() if event.style == "|" else value.strip()

    def _sequence(self, keys: Keys, bracketed: bool) -> list[Any]:
        items: list[Any] = []
        unquoted_on = None
        while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
            items.append(self._value(item, (*keys, len(items))))
            unquoted = bracketed and isinstance(item, yaml.ScalarEvent) and not item.style
            if unquoted and unquoted_on is not None:
                at, (text, following) = (*keys, len(items) - 2), items[-2:]
                self._document.cuts.append(Cut(at, unquoted_on + 1, text, f", {following}"))
            unquoted_on = item.end_mark.line if unquoted else None
        return items

    def _mapping(self, keys: Keys) -> dict[str, Any]:
        lines = self._document.lines
        mapping: dict[str, Any] = {}
        merge_key = None
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._at(key, f"A key must be a word. {QUOTE_IT}")
            name = self._value(key, (*keys, sys.intern(printable(key.value).strip())))
            name = sys.intern(name)  # The same few keys come up thousands of times.
            if name in mapping:
                first = lines[(*keys, name)]
                self._note(key, f"Duplicate key {name!r}: it is also on line {first}. Keep one.")
            known, value = len(lines), self._value(next(self._events), (*keys, name))
            mapping.setdefault(name, value)
            if name == MERGE_KEY and not key.style:  # In quotes, it is an ordinary key.
                merge_key, merged = key, [*islice(reversed(lines), len(lines) - known)]
        if merge_key:
            return self._merged(merge_key, keys, mapping, merged)
        return mapping

    def _merged(
        self, event: Any, keys: Keys, mapping: dict[str, Any], within: list[Keys]
    ) -> dict[str, Any]:
        """A mapping's own keys win over those that `<<` brings, and an earlier source wins."""
        lines, sources = self._document.lines, mapping.pop(MERGE_KEY)
        listed = isinstance(sources, list)
        if not all(isinstance(one, dict) for one in (sources if listed else [sources])):
            self._note(event, "`<<` takes an alias of `key: value` lines, or a list of them.")
            return mapping
        for at in reversed(within):
            line, inner = lines.pop(at), at[len(keys) + 1 + listed :]
            if inner and inner[0] not in mapping:
                lines.setdefault((*keys, *inner), line)
        brought: dict[str, Any] = {}
        for source in sources if listed else [sources]:
            brought |= {name: value for name, value in source.items() if name not in brought}
        return brought | mapping


def _size(value: Any) -> int:
    if isinstance(value, str):
        return BYTES_PER_VALUE + len(value)
    return BYTES_PER_VALUE + sum(map(_size, value.values() if isinstance(value, dict) else value))
