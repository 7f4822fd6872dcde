"""`cuetalk play` and `cuetalk teach`."""

import sys
from dataclasses import replace
from typing import Annotated, Literal

from typer import Option

from chatbot.cli.options import (
    GameOption,
    LanguageOption,
    ModelOption,
    ProfileOption,
    SceneOption,
    SeedOption,
    VenuesOption,
)
from chatbot.engine.world import Options, World
from chatbot.store.profile import Profile
from chatbot.store.visits import Visits
from dialogues.errors import InputError
from dialogues.game.loading import Game, game_folder
from dialogues.wording.interface import t

Frozen = Annotated[bool, Option("--frozen", help="Learn nothing.")]
Plain = Annotated[bool, Option("--plain", help="Line by line, for screen readers and pipes.")]
Jsonl = Annotated[bool, Option("--jsonl", help="JSON lines in and out, for engines and scripts.")]


def play(
    game: GameOption = None,
    scene: SceneOption = None,
    language: LanguageOption = None,
    profile: ProfileOption = "default",
    model: ModelOption = None,
    venues: VenuesOption = None,
    frozen: Frozen = False,
    seed: SeedOption = 0,
    plain: Plain = False,
    jsonl: Jsonl = False,
) -> None:
    """Play a game. Your progress and what the characters learn are kept in the profile."""
    options = Options(model, tuple(venues or ()), seed, frozen)
    _start(game, scene, language, profile, options, _front_end(plain, jsonl))


def teach(
    game: GameOption = None,
    scene: SceneOption = None,
    language: LanguageOption = None,
    profile: ProfileOption = "default",
    model: ModelOption = None,
    venues: VenuesOption = None,
    frozen: Frozen = False,
    seed: SeedOption = 0,
    plain: Plain = False,
    jsonl: Jsonl = False,
    blank: Annotated[
        bool, Option("--blank", help="Start with no demonstrations. Other lessons are kept apart.")
    ] = False,
    learner: Annotated[
        Literal["default", "paper"], Option(help="`paper` is KTD-Q with Bonus-Greedy and Eq. 1.")
    ] = "default",
) -> None:
    """Teach a character with cues and corrections, and see why it acts as it does."""
    options = Options(model, tuple(venues or ()), seed, frozen, blank, learner=learner, guard=False)
    options = replace(options, explore=blank and not frozen)
    _start(game, scene, language, profile, options, _front_end(plain, jsonl))


def _front_end(plain: bool, jsonl: bool) -> str:
    if plain and jsonl:
        raise InputError("Choose one of --plain and --jsonl.")
    in_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return "jsonl" if jsonl else "app" if in_terminal and not plain else "plain"


def _start(
    game_name: str | None,
    scene: str | None,
    language: str | None,
    profile_name: str,
    options: Options,
    front_end: str,
) -> None:
    game = Game(game_folder(game_name), language)
    if scene is not None:
        game.setting(scene)
    teaching = not options.guard
    # An engine may run many frozen characters at once, and they have nothing to save.
    shared = options.frozen and front_end == "jsonl"
    with Profile.snapshot(profile_name) if shared else Profile(profile_name) as profile:
        chosen = Visits(profile, game.file.id).progress().language
        if front_end != "jsonl" and not language and chosen in game.languages[1:]:
            game = Game(game.folder, chosen)
        world = World(game, profile, options)
        if front_end == "app":
            from chatbot.frontends.tui.launch import launch

            launch(world, scene, teaching)
        elif front_end == "jsonl":
            from chatbot.frontends.jsonl.server import serve

            serve(world.talk(scene or game.file.scenes[0]), sys.stdin.buffer, sys.stdout)
        else:
            _line_by_line(world, scene, teaching)


def _line_by_line(world: World, scene: str | None, teaching: bool) -> None:
    from chatbot.frontends.plain.play import PlayConsole
    from chatbot.frontends.plain.teach import TeachConsole

    file = world.game.file
    first = scene or (file.featured or file.scenes)[0]
    console = TeachConsole(world.talk(first)) if teaching else PlayConsole(world, scene)
    world.prepare(console.talk.stage)
    if not world.encoder and file.kind == "story":
        world.note(t("Playing on word features alone. `cuetalk setup` improves understanding."))
    console.run(sys.stdin)
