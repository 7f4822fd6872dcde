"""A whole profile as one JSON file, to keep or to hand on. Both ways go record by record."""

import codecs
import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Annotated, Any, NamedTuple

import ijson
from pydantic import BaseModel, Field, JsonValue, TypeAdapter, ValidationError

from chatbot.store.events import JournalEvent, Withdrawal
from chatbot.store.log_entries import StoredEntry as Said
from chatbot.store.names import profile_path
from chatbot.store.profile import Profile
from chatbot.store.visits import Progress
from dialogues.errors import InputError
from dialogues.files.text import MEGABYTE, opened
from dialogues.files.writing import writing

FORMAT = 3
MAX_BYTES = 500 * MEGABYTE
Number = Annotated[int, Field(ge=0, lt=2**53)]


class Section(NamedTuple):
    """One table of the profile, as a list of records. A column named `body` holds JSON."""

    columns: str
    key: str
    record: Any
    since: int = 1
    """The format that brought it."""


SECTIONS = {
    "events": Section(
        "id, game, track, character, body", "id", tuple[Number, str, str, str, JournalEvent]
    ),
    "visits": Section("id, game, scene", "id", tuple[Number, str, str]),
    "lines": Section("visit, position, body", "visit, position", tuple[Number, Number, Said]),
    "progress": Section("game, body", "game", tuple[str, Progress]),
    "memory": Section("game, name, body", "game, name", tuple[str, str, JsonValue], since=2),
    "uids": Section("id, uid", "id", tuple[Number, str], since=3),
}
_WITHDRAW = "INSERT OR IGNORE INTO withdrawn VALUES (?)"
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
            for index, record in enumerate(_stored(profile, table, section)):
                file.write(b",\n" if index else b"\n")
                file.write(json.dumps(record, ensure_ascii=False).encode())
            file.write(b"]")
        file.write(b"}\n")


def _stored(profile: Profile, table: str, section: Section) -> Iterator[list[object]]:
    for *head, last in profile.each(
        f"SELECT {section.columns} FROM {table} ORDER BY {section.key}"
    ):
        try:
            yield [*head, json.loads(last) if section.columns.endswith("body") else last]
        except ValueError:
            raise profile.damaged("a record cannot be read") from None


def import_profile(path: Path, name: str) -> None:
    """Into a new or empty profile: importing never replaces a lesson."""
    profile_path(name)
    with Profile() as scratch, TemporaryFile() as copy:
        with opened(path, MAX_BYTES) as file:
            shutil.copyfileobj(file, copy)  # It is read once for each table, and may be a pipe.
        try:
            _load(copy, scratch)
        except (ijson.JSONError, UnicodeError, OverflowError):
            raise InputError("This is not a whole profile export (broken JSON).", path) from None
        except InputError as error:
            raise InputError(error.message, path) from None
        with Profile(name) as profile:
            if any(profile.rows(f"SELECT 1 FROM {table} LIMIT 1") for table in SECTIONS):
                raise InputError(f"The profile {name!r} already exists. Import under another name.")
            scratch.copy_to(profile)


def _load(file: IO[bytes], profile: Profile) -> None:
    version = next(_values(file, "cuetalk_profile"), None)
    if not isinstance(version, int) or version < 1:
        raise InputError("This is not a whole profile export (it has no `cuetalk_profile`).")
    if version > FORMAT:
        raise InputError("This profile export is from a newer cuetalk. Upgrade to open it.")
    with profile.transaction():
        for table, section in SECTIONS.items():
            count = sum(_insert(profile, table, record) for record in _records(file, table))
            if not count and section.since <= version and next(_values(file, table), None) != []:
                raise InputError(f"This is not a whole profile export (it has no {table}).")
        if profile.rows(_WRONG_IDS):
            raise InputError("This profile export is damaged: its ids are wrong.")


def _values(file: IO[bytes], where: str) -> Iterator[Any]:
    file.seek(0)
    file.seek(len(codecs.BOM_UTF8) * (file.read(3) == codecs.BOM_UTF8))
    return ijson.items(file, where, use_float=True)


def _records(file: IO[bytes], table: str) -> Iterator[tuple[Any, ...]]:
    adapter = TypeAdapter(SECTIONS[table].record)
    for index, record in enumerate(_values(file, f"{table}.item")):
        try:
            yield adapter.validate_python(record)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            cause = f"{'.'.join(map(str, (table, index, *error['loc'])))} {error['msg']}"
            raise InputError(f"This is not a whole profile export ({cause}).") from None


def _insert(profile: Profile, table: str, record: tuple[Any, ...]) -> int:
    *head, last = record
    columns = SECTIONS[table].columns
    if isinstance(last, BaseModel):
        values = [*head, last.model_dump_json(exclude_defaults=table == "lines")]
    else:
        values = [*head, json.dumps(last) if columns.endswith("body") else last]
    if table == "events":
        columns, values = f"{columns}, kind", [*values, last.kind]
    if isinstance(last, Withdrawal):
        mark = "DELETE FROM withdrawn WHERE id = ?" if last.restores else _WITHDRAW
        profile.run(mark, last.target)
    sql = f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({', '.join('?' * len(values))})"
    if not profile.run(sql, *values).rowcount:
        raise InputError("This profile export is damaged: its ids are wrong.")
    return 1
