"""A conversation as one string, for a game's own save file.

It is compressed JSON, so that its checksum shows any damage, and so that no engine's own JSON
library can turn its whole numbers into fractions on the way.
"""

import base64
import zlib
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from chatbot.engine.conversation import Conversation
from chatbot.engine.dialogue import MAX_LINES, Dialogue
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.player import Player
from chatbot.store.visits import Facts, Said
from dialogues.errors import InputError
from dialogues.files.text import MEGABYTE
from dialogues.game.renames import Renames
from dialogues.wording.rotation import Rotation

FORMAT = 1
MAX_BYTES = 20 * MEGABYTE
_PREFIX = "cuetalk:"
Count = Annotated[int, Field(ge=0, lt=2**53)]


class Saved(BaseModel, defer_build=True):
    format: Literal[1]
    game: str
    scene: str
    language: str
    lines: Annotated[list[Said], Field(min_length=1, max_length=MAX_LINES)]
    ids: list[Count]
    last_id: Count
    set_lately: Facts
    seed: int
    wordings: dict[str, Count]


def saved_text(talk: Conversation) -> str:
    if not talk.lines[0].given:
        raise InputError(f"A conversation of more than {MAX_LINES:,} lines cannot be saved.")
    saved = Saved(
        format=1,
        game=talk.game.id,
        scene=talk.scene.id,
        language=talk.scene.language,
        lines=[line.stored() for line in talk.lines],
        ids=[line.id for line in talk.lines],
        last_id=talk.last_id,
        set_lately=talk.set_lately,
        seed=talk.rotation.seed,
        wordings=talk.rotation.uses,
    )
    return _as_text(zlib.compress(saved.model_dump_json(exclude_defaults=True).encode()))


def _as_text(packed: bytes) -> str:
    return f"{_PREFIX}{FORMAT}:{base64.b64encode(packed).decode()}"


def read_saved(text: object) -> Saved:
    try:
        if not (isinstance(text, str) and text.startswith(_PREFIX)):
            raise ValueError(text)
        version, _, body = text.removeprefix(_PREFIX).partition(":")
        if int(version) > FORMAT:
            raise InputError("This saved conversation is from a newer cuetalk. Upgrade to load it.")
        packed, unpacker = base64.b64decode(body), zlib.decompressobj()
        unpacked = unpacker.decompress(packed, MAX_BYTES)
        if text != _as_text(packed) or not unpacker.eof or unpacker.unused_data:
            raise ValueError(text)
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
        if renames := Renames(game.files(), [saved.scene]):
            lines = [
                renames.record(line.model_dump(mode="json"), saved.scene) for line in saved.lines
            ]
            changes = {"scene": renames.scene(saved.scene), "lines": [Said(**one) for one in lines]}
            saved = saved.model_copy(update=changes)
        trial = Dialogue(game.scene(saved.scene, saved.language))
        trial.retrace(saved.lines)
    except InputError as error:
        raise InputError(f"This saved conversation no longer fits the game. {error}") from None
    return saved


def resumed(saved: Saved, player: Player) -> Conversation:
    """`saved` must have been `fitted`."""
    with player.profile.transaction():
        visit = player.visits.begin(saved.scene)
        player.visits.add(visit, 0, saved.lines)
    rotation = Rotation(saved.seed, saved.wordings)
    talk = Conversation(player, saved.scene, saved.language, visit, rotation=rotation)
    talk.restore_facts(saved.set_lately)
    for line, line_id in zip(talk.lines, saved.ids, strict=False):
        line.id = line_id
    talk.last_id = saved.last_id
    return talk
