"""The Bayesian IRL paper's Table 2, Figure 1 and Figure 2, with our learners beside its own."""

from collections.abc import Sequence
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files.text import write_csv, write_text
from dialogues.game.loading import Game
from dialogues.transcripts.corpus import format_corpus
from dialogues.transcripts.demonstrations import demonstrations_in, own_demonstrations
from learning.offline.fingerprints import (
    acts_fingerprint,
    demos_fingerprint,
    fingerprint,
    goals_fingerprint,
)
from learning.offline.training import METHODS, decisions_of, require_story
from learning.research import birl_figures, birl_runs
from learning.research.birl_corpus import simulated_corpus
from learning.research.paper_mdp import check_size
from learning.research.runner import Execution, Job, Row, run_experiment
from learning.research.summary import grouped, interval

TABLES = ("results", "convergence", "demonstrations", "trajectories", "bonus")
_PATHS = ("game", "demos")


def run_birl(
    game: Game,
    scene: str | None,
    demos: Path | None,
    runs: int,
    seed: int,
    chain: dict[str, float],
    execution: Execution,
) -> list[Row]:
    """Write the tables and figures, and return the rows of results.csv.

    `chain` overrides fields of each method's `ChainSettings`.
    """
    require_story(game, "experiment birl")
    scenes, inputs = _checked_inputs(game, scene, demos)
    common = {
        "game": str(game.folder.resolve()),
        "seed": seed,
        "demos": str(demos.resolve()) if demos else "",
        "chosen": scene or "",
        "inputs": inputs,
        "chain": chain,
    }
    jobs = [
        Job(birl_runs.run_scene, common | {"scene": scene_id, "run": run}, paths=_PATHS)
        for scene_id in scenes
        for run in range(1, runs + 1)
    ]
    if not demos and (optional := _optional_goal(game, scenes)):
        arguments = {"game": common["game"], "seed": seed, **optional}
        jobs.append(Job(birl_runs.run_bonuses, arguments, inputs, _PATHS[:1]))
    settings = {
        "game": game.file.id,
        "scenes": scenes,
        "corpus": demos.name if demos else "simulated",
        "runs": runs,
        "seed": seed,
        "held_out": birl_runs.HELD_OUT,
        "players": birl_runs.PLAYERS,
        **chain,
    }
    tables: dict[str, list[Row]] = {name: [] for name in TABLES}
    for row in run_experiment("birl", settings, jobs, execution):
        tables[row.pop("table")].append(row)
    out = execution.out
    for name, rows in (tables | {"table2": table_2(tables["results"], "")}).items():
        write_csv(out / f"{name}.csv", rows)
    if not demos:
        dialogues = (one for s in scenes for one in simulated_corpus(game, s, seed))
        transcripts = (one.demonstration.transcript for one in dialogues)
        write_text(out / "simulated-corpus.jsonl", format_corpus(transcripts))
    birl_figures.draw(tables, out, demos.name if demos else "simulated corpus")
    return tables["results"]


def _checked_inputs(game: Game, scene: str | None, demos: Path | None) -> tuple[list[str], str]:
    """The scenes to run, and a fingerprint of all that their runs read."""
    given = demonstrations_in(demos, game, scene or "") if demos else {}
    scenes = [scene] if scene else [s for s in game.file.scenes if s in given or not demos]
    marks = []
    for scene_id in scenes:
        domain = game.scene(scene_id).domain
        check_size(domain)
        shown = given.get(scene_id, []) if demos else own_demonstrations(game, scene_id)
        if demos:
            if sum(bool(one.decisions) for one in shown) < 2:
                message = f"Scene {scene_id} needs at least 2 dialogues, so that one is held out."
                raise InputError(message, demos)
            decisions_of(game, scene_id, shown)
        dialogues = demos_fingerprint(one.transcript for one in shown)
        marks.append([goals_fingerprint(domain), acts_fingerprint(domain), dialogues])
    return scenes, fingerprint([game.file.scenes, marks])


def _optional_goal(game: Game, scenes: Sequence[str]) -> dict[str, str] | None:
    """The last optional goal of the demonstrated scene with the most, on which to try a bonus."""
    by_scene = {
        scene: [n for n, g in game.scene(scene).file.goals.items() if g.optional and not g.hidden]
        for scene in scenes
        if any(one.decisions for one in own_demonstrations(game, scene))
    }
    scene, goals = max(by_scene.items(), key=lambda item: len(item[1]), default=("", []))
    return {"scene": scene, "goal": goals[-1]} if goals else None


def table_2(rows: Sequence[Row], measure: str) -> list[Row]:
    """Means over the runs, a scene a row: one measure by method, or with "" losses and times."""
    measures = [measure] if measure else ["policy_loss", "held_out_loss", "seconds"]
    table = {
        row["scene"]: {key: row[key] for key in ("scene", "dialogues", "states", "actions")}
        for row in rows
    }
    for name in measures:
        for (scene, method), values in grouped(rows, name, "scene", "method").items():
            table[scene][method if measure else f"{method}_{name}"] = interval(values).mean
    return list(table.values())


def by_method(rows: Sequence[Row]) -> list[Row]:
    """Each run's mean over the scenes (its sum, for times), with an interval over the runs."""
    summary: dict[str, Row] = {method: {"method": method} for method in METHODS}
    for name in ("policy_loss", "held_out_loss", "success", "answered", "seconds"):
        by_run = grouped(rows, name, "method", "run")
        for method, row in summary.items():
            runs = [values for (which, _), values in by_run.items() if which == method]
            row[name] = interval([sum(v) / (1 if name == "seconds" else len(v)) for v in runs])
    return list(summary.values())
