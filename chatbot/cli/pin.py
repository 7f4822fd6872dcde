"""`cuetalk pin`."""

from typing import Annotated

from typer import Argument

from chatbot.authoring.demo_files import editable_game
from chatbot.authoring.pinning import pin_rule
from chatbot.cli.options import OwnGameOption, SceneOption


def pin(
    number: Annotated[
        int, Argument(metavar="NUMBER", help="A learned rule's number in `cuetalk inspect`.")
    ],
    game_name: OwnGameOption = None,
    scene_id: SceneOption = None,
) -> None:
    """Write a learned rule into its scene's `rules`, so that no training can change it.

    The character goes on doing what it does now. With no --scene, it is of the first scene.
    """
    game = editable_game(game_name)
    scene_id = scene_id or game.file.scenes[0]
    lines = pin_rule(game, scene_id, number)
    print(f"Added to the `rules` of {game.path(game.scene_file(scene_id))}:")
    for line in lines:
        print(f"  - {line}")
    print("The learned rules now have new numbers. `cuetalk inspect` lists them.")
