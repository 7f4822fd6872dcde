"""TownInfo: one update beside filterpy's, training speed, and turns in small and large towns."""

import tempfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import numpy as np
from filterpy.kalman import JulierSigmaPoints, UnscentedKalmanFilter

from benchmarks.harness import CUETALK, Row, command, cpu_seconds
from dialogues.towninfo.summary import ACTIONS as SUMMARY_ACTIONS
from dialogues.towninfo.venues import Town, load_town, shipped_town
from learning import gym
from learning.ktd.learner import Learner, Transition, View
from learning.ktd.replay import ReplayLearner
from learning.ktd.social import DISCOUNT, SHAPING_WEIGHT, shaping
from learning.ktd.unscented import UnscentedLearner
from learning.research.social_runs import DEFAULT, SOCIAL_CER, Condition
from learning.tasks.towninfo_env import TownInfoEnv
from learning.towninfo.town_problem import TownProblem

ACTIONS = 10


def measure(data: Path | None) -> Iterator[Row]:
    for size in (50, 160):
        yield from updates(size)
    for condition in (Condition("ktd-q", "average"), DEFAULT):
        yield Row(
            f"Training `{condition.name}`", training_speed(condition), "dialogues a CPU-second"
        )
    yield from shaping_trap()
    with tempfile.TemporaryDirectory() as out:
        arguments = ["experiment", "social", "--runs", 1, "--jobs", 1, "--out", out]
        yield command("`experiment social --runs 1 --jobs 1`", [*CUETALK, *arguments])
    towns = {"the shipped town": shipped_town(), "the same, 100 times over": multiplied(100)}
    if data:
        towns["MultiWOZ"] = load_town(sorted((data / "multiwoz").glob("*_db.json")))
    for name, town in towns.items():
        yield from play(f"{name} ({len(town.venues):,} venues)", town)


def transitions(size: int, count: int) -> list[Transition]:
    """Dialogues of eight turns, on dense features with every action legal."""
    rng = np.random.default_rng(0)
    legal, prior = np.ones(ACTIONS, bool), np.zeros(ACTIONS)
    views = [View(legal, prior, rng.random(size)) for _ in range(count + 1)]
    return [
        Transition(views[t], int(rng.integers(ACTIONS)), -1.0, 0.95 * (t % 8 < 7), views[t + 1])
        for t in range(count)
    ]


def update_ms(learner: Learner, steps: list[Transition]) -> float:
    return 1000 * cpu_seconds(lambda: list(map(learner.learn, steps))) / len(steps)


def filterpy_ms(size: int, steps: list[Transition]) -> float:
    weights = ACTIONS * size
    points = JulierSigmaPoints(weights)
    peer = UnscentedKalmanFilter(weights, 1, 1.0, None, lambda theta, dt: theta, points)

    def bellman(theta: np.ndarray, step: Transition) -> list[float]:
        theta = theta.reshape(ACTIONS, size)
        later = (theta @ step.following.vector).max()
        return [theta[step.action] @ step.view.vector - step.discount * later]

    def run() -> None:
        for step in steps:
            peer.Q = 1e-5 * peer.P
            peer.predict()
            peer.update([step.reward], hx=bellman, step=step)

    return 1000 * cpu_seconds(run) / len(steps)


def updates(size: int) -> Iterator[Row]:
    """The replaying learner's time includes its solves, over 500 dialogues' worth of turns."""
    steps = transitions(size, 4000)
    peer = filterpy_ms(size, steps[: 20 if size < 100 else 2])
    learners: dict[str, tuple[Learner, int]] = {
        "the paper's": (UnscentedLearner(ACTIONS, size), 300),
        "the default, with replay": (ReplayLearner(ACTIONS, size), 4000),
    }
    for name, (learner, count) in learners.items():
        ours = update_ms(learner, steps[:count])
        yield Row(f"One update at {ACTIONS * size:,} weights: {name}", ours, "ms", peer, "filterpy")


def training_speed(condition: Condition, runs: int = 3, dialogues: int = 500) -> float:
    """From blank, with the user, the channel, the tracker and the learner all counted."""

    def run() -> None:
        for seed in range(runs):
            env = condition.environment(SOCIAL_CER, training=True)
            gym.train(gym.make_agent(env, condition.learner), env, dialogues, seed)

    return runs * dialogues / cpu_seconds(run)


def shaping_trap(runs: int = 5) -> Iterator[Row]:
    """Why Eq. 1 does harm at 40% concept errors: how often each learner then says `confirm`."""
    social = Condition("ktd-q", "average")
    for condition in (Condition("ktd-q"), social, social._replace(variant="psi")):
        earned = [one for seed in range(runs) for one in _shaping_of_confirms(condition, seed)]
        yield Row(f"`{condition.name}` confirms", len(earned) / runs / 100, "times a dialogue")
        if condition == social:
            yield Row("Shaping that one of them earns", fmean(earned), "reward")


def _shaping_of_confirms(condition: Condition, seed: int) -> list[float]:
    """In 100 greedy dialogues, after 400 of training."""
    env, turns = condition.environment(40, training=True), list[tuple[int, float, bool]]()
    agent = gym.make_agent(env, "ktd-q")
    gym.train(agent, env, 400, seed)

    def policy(observation: np.ndarray, info: gym.Info) -> int:
        turns.append((agent(observation, info), info["cue"], "hear_with" in info))
        return turns[-1][0]

    gym.evaluate(policy, env, 100, seed + 1000)
    return [
        SHAPING_WEIGHT * shaping(psi, after, 0.0 if ended else DISCOUNT)
        for (action, psi, _), (_, after, ended) in pairwise([*turns, (0, 0.0, True)])
        if action == SUMMARY_ACTIONS.index("confirm")
    ]


def multiplied(times: int) -> Town:
    venues = shipped_town().venues
    return Town([{**v, "name": f"{v['name']} {copy}"} for copy in range(times) for v in venues])


def play(name: str, town: Town) -> Iterator[Row]:
    """The shipped policy, against simulated users at 10% concept errors."""
    task, env = TownProblem(town), TownInfoEnv(town)
    played: list[gym.Episode] = []

    def policy(observation: np.ndarray, info: gym.Info) -> int:
        return int(task.trained_values(env.state).argmax())

    seconds = cpu_seconds(lambda: played.extend(gym.evaluate(policy, env, 1000, seed=0)))
    yield Row(f"A turn in {name}", 1000 * seconds / sum(e.steps for e in played), "ms")
    yield Row(f"Success in {name}", 100 * fmean(bool(e.success) for e in played), "%")
