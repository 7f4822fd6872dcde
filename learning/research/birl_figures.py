"""The figures of the Bayesian IRL experiment."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from textwrap import fill

import numpy as np
from matplotlib.transforms import Bbox

from learning.research.birl_runs import TRAJECTORY_METHODS
from learning.research.figures import Curve, draw_curves, figure
from learning.research.runner import Row
from learning.research.summary import grouped, interval

_PAPERS_SCENES = ("7", "2")
"""The scenes in the paper's Figure 2."""
_MAX_TURNS = 6


def draw(tables: Mapping[str, Sequence[Row]], out: Path, corpus: str) -> None:
    corpus = corpus.replace("$", r"\$")
    title = f"Figure 1: loss against iterations ({corpus})"
    with figure(out / "figure1.png", title, "Iterations", "Policy loss") as axes:
        rows = tables["convergence"]
        mbirl = [row for row in rows if row["method"] == "mbirl"]
        for index, curve in enumerate(_curves(mbirl, "scene", "iteration", "policy_loss").values()):
            label = None if index else "mbirl, each scene"
            axes.plot(list(curve), [y.mean for y in curve.values()], "0.75", lw=0.7, label=label)
        draw_curves(axes, _curves(rows, "method", "iteration", "policy_loss"))

    title = f"Loss against demonstrations ({corpus})"
    with figure(out / "demonstrations.png", title, "Demonstrations", "Held-out loss") as axes:
        rows = tables["demonstrations"]
        draw_curves(axes, _curves(rows, "method", "demonstrations", "held_out_loss"))
        if best := [row["best_possible_loss"] for row in rows if row["best_possible_loss"]]:
            axes.axhline(np.mean(best), color="0.3", lw=0.8, label="best possible")

    title = f"Success in play, with no guard ({corpus})"
    with figure(out / "success.png", title, "", "Share of simulated players") as axes:
        success = grouped(tables["results"], "success", "method")
        axes.bar_label(axes.bar(list(success), [*map(np.mean, success.values())]), fmt="%.2f")

    _draw_trajectories(tables["trajectories"], out / "figure2.png", corpus)
    if tables["bonus"]:
        _draw_bonus(tables["bonus"], out / "bonus.png")


def _draw_bonus(rows: Sequence[Row], path: Path) -> None:
    title = f"A bonus on inform({rows[0]['goal']}) in scene {rows[0]['scene']}"
    with figure(path, title, "Bonus", "Share of simulated players") as axes:
        for method, bonuses in grouped(rows, "bonus", "method").items():
            told = grouped(rows, "told", "method")[method]
            (line,) = axes.plot(bonuses, told, "o-", markersize=3, label=f"{method}: hear of it")
            won = grouped(rows, "success", "method")[method]
            axes.plot(bonuses, won, ":", color=line.get_color(), label=f"{method}: win the scene")
        axes.set_ylim(0, 1.05)


def _curves(rows: Sequence[Row], label: str, x: str, y: str) -> dict[str, Curve]:
    """Each point is a mean over the scenes, with an interval over the runs."""
    points: dict[str, dict[float, list[float]]] = {}
    for (name, place, _), values in grouped(rows, y, label, x, "run").items():
        points.setdefault(name, {}).setdefault(place, []).append(float(np.mean(values)))
    return {name: {at: interval(v) for at, v in curve.items()} for name, curve in points.items()}


def _draw_trajectories(rows: Sequence[Row], path: Path, corpus: str) -> None:
    scenes = list(dict.fromkeys(row["scene"] for row in rows))
    chosen = sorted(scenes, key=lambda scene: scene not in _PAPERS_SCENES)[:2]
    turns: dict[tuple[str, int], list[str]] = {}
    for row in rows:
        if row["run"] == 1 and row["scene"] in chosen and row["turn"] <= _MAX_TURNS:
            start = [row["player"] or f"(scene {row['scene']} opens)", row["shown"]]
            cells = turns.setdefault((row["scene"], row["turn"]), start + [""] * 2)
            cells[2 + TRAJECTORY_METHODS.index(row["method"])] = row["learned"]
    colours = [
        ["0.85" if turn == 1 else "0.95", "w", *("#d9f0d9" if c == shown else "w" for c in learned)]
        for (_, turn), (_, shown, *learned) in turns.items()
    ]
    with figure(path, f"Figure 2: held-out and learned trajectories ({corpus})", "", "") as axes:
        axes.set_axis_off()
        table = axes.table(
            [[fill(cell, 30, max_lines=3) for cell in cells] for cells in turns.values()],
            cellColours=colours,
            colLabels=["Player", "Demonstrated", *TRAJECTORY_METHODS],
            cellLoc="center",
            bbox=Bbox.unit(),
        )
        table.auto_set_font_size(False)
        table.set_fontsize(7)
