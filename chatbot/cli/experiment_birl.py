"""`cuetalk experiment birl`."""

from math import isfinite
from pathlib import Path
from typing import Annotated

import numpy as np
from typer import Option

from chatbot.cli.experiment_options import (
    JobsOption,
    OutOption,
    RunsOption,
    SchedulerOption,
    executing,
)
from chatbot.cli.options import GameOption, SceneOption, SeedOption
from chatbot.cli.terminal import print_table
from dialogues.errors import InputError
from dialogues.game.loading import Game, game_folder
from learning.irl.walk import ChainSettings
from learning.research.birl import by_method, run_birl, table_2

_SHORT = {"policywalk": "walk", "mbirl-literal": "literal", "cloning": "clone"}


def birl(
    out: OutOption,
    game_name: GameOption = None,
    scene: SceneOption = None,
    demos: Annotated[
        Path | None,
        Option("--demos", "--corpus", metavar="FILE", help="Your corpus. Default: simulated."),
    ] = None,
    runs: RunsOption = 5,
    iterations: Annotated[
        int, Option(metavar="N", min=1, max=1_000_000, help="Of each Markov chain.")
    ] = ChainSettings.iterations,
    step: Annotated[
        float, Option(metavar="X", min=0.001, max=5.9, help="How far a proposal moves a reward.")
    ] = ChainSettings.step,
    kernel_width: Annotated[
        float, Option(metavar="X", min=0.01, max=1e6, help="The width of MBIRL's kernel.")
    ] = ChainSettings.kernel_width,
    seed: SeedOption = 0,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Reproduce the Bayesian IRL paper's Table 2 and figures, with our learners beside its own."""
    if not isfinite(step + kernel_width):
        raise InputError("--step and --kernel-width must be numbers.")
    game = Game(game_folder(game_name))
    chain = {"iterations": iterations, "step": step, "kernel_width": kernel_width}
    with executing("birl", out, jobs, scheduler) as execution:
        rows = run_birl(game, scene, demos, runs, seed, chain, execution)

    corpus = f"on {demos.name}" if demos else "on a simulated corpus"
    scenes = [
        {"Id": row.pop("scene"), "ND": row.pop("dialogues")}
        | {"S×A": f"{row.pop('states')}×{row.pop('actions')}"}
        | {_SHORT.get(method, method): f"{loss:.2f}" for method, loss in row.items()}
        for row in table_2(rows, "held_out_loss")
    ]
    print_table(f"Table 2: held-out policy loss, {corpus}", scenes)
    methods = [
        {
            "Method": row["method"],
            "Training": f"{row['policy_loss'].mean:.3f}",
            "Held-out": f"{row['held_out_loss']:.3f}",
            "Success": f"{row['success']:.2f}",
            "Answered": f"{row['answered'].mean:.2f}",
            "Seconds": f"{row['seconds'].mean:.2f}",
        }
        for row in by_method(rows)
    ]
    print_table("Over all scenes (± is a 95% interval over the runs)", methods)
    if not demos:
        best = np.mean([row["best_possible_loss"] for row in rows])
        print(f"The simulated wizard's own best possible held-out loss is {best:.3f}.")
    print(f"Tables and figures are in {out}")
