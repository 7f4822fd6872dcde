"""A profile's file: opening it safely, and reporting its troubles plainly.

Replies go to SQLite's write-ahead log, where they survive a crash and wait for no disk. A lesson is
synced before it is answered, and moved on into the file itself as soon as no reader is in the way.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from chatbot.store.names import profile_path
from chatbot.store.open_files import require_spare_files
from dialogues.errors import Failure, InputError
from dialogues.files import places
from dialogues.files.writing import make_folder, writing

APPLICATION_ID = int.from_bytes(b"cuet")
_SCHEMA = f"""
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
"""
_MEMORY = (
    "CREATE TABLE memory (game TEXT, name TEXT, body TEXT NOT NULL, PRIMARY KEY (game, name));"
)
_UIDS = "CREATE TABLE uids (id INTEGER PRIMARY KEY, uid TEXT NOT NULL);"
"""A random id for each event, which tells it from the same lesson taught in another profile."""
_LOG = "SELECT 1;"
"""The `lines` table now holds log entries. Older rows are migrated when they are read."""
_UPGRADES = (_SCHEMA, _MEMORY, _UIDS, _LOG)
"""What takes a profile from each version of the format to the next."""
FORMAT = len(_UPGRADES)
OLD_UID = "old-"
"""Starts the id of an event from before format 3, which may have been published without one."""
_ADD_OLD_UIDS = f"""INSERT INTO uids SELECT id, '{OLD_UID}' || lower(hex(randomblob(8)))
    FROM events WHERE id > (SELECT coalesce(max(id), 0) FROM uids)"""
_SMALLEST_DATABASE = 512
# macOS empties the drive's own cache only when asked for a full sync.
_SETTINGS = """PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 4000000; PRAGMA cache_size = 16;"""
"""The cache is small, since hundreds of profiles may be open and the system has its own."""


def profile_names() -> list[str]:
    return sorted(path.stem for path in places.profiles().glob("*.db") if path.is_file())


class Profile:
    """With no name, a scratch profile that is gone once closed."""

    def __init__(
        self, name: str | None = None, writing: bool = True, folder: Path | None = None
    ) -> None:
        require_spare_files()
        self.name, self.path = name, profile_path(name, folder) if name is not None else None
        self._lock: sqlite3.Connection | None = None
        self._db: sqlite3.Connection | None = None
        self._flush_due = False
        self._lesson_in_log = False
        try:
            with self._plain_errors():
                if self.path:
                    self._open(self.path, writing)
                else:
                    self._db = _connect("")
                    _upgrade(self._db)
        except BaseException:
            self.close()
            raise

    @classmethod
    def snapshot(cls, name: str) -> Self:
        """A scratch copy, which can be had even while another process holds the profile."""
        copy = cls()
        if profile_path(name).exists():
            with cls(name, writing=False) as original:
                original.copy_to(copy)
        return copy

    def copy_to(self, other: "Profile") -> None:
        """Replace all that another profile holds, in one step."""
        assert self._db and other._db
        with (other if other.path else self)._plain_errors():
            self._db.backup(other._db)
            _upgrade(other._db)
        other._flush()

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

    def each(self, sql: str) -> Iterator[Any]:
        """Rows that may be too many to hold at once."""
        with self._plain_errors():
            yield from self.run(sql)

    @contextmanager
    def transaction(self, flush: bool = False) -> Iterator[None]:
        """All or nothing. Any commit survives a crash; a flushed one, a power cut too."""
        assert self._db
        self._flush_due |= flush
        if self._db.in_transaction:
            yield
            return
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        finally:
            self._db.rollback()
        if self._flush_due:
            self._flush()
        elif self._lesson_in_log:
            self._checkpoint()

    def damaged(self, cause: object) -> InputError:
        message = (
            f"This profile is damaged ({cause}). The file is kept as it is. "
            "Use another with --profile, or move the file away."
        )
        return InputError(message, self.path)

    def _flush(self) -> None:
        self._flush_due = False
        self._checkpoint()
        if self._lesson_in_log:
            # A checkpoint that is held up may sync nothing. This commit syncs the whole log.
            self.run("PRAGMA synchronous = FULL")
            self.run(f"PRAGMA user_version = {FORMAT}")
            self.run("PRAGMA synchronous = NORMAL")

    def _checkpoint(self) -> None:
        """Move the log into the file, without waiting for a reader such as a backup tool."""
        ((busy, logged, moved),) = self.rows("PRAGMA wal_checkpoint(PASSIVE)")
        self._lesson_in_log = bool(busy) or moved < logged

    def _open(self, path: Path, writing: bool) -> None:
        if writing:
            make_folder(path.parent)
            self._lock = lock(path)
            if not path.exists():
                _create(path)
        # SQLite would take a file cut to nothing for a new one, and delete the log beside it.
        if path.stat().st_size < _SMALLEST_DATABASE:
            raise self.damaged("it is empty or cut short")
        self._db = _connect(path) if writing else _read(path)
        if self.rows("PRAGMA application_id") != [(APPLICATION_ID,)]:
            raise self.damaged("it is another program's database, or was never finished")
        if self.rows("PRAGMA user_version")[0][0] > FORMAT:
            raise InputError("This profile is from a newer cuetalk. Upgrade to open it.", path)
        self._db.executescript(_SETTINGS)
        if writing:
            self.run("PRAGMA journal_mode = WAL")
            _upgrade(self._db)
            self.run(_ADD_OLD_UIDS)

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise self._explained(error) from None

    def _explained(self, error: Exception) -> Failure:
        code = getattr(error, "sqlite_errorname", "")
        if isinstance(error, OSError):
            advice = ""
        elif code.startswith("SQLITE_BUSY"):
            advice = "Another program has locked it. "
        elif code.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")):
            advice = "Is the disk full, or the folder read-only? "
        else:
            return self.damaged(error)
        return Failure(
            f"{self.path or 'profile'}: Cannot save the profile ({error}). {advice}"
            "All that was saved before is kept."
        )


def erase_profile(name: str, keep_empty: bool) -> None:
    """Leave nothing of what a profile held."""
    path = profile_path(name)
    with closing(lock(path)):
        _drop_logs(path)
        if keep_empty:
            _create(path)
        else:
            path.resolve().unlink()
            path.unlink(missing_ok=True)
        # Release 0.1 kept taught lines here, with no note of whose they were.
        shutil.rmtree(places.cache() / "understanding", ignore_errors=True)
    with suppress(OSError):
        path.with_suffix(".lock").unlink()


def _create(path: Path) -> None:
    """Whole or not at all, so that an empty file is never a profile that was being made."""
    _drop_logs(path)
    with writing(path) as draft, closing(_connect(draft.name)) as database:
        # `writing` syncs the draft, and deletes it on failure.
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
        _upgrade(database)


def _drop_logs(path: Path) -> None:
    for suffix in ("-wal", "-shm", "-journal"):
        Path(f"{path.resolve()}{suffix}").unlink(missing_ok=True)


def _upgrade(database: sqlite3.Connection) -> None:
    ((version,),) = database.execute("PRAGMA user_version").fetchall()
    if steps := "".join(_UPGRADES[version:]):
        database.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {FORMAT}; COMMIT;")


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
        # SQLite sets twenty pages aside for each connection, even to an empty file.
        connection.executescript("PRAGMA page_size = 512; PRAGMA journal_mode = OFF;")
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
