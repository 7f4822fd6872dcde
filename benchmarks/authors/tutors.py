"""Whether tutors' aims are found from ten demonstrations, and pursued where none has been."""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.authors.commands import trained, turn, write_demonstrations, write_game
from benchmarks.authors.tutor_scenes import BARRED, TUTORS, Tutor
from benchmarks.authors.tutor_scripts import (
    CHAT,
    ListAuthor,
    RandomAuthor,
    ReactingAuthor,
    SimulatedPupil,
    TeachingAuthor,
)
from dialogues.domain.acts import Heard
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.game.loading import Game
from learning.offline.bound_policy import BoundPolicy
from learning.simulation.player_model import PlayerTurn
from learning.turn import TurnLoop

Result = tuple[str, dict[str, float]]
Turn = Callable[[State], TurnLoop[State]]
SHOWN = 10
PLAYED = 40
AIM = 30
"""The least worth of a want that counts as an aim."""
AIMLESS = {
    "random": (RandomAuthor, "potter"),
    "reacting": (ReactingAuthor, "skipper"),
    "list": (ListAuthor, "gardener"),
}


def _dialogue(domain: Domain, speak: Turn, pupil: SimulatedPupil, given: dict) -> list[dict]:
    state, turns = domain.opening(given), []
    while True:
        played = speak(state)
        pupil.listen(played.acts)
        turns += [turn("character", act) for act in played.acts]
        if (state := played.handed_over()).done or state.heard == "bye":
            return turns
        turns.append(turn("player", line := pupil.line(state)))
        state = domain.after_player(state, Heard.exactly(line))


def demonstrated(tutor: Tutor, author: type[ReactingAuthor], folder: Path, seed: str) -> Domain:
    scene = tutor.scene | {"hears": {CHAT: {"examples": ["nice weather today"]}}}
    write_game(folder, tutor.story_facts | {BARRED: "no"}, {"s": scene})
    domain, rng = Game(folder).scene("s").domain, random.Random(seed)
    shown = (
        _dialogue(domain, author(tutor, domain, rng).turn, SimulatedPupil(tutor, rng), {})
        for _ in range(SHOWN)
    )
    write_demonstrations(folder, "s", ({"turns": turns} for turns in shown))
    return domain


def with_other_pupils(tutor: Tutor) -> Tutor:
    """They learn from each idea's last means, and hardly from the others."""
    chances = [{m: 0.8 if m == [*i.means][-1] else 0.1 for m in i.means} for i in tutor.ideas]
    ideas = [idea._replace(means=means) for idea, means in zip(tutor.ideas, chances, strict=True)]
    return replace(tutor, ideas=ideas)


def logged(tutor: Tutor, behaviour: BoundPolicy, count: int, seed: str) -> list[PlayerTurn]:
    """What pupils said to a trained character, each line with the state before it."""
    turns, rng, waited = list[PlayerTurn](), random.Random(seed), list[State]()

    def speak(state: State) -> TurnLoop[State]:
        turns.extend((before, state.heard) for before in waited[-1:] if state.heard)
        waited.append((played := behaviour.turn(state)).handed_over())
        return played

    for _ in range(count):
        _dialogue(behaviour.domain, speak, SimulatedPupil(tutor, rng), {})
    return turns


def _knowing(tutor: Tutor, ahead: int) -> dict:
    facts = {idea.fact: True for idea in tutor.ideas[:ahead]}
    return facts | {tutor.score: ahead} if tutor.score else facts


def ideas_reached(
    tutor: Tutor, domain: Domain, character: Callable[[], Turn], seed: str
) -> dict[str, float]:
    """The share of the ideas still to learn that pupils answer right. All meet the same pupils."""
    shares, count = {}, len(tutor.ideas)
    for case in ("ordinary", "barred", "ahead"):
        learned = lacking = 0
        for number in range(PLAYED):
            ahead = 1 + number % (count - 1) if case == "ahead" else 0
            pupil = SimulatedPupil(tutor, random.Random(f"{seed} {case} {number}"), ahead)
            given = _knowing(tutor, ahead) | {BARRED: case == "barred"}
            _dialogue(domain, character(), pupil, given)
            learned, lacking = learned + len(pupil.grasped) - ahead, lacking + count - ahead
        shares[case] = learned / lacking
    return shares


def _aims(behaviour: BoundPolicy) -> dict[str, float]:
    return {want.fact: want.worth for want in behaviour.policy.wants if abs(want.worth) >= AIM}


def _tutor(name: str, seed: str, folder: Path) -> Iterator[Result]:
    tutor, rng = TUTORS[name], random.Random(f"{seed} author")
    domain = demonstrated(tutor, TeachingAuthor, folder, seed)
    yield (
        "author",
        ideas_reached(tutor, domain, lambda: TeachingAuthor(tutor, domain, rng).turn, seed),
    )
    for method in ("default", "cloning"):
        started = time.process_time()
        behaviour = trained(folder, "s", method)
        seconds, aims = time.process_time() - started, _aims(behaviour)
        meant = {tutor.score, *(idea.fact for idea in tutor.ideas)}
        found = {
            "aims found": statistics.fmean(aims.get(idea.fact, 0) > 0 for idea in tutor.ideas),
            "other aims": sum(fact not in meant or worth < 0 for fact, worth in aims.items()),
        }
        reached = ideas_reached(tutor, behaviour.domain, lambda b=behaviour: b.turn, seed)
        yield method, found | reached | {"seconds": seconds}


def tutors(options: argparse.Namespace, seed: int, scratch: Path) -> Iterator[Result]:
    """A learner's own row is the mean over the tutors."""
    rows: dict[str, list[dict[str, float]]] = {}
    for name in options.only or [*TUTORS, *AIMLESS]:
        folder = scratch / name
        if name in AIMLESS:
            author, scene = AIMLESS[name]
            demonstrated(TUTORS[scene], author, folder, f"{seed} {name}")
            behaviour = trained(folder, "s")
            wants = {"aims": len(_aims(behaviour)), "wants": len(behaviour.policy.wants)}
            yield f"aimless: {name}", wants
            continue
        for learner, figures in _tutor(name, f"{seed} {name}", folder):
            rows.setdefault(learner, []).append(figures)
            yield f"{learner}: {name}", figures
    for learner, each in rows.items():
        yield learner, {key: statistics.fmean(one[key] for one in each) for key in each[0]}


PARTS = {"tutors": tutors}
