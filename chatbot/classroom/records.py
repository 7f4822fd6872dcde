"""class.db: who is in a class, and what the teacher keeps. Pupils' games are in their profiles."""

import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dialogues.errors import Failure, InputError

_SCHEMA = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT, nickname TEXT NOT NULL, folded TEXT NOT NULL UNIQUE,
    return_code TEXT NOT NULL UNIQUE, removed INTEGER NOT NULL DEFAULT 0,
    standing TEXT NOT NULL DEFAULT '{}');
CREATE TABLE pooled_changes (id TEXT PRIMARY KEY, change TEXT NOT NULL, accepted INTEGER NOT NULL);
CREATE TABLE devices (
    digest TEXT PRIMARY KEY, pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE);
CREATE TABLE care_flags (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, time REAL NOT NULL,
    scene TEXT NOT NULL, visit INTEGER NOT NULL, position INTEGER NOT NULL,
    text TEXT NOT NULL, urgent INTEGER NOT NULL, seen INTEGER NOT NULL DEFAULT 0);
CREATE TABLE missed_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, scene TEXT NOT NULL,
    language TEXT NOT NULL, key TEXT NOT NULL, frown INTEGER NOT NULL, text TEXT NOT NULL,
    words TEXT NOT NULL, asks INTEGER NOT NULL, dismissed INTEGER NOT NULL DEFAULT 0,
    answer INTEGER, UNIQUE (scene, language, key, pupil, frown));
CREATE INDEX missed_by_pupil ON missed_lines (pupil);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT, language TEXT NOT NULL, scene TEXT NOT NULL,
    character TEXT NOT NULL, examples TEXT NOT NULL, reply TEXT NOT NULL);
"""
_UPGRADES = (_SCHEMA,)
"""What takes the file from each version of the format to the next."""
FORMAT = len(_UPGRADES)
_SETTINGS = """PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"""


class ClassRecords:
    """Threads can share it. Each statement is committed before it returns."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        try:
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            ((version,),) = self._db.execute("PRAGMA user_version")
            if version > FORMAT:
                raise InputError("This class is from a newer cuetalk. Upgrade to open it.", path)
            steps = "".join(_UPGRADES[version:])
            self._db.executescript(
                f"{_SETTINGS} BEGIN; {steps} PRAGMA user_version = {FORMAT}; COMMIT;"
            )
        except sqlite3.Error as error:
            advice = "The file is kept as it is. Move its folder away to start a new class."
            raise InputError(f"This class cannot be opened ({error}). {advice}", path) from None

    def rows(self, sql: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._db.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise Failure(f"{self._path}: Cannot save or read the class ({error}).") from None

    def setting(self, name: str, default: Callable[[], str] = str) -> str:
        """The default is stored the first time, so that a new secret outlives a restart."""
        if not (stored := self.rows("SELECT value FROM settings WHERE name = ?", name)):
            self.store_setting(name, value := default())
            return value
        return stored[0][0]

    def store_setting(self, name: str, value: str) -> None:
        self.rows("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)

    def wipe_deleted(self) -> None:
        """Copies of deleted rows linger in pages that they once moved out of, and in the log."""
        self.rows("VACUUM")
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._db.close()
