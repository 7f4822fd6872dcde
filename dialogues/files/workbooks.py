"""The tabs of an Excel or OpenDocument workbook, with each cell as a person sees it."""

import io
import zipfile
from collections.abc import Iterable
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import ParseError

from dialogues.errors import InputError
from dialogues.files.cell_layout import Area, Layout, Position, layouts
from dialogues.files.number_formats import formatted
from dialogues.files.text import MEGABYTE

MAX_CELLS = 5_000_000
"""The limit for a workbook, counting the empty cells above and left of a filled one."""
MAX_UNPACKED = 200 * MEGABYTE


class Tab(NamedTuple):
    name: str
    rows: list[list[str]]
    hidden: bool
    spanned: set[Position]
    """The cells that are merged with the one to their left."""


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
    except (CalamineError, zipfile.BadZipFile, ParseError, LookupError, ValueError) as error:
        message = f"This cannot be read as a workbook ({error}). Save it again, or as CSV."
        raise InputError(message, path) from None
    return tabs


def _layouts(content: bytes, path: Path) -> dict[str, Layout]:
    if not content.startswith(b"PK"):
        return {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            limit = MAX_UNPACKED // MEGABYTE
            raise InputError(f"Unpacked, this workbook is over the limit of {limit} MB.", path)
        return layouts(archive)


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
