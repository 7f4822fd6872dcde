"""Topics, review, the wizard's questions and the player's lists, at the usual size and beyond.

Times are CPU times, so that other work on the machine does not count. All text is made up.
"""

import json
import random
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import psutil

from benchmarks.harness import CUETALK, Row, cpu_row, cpu_seconds, json_lines, median_seconds
from benchmarks.inputs import mission_times
from chatbot.authoring.starter import write_starter
from chatbot.engine.changes import changed_characters
from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.notebook import notebook
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.store.profile import Profile
from dialogues.domain.acts import OTHER, Heard
from dialogues.files.text import write_csv
from dialogues.game.loading import Game, game_folder
from dialogues.understanding.pools import pool

SCENE = "3"
QUESTIONS = 5
WORDS = sorted({word for line in pool("en", OTHER) for word in line.split() if word.isalpha()})


def measure(data: Path | None) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for size in (200, 2_000, 10_000):
            yield from _topics(scratch / f"topics-{size}", size)
        for size in (1, 10):
            yield from _story(size)
            yield from _authoring(mission_times(size, scratch / f"mission-{size}"), size)


def _words(rng: random.Random, count: int) -> str:
    return " ".join(rng.sample(WORDS, count))


def _topics(folder: Path, size: int) -> Iterator[Row]:
    rng, sheet = random.Random(size), folder.with_suffix(".csv")
    write_starter(folder)
    rows = [
        {"name": _words(rng, 2), "question": f"why {_words(rng, 5)}", "answer": _words(rng, 20)}
        for _ in range(size)
    ]
    write_csv(sheet, rows)
    yield cpu_row(f"{size:,} topics: import", "import", sheet, "--game", folder)
    yield cpu_row(f"{size:,} topics: train", "train", "--game", folder)
    said = json.dumps({"say": rows[0]["question"]})
    for start in ("nothing cached", "from the cache"):
        name = f"{size:,} topics: start to first reply, {start}"
        yield cpu_row(name, "play", "--game", folder, "--jsonl", stdin=said)
    with json_lines("--game", str(folder)) as (send, _):
        lines = [f"{row['question'].rpartition(' ')[0]} {_words(rng, 1)}" for row in rows[:200]]
        times = [1e3 * median_seconds(partial(send, {"say": text}), 1) for text in lines]
    yield Row(f"{size:,} topics: median reply, in wall time", statistics.median(times), "ms")
    yield cpu_row(f"{size:,} topics: check", "check", folder)


def _story(size: int) -> Iterator[Row]:
    """Each goal of each scene is asked for, and gets a cue, `size` times."""
    rng = random.Random(0)
    with Profile() as profile:
        player = Player(LoadedGame(Game(game_folder(None))), profile, Options(encoder=False))
        for scene in player.game.scene_ids * size:
            talk = Conversation(player, scene)
            for goal in player.game.files().scene(scene).domain.goals:
                talk.act(goal)
                take_cue(talk, rng.choice([-2, 1, 2]), None, None)
        name = f"after {player.journal.cues:,} cues"
        yield Row(f"The notebook, {name}", cpu_seconds(notebook, player, "en"), "s")
        yield Row(f"/characters, {name}", cpu_seconds(changed_characters, player), "s")


def _authoring(folder: Path, size: int) -> Iterator[Row]:
    yield cpu_row(
        f"lines, {12 * size} scenes", "lines", "--game", folder, "--out", folder / "l.csv"
    )
    rng, profile_name = random.Random(0), f"review-{size}"
    with Profile(profile_name) as profile:
        player = Player(LoadedGame(Game(folder)), profile, Options(encoder=False))
        for scene in player.game.scene_ids[:10]:
            talk = Conversation(player, scene)
            for _ in range(20 * size):
                talk.hear(Heard.exactly(OTHER), _words(rng, 5), typed=True)
    name = f"review, {200 * size:,} lines in 10 scenes"
    yield cpu_row(name, "review", profile_name, "--game", folder, "--list")
    demonstrations = folder / "demos" / f"{SCENE}.txt"
    heading, mark, rest = demonstrations.read_text("utf-8").partition("\n---")
    copies = [(mark + rest).replace("\n--- ", f"\n--- {copy}-") for copy in range(size)]
    demonstrations.write_text(heading + "".join(copies), "utf-8")
    name = f"{size} times a scene's dialogues"
    yield cpu_row(f"inspect, {name}", "inspect", "--game", folder, "--scene", SCENE)
    first, *later = _questions(folder)
    yield Row(f"wizard --ask, {name}: first question", first, "s")
    yield Row(f"wizard --ask, {name}: next question, median", statistics.median(later), "s")


def _questions(folder: Path) -> Iterator[float]:
    """The wait for each question. Every answer is the same."""
    arguments = [*CUETALK, "wizard", "--ask", "--jsonl", "--game", str(folder), "--scene", SCENE]
    pipe, before = subprocess.PIPE, 0.0
    with psutil.Popen(arguments, stdin=pipe, stdout=pipe, text=True) as process:
        for _ in range(QUESTIONS):
            assert "turns" in json.loads(process.stdout.readline())
            yield (now := sum(process.cpu_times()[:2])) - before
            before = now
            print(json.dumps({"acts": [OTHER]}), file=process.stdin, flush=True)
        process.communicate()
