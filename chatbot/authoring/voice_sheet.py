"""Writing the sheet of lines to record. What a studio has added to an earlier one stays."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files.tables import WORKBOOK_SUFFIXES, Sheet
from dialogues.files.text import cell_text, read_text, write_bytes

COLUMNS = ("key", "speaker", "scenes", "tags", "text")
VoiceLine = dict[str, str]


def write_voice_sheet(path: Path, lines: Sequence[VoiceLine]) -> int:
    """Returns how many rows the game no longer has, but were kept for the studio's own cells."""
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        raise InputError("The sheet is written as CSV. Give it a name that ends in .csv.", path)
    lines = [{name: str(cell_text(cell)) for name, cell in line.items()} for line in lines]
    text = read_text(path) if path.is_file() else ""
    if not text.strip():
        text = ("\t" if path.suffix.lower() in (".tsv", ".tab") else ",").join(COLUMNS) + "\n"
    sheet = Sheet(path, text)
    if not (header := sheet.header(("key", "text"), dict.fromkeys(COLUMNS, ()))):
        message = "This file has no `key` and `text` columns, and would be lost. Name another."
        raise InputError(message, path)
    old = [cells for _, cells in sheet.below(header) if any(cells)]
    width = max(map(len, [header.names, *old]))
    missing = [name for name in COLUMNS if name not in header.names]
    names = [*header.names, *[""] * (width - len(header.names)), *missing]
    titles = [*header.titles, *names[len(header.titles) :]]
    rows, stale = _updated([row + [""] * (len(names) - len(row)) for row in old], names, lines)

    out = io.StringIO()
    writer = csv.writer(out, delimiter=header.separator)
    above = csv.reader(text.split("\n")[: header.line], delimiter=header.separator)
    writer.writerows([*list(above)[:-1], titles, *rows])
    # Without a byte order mark, Excel reads UTF-8 in the system's code page.
    write_bytes(path, out.getvalue().encode("utf-8-sig"))
    return stale


def _updated(
    old: list[list[str]], names: list[str], lines: Sequence[VoiceLine]
) -> tuple[list[list[str]], int]:
    """The old rows in their order, then the new ones."""
    at = {name: names.index(name) for name in COLUMNS}
    # Only a shared key needs its speaker, so other rows still match after a character's rename.
    speakers = Counter(line["key"] for line in lines)

    def identity(key: str, speaker: str) -> tuple[str, str]:
        shared = speakers[key] > 1 or key.startswith("neutral.")
        return key.strip(), speaker.strip() if shared else ""

    def fill(row: list[str], line: VoiceLine) -> list[str]:
        for name, cell in line.items():
            row[at[name]] = cell
        return row

    waiting: dict[tuple[str, str], list[VoiceLine]] = {}
    for line in lines:
        waiting.setdefault(identity(line["key"], line["speaker"]), []).append(line)
    rows, stale, placed = [], 0, dict[tuple[str, str], VoiceLine]()
    for row in old:
        name = identity(row[at["key"]], row[at["speaker"]])
        if waiting.get(name):
            placed[name] = waiting[name].pop(0)
        if name in placed:  # A studio may have a row for each take.
            rows.append(fill(row, placed[name]))
        elif not name[0]:
            rows.append(row)
        elif any(cell for index, cell in enumerate(row) if index not in at.values()):
            rows.append(fill(row, {"scenes": ""}))
            stale += 1
    rows += [fill([""] * len(names), line) for rest in waiting.values() for line in rest]
    return rows, stale
