"""`cuetalk inspect`."""

import json
from pathlib import Path
from typing import Annotated, Any

from rich.console import Console
from rich.table import Table
from typer import Option

from chatbot.cli.inspect_graph import Edge, as_graphviz, as_tree, describe_line, edges_of
from chatbot.cli.options import GameOption, JsonOption, SceneOption, SeedOption
from dialogues.files.text import write_text
from dialogues.game.loading import Game, Scene, game_folder
from dialogues.transcripts.demonstrations import demonstrations_in, own_demonstrations
from dialogues.wording.describe import describe_act, describe_state
from learning.inspection import CREDIBILITY, Inspection, inspect_scene
from learning.irl.hmc import DRAWS
from learning.story.feature_words import describe_feature
from learning.story.training import decisions_of, require_story

SHOWN_FEATURES = 15
SHOWN_DOUBTS = 5
GOOD_R_HAT = 1.05
GOOD_SIZE = 200


def inspect(
    game_name: GameOption = None,
    scene_id: SceneOption = None,
    demos: Annotated[
        Path | None, Option(metavar="FILE", help="Dialogues to use in place of the game's.")
    ] = None,
    graph: Annotated[
        Path | None, Option(metavar="FILE", help="Also write the policy as a Graphviz file.")
    ] = None,
    everything: Annotated[bool, Option("--all", help="List every feature and situation.")] = False,
    draws: Annotated[
        int, Option(metavar="N", min=20, max=5_000, help="Posterior draws in each of 4 chains.")
    ] = DRAWS,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Show what a character values, how it acts, and what to demonstrate next.

    This is the default learner's posterior, for the scene's demonstrations as they stand.
    With no --scene, it is of the first scene.
    """
    game = Game(game_folder(game_name))
    require_story(game, "inspect")
    given = demonstrations_in(demos, game, scene_id or "") if demos else {}
    scene = game.scene(scene_id or next(iter(given), game.file.scenes[0]))
    shown = given.get(scene.id) or own_demonstrations(game, scene.id)
    decisions = decisions_of(game, scene.id, shown)
    with Console(stderr=True).status("Drawing from the posterior"):
        found = inspect_scene(scene.domain, decisions, seed, draws)
    edges = edges_of(scene, found.exchanges)
    if graph:
        write_text(graph, as_graphviz(scene.character.name, edges))
    report = {"scene": scene.id, "character": scene.character.name, "dialogues": len(shown)}
    report |= _report(scene, found, edges)
    if as_json:
        print(json.dumps(report))
    else:
        _show(scene, report, edges, everything)


def _report(scene: Scene, found: Inspection, edges: list[Edge]) -> dict[str, Any]:
    return {
        "draws": found.draws,
        "ess": found.effective_size,
        "r_hat": found.r_hat,
        "credibility": CREDIBILITY,
        "features": [
            weight._asdict() | {"meaning": describe_feature(scene, weight.name)}
            for weight in found.weights
        ],
        "bonus": dict(scene.domain.bonus),
        "policy": [edge._asdict() for edge in edges],
        "unsure": [
            {
                "situation": describe_state(scene, doubt.state),
                "doubt": doubt.doubt,
                "chances": dict(doubt.chances),
                "path": [describe_line(scene, line) for line in doubt.lines],
            }
            for doubt in found.doubts
        ],
    }


def _show(scene: Scene, report: dict[str, Any], edges: list[Edge], everything: bool) -> None:
    console, name = Console(markup=False, highlight=False, emoji=False), scene.character.name
    console.print(f"{name} in scene {scene.id}, from {report['dialogues']} demonstrations")

    console.print(f"\nWhat {name} values", style="bold")
    features = report["features"] if everything else report["features"][:SHOWN_FEATURES]
    table = Table("Reward", f"{CREDIBILITY:.0%} interval", "For choosing to", box=None)
    for one in sorted(features, key=lambda one: -one["mean"]):
        style = "green" if one["low"] > 0 else "red" if one["high"] < 0 else ""
        interval = f"{one['low']:+.1f} to {one['high']:+.1f}"
        table.add_row(f"{one['mean']:+.1f}", interval, one["meaning"], style=style)
    for act, bonus in scene.domain.bonus:
        table.add_row(f"{bonus:+.1f}", "your bonus", describe_act(scene, act))
    console.print(table)
    console.print(f"The surest {len(features)} of {len(report['features'])} features.", end=" ")
    console.print("An interval that spans 0 is not settled.")

    console.print(f"\nHow {name} acts (the player's line: the reply)", style="bold")
    console.print(as_tree(edges))

    console.print("\nWhat to demonstrate next", style="bold")
    for number, one in enumerate(report["unsure"][: None if everything else SHOWN_DOUBTS], 1):
        likeliest = list(one["chances"].items())[:3]
        choices = ", ".join(f"{describe_act(scene, act)} {p:.0%}" for act, p in likeliest)
        console.print(f"{number}. {one['situation'][0].upper()}{one['situation'][1:]}.")
        console.print(f"   The best act may be: {choices}.")
        if one["path"]:
            console.print(f"   To get there, the player {', then '.join(one['path'])}.")

    settled = report["r_hat"] < GOOD_R_HAT and report["ess"] >= GOOD_SIZE
    verdict = "have converged" if settled else "have not converged, so try more --draws"
    console.print(
        f"\nThe {report['draws']} draws {verdict}: lowest effective sample size "
        f"{report['ess']:.0f}, highest R-hat {report['r_hat']:.3f}."
    )
