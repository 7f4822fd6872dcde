"""imports/NAME.json: what each sheet of topics gave when it was last imported."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from chatbot.authoring.draft import Draft
from chatbot.authoring.topic_ids import ImportedTopic, numbered, questions_of, slug
from chatbot.authoring.topic_sheets import NewTopic, TopicScope
from dialogues.errors import InputError
from dialogues.files.text import read_text

_SHEET_KEYS = ("names", "examples", "replies", "brief", "more")


class ImportRecord(BaseModel, defer_build=True):
    format: Literal[1] = 1
    sheet: str
    """The sheet's path, relative to the game's folder."""
    character: str = ""
    """The character of the scene that `--scene` named. Each one has its own record of a sheet."""
    topics: list[ImportedTopic] = []
    removed: list[ImportedTopic] = []
    authored: list[tuple[str, str]] = []
    """The file and id of each topic that the author wrote first. An import never removes it."""


class ImportRecords:
    """`own` is the record of one sheet, and `others` are the rest."""

    def __init__(self, draft: Draft, sheet: Path, character: str, topics: list[NewTopic]) -> None:
        self._draft, self._sheet, self._character = draft, sheet, character
        records = {path.stem: _read(path) for path in sorted(draft.folder.glob("imports/*.json"))}
        place = _relative(sheet, draft.original.folder)
        alike = {name: one for name, one in records.items() if one.character == character}
        found = [name for name, one in alike.items() if one.sheet == place]
        found = found or [name for name, one in alike.items() if self._moved(one, topics)]
        unused = (name for name in numbered(slug(sheet.stem, 50)) if name not in records)
        self._name = found[0] if found else next(unused)
        own = records.pop(self._name, None)
        self.others = list(records.values())
        self.own = own or ImportRecord(
            sheet=place, character=character, topics=self._unrecorded(topics)
        )
        self.own.sheet = place

    def save(self) -> None:
        text = self.own.model_dump_json(indent=1) + "\n"
        self._draft.write(f"imports/{self._name}.json", text.encode())

    def file_stem(self, character: str) -> str:
        return slug(" ".join(("imported", character, self._sheet.stem)), 60)

    def _moved(self, record: ImportRecord, topics: list[NewTopic]) -> bool:
        """Whether the recorded sheet is gone, and this one has its name and most of its topics."""
        old = self._draft.original.folder.resolve() / record.sheet
        named = old.stem.lower() == self._sheet.stem.lower()
        return named and not old.exists() and _mostly_kept(record.topics, topics)

    def _unrecorded(self, topics: list[NewTopic]) -> list[ImportedTopic]:
        """With no record, guess what the sheet last gave from the file that it would write."""
        file, game = f"topics/{self.file_stem(self._character)}.yaml", self._draft.game
        claimed = any(one.file == file for record in self.others for one in record.topics)
        if claimed or file not in game.topic_files:
            return []
        scope = TopicScope(game.document(file).text("character"))
        stored = [
            ImportedTopic(name, scope, file, {k: entry[k] for k in _SHEET_KEYS if k in entry})
            for name, entry in game.document(file).section("topics").items()
            if isinstance(entry, dict)
        ]
        return stored if _mostly_kept(stored, topics) else []


def _mostly_kept(stored: list[ImportedTopic], topics: list[NewTopic]) -> bool:
    entries = [topic.entry() for topic in topics]
    given = {(one, str(entry["replies"])) for entry in entries for one in questions_of(entry)}
    kept = sum(
        any((one, str(old.entry.get("replies"))) in given for one in questions_of(old.entry))
        for old in stored
    )
    return 2 * kept > len(stored)


def _read(path: Path) -> ImportRecord:
    try:
        return ImportRecord.model_validate_json(read_text(path))
    except ValidationError:
        message = "This record of an import is damaged, or from a newer cuetalk. Restore it."
        raise InputError(message, path) from None


def _relative(sheet: Path, folder: Path) -> str:
    with suppress(ValueError):  # Windows has no path from one drive to another.
        return Path(os.path.relpath(sheet.resolve(), folder.resolve())).as_posix()
    return sheet.resolve().as_posix()
