"""A whole profile as one JSON file, to keep or to hand on."""

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from chatbot.store.events import Event, Withdrawal
from chatbot.store.profile import Profile, profile_path
from chatbot.store.visits import Progress, Said
from dialogues.errors import InputError
from dialogues.files.text import MEGABYTE, read_text, write_text

MAX_BYTES = 500 * MEGABYTE
Number = Annotated[int, Field(ge=0, lt=2**53)]


class Archive(BaseModel):
    cuetalk_profile: Literal[1]
    """The format's version."""
    events: list[tuple[Number, str, str, str, Event]]
    """Each entry of the journal: its id, game, track and character, and the event."""
    visits: list[tuple[Number, str, str]]
    lines: list[tuple[Number, Number, Said]]
    progress: list[tuple[str, Progress]]


def export_profile(profile: Profile, path: Path) -> None:
    def rows(columns: str, table: str) -> list[list[object]]:
        found = profile.rows(f"SELECT {columns}, body FROM {table} ORDER BY {columns}")
        return [[*row[:-1], json.loads(row[-1])] for row in found]

    try:
        archive = {
            "cuetalk_profile": 1,
            "events": rows("id, game, track, character", "events"),
            "visits": profile.rows("SELECT id, game, scene FROM visits"),
            "lines": rows("visit, position", "lines"),
            "progress": rows("game", "progress"),
        }
    except ValueError:
        raise profile.damaged("a record cannot be read") from None
    write_text(path, json.dumps(archive, ensure_ascii=False) + "\n")


def import_profile(path: Path, name: str) -> None:
    """Into a new or empty profile: importing never replaces a lesson."""
    profile_path(name)
    try:
        archive = Archive.model_validate_json(read_text(path, MAX_BYTES))
    except ValidationError as invalid:
        error = invalid.errors()[0]
        cause = f"{'.'.join(map(str, error['loc']))} {error['msg']}".strip()
        raise InputError(f"This is not a whole profile export ({cause}).", path) from None
    keys = ([e[0] for e in archive.events], [v[0] for v in archive.visits])
    withdrawals = {e.target: e.restores for *_, e in archive.events if isinstance(e, Withdrawal)}
    resumed = {progress.visit for _, progress in archive.progress if progress.visit}
    dangling = set(withdrawals) - set(keys[0]) or resumed - set(keys[1])
    if dangling or any(len(set(ids) - {0}) < len(ids) for ids in keys):
        raise InputError("This profile export is damaged: its ids are wrong.", path)
    with Profile(name) as profile, profile.transaction(flush=True):
        if profile.rows("SELECT 1 FROM events UNION ALL SELECT 1 FROM visits LIMIT 1"):
            raise InputError(f"The profile {name!r} already exists. Import under another name.")
        events = ((*head, event.kind, event.model_dump_json()) for *head, event in archive.events)
        profile.run_each("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", events)
        withdrawn = ((target,) for target, restored in withdrawals.items() if not restored)
        profile.run_each("INSERT INTO withdrawn VALUES (?)", withdrawn)
        profile.run_each("INSERT INTO visits VALUES (?, ?, ?)", archive.visits)
        lines = ((*at, said.model_dump_json(exclude_defaults=True)) for *at, said in archive.lines)
        profile.run_each("INSERT OR REPLACE INTO lines VALUES (?, ?, ?)", lines)
        progress = ((game, body.model_dump_json()) for game, body in archive.progress)
        profile.run_each("INSERT OR REPLACE INTO progress VALUES (?, ?)", progress)
