"""Conversations' logs, story progress, and the little else that a profile remembers of a game."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from chatbot.store.log_entries import STORED_ENTRY, FactValues, LogEntry, fields_of, migrated
from chatbot.store.profile import Profile
from dialogues.domain.acts import OTHER


class Progress(BaseModel, defer_build=True):
    scene: str | None = None
    """The story's current scene. None before it begins and after it ends."""
    visit: int | None = None
    """The conversation under way in that scene."""
    found: dict[str, list[str]] = {}
    """The goals told in each scene that has been won."""
    lost: dict[str, list[str]] = {}
    """The same for a scene that was lost, where the story went on."""
    skipped: list[str] = []
    visits_before: int = 0
    """The profile's last visit before this story began."""
    behind: list[str] | None = None
    """The scenes played or branched over. The story's order goes on with the first other one."""
    facts: FactValues = {}
    """The story's facts as they now stand."""
    opening_facts: FactValues = {}
    """As they stood when the current scene began, which is where starting it again goes back to."""
    scene_facts: dict[str, FactValues] = {}
    """Each finished scene's own facts at its end, for its part and its picture."""
    ending: str | None = None
    """The one that a branch chose."""
    finished: bool = False
    language: str | None = None
    """The one last chosen in the app."""


class Visits:
    def __init__(self, profile: Profile, game: str) -> None:
        self._profile, self._game = profile, game

    def begin(self, scene: str) -> int:
        sql = "INSERT INTO visits (game, scene) VALUES (?, ?)"
        return self._profile.run(sql, self._game, scene).lastrowid or 0

    def write(self, visit: int, start: int, entries: Sequence[LogEntry]) -> None:
        """Store a log's entries from an index on, in place of any that were there."""
        self._profile.run("DELETE FROM lines WHERE visit = ? AND position >= ?", visit, start)
        rows = (
            (visit, at, to_json(fields_of(one)).decode()) for at, one in enumerate(entries, start)
        )
        self._profile.run_each("INSERT INTO lines VALUES (?, ?, ?)", rows)

    def log(self, visit: int) -> list[LogEntry]:
        rows = self._profile.rows("SELECT body FROM lines WHERE visit = ? ORDER BY position", visit)
        try:
            return list(migrated(STORED_ENTRY.validate_json(body) for (body,) in rows))
        except ValidationError:
            raise self._profile.damaged("a transcript cannot be read") from None

    def scenes(self) -> dict[int, str]:
        """The scene of every visit, oldest first."""
        sql = "SELECT id, scene FROM visits WHERE game = ? ORDER BY id"
        return dict(self._profile.rows(sql, self._game))

    def of_scene(self, scene: str, limit: int) -> list[int]:
        """The latest visits."""
        sql = "SELECT id FROM visits WHERE game = ? AND scene = ? ORDER BY id DESC LIMIT ?"
        return [visit for (visit,) in self._profile.rows(sql, self._game, scene, limit)]

    def unanswered(self, limit: int) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
        """The latest lines that were not understood, and those frowned at as misunderstood.

        Each comes with its scene.
        """
        missed = """SELECT scene, json_extract(body, '$.text') AS text FROM lines
            JOIN visits ON visits.id = visit WHERE game = ? AND text != ''
            AND (json_extract(body, '$.heard.unsure') OR json_extract(body, '$.heard.acts[0]') = ?)
            ORDER BY visit DESC, position DESC LIMIT ?"""
        misheard = """SELECT json_extract(body, '$.scene'), json_extract(body, '$.misheard') AS text
            FROM events WHERE kind = 'cue' AND game = ? AND text != '' AND id NOT IN withdrawn
            ORDER BY id DESC LIMIT ?"""
        rows = self._profile.rows
        return rows(missed, self._game, OTHER, limit), rows(misheard, self._game, limit)

    def latest(self) -> int:
        return self._profile.rows("SELECT coalesce(max(id), 0) FROM visits")[0][0]

    def spoken(self, after: int, also: int) -> Iterable[tuple[int, str, str, str, str]]:
        """The visit, scene, act, key and text of each character's line, in order.

        They are those of the story's visits `after` one, and of the visit `also`.
        """
        sql = """WITH wanted AS (
                SELECT id, scene FROM visits JOIN lines ON visit = id AND position = 0
                WHERE game = ? AND id > ?
                AND (id = ? OR json_extract(body, '$.outside_story') IS NULL))
            SELECT id, scene, json_extract(body, '$.act') AS act,
                coalesce(json_extract(body, '$.key'), ''), json_extract(body, '$.text')
            FROM wanted JOIN lines ON visit = id WHERE act IS NOT NULL ORDER BY id, position"""
        return self._profile.run(sql, self._game, after, also)

    def heard(self, first: int, also: int) -> list[tuple[str, str, str, list[str]]]:
        """The scene, act, key and tags of the character's lines, each once.

        They are those of the visits from `first` on, and of the visit `also`.
        """
        sql = """SELECT DISTINCT scene, json_extract(body, '$.act') AS act,
                coalesce(json_extract(body, '$.key'), ''), json_extract(body, '$.tags')
            FROM visits CROSS JOIN lines ON visit = id
            WHERE game = ? AND (id >= ? OR id = ?) AND act IS NOT NULL"""
        rows = self._profile.rows(sql, self._game, first, also)
        return [(scene, act, key, json.loads(tags or "[]")) for scene, act, key, tags in rows]

    def progress(self) -> Progress:
        rows = self._profile.rows("SELECT body FROM progress WHERE game = ?", self._game)
        try:
            return Progress.model_validate_json(rows[0][0]) if rows else Progress()
        except ValidationError:
            raise self._profile.damaged("the story's progress cannot be read") from None

    def save_progress(self, progress: Progress) -> None:
        sql = "INSERT OR REPLACE INTO progress VALUES (?, ?)"
        with self._profile.transaction(flush=True):
            self._profile.run(sql, self._game, progress.model_dump_json())

    def recall(self, kind: str) -> dict[str, Any]:
        """The named values of one kind."""
        sql = "SELECT name, body FROM memory WHERE game = ? AND name > ? AND name < ?"
        rows = self._profile.rows(sql, self._game, f"{kind} ", f"{kind}!")
        try:
            return {name[len(kind) + 1 :]: json.loads(body) for name, body in rows}
        except (ValueError, TypeError):
            raise self._profile.damaged("what it remembers cannot be read") from None

    def remember(self, kind: str, values: Mapping[str, object]) -> None:
        rows = ((self._game, f"{kind} {name}", json.dumps(value)) for name, value in values.items())
        with self._profile.transaction():
            self._profile.run_each("INSERT OR REPLACE INTO memory VALUES (?, ?, ?)", rows)
