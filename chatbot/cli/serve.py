"""`cuetalk serve`."""

import json
import sys
from typing import Annotated

import segno
from typer import Option

from chatbot.classroom.classroom import Classroom
from chatbot.cli.options import GameOption, LanguageOption, ModelOption, SeedOption, VenuesOption
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options, configured_language_model
from chatbot.frontends.web.addresses import Addresses, origin_of
from chatbot.frontends.web.server import listening_socket, web_server
from dialogues.game.loading import Game, game_folder

PATIENCE = 0.3
"""No pupil is held up while a game's new examples are encoded."""


def serve(
    game: GameOption = None,
    language: LanguageOption = None,
    model: ModelOption = None,
    venues: VenuesOption = None,
    seed: SeedOption = 0,
    port: Annotated[
        int, Option("--port", metavar="N", min=0, max=65535, help="0 takes a free one.")
    ] = 8642,
    in_class: Annotated[
        bool, Option("--class", help="Let pupils on the local network join with a code.")
    ] = False,
    url: Annotated[
        str | None, Option("--url", metavar="URL", help="The address of a TLS proxy in front.")
    ] = None,
    origins: Annotated[
        list[str] | None, Option("--origin", metavar="URL", help="A site that may call /api.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the addresses as JSON.")] = False,
) -> None:
    """Play in a browser, alone or as a class, and answer game engines over HTTP."""
    public_url = origin_of(url, "--url") if url else ""
    engine_origins = tuple(origin_of(one, "--origin") for one in origins or ())
    loaded = LoadedGame(Game(game_folder(game), language), model, venues or [])
    options = Options(seed, patience=PATIENCE, language_model=configured_language_model())
    networked = in_class and not url  # Behind a proxy, plain HTTP stays on this machine.
    with (
        listening_socket(port, networked) as listening,
        Classroom(loaded, options, in_class) as classroom,
    ):
        addresses = Addresses(listening.getsockname()[1], networked, public_url, engine_origins)
        server = web_server(classroom, addresses)
        (_print_json if as_json else _print_welcome)(classroom, addresses)
        sys.stdout.flush()
        with classroom.preparation:
            server.run([listening])


def _teacher_url(classroom: Classroom, addresses: Addresses) -> str:
    return f"{addresses.local_url}teacher/{classroom.teacher_secret}/"


def _print_json(classroom: Classroom, addresses: Addresses) -> None:
    printed = {
        "url": addresses.pupil_urls[0].removesuffix("/"),
        "teacher_url": _teacher_url(classroom, addresses),
        "key": classroom.engine_key,
    }
    print(json.dumps(printed | ({"code": classroom.join_code} if classroom.in_class else {})))


def _print_welcome(classroom: Classroom, addresses: Addresses) -> None:
    first, *others = addresses.pupil_urls
    print(classroom.game.files().file.title)
    if classroom.in_class:
        segno.make_qr(f"{first}#{classroom.join_code}").terminal(compact=True)
        print(f"Pupils open     {first}", *(f"or              {one}" for one in others), sep="\n")
        print(f"Join code       {classroom.join_code}\n")
        print("Do not show the next two lines to the class. Your page can show the code alone.")
    else:
        print(f"Play at         {first}")
    print(f"Teacher's page  {_teacher_url(classroom, addresses)}")
    print(f"Engines' key    {classroom.engine_key}")
    print("Ctrl+C stops the server. Everything is saved.")
