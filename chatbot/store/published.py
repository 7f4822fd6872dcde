"""taught.lessons.json: the lessons in a model folder, which others load with --model.

Each published event has a mark, which is its random id in the profile that it came from. Copies of
a profile share those ids, so a lesson is published once however often it is offered.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from chatbot.store.events import LEARNABLE, JournalEntry, Learnable, TurnTaken, Withdrawal
from chatbot.store.journal import Journal
from dialogues.errors import InputError
from dialogues.files.text import MEGABYTE, read_text
from dialogues.game.loading import Game
from dialogues.game.renames import Renames

FILE_NAME = "taught.lessons.json"
MAX_BYTES = 50 * MEGABYTE
_DIGEST_LENGTH = 16
"""A random id is longer, which tells the two kinds of mark apart."""

MarkedEvent = tuple[str, Learnable]
IdsByDigest = Mapping[tuple[str, str], str]
"""From an event's digest and its `content_of`, the random id that it has now."""


class TaughtCharacter(BaseModel, defer_build=True):
    blank: bool = False
    events: list[Learnable] = []
    marks: list[str] = []
    """One for each event. It is empty where the event's id is not known."""

    @property
    def marked(self) -> list[MarkedEvent]:
        return list(zip(self.marks, self.events, strict=True))

    def extend(self, events: Iterable[MarkedEvent]) -> None:
        for mark, event in events:
            self.marks.append(mark)
            self.events.append(event)


class Published(BaseModel, defer_build=True):
    format: Literal[1, 2] = 2
    game: str
    characters: dict[str, TaughtCharacter] = {}


def read_published(folder: Path | None, game: Game, ids: IdsByDigest | None = None) -> Published:
    """A model folder's lessons, in today's format and under the game's present names."""
    stored = _read(folder, game)
    scenes = {event.scene for taught in stored.characters.values() for event in taught.events}
    renames, characters = Renames(game, scenes), dict[str, TaughtCharacter]()
    for name, old in stored.characters.items():
        events = [renamed_event(event, renames) for event in old.events]
        taught = characters.setdefault(renames.character(name), TaughtCharacter(blank=old.blank))
        marks = _migrated_marks(old, events != old.events, ids or {})
        taught.extend(zip(marks, events, strict=True))
    return Published(game=stored.game, characters=characters)


def _read(folder: Path | None, game: Game) -> Published:
    names = [FILE_NAME, *(f"{scene}.json" for scene in game.file.scenes)]
    if folder and not any((folder / name).exists() for name in names):
        message = f"There is no model of the game {game.file.id!r} here."
        raise InputError(f"{message} `cuetalk train --out DIR` makes one.", folder)
    if not folder or not (path := folder / FILE_NAME).exists():
        return Published(game=game.file.id)
    try:
        published = Published.model_validate_json(read_text(path, MAX_BYTES))
    except ValidationError:
        raise InputError("These lessons are damaged, or from a newer cuetalk.", path) from None
    if published.game != game.file.id:
        raise InputError(f"These lessons are for the game {published.game!r}.", path)
    return published


def _migrated_marks(stored: TaughtCharacter, renamed: bool, ids: IdsByDigest) -> list[str]:
    """Release 0.1 wrote no marks, and release 0.2 wrote `digests` in place of random ids."""
    if len(stored.marks) != len(stored.events):
        return [""] * len(stored.events)
    if renamed:  # A digest covers the old names, so it can no longer match.
        return ["" if len(mark) == _DIGEST_LENGTH else mark for mark in stored.marks]
    # If an id is here already, the event with its digest came from another, identical profile.
    present = set(stored.marks)
    new = {key: uid for key, uid in ids.items() if uid not in present}
    return [new.get((mark, content_of(e)), mark) if new else mark for mark, e in stored.marked]


def digests(history: Iterable[tuple[int, Learnable]]) -> Iterator[str]:
    """The marks of release 0.2: a running hash of one learner's events and their journal ids."""
    digest = hashlib.sha256()
    for entry_id, event in history:
        # No typed text goes in: a short line could be guessed back from its digest.
        facts = [getattr(event, name, "") for name in ("situation", "act", "psi", "steps")]
        digest.update(repr([entry_id, event.scene, *facts]).encode())
        yield digest.hexdigest()[:_DIGEST_LENGTH]


def content_of(event: Learnable) -> str:
    """What an event teaches, for comparing. Undo changes a turn's cues, so those are left out."""
    return event.model_dump_json(exclude={"cues", "cues_before", "keywords", "misheard"})


def renamed_event(event: Learnable, renames: Renames) -> Learnable:
    if not renames:
        return event
    return LEARNABLE.validate_python(renames.record(event.model_dump(mode="json"), event.scene))


def standalone_event(journal: Journal, entry: JournalEntry) -> Learnable:
    """An event that can be used without its journal: a turn's cue ids give way to their ψ."""
    event = entry.event
    assert not isinstance(event, Withdrawal)
    if not isinstance(event, TurnTaken):
        return event
    psis = {name: journal.standing(getattr(event, name)) for name in ("cues", "cues_before")}
    return event.model_copy(update={name: [(0, psi)] if psi else [] for name, psi in psis.items()})
