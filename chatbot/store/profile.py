"""A profile's file: opening it safely, and reporting its troubles plainly."""

import os
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from dialogues.errors import Failure, InputError
from dialogues.files import places

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"cuet")
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE events (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, track TEXT NOT NULL, character TEXT NOT NULL,
    kind TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX events_by_pupil ON events (game, track, character);
CREATE INDEX events_by_kind ON events (kind, game, track);
CREATE TABLE withdrawn (id INTEGER PRIMARY KEY);
CREATE TABLE checkpoints (
    game TEXT, track TEXT, character TEXT, upto INTEGER, models TEXT, arrays BLOB,
    PRIMARY KEY (game, track, character, upto));
CREATE TABLE visits (id INTEGER PRIMARY KEY, game TEXT NOT NULL, scene TEXT NOT NULL);
CREATE TABLE lines (
    visit INTEGER, position INTEGER, body TEXT NOT NULL, PRIMARY KEY (visit, position))
    WITHOUT ROWID;
CREATE TABLE progress (game TEXT PRIMARY KEY, body TEXT NOT NULL);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def profile_path(name: str, folder: Path | None = None) -> Path:
    if not re.fullmatch(r"\w[\w. -]{0,63}", name):
        message = f"{name[:64]!r} cannot name a profile. Use up to 64 letters, digits, - and _."
        raise InputError(message)
    return (folder or places.profiles()) / f"{name}.db"


def profile_names() -> list[str]:
    return sorted(path.stem for path in places.profiles().glob("*.db") if path.is_file())


class Profile:
    """With no name, a scratch profile that is gone once closed."""

    def __init__(
        self, name: str | None = None, writing: bool = True, folder: Path | None = None
    ) -> None:
        self.name, self.path = name, profile_path(name, folder) if name is not None else None
        self._lock: sqlite3.Connection | None = None
        self._db: sqlite3.Connection | None = None
        try:
            with self._plain_errors():
                if self.path:
                    self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                    self._lock = lock(self.path) if writing else None
                self._db = (
                    _connect(self.path or "") if writing or not self.path else _read(self.path)
                )
                self._check_format()
        except BaseException:
            self.close()
            raise

    @classmethod
    def snapshot(cls, name: str) -> Self:
        """A scratch copy, which can be had even while another process holds the profile."""
        copy = cls()
        if profile_path(name).exists():
            with cls(name, writing=False) as original, original._plain_errors():
                assert original._db and copy._db
                original._db.backup(copy._db)
        return copy

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for connection in (self._db, self._lock):
            if connection:
                connection.close()

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        assert self._db
        try:
            return self._db.execute(sql, values)
        except sqlite3.Error as error:
            raise self._explained(error) from None

    def run_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        assert self._db
        with self._plain_errors():
            self._db.executemany(sql, rows)

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self._plain_errors():
            return self.run(sql, *values).fetchall()

    @contextmanager
    def transaction(self, flush: bool = False) -> Iterator[None]:
        """All or nothing. Any commit survives a crash; a flushed one survives a power cut too."""
        assert self._db
        if self._db.in_transaction:
            yield
            return
        self.run(f"PRAGMA synchronous = {'FULL' if flush else 'NORMAL'}")
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        finally:
            self._db.rollback()

    def damaged(self, cause: object) -> InputError:
        message = (
            f"This profile is damaged ({cause}). The file is kept as it is. "
            "Use another with --profile, or move the file away."
        )
        return InputError(message, self.path)

    def _check_format(self) -> None:
        assert self._db
        ((application,),) = self.rows("PRAGMA application_id")
        ((version,),) = self.rows("PRAGMA user_version")
        if application != APPLICATION_ID and self.rows("SELECT 1 FROM sqlite_master LIMIT 1"):
            raise self.damaged("it is another program's database")
        if version > FORMAT:
            raise InputError("This profile is from a newer cuetalk. Upgrade to open it.", self.path)
        if not version:
            self.run("PRAGMA journal_mode = WAL")
            self._db.executescript(_SCHEMA)

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise self._explained(error) from None

    def _explained(self, error: Exception) -> Failure:
        if isinstance(error, OSError) or getattr(error, "sqlite_errorname", "").startswith(
            ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_BUSY")
        ):
            return Failure(
                f"{self.path or 'profile'}: Cannot save the profile ({error}). Is the disk full, "
                "or the folder read-only? All that was saved before is kept."
            )
        return self.damaged(error)


def _read(path: Path) -> sqlite3.Connection:
    """Even to read, SQLite makes files beside a profile, unless told that it cannot change."""
    if os.access(path.parent, os.W_OK) or path.with_name(f"{path.name}-wal").exists():
        return _connect(path)
    return sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)


def _connect(path: Path | str, timeout: float = 5.0) -> sqlite3.Connection:
    # The app does slow work on a worker thread, but only one thread at a time.
    return sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False)


def lock(path: Path) -> sqlite3.Connection:
    """Hold a profile for this process. The system frees the lock however the process ends."""
    file, connection = path.with_suffix(".lock"), None
    try:
        connection = _connect(file, timeout=0.2)
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if connection:
            connection.close()
        if error.sqlite_errorname != "SQLITE_BUSY":
            advice = "Is the folder read-only? This file holds nothing, and can be deleted."
            raise Failure(f"{file}: Cannot lock the profile ({error}). {advice}") from None
        message = f"The profile {path.stem!r} is in use by another cuetalk. Close that one first"
        raise InputError(f"{message}, or choose another with --profile.") from None
    return connection
