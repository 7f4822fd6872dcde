"""The changes that the teacher has accepted or declined, and the lessons that they add up to."""

import hashlib
from typing import NamedTuple

from pydantic import ConfigDict, TypeAdapter

from chatbot.classroom.pooling.habits import CuedHabit
from chatbot.classroom.pooling.trials import PooledChange
from chatbot.classroom.records import ClassRecords
from chatbot.store.published import Published, TaughtCharacter, renamed_event
from dialogues.game.loading import Game
from dialogues.game.renames import Renames

_CHANGE = TypeAdapter(PooledChange, config=ConfigDict(defer_build=True))


class TeacherDecision(NamedTuple):
    change: PooledChange
    accepted: bool


def change_id(habit: CuedHabit, direction: int) -> str:
    return _digest(*habit, direction)


class TeacherDecisions:
    def __init__(self, records: ClassRecords) -> None:
        self._records = records
        rows = records.rows("SELECT id, change, accepted FROM pooled_changes ORDER BY rowid")
        self.by_id = {
            key: TeacherDecision(_CHANGE.validate_json(change), bool(accepted))
            for key, change, accepted in rows
        }

    def add(self, change: PooledChange, accepted: bool) -> None:
        key, stored = change_id(change.habit, change.direction), _CHANGE.dump_json(change).decode()
        self._records.rows("INSERT INTO pooled_changes VALUES (?, ?, ?)", key, stored, accepted)
        self.by_id[key] = TeacherDecision(change, accepted)

    def drop(self, key: str) -> None:
        self._records.rows("DELETE FROM pooled_changes WHERE id = ?", key)
        self.by_id.pop(key, None)

    def lessons(self, base: Published, files: Game) -> Published:
        """Those of `base`, then the accepted ones in the order in which each was tried."""
        published = base.model_copy(deep=True)
        for key, (change, accepted) in self.by_id.items():
            if not accepted:
                continue
            renames = Renames(files, {cue.scene for cue in change.cues})
            name = renames.character(change.habit.character)
            taught = published.characters.setdefault(name, TaughtCharacter())
            # `base` may be an earlier download from this same class.
            marks = [_digest(key, place, cue) for place, cue in enumerate(change.cues)]
            if not set(marks) <= set(taught.marks):
                events = (renamed_event(cue, renames) for cue in change.cues)
                taught.extend(zip(marks, events, strict=True))
        return published


def _digest(*parts: object) -> str:
    """As long as a journal's random id, so that it can be a published lesson's mark."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]
