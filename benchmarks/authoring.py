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

import numpy as np

from benchmarks.harness import Row, timed_cuetalk
from benchmarks.inputs import mission_times
from chatbot.authoring.starter import write_starter
from chatbot.authoring.wizard import Wizard
from chatbot.engine.conversation import Conversation
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.engine.watch import edited, refreshed
from chatbot.store.profile import Profile
from dialogues.domain.acts import WAIT
from dialogues.game.loading import Game, game_folder
from learning.papers import simulated_wizard as simulated
from learning.story.models import SceneModel, own_model_path
from learning.story.playtest import playtest
from learning.story.task import MAX_ACTS

AUTHORS = 10
PLAYERS = 500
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
        yield from _five_demonstrations(scratch)


def _seconds(name: str, *arguments: object, repeats: int = 1) -> float:
    return statistics.median(timed_cuetalk(name, name, *arguments)[1] for _ in range(repeats))


def _sizes(scratch: Path) -> Iterator[Row]:
    for copies in (1, 10):
        folder, size = mission_times(copies, scratch / f"mission-{copies}"), 12 * copies
        yield Row(f"check, {size} scenes", _seconds("check", folder), "s")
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
        edited(talk)
        talk.say("hello")
        for what, (name, old, new) in edits.items():
            text = (folder / name).read_text("utf-8")
            assert old in text
            (folder / name).write_text(text.replace(old, new), "utf-8")
            start = time.process_time()
            talk = refreshed(talk)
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


def _five_demonstrations(scratch: Path) -> Iterator[Row]:
    """Simulated authors act the starter's three-goal scene in the wizard, from nothing."""
    for whims, kind in ((False, "steady"), (True, "erratic")):
        rates = []
        for seed in range(AUTHORS):
            folder = write_starter(scratch / f"{kind}-{seed}").folder
            shutil.rmtree(folder / "demos")
            rates.append(100 * _success_after_five(Game(folder), whims, seed))
        name = f"success from 5 dialogues by {kind} authors"
        yield Row(f"{name}, mean of {AUTHORS}", statistics.mean(rates), "%")
        yield Row(f"{name}, worst of {AUTHORS}", min(rates), "%")


def _success_after_five(game: Game, whims: bool, seed: int) -> float:
    """A steady author makes the simulated wizard's likeliest choice. An erratic one draws it."""
    scene, rng = game.file.scenes[0], np.random.default_rng(seed)
    wizard = Wizard(game, scene, human=False, source="simulated", seed=seed)
    domain = wizard.scene.domain
    author = simulated.SimulatedWizard(domain, chatty=bool(seed % 2))
    for _ in range(5):
        lines = said = 0
        while not wizard.saved:
            chances = author.chances(wizard.dialogue.state, lines, said)
            odds = np.array([*chances.values()])
            act = [*chances][rng.choice(len(odds), p=odds / odds.sum()) if whims else odds.argmax()]
            act = act if said < MAX_ACTS else WAIT
            wizard.choose(act)
            lines, said = (lines + 1, 0) if act == WAIT else (lines, said + 1)
        wizard.begin()
    policy = SceneModel.load(own_model_path(game, scene)).policy
    return playtest(policy.bind(domain), PLAYERS, rng).success_rate
