"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

GameOption = Annotated[
    str | None,
    Option("--game", metavar="DIR", help="A game's folder, or `towninfo`. Default: the mission."),
]
OwnGameOption = Annotated[
    str | None,
    Option("--game", metavar="DIR", help="Your game's folder. Default: the current folder."),
]
SceneOption = Annotated[str | None, Option("--scene", metavar="ID", help="One scene, by its id.")]
LanguageOption = Annotated[
    str | None, Option("--lang", metavar="CODE", help="The language, such as en or fr.")
]
ModelOption = Annotated[
    Path | None,
    Option("--model", metavar="DIR", help="A model from `train --out` or `profile publish`."),
]
ProfileOption = Annotated[
    str, Option("--profile", metavar="NAME", help="Whose progress and lessons to use.")
]
SeedOption = Annotated[int, Option("--seed", metavar="N", min=0, help="The random seed.")]
JsonOption = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
VenuesOption = Annotated[
    list[Path] | None,
    Option("--venues", metavar="FILE", help="TownInfo: your own venues, as CSV or JSON."),
]
PlainOption = Annotated[bool, Option("--plain", help="Line by line, for screen readers and pipes.")]
