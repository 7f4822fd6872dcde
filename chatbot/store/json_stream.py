"""Reading a large JSON object in one pass, with one item of each list in memory at a time.

The standard decoder parses every value. This only steps over the punctuation between them.
"""

import json
import math
import re
from collections.abc import Iterator
from typing import Any, TextIO

_CHUNK = 65_536
_MARGIN = 32
"""A value or an error this near the end of the buffer may be a token that was cut in two."""
_TOKEN = re.compile(r"[^ \t\r\n]")


def members(file: TextIO) -> Iterator[tuple[str, Any]]:
    """Each key with its value. A list comes as an iterator, which lasts until the next key.

    Raises ValueError for broken JSON. JSON that is not an object has no members.
    """
    reader = _Reader(file)
    if reader.peek() == "{":
        for _ in reader.each("{", "}"):
            if not isinstance(key := reader.value(), str):
                raise ValueError("A key must be a string.")
            reader.take(":")
            is_list = reader.peek() == "["
            yield key, (value := reader.items() if is_list else reader.value())
            for _ in value if is_list else ():
                pass  # Skip the items that the caller did not read.
    else:
        reader.value()
    if reader.peek():
        raise ValueError("There is more after the end.")


def _integer(text: str) -> int:
    if abs(number := int(text)) >= 2**63:
        raise ValueError("SQLite cannot hold this integer.")
    return number


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError("JSON has no NaN or infinity.")
    return number


_decode = json.JSONDecoder(
    parse_int=_integer, parse_float=_finite, parse_constant=_finite
).raw_decode


class _Reader:
    def __init__(self, file: TextIO) -> None:
        self._file, self._text, self._at = file, "", 0

    def peek(self) -> str:
        """The next character that is not white space, or "" at the end of the file."""
        while not (token := _TOKEN.search(self._text, self._at)):
            self._at = len(self._text)
            if not self._read_more():
                return ""
        self._at = token.start()
        return token[0]

    def take(self, punctuation: str) -> None:
        if self.peek() != punctuation:
            raise ValueError(f"Expected {punctuation!r}.")
        self._at += 1

    def each(self, opening: str, closing: str) -> Iterator[None]:
        """Pauses before each element between two brackets, for the caller to read it."""
        self.take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self.take(closing)

    def items(self) -> Iterator[Any]:
        return (self.value() for _ in self.each("[", "]"))

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _decode(self._text, self._at)
            except json.JSONDecodeError as error:
                cut = error.pos > len(self._text) - _MARGIN or error.msg.startswith("Unterminated")
                if not (cut and self._read_more()):
                    raise
            else:
                if end < len(self._text) - _MARGIN or not self._read_more():
                    self._at = end
                    return value

    def _read_more(self) -> bool:
        """What is unread at least doubles, so that a long value is parsed only a few times."""
        if more := self._file.read(max(_CHUNK, len(self._text) - self._at)):
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)
