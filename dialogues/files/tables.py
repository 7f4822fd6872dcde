"""Tables that spreadsheets save, whatever their format, separator, title rows and headings."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from dialogues.errors import InputError
from dialogues.files.text import MEGABYTE, decoded, is_office_file, printable, read_bytes

TEXT_SUFFIXES = (".csv", ".tsv", ".tab")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
HEADER_SEARCH_ROWS = 20
TICKS = dict.fromkeys(("true", "yes", "y", "1", "x", "✓", "✔", "oui", "vrai"), True)
TICKS |= dict.fromkeys(("false", "no", "n", "0", "", "-", "non", "faux"), False)
"""How people fill in a column of yes and no."""
_REMARK = re.compile(r"\(.*\)|\[.*\]")

Row = tuple[int, dict[str, str]]
"""A row's line number, and its cells by lower-case column name."""
Synonyms = Mapping[str, Sequence[str]]
"""Each column's other names, in order of preference."""
_NONE: Synonyms = {}


class Header(NamedTuple):
    titles: list[str]
    """As they are written."""
    names: list[str]
    """In lower case, with each known column under its usual name."""
    separator: str
    line: int
    width: int

    def title(self, name: str) -> str:
        """The heading, in lower case, under which a column was found. Empty if it was not."""
        return self.titles[self.names.index(name)].lower() if name in self.names else ""


@dataclass
class Sheet:
    """A text file, or one tab of a workbook."""

    path: Path
    """For messages. A tab's is like `faq.xlsx[Act 1]`."""
    text: str = ""
    cells: list[list[str]] | None = None
    """The cells of a workbook's tab. None for a text file."""
    hidden: bool = False
    spanned: set[tuple[int, int]] = field(default_factory=set)
    """The row and column, from 0, of each cell that is merged with the one to its left."""
    filled: set[int] = field(default_factory=set)
    """The columns in which `rows` has met something."""

    def header(self, required: Sequence[str], synonyms: Synonyms) -> Header | None:
        """A title such as "Name, type and phone" may name the columns too, so the widest wins."""
        found = None
        for separator in ",;\t|" if self.cells is None else ",":
            rows = self._first_rows(separator)
            for index, (cells, line) in enumerate(rows):
                titles = [" ".join(printable(cell).split()) for cell in cells]
                below = max((len(row) for row, _ in rows[index + 1 :]), default=len(cells))
                width = min(sum(map(bool, titles)), max(below, 1))
                if width > (found.width if found else 0):
                    names = _names([title.lower() for title in titles], required, synonyms)
                    if set(required) <= set(names):
                        found = Header(titles, names, separator, line, width)
        return found

    def _first_rows(self, separator: str) -> list[tuple[list[str], int]]:
        if self.cells is not None:
            rows = ((row, line) for line, row in enumerate(self.cells, 1) if any(row))
            first = islice(rows, HEADER_SEARCH_ROWS)
            return [(self._unspanned(row, line), line) for row, line in first]
        start = io.StringIO(self.text[:100_000])
        reader = csv.reader(start, delimiter=separator, skipinitialspace=True)
        return [(row, reader.line_num) for row in islice(filter(any, reader), HEADER_SEARCH_ROWS)]

    def _unspanned(self, row: list[str], line: int) -> list[str]:
        return ["" if (line - 1, at) in self.spanned else cell for at, cell in enumerate(row)]

    def rows(self, required: Sequence[str], synonyms: Synonyms) -> Iterator[Row]:
        """Row by row. An empty row, a banner or a repeated header comes with no cells."""
        if not (header := self.header(required, synonyms)):
            raise no_header(required, self.path)
        names, titles = header.names, [title.lower() for title in header.titles]
        twice = (name for name in names if name and names.count(name) > 1)
        if name := next(twice, None):
            raise InputError(f"The column {name!r} is there twice.", self.path, header.line)
        for line, raw in self.below(header):
            cells = [printable(cell).strip() for cell in raw]
            if any(cells[len(names) :]):
                separator = header.separator
                message = f"This row has too many cells. Quote any text that holds {separator!r}."
                raise InputError(message, self.path, line)
            cells += [""] * (len(names) - len(cells))
            own = [at for at, cell in enumerate(self._unspanned(cells, line)) if cell]
            banner = len(own) == 1 and sum(map(all, zip(cells, names, strict=False))) > 1
            fence = own == [0] and cells[0] == "```"  # The table was copied from a chat.
            if own and not (banner or fence) and any(cells[at].lower() != titles[at] for at in own):
                self.filled.update(own)
                yield line, {name: cell for name, cell in zip(names, cells, strict=False) if name}
            else:
                yield line, {}

    def below(self, header: Header) -> Iterator[tuple[int, list[str]]]:
        """The rows under a header as they are, each with its first line."""
        line = header.line + 1
        if self.cells is not None:
            yield from enumerate(self.cells[header.line :], line)
            return
        body = islice(io.StringIO(self.text), header.line, None)
        reader = csv.reader(body, delimiter=header.separator, skipinitialspace=True, strict=True)
        try:
            for raw in reader:
                yield line, raw
                line = header.line + reader.line_num + 1
        except csv.Error as error:
            message = f"A quotation mark is unmatched here: {error}."
            raise InputError(message, self.path, line) from None

    def unused_columns(self, required: Sequence[str], synonyms: Synonyms) -> list[str]:
        """The columns that hold something and have no known heading."""
        if not (header := self.header(required, synonyms)):
            return []
        if not self.filled:
            for _ in self.rows(required, synonyms):
                pass
        unused = (at for at in sorted(self.filled) if header.names[at] not in synonyms)
        return [repr(header.titles[at]) if header.titles[at] else str(at + 1) for at in unused]


def read_sheets(path: Path, limit: int = 200 * MEGABYTE) -> list[Sheet]:
    """A text file as one sheet, or each tab of a workbook that holds something."""
    content = read_bytes(path, limit)
    if not is_office_file(content):
        return [Sheet(path, decoded(content, path))]
    from dialogues.files.workbooks import read_tabs  # Playing never needs it.

    tabs = [tab for tab in read_tabs(content, path) if any(map(any, tab.rows))]
    return [
        Sheet(Path(f"{path}[{tab.name}]"), "", tab.rows, tab.hidden, tab.spanned) for tab in tabs
    ]


def read_tables(
    path: Path, required: Sequence[str], synonyms: Synonyms = _NONE, limit: int = 200 * MEGABYTE
) -> list[Sheet]:
    """The sheets of a file that have the required columns, but for hidden tabs."""
    sheets = (sheet for sheet in read_sheets(path, limit) if not sheet.hidden)
    if not (tables := [sheet for sheet in sheets if sheet.header(required, synonyms)]):
        raise no_header(required, path)
    return tables


def read_csv(path: Path, required: Sequence[str], synonyms: Synonyms = _NONE) -> list[Row]:
    """The rows that hold something, from all of `read_tables`."""
    tables = read_tables(path, required, synonyms)
    return [row for sheet in tables for row in sheet.rows(required, synonyms) if row[1]]


def keyword(cell: str) -> str:
    """A cell that names something, whatever its case, its width of letters or a last period."""
    return unicodedata.normalize("NFKC", cell).casefold().strip().removesuffix(".")


def no_header(required: Sequence[str], path: Path) -> InputError:
    return InputError(f"No header row names the columns {', '.join(required)}.", path, 1)


def _names(titles: list[str], required: Sequence[str], synonyms: Synonyms) -> list[str]:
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
