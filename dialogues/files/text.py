"""Reading and writing users' files, with errors that name the cause."""

import codecs
import csv
import io
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from dialogues.errors import Failure, InputError

MEGABYTE = 1_000_000
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\))")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_HEADER_SEARCH_ROWS = 20


def printable(text: str) -> str:
    """Drop whatever a terminal would obey rather than show."""
    return text if text.isprintable() else _CONTROL.sub("", _ESCAPE_SEQUENCE.sub("", text))


def read_text(path: Path, limit: int = 200 * MEGABYTE) -> str:
    """Read UTF-8 text, with or without a byte-order mark, and with any line ends."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limit + 1)
    except UnicodeDecodeError:
        raise InputError("This file is not UTF-8 text. Save it again as UTF-8.", path) from None
    except OSError as error:
        raise InputError(f"Cannot read this file: {error.strerror}.", path) from None
    if len(text) > limit:
        raise InputError(f"This file is over the limit of {limit // MEGABYTE} MB.", path)
    return text


def write_bytes(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a crash leaves the old one whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Failure(f"{path}: Cannot write this file: {error.strerror}.") from None


def rewrite_lines(path: Path, edits: Mapping[int, Sequence[str]], added: str = "") -> None:
    """Replace numbered lines and add text at the end. The file's mark and line ends are kept."""
    content = path.read_bytes() if path.exists() else b""
    mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    rows = content.removeprefix(mark).splitlines()
    edited = [
        new
        for number, row in enumerate(rows, 1)
        for new in ([text.encode() for text in edits[number]] if number in edits else [row])
    ]
    ending = b"\r\n" if b"\r\n" in content else b"\n"
    write_bytes(path, mark + ending.join([*edited, *added.encode().splitlines(), b""]))


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def read_csv(
    path: Path,
    required: Sequence[str],
    synonyms: Mapping[str, Sequence[str]] = {},
    limit: int = 200 * MEGABYTE,
) -> list[tuple[int, dict[str, str]]]:
    """Read a spreadsheet's rows as (line number, cells by lower-case column name).

    The header is the first row that names the required columns, under any usual separator.
    `synonyms` gives a column's other names, in order of preference.
    """
    text = read_text(path, limit)
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            for _, cells in zip(range(_HEADER_SEARCH_ROWS), reader, strict=False):
                header = _header(cells, synonyms)
                if set(required) <= set(header):
                    return _rows_under(header, cells, text, separator, reader.line_num, path)
        except csv.Error as error:
            raise InputError(f"This is not valid CSV: {error}.", path, reader.line_num) from None
    raise InputError(f"No header row names the columns {', '.join(required)}.", path, 1)


def _header(cells: list[str], synonyms: Mapping[str, Sequence[str]]) -> list[str]:
    header = [cell.strip().lower() for cell in cells]
    spaced = [" ".join(re.split(r"[\s_-]+", name)) for name in header]
    for name, others in synonyms.items():
        if found := next((other for other in (name, *others) if other in spaced), None):
            header[spaced.index(found)] = name
    return header


def _rows_under(
    header: list[str], titles: list[str], text: str, separator: str, header_line: int, path: Path
) -> list[tuple[int, dict[str, str]]]:
    repeated_header = _header(titles, {})
    if twice := next((name for name in header if name and header.count(name) > 1), None):
        raise InputError(f"The column {twice!r} is there twice.", path, header_line)
    body = io.StringIO(text).readlines()[header_line:]
    reader = csv.reader(body, delimiter=separator, skipinitialspace=True, strict=True)
    rows = []
    line = header_line + 1
    try:
        for raw in reader:
            cells = [printable(cell).strip() for cell in raw]
            if any(cells[len(header) :]):
                message = f"This row has too many cells. Quote any text that holds {separator!r}."
                raise InputError(message, path, line)
            if any(cells) and [cell.lower() for cell in cells] != repeated_header:
                cells += [""] * (len(header) - len(cells))
                rows.append((line, {k: v for k, v in zip(header, cells, strict=False) if k}))
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"A quotation mark is unmatched here: {error}.", path, line) from None
    return rows


def write_csv(path: Path, rows: Iterable[Mapping[str, object]]) -> None:
    """Write rows under the union of their keys. Text never turns into a spreadsheet formula."""
    safe = [{column: _as_text(cell) for column, cell in row.items()} for row in rows]
    out = io.StringIO()
    writer = csv.DictWriter(out, list(dict.fromkeys(column for row in safe for column in row)))
    writer.writeheader()
    writer.writerows(safe)
    write_text(path, out.getvalue())


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
