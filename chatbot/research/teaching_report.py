"""The teaching experiment's table and figures."""

from pathlib import Path

import numpy as np

from chatbot.research.blank_trials import MAX_DIALOGUES, TOWN_DIALOGUES
from chatbot.research.habit_trials import MAX_FROWNS, MAX_OFFER_DIALOGUES
from chatbot.research.teaching import CONDITIONS, GAMES
from learning.research.figures import figure
from learning.research.runner import Row
from learning.research.summary import interval

CAPS = {
    ("offers", "dialogues"): MAX_OFFER_DIALOGUES,
    ("blank", "dialogues"): MAX_DIALOGUES,
    **{(trial, "frowns"): MAX_FROWNS for trial in ("habit", "noisy", "context")},
}
"""The measures that are counts, and where a run gives up on each."""
_AFTER_RANDOM_CUES = {
    "unanswered": "replies that lack the answer",
    "leaks": "replies that tell or do more than was shown",
    "loops": "turns that loop",
    "won": "dialogues won",
    "ended": "dialogues ended",
}
MEASURES = (
    ("offers", "dialogues", "Dialogues until frowns at speeches stop the offers"),
    ("offers", "answered", "Direct questions still answered"),
    ("brevity", "cut", "Length cut in another scene by two 'too long'"),
    ("jokes", "before", "Jokes among the lines, before three smiles"),
    ("jokes", "after", "Jokes among the lines, after them"),
    ("jokes", "ratio", "After as a share of before"),
    ("details", "after", "Details added per answer, after one smile"),
    ("habit", "frowns", "Frowns to stop a habit"),
    ("habit", "gone", "Still gone after a restart and 50 dialogues"),
    ("habit", "unchanged", "Other decisions unchanged"),
    ("noisy", "frowns", "Frowns with noisy cues"),
    ("noisy", "gone", "Still gone, after noisy cues"),
    ("noisy", "unchanged", "Other decisions unchanged, after noisy cues"),
    ("noisy", "unchanged_with_details", "The same, counting added details as changes"),
    ("context", "frowns", "Frowns for one context"),
    ("context", "unchanged", "Smiled-at contexts unchanged"),
    *(
        (f"random-{game}", column, f"Random cues, {game}: {title}")
        for game in GAMES
        for column, title in _AFTER_RANDOM_CUES.items()
        if game != "towninfo" or column not in ("leaks", "loops")
    ),
    ("blank", "dialogues", "Dialogues from blank to 95% success"),
    ("blank-town", "success", f"TownInfo from blank: success after {TOWN_DIALOGUES} dialogues"),
)


def _values(rows: list[Row], trial: str, condition: str, column: str) -> list[float]:
    """Leaves out a run in which the habit never showed, or showed in only one context."""
    runs = (row for row in rows if (row["trial"], row["condition"]) == (trial, condition))
    return [row[column] for row in runs if row.get("frowns") != 0 and row.get(column) is not None]


def _cell(values: list[float], cap: int | None) -> str:
    if not values:
        return ""
    if cap is None:
        return f"{interval(100 * np.array(values)):.1f}%"
    middle, high = (
        f"{value:g}+" if value >= cap else f"{value:g}"
        for value in np.percentile(values, [50, 90], method="higher")
    )
    return f"median {middle}, 90th percentile {high}"


def summary(rows: list[Row]) -> list[Row]:
    return [
        {"measure": title}
        | {c: _cell(_values(rows, trial, c, column), CAPS.get((trial, column))) for c in CONDITIONS}
        for trial, column, title in MEASURES
    ]


def draw(rows: list[Row], out: Path) -> None:
    for file, column, title, trials in (
        ("offers.png", "dialogues", "Stopping offers by frowning at speeches", ("offers",)),
        ("habits.png", "frowns", "Stopping a habit", ("habit", "noisy")),
        ("blank.png", "dialogues", "Reaching 95% success from blank", ("blank",)),
    ):
        with figure(out / file, f"{title} (simulated)", column, "share of runs") as axes:
            for trial in trials:
                counts = np.arange(CAPS[trial, column])
                for condition in CONDITIONS:
                    if needed := _values(rows, trial, condition, column):
                        shares = np.less_equal.outer(needed, counts).mean(axis=0)
                        axes.step(counts, shares, where="post", label=f"{condition}, {trial}")
