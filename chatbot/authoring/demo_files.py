"""Adding demonstrations to a game. They go in files of their own, never in the author's."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dialogues.errors import InputError
from dialogues.files.text import rewritten
from dialogues.files.writing import locked, write_all
from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.demonstrations import (
    Demonstration,
    demonstrations_in,
    own_demonstrations,
)
from dialogues.transcripts.finding import require_file_fits, require_room
from dialogues.transcripts.notation import format_entry, format_notation
from dialogues.transcripts.transcript import Transcript
from learning.offline.models import SceneModel, own_model_path


def editable_game(name: str | None) -> Game:
    """The game that `--game` names, or else the one in the current folder."""
    game = Game(game_folder(name or ("." if Path("game.yaml").is_file() else None)))
    if game.shipped:
        raise InputError(
            "A shipped game cannot be changed. Name your own with --game DIR: `cuetalk new DIR` "
            f"makes one, or copy {game.folder}."
        )
    if game.file.kind != "story":
        raise InputError("This game does not learn from demonstrations.", game.folder)
    return game


def fresh_model(game: Game, scene_id: str) -> SceneModel | None:
    """The scene's stored model, unless it is missing or its demonstrations have changed."""
    with suppress(InputError):
        model = SceneModel.load(own_model_path(game, scene_id))
        if model.is_fresh(game, scene_id):
            return model
    return None


def append(game: Game, origin: str, by_scene: dict[str, list[Transcript]]) -> dict[str, Path]:
    """Add dialogues to each scene's demos/ID.ORIGIN.txt: all of them, or none."""
    paths = {scene: game.path(f"demos/{scene}.{origin}.txt") for scene in by_scene}
    contents = {}
    with locked(game.folder):
        for scene, path in paths.items():
            text = "\n".join(format_notation(one, game.cast) for one in by_scene[scene])
            if path.exists() and path.stat().st_size:
                text = f"\n{text}"
            require_room(game, scene, len(text.encode()))
            contents[path] = rewritten(path, {}, text)
        write_all(contents)
    return paths


class SceneImport(NamedTuple):
    scene: str
    added: int
    found: list[Demonstration]
    """Every dialogue that the files hold for the scene, new or not."""
    path: Path | None


def import_files(
    game: Game, paths: Sequence[Path], scene_id: str = "", source: str | None = None
) -> list[SceneImport]:
    """Add the dialogues that the game lacks. The caller holds the game's lock, or has a `Draft`.

    A dialogue that stands twice in a file is kept twice, however often the file is imported.
    """
    in_game: dict[str, Counter[str]] = {}
    new: dict[str, list[Transcript]] = {}
    found: dict[str, list[Demonstration]] = {}
    for path in paths:
        require_file_fits(path, game, scene_id)
        by_scene = demonstrations_in(path, game, scene_id)
        if scene_id and scene_id not in by_scene:
            raise InputError(f"This file has no dialogue of scene {scene_id}.", path)
        for scene in [scene_id] if scene_id else by_scene:
            if scene not in in_game:
                in_game[scene] = Counter(map(_content, own_demonstrations(game, scene)))
            in_file: Counter[str] = Counter()
            for one in by_scene[scene]:
                in_file[content := _content(one)] += 1
                if in_file[content] > in_game[scene][content]:
                    one.transcript.source = source or one.transcript.source
                    new.setdefault(scene, []).append(one.transcript)
            in_game[scene] |= in_file
            found.setdefault(scene, []).extend(by_scene[scene])
    written = append(game, "imported", new)
    return [SceneImport(s, len(new.get(s, ())), found[s], written.get(s)) for s in found]


def _content(demonstration: Demonstration) -> str:
    """A dialogue's lines and facts, for comparing. Its name and source are left out."""
    return "\n".join(format_entry(entry, ("", "")) for entry in demonstration.transcript.entries)
