"""Who is in the class, and which devices are theirs."""

import hashlib
import secrets
import threading
import unicodedata
from typing import NamedTuple

from chatbot.classroom.codes import RETURN_LENGTH, new_code, plain_code
from chatbot.classroom.records import ClassRecords
from dialogues.errors import InputError
from dialogues.files.text import printable
from dialogues.wording.interface import Translator

MAX_PUPILS, MAX_NICKNAME, MAX_DEVICES = 1_000, 24, 8
_PUPILS = "SELECT id, nickname, return_code, removed FROM pupils"


class Pupil(NamedTuple):
    id: int
    """Never used again, even after the pupil's data is deleted."""
    nickname: str
    return_code: str
    removed: bool


class Roster:
    def __init__(self, records: ClassRecords) -> None:
        self._records, self._joining = records, threading.Lock()

    def everyone(self) -> list[Pupil]:
        """Those who were removed too."""
        return self._where("1 ORDER BY folded")

    def find(self, pupil: int) -> Pupil | None:
        return next(iter(self._where("id = ?", pupil)), None)

    def add(self, typed: str | None, t: Translator) -> Pupil:
        """Outside a class, players give no nickname and are numbered."""
        with self._joining:
            sql = "SELECT count(*), coalesce(max(id), 0) FROM pupils"
            ((count, last),) = self._records.rows(sql)
            if count >= MAX_PUPILS:
                raise InputError(t("The class is full."))
            name = t("Player {number}", number=last + 1) if typed is None else _nickname(typed, t)
            folded = unicodedata.normalize("NFKC", name).casefold()
            if self._where("folded = ?", folded):
                raise InputError(
                    t("That nickname is taken. Choose another, or come back with your own code.")
                )
            sql = "INSERT INTO pupils (nickname, folded, return_code) VALUES (?, ?, ?)"
            self._records.rows(sql, name, folded, new_code(RETURN_LENGTH))
            return self._where("folded = ?", folded)[0]

    def with_return_code(self, typed: str) -> Pupil | None:
        return next(iter(self._where("return_code = ?", plain_code(typed))), None)

    def add_device(self, pupil: Pupil) -> str:
        """The token that the device keeps. The pupil's oldest devices are signed out."""
        token, rows = secrets.token_urlsafe(24), self._records.rows
        rows("INSERT INTO devices VALUES (?, ?)", _digest(token), pupil.id)
        newest = "SELECT rowid FROM devices WHERE pupil = ?1 ORDER BY rowid DESC LIMIT ?2"
        sql = f"DELETE FROM devices WHERE pupil = ?1 AND rowid NOT IN ({newest})"
        rows(sql, pupil.id, MAX_DEVICES)
        return token

    def with_device(self, token: str) -> Pupil | None:
        owner = "NOT removed AND id = (SELECT pupil FROM devices WHERE digest = ?)"
        return next(iter(self._where(owner, _digest(token))), None)

    def drop_device(self, token: str) -> None:
        self._records.rows("DELETE FROM devices WHERE digest = ?", _digest(token))

    def set_removed(self, pupil: int, removed: bool) -> None:
        self._records.rows("UPDATE pupils SET removed = ? WHERE id = ?", removed, pupil)

    def delete(self, pupil: int) -> None:
        self._records.rows("DELETE FROM pupils WHERE id = ?", pupil)
        self._records.wipe_deleted()

    def _where(self, condition: str, *values: object) -> list[Pupil]:
        rows = self._records.rows(f"{_PUPILS} WHERE {condition}", *values)
        return [Pupil(pupil, name, code, bool(removed)) for pupil, name, code, removed in rows]


def _nickname(typed: str, t: Translator) -> str:
    """Invisible signs are dropped, so that nobody can pass for a classmate with them."""
    visible = (sign for sign in printable(typed) if unicodedata.category(sign) != "Cf")
    name = " ".join(unicodedata.normalize("NFC", "".join(visible)).split())
    if not 0 < len(name) <= MAX_NICKNAME:
        raise InputError(
            t("Choose a nickname of 1 to {limit} letters, digits or signs.", limit=MAX_NICKNAME)
        )
    return name


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
