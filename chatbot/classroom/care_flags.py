"""The lines that needed care. They are kept here alone, and never in a pupil's profile."""

import sys
import time
from collections.abc import Sequence
from typing import NamedTuple

from chatbot.classroom.records import ClassRecords
from chatbot.engine.session import Session

LISTED_A_PUPIL = 20
"""So that one pupil's many lines hide nobody else's. A transcript has them all."""
_FLAGS = """SELECT id, pupil, nickname, time, scene, urgent, seen FROM (
    SELECT care_flags.*, nickname, row_number() OVER (
        PARTITION BY pupil ORDER BY seen, urgent DESC, care_flags.id DESC) AS rank
    FROM care_flags JOIN pupils ON pupils.id = pupil)
    WHERE rank <= ? ORDER BY seen, urgent AND NOT seen DESC, id DESC"""


class CareFlag(NamedTuple):
    """Without its text, which the teacher must ask for."""

    id: int
    pupil: int
    nickname: str
    time: float
    scene: str
    urgent: bool
    """Otherwise it gave a personal detail."""
    seen: bool


class FlaggedLine(NamedTuple):
    id: int
    visit: int
    position: int
    """That of the line after which it was typed."""
    time: float
    text: str
    urgent: bool


def flag_line(records: ClassRecords, pupil: int, session: Session, text: str, urgent: bool) -> None:
    """Between scenes, it goes at the end of the last one."""
    sql = """INSERT INTO care_flags (pupil, time, scene, visit, position, text, urgent)
        VALUES (?, ?, ?, ?, ?, ?, ?)"""
    if session.talking:
        where = session.talk.scene.id, session.talk.visit, session.talk.newest.position
    else:
        visit, scene = max(session.player.visits.scenes().items(), default=(0, ""))
        where = scene, visit, sys.maxsize
    records.rows(sql, pupil, time.time(), *where, text, urgent)


def care_flags(records: ClassRecords) -> list[CareFlag]:
    """Those not yet seen come first, and among them the urgent ones. Then the newest."""
    rows = records.rows(_FLAGS, LISTED_A_PUPIL)
    return [CareFlag._make((*row, bool(urgent), bool(seen))) for *row, urgent, seen in rows]


def flagged_text(records: ClassRecords, flag: int) -> str | None:
    rows = records.rows("SELECT text FROM care_flags WHERE id = ?", flag)
    return rows[0][0] if rows else None


def flagged_lines(records: ClassRecords, pupil: int) -> list[FlaggedLine]:
    sql = "SELECT id, visit, position, time, text, urgent FROM care_flags WHERE pupil = ?"
    rows = records.rows(f"{sql} ORDER BY id", pupil)
    return [FlaggedLine._make((*row, bool(urgent))) for *row, urgent in rows]


def mark_seen(records: ClassRecords, flags: Sequence[int]) -> None:
    sql = "UPDATE care_flags SET seen = 1 WHERE id IN (SELECT value FROM json_each(?))"
    records.rows(sql, str([*flags]))
