"""Values in typed lines, and the cost of long lists and many rules: `python -m benchmarks.values`.

The lines are model-written, without sight of the games' examples.
"""

import csv
import os
import random
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from scipy.stats import binomtest

from chatbot.runtime import Reply, Runtime

EXAMPLES = Path(__file__).parents[1] / "examples"
LINES = Path(__file__).parent / "lines" / "values.csv"
SCENES = {"merchant": "stall", "companion": "camp", "waiter": "mesa"}
THINGS, RULES, REPLIES = 1_000, 200, 300

Request = tuple[str, dict[str, str]]


def requests_in(cell: str) -> list[Request]:
    """`buy count=3|item=potion;buy count=1|item=rope` is two."""
    parts = (request.strip().partition(" ") for request in cell.split(";"))
    return [
        (act, dict(pair.split("=", 1) for pair in values.split("|") if pair))
        for act, _, values in parts
    ]


def requests_heard(reply: Reply) -> list[Request]:
    """A line that the character has to ask about was not heard."""
    if not reply.lines or any(line.act in ("clarify", "other") for line in reply.lines):
        return []
    readings = [one for one in reply.understood if one.values] or reply.understood[:1]
    return [(one.act, {name: str(value) for name, value in one.values.items()}) for one in readings]


def accuracy() -> None:
    with LINES.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    right: dict[str, list[bool]] = defaultdict(list)
    for game, scene in SCENES.items():
        with Runtime(EXAMPLES / game, frozen=True) as runtime:
            for row in (row for row in rows if row["game"] == game):
                with runtime.open(scene) as talk:
                    start = talk.session.talk.story_facts
                    if row["before"]:
                        talk.say(row["before"])
                    heard = requests_heard(talk.say(row["line"]))
                    talk.set(start)
                right[game].append(heard == requests_in(row["requests"]))
    right["all"] = [one for game in SCENES for one in right[game]]
    for game, results in right.items():
        low, high = binomtest(sum(results), len(results)).proportion_ci(method="wilson")
        share = f"{statistics.mean(results):.1%} [{low:.0%}, {high:.0%}]"
        print(f"{game}: {share} of {len(results)} lines get the act and all its values")


def reply_times(game: Path, names: list[str]) -> Iterator[float]:
    """Of typed orders, in milliseconds. CPU time would count BLAS threads that only wait."""
    dice = random.Random(0)  # Few lines come twice.
    with Runtime(game, profile=game.name) as runtime, runtime.open("stall") as talk:
        for _ in range(REPLIES):
            line = f"I'll take {dice.randint(1, 99)} {dice.choice(names)}"
            talk.set({"gold": dice.randint(100, 999)})
            start = time.perf_counter()
            talk.say(line)
            yield 1000 * (time.perf_counter() - start)


def scale(folder: Path) -> None:
    """Each added thing has a stock, and each added rule is tried before the one that decides."""
    dice, game = random.Random(0), shutil.copytree(EXAMPLES / "merchant", folder / "large")
    words = ["".join(dice.choices("bdfgklmnprstvaeiou", k=7)) for _ in range(THINGS + 20)]
    names = [f"{words[THINGS + at % 20]} {word}" for at, word in enumerate(words[:THINGS])]
    things = "".join(
        f"      t{at}: {{names: [{name}], price: 2, stock: 99}}\n" for at, name in enumerate(names)
    )
    rules = "".join(
        f"  - {{when: buy, if: cost > {5_000 + at} and gold > 0, say: too_poor}}\n"
        for at in range(RULES)
    )
    scene = game / "scenes" / "stall.yaml"
    text = scene.read_text("utf-8").replace("    values:\n", f"    values:\n{things}")
    scene.write_text(text.replace("rules:\n", f"rules:\n{rules}"), "utf-8")
    usual = ["ropes", "torches", "arrows", "potions", "maps", "bows"]
    # The games take turns, so that a busy machine slows them alike.
    pairs = zip(reply_times(EXAMPLES / "merchant", usual), reply_times(game, names), strict=True)
    small, large = map(statistics.median, zip(*pairs, strict=True))
    print(f"A reply: {small:.1f} ms")
    print(f"With {THINGS:,} more things and {RULES} more rules: {large:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CUETALK_HOME"] = scratch
        accuracy()
        scale(Path(scratch))
