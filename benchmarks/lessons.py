"""The mission's lessons with simulated pupils: `python -m benchmarks.lessons`."""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.authors import tutors
from benchmarks.authors.commands import trained
from benchmarks.authors.tutor_scenes import TUTORS
from benchmarks.authors.tutor_scripts import TeachingAuthor
from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.player import Player
from chatbot.store.profile import Profile
from dialogues.domain.acts import BYE, NO, OTHER, Heard, ask
from dialogues.game.loading import Game, game_folder
from learning.offline.rule_fitting import random_states
from learning.offline.training import train_scene

SCENES = ("3", "4", "5", "6", "7")
LINES = 8
"""What a pupil says in a scene, between asking for its goal and leaving."""
GRASP = 0.65
"""The chance of a right answer to a way that the pupil does not mind."""


class Schooling(NamedTuple):
    ideas: float
    """The share that the pupil grasped."""
    frowns: float
    """At each character."""
    seconds: list[float]
    """Of each reply, without understanding."""


def mission(method: str, folder: Path) -> LoadedGame:
    files = Game(game_folder("mission"))
    for scene in SCENES if method != "default" else ():
        train_scene(files, scene, method).save(folder / f"{scene}.json")
    return LoadedGame(files, None if method == "default" else folder)


def ways_of(game: LoadedGame) -> list[str]:
    specs = (spec for scene in SCENES for spec in game.files().scene(scene).domain.acts.values())
    return sorted({spec.way for spec in specs if spec.way})


def schooled(game: LoadedGame, disliked: str, rng: random.Random) -> Schooling:
    """A pupil who frowns at one way and will not answer it, through all the teaching scenes."""
    frowns, seconds, facts = 0, list[float](), {}
    with Profile() as profile:
        player = Player(game, profile)
        for scene in SCENES:
            talk, domain = Conversation(player, scene), game.files().scene(scene).domain
            line = min(domain.mandatory)
            for _ in range(LINES + 1):
                started = time.perf_counter()
                said = talk.hear(Heard.exactly(line))[1:]
                seconds.append(time.perf_counter() - started)
                if talk.done:
                    break
                for one in (one for one in said if domain.spec(one.said).way == disliked):
                    frowns += take_cue(talk, -2, one).value < 0
                line = NO if talk.state.question else OTHER
                if (question := talk.state.open_question) and not talk.state.question:
                    right, *others = domain.answers(question)
                    way = domain.acts[ask(question)].way
                    answer = others[-1] if way and rng.random() > GRASP else right
                    line = line if way == disliked else answer
            if not talk.done:
                talk.hear(Heard.exactly(BYE))
            facts |= {name: True for name, value in talk.facts.items() if value is True}
    entries = game.files().plot.fact_entries
    ideas = [name in facts for name, entry in entries.items() if entry.idea]
    return Schooling(statistics.fmean(ideas), frowns / 2, seconds)


def class_of(game: LoadedGame, seeds: range) -> list[Schooling]:
    ways = ways_of(game)
    return [schooled(game, ways[seed % len(ways)], random.Random(seed)) for seed in seeds]


def between_seeds(scene: str, seeds: range) -> tuple[float, float]:
    """The share of decisions that differ from the first seed's, and the seconds to train."""
    files, started = Game(game_folder("mission")), time.process_time()
    domain = files.scene(scene).domain
    first, *others = (train_scene(files, scene, seed=seed).policy.bind(domain) for seed in seeds)
    seconds = (time.process_time() - started) / len(seeds)
    states = list(random_states(first, [domain.opening()] * 100, np.random.default_rng(seeds[0])))
    differ = (first.choose(state) != other.choose(state) for other in others for state in states)
    return statistics.fmean(differ), seconds


def refitted(name: str, seed: int, folder: Path, alike: bool) -> tuple[float, float]:
    """The ideas reached before and after refitting on 30 logs.

    Unless they are `alike`, the pupils learn only from each idea's last means.
    """
    tutor = TUTORS[name]
    tutors.demonstrated(tutor, TeachingAuthor, folder, f"{seed} {name}")
    before, pupils = trained(folder, "s"), tutor if alike else tutors.with_other_pupils(tutor)
    turns = tutors.logged(pupils, before, 30, f"{seed} logs")
    players = before.players.updated(before.domain, turns)
    after = before.policy.with_players(players).bind(before.domain)
    reached = (
        tutors.ideas_reached(pupils, one.domain, lambda one=one: one.turn, f"{seed} test")
        for one in (before, after)
    )
    return next(reached)["ordinary"], next(reached)["ordinary"]


def _spread(values: list[float]) -> str:
    return f"{statistics.fmean(values):.3f} ± {statistics.stdev(values) / len(values) ** 0.5:.3f}"


def _report(seeds: range, scratch: Path) -> Iterator[str]:
    for method in ("default", "cloning"):
        pupils = class_of(mission(method, scratch), range(seeds[0], seeds[0] + 40))
        ideas, frowns, seconds = zip(*pupils, strict=True)
        median, slow = 1000 * np.percentile(np.concatenate(seconds), (50, 99))
        yield f"{method}: ideas {_spread(ideas)}; frowns {_spread(frowns)}"
        yield f"{method}: a reply takes {median:.1f} ms, and {slow:.1f} at the 99th percentile"
    for scene in SCENES:
        share, seconds = between_seeds(scene, seeds)
        yield f"scene {scene}: {share:.2%} of decisions differ by seed; trains in {seconds:.1f} s"
    for alike in (False, True):
        runs = [refitted(n, s, scratch / f"{n}{s}{alike}", alike) for n in TUTORS for s in seeds]
        gains, pupils = [after - before for before, after in runs], "alike" if alike else "unlike"
        start = _spread([before for before, _ in runs])
        yield f"refitting, pupils {pupils}: from {start}, {_spread(gains)} more"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs=2, default=(500, 504), metavar=("FROM", "TO"))
    with tempfile.TemporaryDirectory() as scratch:
        for line in _report(range(*parser.parse_args().seeds), Path(scratch)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
