"""Figure 2, Figure 3 and Table 3 of Ferreira and Lefèvre (2013), with the paper's numbers beside.

Each experiment writes `results.csv`, `summary.csv` and a figure, and returns the summary.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from dialogues.errors import InputError, unknown
from dialogues.files.text import write_csv
from learning.ktd.learner import Array
from learning.research import social_runs
from learning.research.figures import Curve, draw_curves, figure
from learning.research.runner import Execution, Job, Row, run_experiment
from learning.research.social_runs import Condition, greedy_score, learning_curve
from learning.research.summary import Interval, grouped, interval

RUNS, DIALOGUES, WINDOW, TRAIN, TEST = 50, 500, 100, 400, 1000
CERS = (0, 20, 40)

_REWARD = "Mean discounted reward"
_PAPER_FIGURE_2 = {
    "social": "1st, +0.5",
    "social-neg": "2nd",
    "baseline": "3rd",
    "social-pos": "4th",
    "social-random": "5th",
}
"""The ranks and the one gain that section 5.1 states."""
_PAPER_TABLE_3 = {
    "baseline-10erer": (10.24, 91.14),
    "social-10erer": (11.77, 93.42),
    "social-10erer-10srer": (11.75, 93.73),
    "social-10erer-20srer": (11.28, 92.53),
    "social-10erer-30srer": (10.80, 91.68),
    "social-10erer-40srer": (10.67, 91.33),
    "social-10erer-50srer": (10.06, 89.34),
}
"""Reward and success, at 20% concept errors."""


def social(execution: Execution, runs: int, seed: int, dialogues: int) -> list[Row]:
    window = min(WINDOW, dialogues)
    common = {"seed": seed, "dialogues": dialogues}
    settings = {"runs": runs, **common, "window": window}
    jobs = [
        Job(learning_curve, {"condition": condition._asdict(), "run": run} | common)
        for run in range(1, runs + 1)
        for condition in social_runs.SOCIAL
    ]
    rows = run_experiment("social", settings | {"cer": social_runs.SOCIAL_CER}, jobs, execution)
    rewards, successes = (_windowed(rows, column, runs, window) for column in ("reward", "success"))
    curves: dict[str, Curve] = {
        name: {end: interval(column) for end, column in enumerate(means.T, window)}
        for name, means in rewards.items()
    }
    title = f"Figure 2: reward while learning, over the last {window} dialogues"
    with figure(execution.out / "figure2.png", title, "Training dialogues", _REWARD) as axes:
        draw_curves(axes, curves)
    target = curves["social"][dialogues].mean
    summary = [
        {
            "condition": name,
            "final reward": curve[dialogues],
            "gain on baseline": _gain(rewards[name][:, -1], rewards["baseline"][:, -1], name),
            "success %": f"{100 * successes[name][:, -1].mean():.1f}",
            "reaches social's final at": next(
                (n for n in curve if curve[n].mean >= target), "never"
            ),
            "paper": _PAPER_FIGURE_2.get(name, ""),
        }
        for name, curve in curves.items()
    ]
    return _written(summary, execution.out)


def noise(
    execution: Execution,
    runs: int,
    seed: int,
    train: int,
    test: int,
    cers: Sequence[int],
    only: Sequence[str] = (),
) -> list[Row]:
    """`only` names the conditions to run, if not all."""
    known = {condition.name: condition for condition in social_runs.NOISE}
    for name in only:
        if name not in known:
            raise InputError(unknown("condition", name, known))
    conditions = [one for name, one in known.items() if name in only or not only]
    rows = _scores("noise", dict.fromkeys(cers, conditions), execution, runs, seed, train, test)
    curves: dict[str, dict[float, Interval]] = {}
    for (name, cer), rewards in grouped(rows, "reward", "condition", "cer").items():
        # The random policy is so far below that it would flatten the others.
        if name != "random":
            curves.setdefault(name, {})[cer] = interval(rewards)
    title = f"Figure 3: greedy reward after {train} training dialogues"
    with figure(execution.out / "figure3.png", title, "Concept error rate (%)", _REWARD) as axes:
        draw_curves(axes, curves)
    return _written(_score_summary(rows), execution.out)


def cue_noise(execution: Execution, runs: int, seed: int, train: int, test: int) -> list[Row]:
    conditions = {social_runs.CUE_NOISE_CER: social_runs.CUE_NOISE}
    rows = _scores("cue-noise", conditions, execution, runs, seed, train, test)
    groups = grouped(rows, "reward", "condition", "srer").items()
    (_, baseline), *with_cues = [(srer, interval(rewards)) for (_, srer), rewards in groups]
    curves: dict[str, Curve] = {
        "social": dict(with_cues),
        "baseline (no cues)": {srer: baseline for srer, _ in with_cues},
    }
    title = "Table 3: greedy reward at 20% concept errors and 10% wrong final rewards"
    with figure(execution.out / "table3.png", title, "Inverted cues (%)", _REWARD) as axes:
        draw_curves(axes, curves)
    return _written(_score_summary(rows), execution.out)


def cue_trust(execution: Execution, runs: int, seed: int, train: int, test: int) -> list[Row]:
    """What cues gain the default learner, and what unreliable ones cost it. Not in the paper."""
    rows = _scores("cue-trust", social_runs.CUE_TRUST, execution, runs, seed, train, test)
    rewards, successes = (grouped(rows, one, "cer", "condition") for one in ("reward", "success"))
    summary = []
    for (cer, name), samples in rewards.items():
        row: Row = {"CER %": cer, "condition": name, "reward": interval(samples)}
        for other in (social_runs.NO_CUES.name, social_runs.HANDCRAFTED.name):
            gains = np.subtract(samples, rewards[cer, other])
            row[f"gain on {other}"] = "" if name == other else interval(gains)
        row["worst run"] = f"{min(samples):.2f}"
        row["success %"] = f"{100 * np.mean(successes[cer, name]):.1f}"
        summary.append(row)
    return _written(summary, execution.out)


def _windowed(rows: list[Row], column: str, runs: int, window: int) -> dict[str, Array]:
    """For each condition, the (runs, windows) means over a sliding window of dialogues."""
    slide = np.lib.stride_tricks.sliding_window_view
    return {
        name: slide(np.reshape(values, (runs, -1)), window, axis=1).mean(axis=2)
        for name, values in grouped(rows, column, "condition").items()
    }


def _scores(
    name: str,
    conditions: Mapping[int, Sequence[Condition]],
    execution: Execution,
    runs: int,
    seed: int,
    train: int,
    test: int,
) -> list[Row]:
    common = {"seed": seed, "train": train, "test": test}
    settings = {"runs": runs, **common, "cer": list(conditions)}
    jobs = [
        Job(greedy_score, {"condition": condition._asdict(), "cer": cer, "run": run} | common)
        for run in range(1, runs + 1)
        for cer in conditions
        for condition in conditions[cer]
    ]
    return run_experiment(name, settings, jobs, execution)


def _score_summary(rows: list[Row]) -> list[Row]:
    """The gain is on the baseline that got the same share of wrong final rewards."""
    rewards = grouped(rows, "reward", "cer", "erer", "condition")
    successes = grouped(rows, "success", "cer", "erer", "condition")
    summary = []
    for (cer, erer, name), samples in rewards.items():
        baseline = rewards.get((cer, erer, Condition("ktd-q", erer=erer).name), [])
        paper = _PAPER_TABLE_3.get(name) if cer == social_runs.CUE_NOISE_CER else None
        summary.append(
            {
                "CER %": cer,
                "condition": name,
                "reward": interval(samples),
                "gain on baseline": _gain(np.array(samples), np.array(baseline), name),
                "success %": f"{interval(100 * np.array(successes[cer, erer, name])):.1f}",
                "paper": "{:.2f}, {:.1f}%".format(*paper) if paper else "",
            }
        )
    return summary


def _gain(ours: Array, baseline: Array, name: str) -> Interval | str:
    return "" if name.startswith("baseline") or not len(baseline) else interval(ours - baseline)


def _written(summary: list[Row], out: Path) -> list[Row]:
    """In the file, an interval is two columns of numbers."""
    paired = {name for row in summary for name, cell in row.items() if isinstance(cell, Interval)}
    flat = []
    for row in summary:
        cells: Row = {}
        for column, cell in row.items():
            cells[column] = round(cell.mean, 3) if isinstance(cell, Interval) else cell
            if column in paired:
                known = isinstance(cell, Interval) and not np.isnan(cell.radius)
                cells[f"{column} ±"] = round(cell.radius, 3) if known else ""
        flat.append(cells)
    write_csv(out / "summary.csv", flat)
    return summary
