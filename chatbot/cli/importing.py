"""`cuetalk import`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, confirm

from chatbot.authoring.demo_files import editable_game
from chatbot.authoring.examples import NewExample, add_examples
from chatbot.authoring.importing import import_all
from chatbot.cli.options import OwnGameOption
from chatbot.cli.process import in_terminal
from chatbot.frontends.plain.printing import show
from dialogues.errors import InputError
from dialogues.files.problems import listed
from dialogues.transcripts.transcript import Source

SHOWN = 10


def import_dialogues(
    paths: Annotated[
        list[Path],
        Argument(
            help="Sheets (CSV, Excel or OpenDocument) of dialogues (speaker, act), labelled lines "
            "(text, act) or topics (question, answer); or dialogues in a .txt or as JSON Lines.",
            metavar="FILE...",
        ),
    ],
    game_name: OwnGameOption = None,
    scene: Annotated[
        str, Option(metavar="ID", help="Import only this scene. It serves where none is named.")
    ] = "",
    source: Annotated[
        Source | None, Option(help="Who wrote them. Default: what the file says, or human.")
    ] = None,
    examples: Annotated[
        bool | None,
        Option(help="Add the players' lines in the dialogues to the examples. Default: ask."),
    ] = None,
) -> None:
    """Add dialogues, examples or topics to a game: all of them, or none."""
    game = editable_game(game_name)
    if scene:
        game.scene(scene)
    try:
        messages, offered = import_all(game, paths, scene, source, take_lines=bool(examples))
    except InputError as error:
        raise InputError(f"{listed(error)}\nNothing was imported.") from None
    show(*messages)
    if offered and examples is None and _accepted(offered):
        show(*add_examples(game, offered))


def _accepted(offered: list[NewExample]) -> bool:
    show("These lines of the player's are not examples yet:")
    show(*(f"  {one.text} {{{one.act}}}" for one in offered[:SHOWN]))
    if len(offered) > SHOWN:
        show(f"  and {len(offered) - SHOWN} more")
    if in_terminal():
        return confirm("Add them, so that such lines are understood?", default=True)
    show("Import again with --examples to add them.")
    return False
