"""`cuetalk import`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from chatbot.authoring.additions import editable_game, import_files
from chatbot.frontends.plain.console import show
from dialogues.errors import InputError, InputErrors
from dialogues.files.problems import listed
from dialogues.transcripts.transcript import Source

OwnGameOption = Annotated[
    str | None,
    Option("--game", metavar="DIR", help="Your game's folder. Default: the current folder."),
]


def import_dialogues(
    paths: Annotated[
        list[Path],
        Argument(help="CSV, `Name: text {act}` in a .txt, or JSON Lines.", metavar="FILE..."),
    ],
    game_name: OwnGameOption = None,
    scene: Annotated[
        str, Option(metavar="ID", help="Import only this scene. It serves where none is named.")
    ] = "",
    source: Annotated[
        Source | None, Option(help="Who wrote them. Default: what the file says, or human.")
    ] = None,
) -> None:
    """Add existing dialogues to a game's demonstrations: all of them, or none."""
    game = editable_game(game_name)
    if scene:
        game.scene(scene)
    try:
        results = import_files(game, paths, scene, source)
    except InputErrors as error:
        raise InputError(f"{listed(error)}\nNothing was imported.") from None
    for scene_id, added, known, path in results:
        where = f" to {path}" if path else ""
        show(f"Scene {scene_id}: {added} added{where}, {known} already there.")
    if any(result.added for result in results):
        show(f"Run `cuetalk train --game {game.folder}` to learn from them.")
