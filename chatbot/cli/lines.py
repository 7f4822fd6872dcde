"""`cuetalk lines`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from chatbot.authoring.voice_sheet import write_voice_sheet
from chatbot.cli.options import GameOption, LanguageOption, VenuesOption
from chatbot.engine.loaded_game import LoadedGame
from dialogues.game.loading import Game, game_folder

_OUT = Path("lines.csv")


def lines(
    game: GameOption = None,
    language: LanguageOption = None,
    venues: VenuesOption = None,
    out: Annotated[Path, Option(help="The CSV file. Columns that you added to it stay.")] = _OUT,
) -> None:
    """Write every line that a character can say, with its key, as a sheet for voice recording."""
    loaded = LoadedGame(Game(game_folder(game), language), venues=venues or ())
    rows: dict[tuple[str, str], dict[str, str]] = {}
    for scene in map(loaded.scene, loaded.scene_ids):
        for wording in scene.speech.wordings():
            # Two characters may share a neutral wording, and each needs a recording of it.
            row = rows.setdefault(
                (scene.setting.character, wording.key),
                {
                    "key": wording.key,
                    "speaker": scene.character.name,
                    "scenes": "",
                    "tags": " ".join(sorted(wording.tags)),
                    "text": wording.text,
                },
            )
            row["scenes"] = " ".join(dict.fromkeys([*row["scenes"].split(), scene.id]))
    stale = write_voice_sheet(out, list(rows.values()))
    print(f"Wrote {len(rows):,} lines to {out}.")
    if stale:
        print(f"Rows kept for your own columns, though no scene says them any more: {stale:,}.")
