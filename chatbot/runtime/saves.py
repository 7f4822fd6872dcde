"""A conversation as one string, for a game's own save file.

It is compressed JSON, so that its checksum shows any damage, and so that no engine's own JSON
library can turn its whole numbers into fractions on the way.
"""

import base64
import zlib
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field
from pydantic_core import to_json

from chatbot.engine.conversation import Conversation
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.log import Log
from chatbot.engine.player import Player
from chatbot.engine.views import MAX_LINES
from chatbot.store.log_entries import (
    STORED_ENTRY,
    Count,
    CueGiven,
    FactsSet,
    FactValues,
    LogEntry,
    Move,
    OldLine,
    fields_of,
    migrated,
)
from dialogues.errors import InputError
from dialogues.files.text import MEGABYTE
from dialogues.game.renames import Renames
from dialogues.wording.rotation import Rotation

FORMAT = 2
MAX_BYTES = 20 * MEGABYTE
_PREFIX = "cuetalk:"


class _Header(BaseModel, defer_build=True):
    game: str
    scene: str
    language: str
    last_id: Count
    seed: int
    wordings: dict[str, Count]


class Saved(_Header):
    log: list[LogEntry]


class _Format1(_Header):
    lines: Annotated[list[OldLine], Field(max_length=MAX_LINES)]
    ids: list[Count]
    set_lately: FactValues

    def migrated(self) -> Saved:
        ids = iter(self.ids)
        log = [
            replace(entry, id=next(ids, entry.id)) if isinstance(entry, Move) else entry
            for entry in migrated(self.lines, outside_story=True)
        ]
        header = self.model_dump(include=set(_Header.model_fields))
        return Saved(**header, log=[*log, FactsSet(self.set_lately)])


def saved_text(talk: Conversation) -> str:
    if not talk.lines[0].is_greeting:
        raise InputError(f"A conversation of more than {MAX_LINES:,} lines cannot be saved.")
    header = _Header(
        game=talk.game.id,
        scene=talk.scene.id,
        language=talk.scene.language,
        last_id=talk.last_id,
        seed=talk.rotation.seed,
        wordings=talk.rotation.uses,
    )
    log = [fields_of(kept) for entry in talk.entries() if (kept := _portable(entry))]
    return _as_text(FORMAT, zlib.compress(to_json(header.model_dump() | {"log": log})))


def _portable(entry: LogEntry) -> LogEntry | None:
    """Without what belongs to the profile: the player's words, and the lessons."""
    if isinstance(entry, CueGiven):
        return replace(entry, lesson=0) if entry.noticed else None
    return replace(entry, text="") if isinstance(entry, Move) and entry.heard else entry


def _as_text(version: int, packed: bytes) -> str:
    return f"{_PREFIX}{version}:{base64.b64encode(packed).decode()}"


def read_saved(text: object) -> Saved:
    try:
        if not (isinstance(text, str) and text.startswith(_PREFIX)):
            raise ValueError(text)
        version, _, body = text.removeprefix(_PREFIX).partition(":")
        if int(version) > FORMAT:
            raise InputError("This saved conversation is from a newer cuetalk. Upgrade to load it.")
        packed, unpacker = base64.b64decode(body), zlib.decompressobj()
        unpacked = unpacker.decompress(packed, MAX_BYTES)
        if text != _as_text(int(version), packed) or not unpacker.eof or unpacker.unused_data:
            raise ValueError(text)
        if version == "1":
            return _Format1.model_validate_json(unpacked).migrated()
        return Saved.model_validate_json(unpacked)
    except InputError:
        raise
    except (ValueError, zlib.error):
        message = "This saved conversation is damaged. Load exactly the value that `save` gave."
        raise InputError(message) from None


def fitted(saved: Saved, game: LoadedGame) -> Saved:
    """With the ids that the game has now. One that the game can no longer follow is refused."""
    if saved.game != game.id:
        raise InputError(f"This conversation was saved in the game {saved.game[:64]!r}.")
    try:
        renames = Renames(game.files(), [saved.scene])
        scene, log = renames.scene(saved.scene), saved.log
        if renames:
            records = (renames.record(fields_of(entry), saved.scene) for entry in log)
            log = list(migrated(map(STORED_ENTRY.validate_python, records)))
        log = Log(game.scene(scene, saved.language)).read(log)
    except InputError as error:
        raise InputError(f"This saved conversation no longer fits the game. {error}") from None
    return saved.model_copy(update={"scene": scene, "log": log})


def resumed(saved: Saved, player: Player, language: str | None) -> Conversation:
    """`saved` must have been `fitted`."""
    with player.profile.transaction():
        visit = player.visits.begin(saved.scene)
        player.visits.write(visit, 0, saved.log)
    rotation = Rotation(saved.seed, saved.wordings)
    where = saved.scene, saved.language, visit
    talk = Conversation(player, *where, rotation=rotation, last_id=saved.last_id)
    return talk.reopened(language) if language not in (None, saved.language) else talk
