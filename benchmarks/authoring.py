"""Checking, reloading and replaying an author's game, at its usual size and ten times it.

Times are CPU times, so that other work on the machine does not count.
"""

import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, timed_cuetalk
from benchmarks.inputs import mission_times
from chatbot.engine.conversation import Conversation
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.engine.watch import Watcher
from chatbot.store.profile import Profile
from dialogues.game.loading import Game, game_folder

RANDOM_ACTS = ("find_plans", "job", "staff", "studies", "help", "thanks", "greet", "other")
ONE_VISIT = """Julie: {find_plans}
Samir: {inform(find_plans)}
Samir: ...
Julie: {job}
Julie: {bye}
@success
"""


def measure(data: Path | None) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        yield Row("new", _seconds("new", scratch / "new"), "s")
        yield from _sizes(scratch)
        yield from _reloading(scratch / "mission-1")
        yield from _replaying(scratch)
        yield from _importing(scratch)


def _seconds(name: str, *arguments: object, repeats: int = 1) -> float:
    return statistics.median(timed_cuetalk(name, name, *arguments)[1] for _ in range(repeats))


def _sizes(scratch: Path) -> Iterator[Row]:
    for copies in (1, 10):
        folder, size = mission_times(copies, scratch / f"mission-{copies}"), 12 * copies
        yield timed_cuetalk(f"check, {size} scenes, in wall time", "check", folder)[0]
        start = _seconds("play", "--game", folder, "--jsonl", repeats=5)
        yield Row(f"start to play, {size} scenes", start, "s")


def _reloading(folder: Path) -> Iterator[Row]:
    """From the saved edit to the answer to a typed line, in the mission's largest scene."""
    edits = {
        "a reply": ("scenes/3.yaml", "Theo's joystick!", "That joystick!"),
        "an example": ("scenes/3.yaml", "- blueprints pls", "- the blueprints, please"),
        "a demonstration": ("demos/3.txt", "Samir: No problem at all! {ack}\n", ""),
    }
    with Profile() as profile:
        talk = Conversation(
            Player(LoadedGame(Game(folder), note=lambda _: None), profile, Options()), "3"
        )
        talk.say("hello")
        for what, (name, old, new) in edits.items():
            watcher = Watcher(talk)
            text = (folder / name).read_text("utf-8")
            assert old in text
            (folder / name).write_text(text.replace(old, new), "utf-8")
            start = time.process_time()
            talk = watcher.refreshed() or talk
            talk.say("where are the plans")
            yield Row(f"edit {what}, then play it", time.process_time() - start, "s")


def _replaying(scratch: Path) -> Iterator[Row]:
    for visits in (1_000, 10_000):
        (long := scratch / "long.txt").write_text(
            "@scene 3\n" + "@restart\n".join([ONE_VISIT] * visits)
        )
        rate = 3 * visits / _seconds("replay", long)
        yield Row(f"replay, one script of {3 * visits:,} turns", rate, "turns/s")
        (folder := scratch / f"scripts-{visits}").mkdir()
        for number in range(visits):
            (folder / f"{number}.txt").write_text("@scene 3\n" + ONE_VISIT)
        rate = 3 * visits / _seconds("replay", folder)
        yield Row(f"replay, {visits:,} files of 3 turns", rate, "turns/s")
        long.write_text("@scene 3\n" + "@restart\n".join(map(_random_visit, range(visits))))
        rate = 3 * visits / _seconds("replay", long)
        yield Row(f"replay, one script of {3 * visits:,} random turns", rate, "turns/s")
    yield Row("replay, the mission's scripts", _seconds("replay", game_folder(None)), "s")


def _random_visit(seed: int) -> str:
    """Its states seldom come back, where every copy of `ONE_VISIT` has the same."""
    acts = random.Random(seed).choices(RANDOM_ACTS, k=3)
    return "".join(f"Julie: {{{act}}}\n" for act in acts) + "@open\n"


def _importing(scratch: Path) -> Iterator[Row]:
    for size in (1_000, 10_000):
        folder = shutil.copytree(scratch / "new", scratch / f"import-{size}")
        rows = (f"{n},Sam,fare {n},ticket\n{n},Nell,Four.,inform(ticket)\n" for n in range(size))
        (sheet := scratch / "sheet.csv").write_text("dialogue,speaker,text,act\n" + "".join(rows))
        yield Row(f"import, {size:,} dialogues", _seconds("import", sheet, "--game", folder), "s")
