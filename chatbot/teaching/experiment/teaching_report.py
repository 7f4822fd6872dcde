"""The teaching experiment's table and figures."""

from pathlib import Path

import numpy as np

from chatbot.teaching.experiment.habit_trials import MAX_FROWNS
from chatbot.teaching.experiment.teaching import MAX_BLANK_DIALOGUES
from learning.online.character import ONLINE_LEARNERS as LEARNERS
from learning.papers.figures import figure
from learning.papers.runner import Row
from learning.papers.summary import interval

CAPS = {"frowns": MAX_FROWNS, "dialogues": MAX_BLANK_DIALOGUES}
MEASURES = (
    ("habit", "frowns", "Frowns to stop a habit"),
    ("habit", "gone", "Still gone after a restart and 50 dialogues"),
    ("habit", "unchanged", "Other decisions unchanged"),
    ("noisy", "frowns", "Frowns with noisy cues"),
    ("noisy", "gone", "Still gone, after noisy cues"),
    ("noisy", "unchanged", "Other decisions unchanged, after noisy cues"),
    ("context", "frowns", "Frowns for one context"),
    ("context", "unchanged", "Smiled-at contexts unchanged"),
    ("drift", "unchanged", "Decisions unchanged by 500 cue-free dialogues"),
    ("blank", "dialogues", "Dialogues from blank to 95% success"),
    ("blank-no-cues", "dialogues", "The same without cues"),
)


def _values(rows: list[Row], trial: str, learner: str, column: str) -> list[float]:
    """Leaves out a run in which the habit never showed, or showed in only one context."""
    runs = (row for row in rows if (row["trial"], row["learner"]) == (trial, learner))
    return [row[column] for row in runs if row.get("frowns") != 0 and row[column] is not None]


def _cell(values: list[float], column: str) -> str:
    if not values:
        return "no run"
    if column not in CAPS:
        return f"{interval(100 * np.array(values)):.1f}%"
    middle, high = (
        f"{value:g}" + "+" * int(value >= CAPS[column])
        for value in np.percentile(values, [50, 90], method="higher")
    )
    return f"median {middle}, 90th percentile {high}"


def summary(rows: list[Row]) -> list[Row]:
    return [
        {"measure": title}
        | {learner: _cell(_values(rows, trial, learner, column), column) for learner in LEARNERS}
        for trial, column, title in MEASURES
    ]


def draw(rows: list[Row], out: Path) -> None:
    for file, column, title, trials in (
        ("habits.png", "frowns", "Stopping a habit", ("habit", "noisy")),
        ("blank.png", "dialogues", "Reaching 95% success from blank", ("blank", "blank-no-cues")),
    ):
        with figure(out / file, f"{title} (simulated)", column, "share of runs") as axes:
            counts = np.arange(CAPS[column])
            for trial in trials:
                for learner in LEARNERS:
                    if needed := _values(rows, trial, learner, column):
                        shares = np.less_equal.outer(needed, counts).mean(axis=0)
                        axes.step(counts, shares, where="post", label=f"{learner}, {trial}")
