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
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.engine.scene import Sources
from chatbot.engine.story import Story
from chatbot.store.profile import Profile
from chatbot.store.visits import Visits
from dialogues.errors import InputError
from dialogues.game.loading import Game, game_folder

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
    options = Options(seed, frozen=frozen)
    _start(
        game,
        scene,
        language,
        profile,
        Sources(model, venues or ()),
        options,
        _front_end(plain, jsonl),
    )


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
    options = Options(seed, True, frozen, blank, explore=blank and not frozen, learner=learner)
    _start(
        game,
        scene,
        language,
        profile,
        Sources(model, venues or ()),
        options,
        _front_end(plain, jsonl),
    )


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
    sources: Sources,
    options: Options,
    front_end: str,
) -> None:
    if front_end == "jsonl":
        _for_engines(game_name, scene, language, profile_name, sources, options)
        return
    game = Game(game_folder(game_name), language)
    if scene is not None:
        game.setting(scene)
    with Profile(profile_name) as profile:
        chosen = Visits(profile, game.file.id).progress().language
        if not language and chosen in game.languages[1:]:
            game = Game(game.folder, chosen)
        options = replace(options, waits=front_end != "app")
        player = Player(LoadedGame(game, *sources), profile, options)
        if front_end == "app":
            from chatbot.frontends.tui.launch import launch

            launch(player, scene)
        else:
            _line_by_line(player, scene)


def _for_engines(
    game: str | None,
    scene: str | None,
    language: str | None,
    profile: str,
    sources: Sources,
    options: Options,
) -> None:
    from chatbot.frontends.jsonl.server import serve
    from chatbot.runtime import Runtime

    with Runtime(
        game,
        lang=language,
        profile=profile,
        model=sources.model,
        venues=sources.venues,
        seed=options.seed,
        frozen=options.frozen,
        options=options,
    ) as runtime:
        first = runtime.game.scene_ids[0] if scene is None else scene
        serve(runtime, first, sys.stdin.buffer, sys.stdout)


def _line_by_line(player: Player, scene: str | None) -> None:
    from chatbot.frontends.plain.play import PlayConsole
    from chatbot.frontends.plain.teach import TeachConsole

    story = Story(player)
    file = story.files.file
    first = scene or (file.featured or file.scenes)[0]
    console = TeachConsole(story, first) if player.options.teaching else PlayConsole(story, scene)
    console.session.talk.listener()
    if player.game.kind.uses_encoder and not player.game.encoder():
        player.game.note(
            console.session.talk.t(
                "Playing on word features alone. `cuetalk setup` improves understanding."
            )
        )
    console.run(sys.stdin)
