"""`cuetalk train`."""

import time
from pathlib import Path
from typing import Annotated

import numpy as np
from rich.console import Console
from rich.table import Table
from typer import Option

from chatbot.cli.options import GameOption, SceneOption, SeedOption, VenuesOption
from chatbot.cli.terminal import progress_bar
from chatbot.cli.train_changes import changes_since
from dialogues.errors import InputError, unknown
from dialogues.files import places
from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.demonstrations import demonstrations_in, own_demonstrations
from learning.offline.models import own_model_path
from learning.offline.playtest import playtest
from learning.offline.training import METHODS, PAPER_METHODS, givens_of, train_scene, unreproduced

PLAYERS = 100
SHOWN_MISSES = 50


def train(
    game_name: GameOption = None,
    scene: SceneOption = None,
    demos: Annotated[
        Path | None,
        Option(metavar="FILE", help="Dialogues to use in place of the game's, for their scenes."),
    ] = None,
    method: Annotated[str, Option(metavar="NAME", help=", ".join(METHODS))] = "default",
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to write the model that --model loads.")
    ] = None,
    venues: VenuesOption = None,
    seed: SeedOption = 0,
) -> None:
    """Learn each scene's reward and policy from demonstrations.

    A TownInfo game learns its policy from simulated users instead.
    """
    game = Game(game_folder(game_name))
    own = not (out or game.shipped)
    folder = game.path("model") if own else out or places.home() / "models" / game.file.id
    if folder.exists() and not folder.is_dir():
        raise InputError("This is a file, and the model needs a folder.", folder)
    if method not in METHODS:
        raise InputError(unknown("method", method, METHODS))
    if game.file.kind == "towninfo":
        if demos or method != "default":
            raise InputError(
                "TownInfo learns from simulated users: it takes no --demos or --method."
            )
        if scene:
            game.setting(scene)
        _train_town(game, venues or [], seed, folder)
    elif venues:
        raise InputError("--venues is for TownInfo. Add `--game towninfo`.")
    else:
        _train_scenes(game, scene, demos, method, seed, folder)
    print(f"Saved in {folder}" + ("" if own else ". Play it with --model and this folder."))


def _train_scenes(
    game: Game, scene: str | None, demos: Path | None, method: str, seed: int, folder: Path
) -> None:
    """Nothing is saved unless all train."""
    given = demonstrations_in(demos, game, scene or "") if demos else {}
    if scene and demos and scene not in given:
        raise InputError(f"This file has no dialogue of scene {scene}.", demos)
    scenes = [scene] if scene else list(given) or game.file.scenes
    table = Table(
        "Scene", "Character", "Dialogues", "Loss", "Success", "Answered", "Seconds", box=None
    )
    models, misses, changes = {}, [], []
    with progress_bar() as bar:
        for scene_id in bar.track(scenes, description="Training"):
            start = time.perf_counter()
            shown = given.get(scene_id) or own_demonstrations(game, scene_id)
            model = train_scene(game, scene_id, method, shown, seed)
            models[scene_id], seconds = model, time.perf_counter() - start
            domain = game.scene(scene_id).domain
            behaviour, rng = model.policy.bind(domain), np.random.default_rng(seed)
            played = playtest(behaviour, PLAYERS, rng, givens_of(domain, shown))
            if method not in PAPER_METHODS:
                misses += [miss.error(domain) for miss in unreproduced(behaviour, shown)]
            last = folder / f"{scene_id}.json"
            last = last if last.exists() else own_model_path(game, scene_id)
            changes += changes_since(last, model, game.scene(scene_id), shown)
            table.add_row(
                scene_id,
                game.scene(scene_id).character.name,
                str(model.dialogues),
                f"{model.loss:.3f}",
                f"{played.success_rate:.0%}",
                f"{played.answer_rate:.0%}",
                f"{seconds:.2f}",
            )
    for scene_id, model in models.items():
        model.save(folder / f"{scene_id}.json")
    Console(markup=False, highlight=False, emoji=False, soft_wrap=True).print(table)
    _explain_table(misses)
    if changes:
        print("", *changes, "", sep="\n")


def _explain_table(misses: list[InputError]) -> None:
    print("\nLoss is the share of demonstrated decisions that the character would change.")
    print(f"Success and requests answered are over {PLAYERS} simulated players.")
    print("They guess at puzzles, and a refusal counts as no answer unless a rule states it.")
    if misses:
        print(f"\nDemonstrated decisions that are not reproduced: {len(misses):,}")
        for miss in misses[:SHOWN_MISSES]:
            print(miss)
        if len(misses) > SHOWN_MISSES:
            print(f"These are the first {SHOWN_MISSES}. `cuetalk check` lists more.")
        print("Mend a slip, or show a habit once more. List its facts under `uses`.\n")


def _train_town(game: Game, venues: list[Path], seed: int, folder: Path) -> None:
    # These import Gymnasium, which the scenes do not need.
    from chatbot.engine.kinds.towninfo import own_venues
    from dialogues.towninfo.venues import load_town
    from learning.tasks import towninfo_training
    from learning.towninfo.model import save

    town = load_town(venues or own_venues(game))
    with progress_bar() as bar:
        task = bar.add_task("Training")
        model = towninfo_training.train(
            town, seed, lambda done, total: bar.update(task, completed=done, total=total)
        )
    save(model, folder)
    print(f"Trained on {towninfo_training.DIALOGUES:,} dialogues with simulated users.")
