"""`cuetalk wizard`."""

import sys
from typing import Annotated

from typer import Option

from chatbot.authoring.demo_files import editable_game
from chatbot.authoring.interview import Interview
from chatbot.authoring.wizard import Wizard
from chatbot.cli.options import OwnGameOption, PlainOption, SeedOption
from chatbot.cli.process import in_terminal
from chatbot.frontends.jsonl import interview as json_interview
from chatbot.frontends.plain import interview as plain_interview
from chatbot.frontends.plain.wizard import PlainWizard
from dialogues.errors import InputError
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
    ask: Annotated[
        bool, Option("--ask", help="Answer her questions about where she is least sure.")
    ] = False,
    jsonl: Annotated[bool, Option("--jsonl", help="With --ask: as JSON lines.")] = False,
    source: Annotated[Source, Option(help="Who plays the character.")] = "human",
    seed: SeedOption = 0,
    plain: PlainOption = False,
) -> None:
    """Play a character by choosing its acts. It learns from each dialogue as soon as it ends."""
    if (jsonl and not ask) or (human and ask):
        raise InputError("--jsonl goes only with --ask, and --human only without it.")
    game = editable_game(game_name)
    scene = scene or min(game.file.scenes, key=lambda one: len(own_demonstrations(game, one)))
    on_screen = not plain and in_terminal()
    if ask:
        _interview(Interview(game, scene, source, seed), jsonl, on_screen)
    elif on_screen:
        from chatbot.frontends.tui.authoring.wizard import WizardApp

        WizardApp(Wizard(game, scene, human, source, seed)).run_to_end()
    else:
        driver = Wizard(game, scene, human, source, seed)
        PlainWizard(driver, interactive=sys.stdin.isatty()).run(sys.stdin)


def _interview(interview: Interview, jsonl: bool, on_screen: bool) -> None:
    with interview:
        if jsonl:
            json_interview.run_interview(interview, sys.stdin.buffer, sys.stdout)
        elif on_screen:
            from chatbot.frontends.tui.authoring.interview import InterviewApp

            InterviewApp(interview).run_to_end()
        else:
            plain_interview.run_interview(interview, sys.stdin, interactive=sys.stdin.isatty())
    # Printed after the model is saved, so that a program can load it at once.
    if jsonl and not interview.question:
        print('{"done": true}', flush=True)
