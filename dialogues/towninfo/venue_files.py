"""Reading venues from spreadsheets and JSON files, as people and data sets really write them."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from dialogues.errors import InputError
from dialogues.files.tables import TEXT_SUFFIXES, WORKBOOK_SUFFIXES, read_tables
from dialogues.files.text import MEGABYTE, printable, read_text
from dialogues.towninfo.acts import NAME
from dialogues.towninfo.price_ranges import rank_prices

MAX_VENUES = 50_000
MAX_FIELDS = 100
MAX_VALUE_LENGTH = 2_000
MAX_BYTES = 50 * MEGABYTE

_UNKNOWN = frozenset({"", "?", "-", "n/a", "#n/a", "na", "nan", "null", "unknown", "unrated"})
_YES_OR_NO = {"true": "yes", "false": "no"}
_IGNORED = frozenset({"", "id", "lat", "latitude", "lon", "lng", "longitude", "coordinates"})
_SPELLINGS = {
    "type": ("category", "kind"),
    "area": ("district", "neighbourhood", "neighborhood"),
    "pricerange": ("pricelevel", "priceband", "pricecategory", "pricetier", "budget"),
    "price": ("prices", "cost"),
    "food": ("cuisine",),
    "drinks": ("drink",),
    "stars": ("star", "starrating"),
    "internet": ("wifi",),
    "address": ("addr",),
    "phone": ("phonenumber", "telephone", "tel"),
    "postcode": ("postalcode", "zip", "zipcode"),
    "entrancefee": ("admission",),
    "openhours": ("openinghours", "hours"),
    "bookings": ("takesbookings",),
    "description": ("introduction",),
    "website": ("url",),
    "email": (),
}
_NAMES = {NAME: ("venue name", "venue", "business name", "place name", "title", "nom")}
_USUAL_SLOTS = {other: slot for slot, others in _SPELLINGS.items() for other in (slot, *others)}
_LIST_START = re.compile(r'\s*(?:\{\s*"(?:[^"\\]|\\.)*"\s*:\s*)?\[')
_BETWEEN_ITEMS = re.compile(r"[\s,]*")
_STARS = re.compile(r"(\d{1,2}(?:[.,]\d+)?)[ -]?(?:stars?|[*★])?|([*★]+)", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:(?:grand|sub)[ -]?)?(?:totals?|totaux|sum|average|mean|count|gesamt|summe)\b.*|.* total",
    re.IGNORECASE,
)
_NOTE = re.compile(
    r"[*#(].*|(?:source|notes?|exported|updated|last updated|generated|page)\b.*[:\d].*", re.I
)

Row = tuple[int, dict[str, Any]]


def read_venues(paths: Sequence[Path]) -> list[dict[str, str]]:
    """Every venue of these files, each with a name of its own."""
    venues: list[dict[str, str]] = []
    branches: dict[str, set[frozenset[tuple[str, str]]]] = {}
    for file in paths:
        for path, line, row in _rows(file):
            if _is_summary(row):
                continue
            venue = _venue(row, path, line)
            namesakes = branches.setdefault(venue[NAME].lower(), set())
            if (content := frozenset(venue.items())) in namesakes:
                continue
            if len(venues) == MAX_VENUES:
                raise InputError(f"A town holds at most {MAX_VENUES:,} venues.", path, line)
            namesakes.add(content)
            venues.append(venue)
    if not venues:
        raise InputError("This file lists no venues.", paths[0], 1)
    _number_branches(venues, set(branches))
    rank_prices(venues)
    return venues


def _is_summary(row: dict[str, Any]) -> bool:
    """Whether a row is a spreadsheet's total or footnote. A venue called Total has other cells."""
    cells = [cell for cell in row.values() if cell != ""]
    words = [cell for cell in cells if not isinstance(cell, str) or re.search(r"[^\W\d]", cell)]
    if len(words) != 1 or not isinstance(words[0], str) or len(row) == 1:
        return False
    reachable = any(cell and _slot(field) == "phone" for field, cell in row.items())
    bare = re.fullmatch(r"\w*\W?totals?\W*", words[0], re.IGNORECASE)
    is_total = _TOTAL.fullmatch(words[0]) and (bare or not reachable)
    return bool(is_total or (len(cells) == 1 and _NOTE.fullmatch(words[0])))


def _number_branches(venues: list[dict[str, str]], taken: set[str]) -> None:
    """The second venue called X becomes "X 2", since acts refer to venues by name."""
    numbers: dict[str, int] = {}
    for venue in venues:
        name = venue[NAME].lower()
        numbers[name] = numbers.get(name, 0) + 1
        if numbers[name] > 1:
            while f"{name} {numbers[name]}" in taken:
                numbers[name] += 1
            venue[NAME] += f" {numbers[name]}"


