"""Taught characters as part of a model folder, for others to load with --model."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from chatbot.store.events import JournalEntry, Learnable, TurnTaken, Withdrawal
from chatbot.store.journal import Journal
from dialogues.errors import InputError
from dialogues.files.text import MEGABYTE, read_text
from dialogues.game.loading import Game

FILE_NAME = "taught.lessons.json"
MAX_BYTES = 50 * MEGABYTE
DIGEST_LENGTH = 16
"""Of the marks that release 0.2 wrote. The random ids that now serve as marks are longer."""


class TaughtCharacter(BaseModel, defer_build=True):
    blank: bool = False
    events: list[Learnable] = []
    marks: list[str] = []
    """Each event's id in its profile, so that it is published once. Release 0.1 wrote none."""


class Published(BaseModel, defer_build=True):
    format: Literal[1, 2] = 2
    game: str
    characters: dict[str, TaughtCharacter] = {}


def read_published(folder: Path | None, game: Game) -> Published:
    """The lessons in a model folder, which must hold something for this game."""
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


def portable(journal: Journal, entry: JournalEntry) -> Learnable:
    """An event that stands without its journal: a turn's cues become their ψ."""
    event = entry.event
    assert not isinstance(event, Withdrawal)
    if not isinstance(event, TurnTaken):
        return event
    psis = {name: journal.standing(getattr(event, name)) for name in ("cues", "cues_before")}
    return event.model_copy(update={name: [(0, psi)] if psi else [] for name, psi in psis.items()})
