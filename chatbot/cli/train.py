"""`cuetalk train`."""

import time
from pathlib import Path
from typing import Annotated

import numpy as np
from rich.console import Console
from rich.progress import track
from rich.table import Table
from typer import Option

from chatbot.cli.options import GameOption, SceneOption, SeedOption
from dialogues import places
from dialogues.demonstrations import demonstrations_in
from dialogues.errors import InputError
from dialogues.game import Game, game_folder
from learning.simulation.playtest import playtest
from learning.training import METHODS, train_scene

PLAYERS = 100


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
    seed: SeedOption = 0,
) -> None:
    """Learn each scene's reward and policy from demonstrations."""
    game = Game(game_folder(game_name))
    given = demonstrations_in(demos, game) if demos else {}
    if scene and demos and scene not in given:
        raise InputError(f"This file has no dialogue of scene {scene}.", demos)
    scenes = [scene] if scene else list(given) or game.file.scenes
    own = not (out or game.shipped)
    folder = game.path("model") if own else out or places.home() / "models" / game.file.id

    table = Table(
        "Scene", "Character", "Dialogues", "Loss", "Success", "Answered", "Seconds", box=None
    )
    models, errors = {}, Console(stderr=True)
    for scene_id in track(
        scenes, "Training", console=errors, transient=True, disable=not errors.is_terminal
    ):
        start = time.perf_counter()
        model = models[scene_id] = train_scene(game, scene_id, method, given.get(scene_id), seed)
        seconds = time.perf_counter() - start
        goals = game.scene(scene_id).goals
        played = playtest(model.policy.bind(goals), goals, PLAYERS, np.random.default_rng(seed))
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

    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    console.print(table)
    console.print("\nLoss is the share of demonstrated decisions that the character would change.")
    console.print(f"Success and requests answered are over {PLAYERS} simulated players.")
    console.print(f"Saved in {folder}" + ("" if own else ". Play it with --model and this folder."))
