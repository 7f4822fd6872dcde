"""`cuetalk check`."""

from typing import Annotated

from typer import Argument, Exit, Option

from chatbot.authoring.checks.game import check_game
from chatbot.authoring.plurals import count_of
from dialogues.game.loading import game_folder


def check(
    folder: Annotated[
        str, Argument(help="A game's folder, `mission` or `towninfo`.", metavar="DIR")
    ] = ".",
    strict: Annotated[bool, Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Report every problem in a game, each at file:line with its remedy."""
    findings = check_game(game_folder(folder))
    for line in findings.lines():
        print(line)
    counts = {"error": len(findings.errors), "warning": len(findings.warnings)}
    found = [count_of(count, kind) for kind, count in counts.items() if count]
    print(f"Found {' and '.join(found) or 'no problems'}.")
    raise Exit(1 if findings.errors or (strict and findings.warnings) else 0)
