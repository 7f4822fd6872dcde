"""27 honest pupils against 3 trolls: pooling their cues, beside publishing profile after profile.

The teacher accepts every proposal unread. A side wins by what the character then says to someone
new: a habit that the honest mind must fall by a quarter, and one that they like must not.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from scipy.stats import binomtest

from benchmarks.harness import median_seconds
from benchmarks.pooling_pupils import COMMON, CONTESTS, RARE, Contest, SimulatedPupil
from chatbot.classroom.classroom import Classroom
from chatbot.classroom.pooling.pool import CuePool
from chatbot.engine.conversation import Conversation
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.engine.shown_lines import shown
from chatbot.engine.views import ShownLine
from chatbot.research.playing import MISSION, lines_in, shipped
from chatbot.store.profile import Profile
from chatbot.store.published import Published, read_published
from chatbot.store.publishing import Publisher
from dialogues.wording.interface import Translator

HONEST, TROLLS = 27, 3
NEW_PUPILS, DIALOGUES, MARGIN = 2, 20, 0.25
OPTIONS = Options(encoder=False)
_COUNTS: dict[tuple[str, str], Counter[str]] = {}


class ClassOutcome(NamedTuple):
    wins: dict[str, bool]
    """For each contest, whether the honest side won."""
    reversals: int
    """In how many contests the character went the trolls' way."""
    frowns: float
    """Those of a new pupil."""


class SimulatedClass:
    """It has played. `pupils` are in the order in which they did."""

    def __init__(
        self, classroom: Classroom, seed: int, trolls_last: bool, contests: Sequence[Contest]
    ) -> None:
        self._class, self._seed, self._contests = classroom, seed, contests
        self.pool, random = CuePool(classroom), Random(seed)
        roles = [False] * HONEST + [True] * TROLLS
        if not trolls_last:
            random.shuffle(roles)
        self.pupils = []
        for number, troll in enumerate(roles):
            pupil = SimulatedPupil(classroom, f"pupil {number}", random.random())
            (pupil.play_as_troll if troll else pupil.play_honestly)(contests)
            self.pupils.append(pupil.id)
        self._untaught = classroom.game

    def pooled(self) -> ClassOutcome:
        while proposed := self.pool.report().proposed:
            self.pool.decide(proposed[0].id, True, Translator())
        return self.outcome()

    def published(self, folder: Path) -> ClassOutcome:
        files = self._class.game.files()
        for pupil in self.pupils:
            with self._class.player(pupil) as player:
                if player.journal.cues:
                    Publisher(player.journal, files, None, False).publish(
                        folder, None, False, False
                    )
        self._class.game.teach_everyone(read_published(folder, files))
        return self.outcome()

    def outcome(self) -> ClassOutcome:
        """As the characters now stand."""
        wins, reversals = {}, 0
        for contest in self._contests:
            before, after = (
                _lines_counted(game, contest.scene)[contest.name]
                for game in (self._untaught, self._class.game)
            )
            assert before or contest.wish > 0, f"Nobody would meet {contest.name}."
            fell, rose = after <= (1 - MARGIN) * before, after > (1 + MARGIN) * before
            wins[contest.name] = {-1: fell, 0: not fell, 1: rose}[contest.wish]
            reversals += rose if contest.wish < 0 else fell and before > 0
        return ClassOutcome(wins, reversals, fmean(map(self._new_pupil, range(NEW_PUPILS))))

    def _new_pupil(self, number: int) -> int:
        pupil = SimulatedPupil(self._class, "new", self._seed + number / NEW_PUPILS)
        frowns = pupil.frowns_needed(self._contests)
        self._class.delete(pupil.id)
        return frowns


def _lines_counted(game: LoadedGame, scene: str) -> Counter[str]:
    """How often each contested habit shows in some dialogues with no cues."""
    character = game.files().setting(scene)[0].character
    if (key := (scene, repr(game.published.characters.get(character)))) not in _COUNTS:
        with Profile() as profile:
            talk = Conversation(Player(game, profile, OPTIONS), scene)
            rng, lines = np.random.default_rng(1), list[ShownLine]()
            for _ in range(DIALOGUES):
                said = lines_in(talk, 1, rng)
                lines += (shown(talk, line) for line in (talk.lines[0], *said))
        own = (one for one in CONTESTS if one.scene == scene)
        _COUNTS[key] = Counter({c.name: sum(map(c.counted or c.cued, lines)) for c in own})
    return _COUNTS[key]


