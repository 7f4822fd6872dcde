"""What python-calamine leaves out of a workbook: number formats, and OpenDocument's merges."""

import re
from dataclasses import dataclass, field
from posixpath import join, normpath
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from dialogues.files.number_formats import BUILT_IN

Position = tuple[int, int]
"""A row and a column, from 0."""
Area = tuple[Position, Position]
"""The first and last cells."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_ADDRESS = re.compile(r"([A-Z]{1,3})(\d+)")
_MAX_REPEATS = 1_000


@dataclass
class Layout:
    formats: dict[Position, str] = field(default_factory=dict)
    """Excel's number formats, such as `0%`."""
    texts: dict[Position, str] = field(default_factory=dict)
    """OpenDocument keeps each number and date as it was shown."""
    merged: list[Area] | None = None
    """The merged cells, or None if python-calamine reports them itself."""


def layouts(archive: ZipFile) -> dict[str, Layout]:
    """The layout of each tab, by its name."""
    names = set(archive.namelist())
    if "content.xml" in names:
        return _open_document(archive)
    return _excel(archive) if {"xl/workbook.xml", "xl/styles.xml"} <= names else {}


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
