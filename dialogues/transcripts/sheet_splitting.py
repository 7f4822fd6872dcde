"""Where the dialogues of a sheet begin and end. Where that is in doubt, the author is told."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from dialogues.domain.acts import ASK_TASK, BYE, GREET, QUIT, THANKS
from dialogues.errors import InputError
from dialogues.transcripts.transcript import Turn, usual_name

_NUMBER = re.compile(r"[0-9]{1,9}([.,][0-9]{1,9})?\.?")
_NUMBERED_NAME = re.compile(r"\D{0,20}\d{1,9}\D{0,3}")


class SheetRow(NamedTuple):
    turn: Turn
    cells: dict[str, str]
    scene: str
    name: str
    """Its cell in the `dialogue` column, if the sheet has one."""
    after_gap: bool

    @property
    def number(self) -> float | None:
        cell = self.cells.get("turn", "")
        return float(cell.rstrip(".").replace(",", ".")) if _NUMBER.fullmatch(cell) else None

    def does(self, by: str, *acts: str) -> bool:
        turn = self.turn
        return turn.by == by and any(usual_name(act, turn.by, acts) in acts for act in turn.acts)


Rows = list[SheetRow]


def dialogues_of(rows: Rows, known_columns: Sequence[str], path: Path) -> list[Rows]:
    if not rows:
        return []
    if any(row.name for row in rows):
        runs: dict[tuple[str, str], list[Rows]] = {}
        for key, run in groupby(rows, lambda row: (row.scene, row.name)):
            runs.setdefault(key, []).append(list(run))
        found = [one for parts in runs.values() for one in _split_named(parts, path)]
        return sorted(found, key=lambda dialogue: min(row.turn.line for row in dialogue))
    found = _split_unnamed(rows)
    _refuse_unrecognised_id_column(found, known_columns, path)
    return [_in_order(dialogue) for dialogue in found]


def _in_order(rows: Rows) -> Rows:
    """By the `turn` column if it numbers every row, so that a sorted sheet reads the same."""
    numbered = all(row.number is not None for row in rows)
    return sorted(rows, key=lambda row: row.number or 0) if numbered else rows


def _split_named(runs: list[Rows], path: Path) -> list[Rows]:
    """One dialogue, unless its turns start again, as when two authors each number from 1."""
    rows = [row for run in runs for row in run]
    name = rows[0].name
    if any(row.number is None for row in rows):
        if len(runs) > 1:
            message = (
                f"The dialogue {name!r} already began on line {rows[0].turn.line}. Give this one "
                "another name, or number the rows in a `turn` column."
            )
            raise InputError(message, path, runs[1][0].turn.line)
        return [rows]
    if not (repeat := _repeated_turn(runs)):
        return [_in_order(rows)]
    if len(parts := _split_where_numbers_restart(rows)) > 1:
        return parts
    first, again = repeat
    message = (
        f"Turn {again.cells['turn']} of the dialogue {name!r} is also on line {first.turn.line}. "
        "Give each dialogue its own name, and each row its own number."
    )
    raise InputError(message, path, again.turn.line)


def _repeated_turn(runs: list[Rows]) -> tuple[SheetRow, SheetRow] | None:
    """Two rows with one turn number. A player's line and the replies next to it may share one."""
    seen: dict[float | None, SheetRow] = {}
    for run in runs:
        for number, together in groupby(run, lambda row: row.number):
            rows = list(together)
            if number in seen:
                return seen[number], rows[0]
            if len(spoken := [row for row in rows if row.turn.by == "player"]) > 1:
                return spoken[0], spoken[1]
            seen[number] = rows[0]
    return None


def _split_where_numbers_restart(rows: Rows) -> list[Rows]:
    """Split where the turn number falls, provided that every part starts at the same number."""
    parts = [[rows[0]]]
    for before, row in pairwise(rows):
        if before.number is None or row.number is None:
            return [rows]
        if row.number < before.number:
            parts.append([])
        parts[-1].append(row)
    restarts = all(len(part) > 1 and part[0].number == rows[0].number for part in parts)
    return parts if restarts else [rows]


def _split_unnamed(rows: Rows) -> list[Rows]:
    scenes = (list(run) for _, run in groupby(rows, lambda row: row.scene))
    stretches = [part for run in scenes for part in _split_where_numbers_restart(run)]
    plain, spaced = (
        [dialogue for stretch in stretches for dialogue in _split_at_openings(stretch, gaps)]
        for gaps in (False, True)
    )
    # Blank rows split dialogues only if the sheet has one at every other boundary too.
    consistent = all(b[0].after_gap or a[0].scene != b[0].scene for a, b in pairwise(plain))
    double_spaced = all(row.after_gap for row in rows[1:])
    return spaced if consistent and not double_spaced else plain


def _split_at_openings(rows: Rows, gaps: bool) -> Iterator[Rows]:
    """Split at a new greeting, after `quit`, and with `gaps` at a blank row."""
    dialogue, ended = [rows[0]], rows[0].does("character", QUIT)
    for before, row in pairwise(rows):
        # The side that opened this dialogue greets again, and not in reply to a greeting.
        greets = row.does(dialogue[0].turn.by, GREET) and not before.does(before.turn.by, GREET)
        opens = row.turn.by == "player" or row.does("character", GREET, ASK_TASK)
        in_middle = len(dialogue) > 1 and row is not rows[-1]
        gap = gaps and row.after_gap and opens and in_middle and row.number is None
        farewell = row.does("player", BYE, THANKS) and not gap
        if greets or gap or (ended and not (farewell and before.turn.by == "character")):
            yield dialogue
            dialogue, ended = [], False
        dialogue.append(row)
        ended |= row.does("character", QUIT)
    yield dialogue


def _refuse_unrecognised_id_column(dialogues: list[Rows], known: Sequence[str], path: Path) -> None:
    """A column under a heading of the author's own may be what tells the dialogues apart."""
    rows = [row for dialogue in dialogues for row in dialogue]
    starts = {dialogue[0].turn.line for dialogue in dialogues}
    for column in (name for name in rows[0].cells if name not in known):
        runs: list[Rows] = []
        for row in rows:
            if not runs or row.cells[column] not in ("", runs[-1][0].cells[column]):
                runs.append([])
            runs[-1].append(row)
        names = [run[0].cells[column] for run in runs]
        like_names = len(set(names)) == len(names) and all(map(_NUMBERED_NAME.fullmatch, names))
        missed = [run[0].turn.line for run in runs if run[0].turn.line not in starts]
        if like_names and missed and all(len(run) > 1 for run in runs):
            message = (
                f"The column {column!r} seems to start a new dialogue here. If so, head it "
                "`dialogue`. If not, add a `dialogue` column."
            )
            raise InputError(message, path, missed[0])
