"""Users' files as text, with errors that name the cause."""

import codecs
import csv
import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path
from typing import BinaryIO

from dialogues.errors import InputError
from dialogues.files.writing import writing

MEGABYTE = 1_000_000
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\))")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ENCODINGS = [f"cp{page}" for page in (*range(1250, 1258), 932, 949)]
_ENCODINGS += ["gb18030", "big5", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_CLEAR_LEAD = 1.5
"""How many times likelier than any other reading a guess must be."""
_NOT_WESTERN = re.compile(
    r"[ðþýÐÞÝ]|[¥¯¼¾¹³£][a-zà-ÿ]|[a-z]{2}[¼¾¹³¿]|[õÕ](?![eE])"  # Turkish, Polish, Hungarian
    r"|è[aeiouk]"  # Czech and Croatian
    r"|\b(?![çÇ]à)[À-ÖØ-öø-ÿ]{2,}\b|\b[ßÿ]\b|[‚ƒ][À-ÿ]"  # Cyrillic, Greek, Japanese
    r"|Ã[\xa0-\xbf]|â€"  # UTF-8 with a stray byte
)
"""What other alphabets turn into when they are read as Windows-1252: "£ódka", "Ayþe", "Äà"."""
_ONLY_WESTERN = re.compile(r"[\x00-\x7f\xa0àâçéîôÀÇÉ°«»€‘’“”–—…]*")
"""No other language is written with these alone, though a guess may take "à" for Cyrillic."""


def printable(text: str) -> str:
    """Drop whatever a terminal would obey rather than show."""
    return text if text.isprintable() else _CONTROL.sub("", _ESCAPE_SEQUENCE.sub("", text))


@contextmanager
def opened(path: Path, limit: int) -> Iterator[BinaryIO]:
    """A file to read, unless it is too large."""
    try:
        with path.open("rb") as file:
            _require_within(limit, os.fstat(file.fileno()).st_size, path)
            yield file
    except OSError as error:
        raise InputError(f"Cannot read this file: {error.strerror}.", path) from None


def _require_within(limit: int, size: int, path: Path) -> None:
    if size > limit:
        raise InputError(f"This file is over the limit of {limit // MEGABYTE} MB.", path)


def read_bytes(path: Path, limit: int) -> bytes:
    with opened(path, limit) as file:
        content = file.read(limit + 1)
    _require_within(limit, len(content), path)  # A pipe has no size until it is read.
    return content


def read_text(path: Path, limit: int = 200 * MEGABYTE) -> str:
    """Read text in UTF-8, UTF-16 or a Windows code page, with any line ends."""
    return decoded(read_bytes(path, limit), path)


def is_office_file(content: bytes) -> bool:
    return content.startswith(_OFFICE_SIGNATURES)


def decoded(content: bytes, path: Path) -> str:
    return with_its_line_ends(content, path).replace("\r\n", "\n").replace("\r", "\n")


def with_its_line_ends(content: bytes, path: Path) -> str:
    if is_office_file(content):
        message = "This is a workbook or another office file, not text. Save it as CSV or text."
        raise InputError(message, path)
    with suppress(UnicodeDecodeError):  # UTF-8 first: a guess can mistake it for Windows-1252.
        return content.decode("utf-8-sig")
    return _guessed_text(content, path)


def _guessed_text(content: bytes, path: Path) -> str:
    """Text in a Windows code page. If several fit, only plainly Western text is accepted."""
    from chardet import detect_all  # Slow to import, and most files are UTF-8.

    guesses = detect_all(
        content,
        max_bytes=len(content),
        include_encodings=_ENCODINGS,
        ignore_threshold=True,
    )
    odds: dict[str, float] = {}
    for guess in guesses:
        if guess["encoding"]:
            odds.setdefault(content.decode(guess["encoding"], "replace"), guess["confidence"])
    best = max(odds.values(), default=0.0)
    likely = [text for text in odds if odds[text] * _CLEAR_LEAD >= best]
    western = content.decode("cp1252", "replace")
    text = likely[0] if len(likely) == 1 else None
    if likely and (western in likely or _ONLY_WESTERN.fullmatch(western)):
        text = western
    if text is None or "\ufffd" in text or (text == western and _NOT_WESTERN.search(text)):
        raise InputError(
            "This file is not UTF-8 text, and its code page cannot be told for sure. "
            'Save it again as UTF-8, which Excel calls "CSV UTF-8".',
            path,
        )
    return text


def in_same_encoding(text: str, content: bytes, path: Path) -> bytes:
    """New text for a file, with the encoding and any byte order mark that its `content` has."""
    old = with_its_line_ends(content, path)
    for encoding, mark in product(("utf-8", *_ENCODINGS, "utf-32-be"), ("", "\ufeff")):
        with suppress(UnicodeEncodeError):
            if (mark + old).encode(encoding) == content:
                return (mark + text).encode(encoding)
    raise InputError("This file's encoding cannot hold the new text. Save it as UTF-8.", path)


def write_bytes(path: Path, content: bytes) -> None:
    with writing(path) as file:
        file.write(content)


def rewrite_lines(path: Path, edits: Mapping[int, Sequence[str]], added: str = "") -> None:
    write_bytes(path, rewritten(path, edits, added))


def rewritten(path: Path, edits: Mapping[int, Sequence[str]], added: str = "") -> bytes:
    """Replace numbered lines and add text at the end, keeping any byte order mark and line ends.

    A file in another encoding becomes UTF-8 with a byte order mark, so that it can hold any new
    line.
    """
    content = path.read_bytes() if path.exists() else b""
    text = with_its_line_ends(content, path).encode()
    rows = enumerate(text.splitlines(), 1)
    edited = [
        new
        for number, row in rows
        for new in (map(str.encode, edits[number]) if number in edits else [row])
    ]
    ending = b"\r\n" if b"\r\n" in text else b"\n"
    mark = codecs.BOM_UTF8 if text != content else b""
    return mark + ending.join([*edited, *added.encode().splitlines(), b""])


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_csv(path: Path, rows: Iterable[Mapping[str, object]]) -> None:
    """Write rows under the union of their keys. Text never turns into a spreadsheet formula."""
    safe = [{column: cell_text(cell) for column, cell in row.items()} for row in rows]
    out = io.StringIO()
    writer = csv.DictWriter(out, list(dict.fromkeys(column for row in safe for column in row)))
    writer.writeheader()
    writer.writerows(safe)
    write_text(path, out.getvalue())


def cell_text(cell: object) -> object:
    """A cell that a spreadsheet shows as it is, and never runs as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
