"""Exporting a whole profile as one JSON file, and importing it, one record at a time."""

import io
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TextIO

from pydantic import Field, JsonValue, TypeAdapter, ValidationError
from pydantic_core import to_json

from chatbot.store.events import JournalEvent, Withdrawal
from chatbot.store.json_stream import members
from chatbot.store.log_entries import StoredEntry
from chatbot.store.names import profile_path
from chatbot.store.profile import Profile
from chatbot.store.visits import Progress
from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.files.text import MEGABYTE, opened
from dialogues.files.writing import writing

FORMAT = 4
MAX_BYTES = 500 * MEGABYTE
Number = Annotated[int, Field(ge=0, lt=2**53)]


class Section(NamedTuple):
    """One table of the profile, as a list of records. A column named `body` holds JSON."""

    columns: str
    key: str
    record: Any
    since: int = 1
    """The first format that has this table."""


SECTIONS = {
    "events": Section(
        "id, game, track, character, body", "id", tuple[Number, str, str, str, JournalEvent]
    ),
    "visits": Section("id, game, scene", "id", tuple[Number, str, str]),
    "lines": Section(
        "visit, position, body", "visit, position", tuple[Number, Number, StoredEntry]
    ),
    "progress": Section("game, body", "game", tuple[str, Progress]),
    "memory": Section("game, name, body", "game, name", tuple[str, str, JsonValue], since=2),
    "uids": Section("id, uid", "id", tuple[Number, str], since=3),
}
_WRONG_IDS = """
SELECT 1 FROM events WHERE id = 0 OR kind = 'withdrawal'
    AND json_extract(body, '$.target') NOT IN (SELECT id FROM events)
UNION ALL SELECT 1 FROM uids WHERE id NOT IN (SELECT id FROM events)
UNION ALL SELECT 1 FROM visits WHERE id = 0
UNION ALL SELECT 1 FROM progress WHERE json_extract(body, '$.visit')
    AND json_extract(body, '$.visit') NOT IN (SELECT id FROM visits)
LIMIT 1"""


def export_profile(profile: Profile, path: Path) -> None:
    with writing(path) as file:
        file.write(b'{"cuetalk_profile": %d' % FORMAT)
        for table, section in SECTIONS.items():
            file.write(f',\n"{table}": ['.encode())
            for index, record in enumerate(_exported(profile, table, section)):
                file.write(b",\n" if index else b"\n")
                file.write(record)
            file.write(b"]")
        file.write(b"}\n")


def _exported(profile: Profile, table: str, section: Section) -> Iterator[bytes]:
    """SQLite writes each record's JSON, which is much faster than decoding the bodies here."""
    record = f"json_array({section.columns.replace('body', 'json(body)')})"
    if section.columns.endswith("body"):
        record = f"CASE WHEN json_valid(body) THEN {record} END"
    for (text,) in profile.each(f"SELECT {record} FROM {table} ORDER BY {section.key}"):
        if text is None:
            raise profile.damaged("a record cannot be read")
        yield text.encode()


def import_profile(path: Path, name: str) -> None:
    """Import into a new or empty profile, so that no lesson is ever replaced."""
    profile_path(name)  # Refuse a bad name before the long read.
    with Profile() as scratch:
        try:
            with opened(path, MAX_BYTES) as file, scratch.transaction():
                _load(io.TextIOWrapper(file, "utf-8-sig", newline=""), scratch)
        except (ValueError, OverflowError, RecursionError):
            raise InputError("This is not a whole profile export (broken JSON).", path) from None
        except InputError as error:
            raise InputError(error.message, path) from None
        with Profile(name) as profile:
            if any(profile.rows(f"SELECT 1 FROM {table} LIMIT 1") for table in SECTIONS):
                raise InputError(f"The profile {name!r} already exists. Import under another name.")
            scratch.copy_to(profile)


def _load(file: TextIO, profile: Profile) -> None:
    """The keys may come in any order, so a bad record is reported once the version is known."""
    version, counts, problems = None, Counter[str](), Problems()
    for key, value in members(file):
        if key == "cuetalk_profile":
            version = value
        elif key in SECTIONS and isinstance(value, Iterator):
            with problems.noted():
                counts[key] += _insert(profile, key, value)
    if not isinstance(version, int) or version < 1:
        raise InputError("This is not a whole profile export (it has no `cuetalk_profile`).")
    if version > FORMAT:
        raise InputError("This profile export is from a newer cuetalk. Upgrade to open it.")
    problems.raise_any()
    for table, section in SECTIONS.items():
        if table not in counts and section.since <= version:
            raise InputError(f"This is not a whole profile export (it has no {table}).")
    stored = Counter({t: profile.rows(f"SELECT count(*) FROM {t}")[0][0] for t in SECTIONS})
    if stored != counts or profile.rows(_WRONG_IDS):  # A repeated id is stored only once.
        raise InputError("This profile export is damaged: its ids are wrong.")


def _insert(profile: Profile, table: str, records: Iterator[Any]) -> int:
    """Validate a table's records and store them. Returns how many there were."""
    section, count = SECTIONS[table], 0
    validate = TypeAdapter(section.record).validator.validate_python
    columns = f"{section.columns}, kind" if table == "events" else section.columns
    restored: dict[int, bool] = {}

    def rows() -> Iterator[list[Any]]:
        nonlocal count
        for record in records:
            *head, last = validate(record)
            count += 1
            if isinstance(last, Withdrawal):
                restored[last.target] = last.restores
            if table == "events":
                yield [*head, last.model_dump_json(), last.kind]
            elif table == "memory":
                yield [*head, json.dumps(last)]
            elif "body" in columns:  # Stored as it came, which is faster than dumping the model.
                yield [*head, to_json(record[-1]).decode()]
            else:
                yield [*head, last]

    slots = ", ".join("?" for _ in columns.split(","))
    try:
        profile.run_each(f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({slots})", rows())
    except ValidationError as invalid:
        error = invalid.errors()[0]
        cause = f"{'.'.join(map(str, (table, count, *error['loc'])))} {error['msg']}"
        raise InputError(f"This is not a whole profile export ({cause}).") from None
    withdrawn = ((target,) for target, restores in restored.items() if not restores)
    profile.run_each("INSERT OR IGNORE INTO withdrawn VALUES (?)", withdrawn)
    return count
