"""A new game, from the template."""

import json
import re
import secrets
from pathlib import Path

from chatbot.authoring.schemas import TEMPLATE
from dialogues.errors import InputError
from dialogues.files.text import read_text, write_text
from dialogues.game.loading import Game
from learning.offline.models import own_model_path
from learning.offline.training import train_scene


def write_starter(folder: Path) -> Game:
    """The game comes trained, with an id of its own so that no two games share a save."""
    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise InputError("There is something here already. Name a new or empty folder.", folder)
    name = re.sub(r"[^\w-]+", "-", folder.resolve().name.lower()).strip("-")[:56] or "my-game"
    name += f"-{secrets.token_hex(3)}"
    quoted = name if name[0].isalpha() else json.dumps(name, ensure_ascii=False)
    for source in sorted(TEMPLATE.rglob("*.*")):
        text = read_text(source).replace("\nid: my-game\n", f"\nid: {quoted}\n")
        write_text(folder / source.relative_to(TEMPLATE), text)
    game = Game(folder)
    for scene_id in game.file.scenes:
        train_scene(game, scene_id).save(own_model_path(game, scene_id))
    return game
