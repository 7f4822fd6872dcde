"""`cuetalk language`."""

from typing import Annotated

from typer import Argument

from chatbot.authoring.checks.text import own_language
from chatbot.authoring.language_starter import NEEDED_FILES, start_pack
from chatbot.authoring.plurals import count_of
from chatbot.cli.options import OwnGameOption
from chatbot.frontends.plain.printing import show
from dialogues.errors import InputError
from dialogues.game.folder import GameFolder
from dialogues.game.loading import game_folder
from dialogues.language_names import fallbacks, language_file


def language(
    code: Annotated[str, Argument(help="Such as es or pt-BR.", metavar="CODE")],
    game_name: OwnGameOption = None,
) -> None:
    """Start a game's own language pack, in languages/CODE. No file is ever overwritten."""
    game = GameFolder(game_folder(game_name or "."))
    if game.shipped:
        raise InputError("This game comes with cuetalk. Copy its folder, and give the copy.")
    folder, written = start_pack(game, code)
    if not written:
        show(f"{folder} already has every file. Nothing was changed.")
        return
    show(f"Wrote {count_of(len(written), 'file')} in {folder}. Each says what it is for.")
    if language_file(code, "replies.yaml").exists():
        show("cuetalk has this language, so write only what you want to add or change.")
    else:
        show("These are needed. Until they are translated, play uses signs in place of English:")
        show(*(f"  {name}" for name in NEEDED_FILES))
        show("Disclosures of harm in this language are missed until care/ has examples.")
    if not any(
        folder.name.lower() in fallbacks(one) for one in (own_language(game), *game.translations)
    ):
        show(f"To play in it, put `language: {code}` in game.yaml, or write translations/{code}/.")
    show("`cuetalk check` lists what is left to do.")
