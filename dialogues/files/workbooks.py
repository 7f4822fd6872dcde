"""The tabs of an Excel or OpenDocument workbook, with each cell as a person sees it."""

import io
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from pathlib import Path
from posixpath import join, normpath
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse
from zipfile import BadZipFile, ZipFile

from dialogues.errors import InputError
from dialogues.files.number_formats import BUILT_IN, formatted
from dialogues.files.text import MEGABYTE

MAX_CELLS = 5_000_000
"""The limit for a workbook, counting the empty cells above and left of a filled one."""
MAX_UNPACKED = 200 * MEGABYTE
Position = tuple[int, int]
"""A row and a column, from 0."""
Area = tuple[Position, Position]
"""The first and last cells."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_ADDRESS = re.compile(r"([A-Z]{1,3})(\d+)")
_MAX_REPEATS = 1_000


class Tab(NamedTuple):
    name: str
    rows: list[list[str]]
    hidden: bool
    spanned: set[Position]
    """The cells that are merged with the one to their left."""


@dataclass
class Layout:
    """What python-calamine leaves out of a tab."""

    formats: dict[Position, str] = field(default_factory=dict)
    """Excel's number formats, such as `0%`."""
    texts: dict[Position, str] = field(default_factory=dict)
    """OpenDocument keeps each number and date as it was shown."""
    merged: list[Area] | None = None
    """The merged cells, or None if python-calamine reports them itself."""


def read_tabs(content: bytes, path: Path) -> list[Tab]:
    # Slow to import, and playing never needs it.
    from python_calamine import CalamineError, PasswordError, SheetTypeEnum, SheetVisibleEnum
    from python_calamine import load_workbook as load

    try:
        layout = _layouts(content, path)
        book, tabs, cells = load(io.BytesIO(content)), [], 0
        for about in book.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            own = layout.get(about.name, Layout())
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=own.merged is None)
            last_row, last_column = sheet.end or (0, 0)
            if (cells := cells + (last_row + 1) * (last_column + 1)) > MAX_CELLS:
                message = f"A workbook has at most {MAX_CELLS:,} cells. Delete any stray ones."
                raise InputError(message, path)
            grid: list[list[Any]] = sheet.to_python(False, preserve_errors=True)
            rows = [
                [_shown(value, own, (row, column)) for column, value in enumerate(values)]
                for row, values in enumerate(grid)
            ]
            spanned = _fill(rows, sheet.merged_cell_ranges if own.merged is None else own.merged)
            hidden = about.visible != SheetVisibleEnum.Visible
            tabs.append(Tab(about.name, rows, hidden, spanned))
    except PasswordError:
        raise InputError("This workbook has a password. Save a copy without it.", path) from None
    except (CalamineError, BadZipFile, ParseError, LookupError, ValueError) as error:
        message = f"This cannot be read as a workbook ({error}). Save it again, or as CSV."
        raise InputError(message, path) from None
    return tabs


def _layouts(content: bytes, path: Path) -> dict[str, Layout]:
    """The layout of each tab, by its name."""
    if not content.startswith(b"PK"):
        return {}
    with ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            limit = MAX_UNPACKED // MEGABYTE
            raise InputError(f"Unpacked, this workbook is over the limit of {limit} MB.", path)
        names = set(archive.namelist())
        if "content.xml" in names:
            return _open_document(archive)
        return _excel(archive) if {"xl/workbook.xml", "xl/styles.xml"} <= names else {}


def _shown(value: object, layout: Layout, at: Position) -> str:
    if at in layout.texts:
        return layout.texts[at]
    match value:
        case str():
            return value
        case bool():
            return str(value).upper()
        case int() | float():
            return formatted(value, layout.formats.get(at, ""))
        case datetime():
            return f"{value.date()} {_shown(value.time(), layout, at)}".removesuffix(" 00:00")
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    return str(getattr(value, "value", value))  # A date, or an error such as #REF!.


def _fill(rows: list[list[str]], merged: Iterable[Area]) -> set[Position]:
    """Put a merged cell's text in every cell that it covers. Returns those right of the first."""
    spanned = set()
    for (top, left), (bottom, right) in merged:
        for row in range(top, min(bottom + 1, len(rows))):
            for column in range(left, min(right + 1, len(rows[row]))):
                rows[row][column] = rows[top][left]
                if column > left:
                    spanned.add((row, column))
    return spanned


def _excel(archive: ZipFile) -> dict[str, Layout]:
    def elements(part: str, pattern: str) -> list[Element]:
        return fromstring(archive.read(f"xl/{part}")).findall(pattern)

    own = elements("styles.xml", "{*}numFmts/*")
    codes = BUILT_IN | {one.get("numFmtId", ""): one.get("formatCode", "") for one in own}
    styles = enumerate(one.get("numFmtId", "") for one in elements("styles.xml", "{*}cellXfs/*"))
    formats = {str(style): codes[code] for style, code in styles if code in codes}
    parts = {
        one.get("Id"): one.attrib["Target"] for one in elements("_rels/workbook.xml.rels", "*")
    }
    found: dict[str, Layout] = {}
    for tab in elements("workbook.xml", "{*}sheets/*") if formats else ():
        link = next((value for key, value in tab.items() if key.endswith("}id")), "")
        found[tab.attrib["name"]] = layout = Layout()
        with archive.open(normpath(join("/xl", parts[link])).lstrip("/")) as file:
            for _, cell in iterparse(file):
                address = _ADDRESS.fullmatch(cell.get("r", ""))
                if address and (code := formats.get(cell.get("s", ""))):
                    layout.formats[int(address[2]) - 1, _column(address[1])] = code
                cell.clear()
    return found


def _column(letters: str) -> int:
    return sum((ord(one) - 64) * 26**place for place, one in enumerate(reversed(letters))) - 1


def _open_document(archive: ZipFile) -> dict[str, Layout]:
    found, layout, row = dict[str, Layout](), Layout(merged=[]), 0
    with archive.open("content.xml") as file:
        for _, element in iterparse(file):
            if element.tag == f"{_TABLE}table-row":
                _read_row(element, row, layout)
                row += _count(element, "rows-repeated")
                element.clear()
            elif element.tag == f"{_TABLE}table":
                found[element.get(f"{_TABLE}name", "")] = layout
                layout, row = Layout(merged=[]), 0
    return found


def _read_row(cells: Element, row: int, layout: Layout) -> None:
    column, rows = 0, min(_count(cells, "rows-repeated"), _MAX_REPEATS)
    for cell in cells:
        down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if down * across > 1 and layout.merged is not None:
            layout.merged.append(((row, column), (row + down - 1, column + across - 1)))
        repeats, shown = _count(cell, "columns-repeated"), cell.find("{*}p")
        if shown is not None and cell.get(_VALUE_TYPE) not in (None, "string", "boolean"):
            for index in range(min(rows * repeats, _MAX_REPEATS)):
                at = row + index // repeats, column + index % repeats
                layout.texts[at] = "".join(shown.itertext())
        column += repeats


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))