def _rows(path: Path) -> Iterator[tuple[Path, int, dict[str, Any]]]:
    """Each with its file, or its tab of a workbook, and its line."""
    suffix = path.suffix.lower()
    if suffix == ".json":
        rows = ((path, *row) for row in _json_rows(read_text(path, MAX_BYTES), path))
    elif suffix in (*TEXT_SUFFIXES, *WORKBOOK_SUFFIXES, ".txt"):
        sheets = read_tables(path, [NAME], _NAMES, MAX_BYTES)
        rows = ((one.path, *row) for one in sheets for row in one.rows([NAME], _NAMES) if row[1])
    else:
        message = "Venues come in a workbook, or a .csv or .json file. Save this as one of those."
        raise InputError(message, path)
    if not (first := next(rows, None)):
        raise InputError("This file lists no venues.", path, 1)
    yield first
    yield from rows


def _json_rows(text: str, path: Path) -> Iterator[Row]:
    """The objects of a list, alone or under one key, each with its line. Numbers stay as typed."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None)
    try:
        whole = decoder.decode(text)
    except json.JSONDecodeError as error:
        raise InputError(f"This is not valid JSON: {error.msg}.", path, error.lineno) from None
    except RecursionError:
        raise InputError("This is nested too deeply.", path, 1) from None
    start = _LIST_START.match(text)
    if not start or (isinstance(whole, dict) and len(whole) > 1):
        raise InputError('Write one list of venues, like [{"name": "The Anchor"}].', path, 1)
    line, counted, end = 1, 0, start.end()
    while (gap := _BETWEEN_ITEMS.match(text, end)) and text[gap.end()] != "]":
        line, counted = line + text.count("\n", counted, gap.end()), gap.end()
        row, end = decoder.raw_decode(text, gap.end())
        if not isinstance(row, dict):
            raise InputError('Write each venue like {"name": "The Anchor"}.', path, line)
        yield line, row


def _venue(row: dict[str, Any], path: Path, line: int) -> dict[str, str]:
    if len(row) > MAX_FIELDS:
        raise InputError(f"A venue has at most {MAX_FIELDS} fields.", path, line)
    venue: dict[str, str] = {}
    for field, value in row.items():
        if value == "":
            continue
        slot, text = _slot(field), _text(value)
        is_position = slot == "location" and isinstance(value, list | dict)
        if slot in _IGNORED or is_position or text.lower() in _UNKNOWN:
            continue
        if len(text) > MAX_VALUE_LENGTH:
            raise InputError(f"{slot!r} is over {MAX_VALUE_LENGTH:,} characters.", path, line)
        if slot in venue:
            # Such as `type` beside `category`: the usual name keeps the slot.
            first = next(other for other in row if _slot(other) == slot)
            if _plain(first) == _plain(field):
                raise InputError(f"{first!r} and {field!r} are the same field.", path, line)
            if _plain(field) == slot:
                venue[_plain(first)] = venue[slot]
            else:
                slot = _plain(field)
        if slot == "stars":
            text = _stars(text, path, line)
        venue[slot] = text if slot == NAME else _YES_OR_NO.get(text.lower(), text)
    if not any(map(str.isalnum, venue.get(NAME, ""))):
        raise InputError("This venue has no name. Give it one, or remove it.", path, line)
    return venue


def _stars(text: str, path: Path, line: int) -> str:
    if not (stars := _STARS.fullmatch(text)):
        raise InputError(f"Write the stars as a number, not {text[:40]!r}.", path, line)
    return f"{float(stars[1].replace(',', '.')) if stars[1] else len(stars[2]):g}"


def _plain(field: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", _text(field).lower()))[:64]


@lru_cache(maxsize=1_000)
def _slot(field: str) -> str:
    return _USUAL_SLOTS.get(_plain(field).replace("_", ""), _plain(field))


def _text(value: Any, depth: int = 0) -> str:
    """A value as one line. {"single": 50, "double": 70} reads "single 50, double 70"."""
    if isinstance(value, str):
        text = value if value.isprintable() else printable(value)
        return " ".join(unicodedata.normalize("NFKC", text).split())
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or depth > 3:
        return ""
    pairs = value.items() if isinstance(value, dict) else [("", item) for item in value]
    parts = [(_text(key), _text(item, depth + 1)) for key, item in pairs]
    return ", ".join(f"{k} {text}".strip() for k, text in parts if text.lower() not in _UNKNOWN)
