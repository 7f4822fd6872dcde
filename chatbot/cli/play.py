"""`cuetalk play` and `cuetalk teach`."""

import gc
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from chatbot.cli.options import (
    GameOption,
    LanguageOption,
    ModelOption,
    PlainOption,
    ProfileOption,
    SceneOption,
    SeedOption,
    VenuesOption,
)
from chatbot.cli.process import collect_from_now, in_terminal
from chatbot.engine.options import Options, configured_language_model
from chatbot.store.profile import Profile
from chatbot.store.visits import Visits
from dialogues.errors import InputError
from dialogues.game.loading import Game, game_folder

if TYPE_CHECKING:
    from chatbot.engine.story_session import StorySession

Frozen = Annotated[bool, Option("--frozen", help="Learn nothing.")]
Jsonl = Annotated[bool, Option("--jsonl", help="JSON lines in and out, for engines and scripts.")]

APP_PATIENCE = 0.3
"""The app holds no player up while a game's new examples are encoded."""


def play(
    game: GameOption = None,
    scene: SceneOption = None,
    language: LanguageOption = None,
    profile: ProfileOption = "default",
    model: ModelOption = None,
    venues: VenuesOption = None,
    frozen: Frozen = False,
    seed: SeedOption = 0,
    plain: PlainOption = False,
    jsonl: Jsonl = False,
) -> None:
    """Play a game. Your progress and what the characters learn are kept in the profile."""
    options = Options(seed, frozen=frozen)
    _start(game, scene, language, profile, model, venues or [], options, plain, jsonl)


def teach(
    game: GameOption = None,
    scene: SceneOption = None,
    language: LanguageOption = None,
    profile: ProfileOption = "default",
    model: ModelOption = None,
    venues: VenuesOption = None,
    frozen: Frozen = False,
    seed: SeedOption = 0,
    plain: PlainOption = False,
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
    _start(game, scene, language, profile, model, venues or [], options, plain, jsonl)


def _start(
    game_name: str | None,
    scene: str | None,
    language: str | None,
    profile_name: str,
    model: Path | None,
    venues: list[Path],
    options: Options,
    plain: bool,
    jsonl: bool,
) -> None:
    if plain and jsonl:
        raise InputError("Choose one of --plain and --jsonl.")
    gc.disable()  # Until the front end is ready: starting makes many objects and no garbage.
    if jsonl:
        from chatbot.frontends.jsonl.server import serve
        from chatbot.runtime import Runtime

        with Runtime(
            game_name,
            lang=language,
            profile=profile_name,
            model=model,
            venues=venues,
            seed=options.seed,
            frozen=options.frozen,
            options=options,
        ) as runtime:
            first = runtime.game.scene_ids[0] if scene is None else scene
            serve(runtime, first, sys.stdin.buffer, sys.stdout, ready=collect_from_now)
        return
    options = replace(options, language_model=configured_language_model())
    game = Game(game_folder(game_name), language)
    if scene is not None:
        game.setting(scene)
    with Profile(profile_name) as profile:
        progress = Visits(profile, game.file.id).progress()
        if not language and progress.language in game.languages[1:]:
            game = Game(game.folder, progress.language)
        if plain or not in_terminal():
            _line_by_line(_session(game, model, venues, profile, options), scene)
        else:
            from chatbot.frontends.tui.launch import Start, launch

            options = replace(options, patience=APP_PATIENCE)
            make_session = partial(_session, game, model, venues, profile, options)
            launch(Start(game, progress, make_session), scene, options.teaching)


def _session(
    game: Game, model: Path | None, venues: list[Path], profile: Profile, options: Options
) -> "StorySession":
    """The engine is imported late, so that the title screen does not wait for it."""
    from chatbot.engine.loaded_game import LoadedGame
    from chatbot.engine.player import Player

    player = Player(LoadedGame(game, model, venues), profile, options)
    if options.teaching:
        from chatbot.teaching.commands import teaching

        return teaching(player)
    from chatbot.engine.commands import playing

    return playing(player)


def _line_by_line(session: "StorySession", scene: str | None) -> None:
    from chatbot.frontends.plain.console import Console
    from chatbot.frontends.plain.printing import show

    console, game, file = Console(session), session.player.game, session.story.files.file
    if scene or session.player.options.teaching:
        console.send(f"/visit {scene or (file.featured or file.scenes)[0]}")
    else:
        show("" if session.story.under_way else file.title)
        console.send("/continue")
    session.prepare()
    collect_from_now()
    if not game.encoder():
        game.note(
            session.t("Playing on word features alone. `cuetalk setup` improves understanding.")
        )
    console.run(sys.stdin)
