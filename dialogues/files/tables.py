"""Tables that spreadsheets save, whatever their separator, title rows and headings."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files.text import MEGABYTE, printable, read_text

HEADER_SEARCH_ROWS = 20
_REMARK = re.compile(r"\(.*\)|\[.*\]")

Row = tuple[int, dict[str, str]]
"""A row's line number, and its cells by lower-case column name."""
Synonyms = Mapping[str, Sequence[str]]
"""Each column's other names, in order of preference."""
_NONE: Synonyms = {}


def read_csv(
    path: Path, required: Sequence[str], synonyms: Synonyms = _NONE, limit: int = 200 * MEGABYTE
) -> list[Row]:
    """The rows that hold something, under the first row that names the required columns."""
    return [row for row in table_rows(read_text(path, limit), path, required, synonyms) if row[1]]


def is_table(text: str, required: Sequence[str], synonyms: Synonyms) -> bool:
    return _find_header(text, required, synonyms) is not None


def table_rows(text: str, path: Path, required: Sequence[str], synonyms: Synonyms) -> Iterator[Row]:
    """Row by row. An empty row or a repeated header comes with no cells."""
    if not (found := _find_header(text, required, synonyms)):
        raise InputError(f"No header row names the columns {', '.join(required)}.", path, 1)
    titles, separator, header_line = found
    header = _header(titles, required, synonyms)
    if twice := next((name for name in header if name and header.count(name) > 1), None):
        raise InputError(f"The column {twice!r} is there twice.", path, header_line)
    body = islice(io.StringIO(text), header_line, None)
    reader = csv.reader(body, delimiter=separator, skipinitialspace=True, strict=True)
    line = header_line + 1
    try:
        for raw in reader:
            cells = [printable(cell).strip() for cell in raw]
            if any(cells[len(header) :]):
                message = f"This row has too many cells. Quote any text that holds {separator!r}."
                raise InputError(message, path, line)
            cells += [""] * (len(header) - len(cells))
            filled = any(cells) and any(map(str.__ne__, map(str.lower, cells), titles))
            yield line, {k: v for k, v in zip(header, cells, strict=False) if k} if filled else {}
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"A quotation mark is unmatched here: {error}.", path, line) from None


def _find_header(
    text: str, required: Sequence[str], synonyms: Synonyms
) -> tuple[list[str], str, int] | None:
    """The header's titles, the separator and the header's last line.

    A title such as "Name, type and phone" may name the columns too, so the widest table wins.
    """
    found, widest = None, 0
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
        rows = [(cells, reader.line_num) for cells in islice(reader, HEADER_SEARCH_ROWS)]
        for index, (cells, line) in enumerate(rows):
            titles = [printable(cell).strip().lower() for cell in cells]
            below = max((len(row) for row, _ in rows[index + 1 :]), default=len(cells))
            width = min(sum(map(bool, titles)), max(below, 1))
            if width > widest and set(required) <= set(_header(titles, required, synonyms)):
                found, widest = (titles, separator, line), width
    return found


def _header(titles: list[str], required: Sequence[str], synonyms: Synonyms) -> list[str]:
    """Spaces, punctuation and a remark in brackets do not tell headings apart."""
    header = list(titles)
    whole = [_bare(title) for title in titles]
    short = [_bare(_REMARK.sub("", title)) for title in titles]
    columns = dict.fromkeys(required, ()) | dict(synonyms)
    for name, others in columns.items():
        wanted = [_bare(one) for one in (name, *others)]
        found = (keys.index(one) for one in wanted for keys in (whole, short) if one in keys)
        if name not in header and (at := next(found, None)) is not None:
            header[at] = name
    return header


def _bare(title: str) -> str:
    return re.sub(r"[\W_]+", "", title.replace("#", "no").replace("°", "o"))
