"""`cuetalk new`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from chatbot.authoring.starter import write_starter
from chatbot.frontends.plain.printing import show


def new(folder: Annotated[Path, Argument(help="A new or empty folder.", metavar="DIR")]) -> None:
    """Write a small, commented game that plays as it stands."""
    scene = write_starter(folder).file.scenes[0]
    name = f'"{folder}"' if " " in str(folder) else folder
    steps = {
        f"play --game {name}": "play it",
        f"wizard --game {name}": "show a character how to behave",
        f"check {name}": "find every problem",
        f"replay {name}": "run its tests",
    }
    width = max(map(len, steps))
    show(f"Wrote a game in {folder}. Edit {folder / 'scenes' / scene}.yaml to make it yours.")
    show(*(f"  cuetalk {step:{width}}  {purpose}" for step, purpose in steps.items()))
