"""The append-only journal of teaching, and the checkpoints that save replaying all of it."""

import io
import json
import os
import zipfile
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError

from chatbot.store.events import EVENT, JournalEntry, JournalEvent, LearnerId, Withdrawal
from chatbot.store.profile import Profile

CHECKPOINTS_KEPT = 3
_PAGE = 1_000
_LEARNER = "game = ? AND track = ? AND character = ?"
_LIVE = "id NOT IN withdrawn"


class Checkpoint(NamedTuple):
    upto: int
    models: dict[str, str]
    """The fingerprint of each scene's model, as it was when the entries were learned."""
    arrays: dict[str, NDArray]


class Journal:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._withdrawn = {row[0] for row in profile.rows("SELECT id FROM withdrawn")}
        count = f"SELECT count(*) FROM events WHERE kind = 'cue' AND {_LIVE}"
        self.cues: int = profile.rows(count)[0][0]
        self.head: int = profile.rows("SELECT coalesce(max(id), 0) FROM events")[0][0]

    def append(self, learner_id: LearnerId, event: JournalEvent) -> JournalEntry:
        with self.profile.transaction(flush=event.kind != "turn"):
            entry = self._insert(learner_id, event)
        self.head = entry.id
        self.cues += event.kind == "cue"
        return entry

    def withdraw(self, entry: JournalEntry, restores: bool = False) -> None:
        """Take an entry back, or put it back. Either way the journal only grows."""
        if restores != (entry.id in self._withdrawn):
            return
        withdrawal = Withdrawal(scene=entry.event.scene, target=entry.id, restores=restores)
        stale = f"DELETE FROM checkpoints WHERE {_LEARNER} AND upto >= ?"
        with self.profile.transaction(flush=True):
            head = self._insert(entry.learner_id, withdrawal).id
            if restores:
                self.profile.run("DELETE FROM withdrawn WHERE id = ?", entry.id)
            else:
                self.profile.run("INSERT INTO withdrawn VALUES (?)", entry.id)
            self.profile.run(stale, *entry.learner_id, entry.id)
        self.head = head
        self._withdrawn ^= {entry.id}
        if entry.event.kind == "cue":
            self.cues += 1 if restores else -1

    def has_cue(self, learner_id: LearnerId, scene: str) -> bool:
        """Whether a cue that was given in this scene stands."""
        cues = f"SELECT 1 FROM events WHERE kind = 'cue' AND {_LEARNER} AND {_LIVE}"
        sql = f"{cues} AND json_extract(body, '$.scene') = ? LIMIT 1"
        return bool(self.cues and self.profile.rows(sql, *learner_id, scene))

    def standing(self, cues: Sequence[tuple[int, float]]) -> float:
        """ψ of the last of these cues that has not been taken back."""
        return next((psi for cue, psi in reversed(cues) if cue not in self._withdrawn), 0.0)

    def entries(self, learner_id: LearnerId, after: int = 0) -> Iterator[JournalEntry]:
        """What a learner has to learn from, oldest first."""
        where = f"{_LEARNER} AND id > ? AND kind != 'withdrawal' AND {_LIVE}"
        while page := self._select(f"{where} ORDER BY id LIMIT {_PAGE}", *learner_id, after):
            yield from page
            after = page[-1].id

    def history(self, learner_id: LearnerId) -> Iterator[tuple[JournalEntry, bool]]:
        """Every entry but the withdrawals, oldest first, and whether it stands."""
        where = f"{_LEARNER} AND kind != 'withdrawal' ORDER BY id"
        for entry in self._select(where, *learner_id):
            yield entry, entry.id not in self._withdrawn

    def uids(self, learner_id: LearnerId) -> dict[int, str]:
        """Each entry's random id. An old profile has none until it is opened for writing."""
        sql = f"SELECT id, uid FROM events JOIN uids USING (id) WHERE {_LEARNER}"
        return dict(self.profile.rows(sql, *learner_id))

    def last_id(self) -> int:
        """It grows with each entry, and so with each undo too."""
        return self.profile.rows("SELECT coalesce(max(id), 0) FROM events")[0][0]

    def last_cue_id(self) -> int:
        """It grows whenever a cue may have been given, taken back or put back."""
        sql = "SELECT coalesce(max(id), 0) FROM events WHERE kind IN ('cue', 'withdrawal')"
        return self.profile.rows(sql)[0][0]

    def latest(
        self, game: str, track: str, kinds: Sequence[str], limit: int, before: int | None = None
    ) -> list[JournalEntry]:
        """The newest standing entries of some kinds, for all of a game's characters."""
        where = (
            f"kind = ? AND game = ? AND track = ? AND id < ? AND {_LIVE} ORDER BY id DESC LIMIT ?"
        )
        bound = before or self.head + 1
        found = [e for kind in kinds for e in self._select(where, kind, game, track, bound, limit)]
        return sorted(found, key=lambda entry: -entry.id)[:limit]

    def endings(self, learner_id: LearnerId) -> list[bool]:
        """Whether each dialogue taught from blank succeeded."""
        sql = f"""SELECT json_extract(body, '$.success') FROM events WHERE {_LEARNER}
            AND kind IN ('turn', 'verdict') AND json_extract(body, '$.following') IS NULL
            AND {_LIVE} ORDER BY id"""
        return [bool(row[0]) for row in self.profile.rows(sql, *learner_id) if row[0] is not None]

    def learner_ids(self) -> list[LearnerId]:
        rows = self.profile.rows("SELECT DISTINCT game, track, character FROM events")
        return [LearnerId(*row) for row in rows]

    def save_checkpoint(self, learner_id: LearnerId, checkpoint: Checkpoint) -> None:
        packed = io.BytesIO()
        np.savez(packed, **checkpoint.arrays)  # type: ignore[arg-type]
        row = (*learner_id, checkpoint.upto, json.dumps(checkpoint.models), packed.getvalue())
        newest = f"SELECT upto FROM checkpoints WHERE {_LEARNER} ORDER BY upto DESC LIMIT ?"
        prune = f"DELETE FROM checkpoints WHERE {_LEARNER} AND upto NOT IN ({newest})"
        with self.profile.transaction():
            self.profile.run("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?, ?)", *row)
            self.profile.run(prune, *learner_id, *learner_id, CHECKPOINTS_KEPT)

    def checkpoint(self, learner_id: LearnerId) -> Checkpoint | None:
        """The newest one. A damaged one is passed over: the journal can make it again."""
        sql = f"SELECT upto, models, arrays FROM checkpoints WHERE {_LEARNER} ORDER BY upto DESC"
        for upto, models, arrays in self.profile.rows(f"{sql} LIMIT 1", *learner_id):
            try:
                return Checkpoint(upto, json.loads(models), dict(np.load(io.BytesIO(arrays))))
            except (ValueError, EOFError, OSError, zipfile.BadZipFile):
                break
        return None

    def _insert(self, learner_id: LearnerId, event: JournalEvent) -> JournalEntry:
        sql = "INSERT INTO events (game, track, character, kind, body) VALUES (?, ?, ?, ?, ?)"
        inserted = self.profile.run(sql, *learner_id, event.kind, event.model_dump_json())
        self.profile.run("INSERT INTO uids VALUES (?, ?)", inserted.lastrowid, os.urandom(10).hex())
        return JournalEntry(inserted.lastrowid or 0, learner_id, event)

    def _select(self, where: str, *values: object) -> list[JournalEntry]:
        sql = f"SELECT id, game, track, character, body FROM events WHERE {where}"
        try:
            rows = self.profile.rows(sql, *values)
            return [
                JournalEntry(row[0], LearnerId(*row[1:4]), EVENT.validate_json(row[4]))
                for row in rows
            ]
        except ValidationError:
            raise self.profile.damaged("a lesson cannot be read") from None
