"""Inputs that several benchmarks share."""

import shutil
from pathlib import Path

from dialogues.game.loading import Game, game_folder

LINES = Path(__file__).parent / "lines"


def mission_times(copies: int, folder: Path) -> Path:
    """The mission with each scene, its translation and its demonstrations repeated."""
    shutil.copytree(game_folder(None), folder, ignore=shutil.ignore_patterns("replays"))
    scenes = Game(folder).file.scenes
    added = []
    for copy in range(1, copies):
        for scene in scenes:
            added.append(name := f"{scene}-{copy}")
            for path in folder.rglob(f"{scene}.*"):
                text = path.read_text("utf-8").replace(f"@scene {scene}\n", f"@scene {name}\n")
                path.with_stem(name).write_text(text, "utf-8")
    text = (folder / "game.yaml").read_text("utf-8")
    listed = ", ".join([*scenes, *added])
    (folder / "game.yaml").write_text(text.replace(", ".join(scenes), listed), "utf-8")
    return folder
