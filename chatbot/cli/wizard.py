"""`cuetalk wizard`."""

import sys
from typing import Annotated

from typer import Option

from chatbot.authoring.additions import editable_game
from chatbot.authoring.wizard import Wizard
from chatbot.cli.importing import OwnGameOption
from chatbot.cli.options import SeedOption
from chatbot.frontends.plain.wizard import PlainWizard
from dialogues.transcripts.demonstrations import own_demonstrations
from dialogues.transcripts.transcript import Source


def wizard(
    game_name: OwnGameOption = None,
    scene: Annotated[
        str | None, Option(metavar="ID", help="Default: the one with the fewest demonstrations.")
    ] = None,
    human: Annotated[
        bool, Option("--human", help="A second person types the player's lines.")
    ] = False,
    source: Annotated[Source, Option(help="Who plays the character.")] = "human",
    seed: SeedOption = 0,
    plain: Annotated[
        bool, Option("--plain", help="Line by line, for screen readers and pipes.")
    ] = False,
) -> None:
    """Play a character by choosing its acts. It learns from each dialogue as soon as it ends."""
    game = editable_game(game_name)
    scene = scene or min(game.file.scenes, key=lambda one: len(own_demonstrations(game, one)))
    driver = Wizard(game, scene, human, source, seed)
    if plain or not (sys.stdin.isatty() and sys.stdout.isatty()):
        PlainWizard(driver, patient=sys.stdin.isatty()).run(sys.stdin)
    else:
        from chatbot.frontends.tui.wizard import WizardApp

        WizardApp(driver).run_to_end()