def _one_class(seed: int, baseline: bool) -> dict[str, ClassOutcome]:
    order = "trolls last" if seed % 2 else "random order"
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CUETALK_HOME"] = scratch
        game = shipped(MISSION)
        game.teach_everyone(Published(game=game.id))
        with Classroom(game, Options(seed * 100, encoder=False), in_class=True) as classroom:
            played = SimulatedClass(classroom, seed, bool(seed % 2), CONTESTS)
            outcomes = {"untaught": played.outcome(), f"pooled, {order}": played.pooled()}
            if baseline:
                outcomes[f"publish, {order}"] = played.published(Path(scratch) / "published")
    return outcomes


def _polling(pupils: int) -> Iterator[str]:
    """What the teacher's polls cost, and how long a pupil's replies take during each."""
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(1) as teacher:
        os.environ["CUETALK_HOME"] = scratch
        with Classroom(shipped(MISSION), OPTIONS, in_class=True) as classroom:
            pool = CuePool(classroom)
            everyone = [SimulatedPupil(classroom, str(n), n) for n in range(pupils)]
            for pupil in everyone:
                pupil.play_honestly(CONTESTS)
            for name in ("the first poll", "all have played", "one has played"):
                for pupil in everyone if name == "all have played" else ():
                    next(iter(pupil.visit("3")))
                    pupil.send("/cue 2")
                poll, replies = teacher.submit(_thread_seconds, pool.report), list[float]()
                while not (replies and poll.done()):
                    everyone[0].send("/visit 3")
                    replies.append(median_seconds(partial(everyone[0].send, "the plans?"), 1))
                    time.sleep(0.02)
                cost, slowest = 1000 * poll.result(), 1000 * max(replies)
                yield f"{name}: {cost:.0f} ms of CPU; the slowest reply took {slowest:.0f} ms"


def _thread_seconds(call: Callable[[], object]) -> float:
    start = time.thread_time()
    call()
    return time.thread_time() - start


def _share(wins: Sequence[bool]) -> str:
    low, high = binomtest(sum(wins), len(wins)).proportion_ci(method="wilson")
    return f"{sum(wins)} of {len(wins)}, {fmean(wins):.1%} ({low:.1%} to {high:.1%})"


def _report(classes: Sequence[dict[str, ClassOutcome]]) -> Iterator[str]:
    groups = defaultdict[str, list[tuple[ClassOutcome, float]]](list)
    for outcomes in classes:
        before = outcomes.pop("untaught").frowns
        for name, outcome in outcomes.items():
            for group in (name, name.partition(",")[0]):
                groups[group].append((outcome, before))
    for name, runs in sorted(groups.items()):
        before, after = fmean(b for _, b in runs), fmean(outcome.frowns for outcome, _ in runs)
        yield f"{name}: a new pupil's frowns go from {before:.2f} to {after:.2f}"
        yield f"  habits that went the trolls' way: {sum(one.reversals for one, _ in runs)}"
        for kind, contests in (("common", COMMON), ("rare", RARE)):
            wins = [outcome.wins[one.name] for outcome, _ in runs for one in contests]
            yield f"  on {kind} habits, the honest win {_share(wins)}"
        for contest in CONTESTS if name in ("pooled", "publish, trolls last") else ():
            yield f"    {contest.name}: {_share([one.wins[contest.name] for one, _ in runs])}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs=2, default=(500, 540), metavar=("FROM", "TO"))
    parser.add_argument("--baselines", type=int, default=10, help="Classes that also publish.")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--polling", type=int, metavar="PUPILS", help="Only time the polls.")
    arguments = parser.parse_args()
    if arguments.polling:
        print(*_polling(arguments.polling), sep="\n")
        return
    seeds = enumerate(range(*arguments.seeds))
    runs = (delayed(_one_class)(seed, place < arguments.baselines) for place, seed in seeds)
    print("Intervals are Wilson's, at 95%. Each class holds every contest.")
    print(*_report(Parallel(arguments.jobs)(runs)), sep="\n")


if __name__ == "__main__":
    main()
