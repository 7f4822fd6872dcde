"""Offline learning: the paper's chain, training, the posterior, play, and STAR's human wizards.

Times are CPU seconds. A command's wall time is in its row's name.
"""

import statistics
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from mdptoolbox.mdp import PolicyIteration

from benchmarks.harness import Row, cpu_seconds, timed, timed_cuetalk
from benchmarks.inputs import mission_times
from benchmarks.scripted_habits import HABITS, new_scene, scripted
from dialogues.domain.acts import Heard
from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.corpus import format_corpus, read_corpus
from dialogues.transcripts.demonstrations import Decision, own_demonstrations
from learning.inspection import inspect_scene
from learning.irl.incremental import IncrementalSolver
from learning.irl.soft import Array
from learning.irl.tabular import POLICY_ITERATIONS, TabularMDP
from learning.irl.walk import ChainSettings, walk
from learning.offline.asking import Asker
from learning.offline.models import SceneModel, own_model_path
from learning.offline.plain_scene import plain_scene
from learning.offline.playtest import played, playtest
from learning.offline.policy_graph import reply
from learning.offline.training import METHODS, decisions_of
from learning.research.birl_corpus import TABLE_2_DIALOGUES, simulated_corpus
from learning.research.corpus.evaluation import compare
from learning.research.paper_mdp import PaperMDP

SEED = 27_182
"""Used for nothing else, and so for no tuning."""
PEER_STEPS = 8
"""Of each chain."""
MISSION = Game(game_folder(None))


def measure(data: Path | None) -> Iterator[Row]:
    yield from chain()
    yield from posterior()
    yield from play()
    with tempfile.TemporaryDirectory() as scratch:
        yield from training(Path(scratch))
        yield from large(Path(scratch))
    if data:
        yield from star(data / "star")


def timed_command(name: str, *arguments: object) -> Row:
    row, seconds = timed_cuetalk(name, *arguments)
    return row._replace(name=f"{name} ({row.value:.1f} s wall)", value=seconds)


def simulated(scene: str) -> list[Decision]:
    dialogues = simulated_corpus(MISSION, scene, SEED)
    return decisions_of(MISSION, scene, [one.demonstration for one in dialogues])


class Recorder(IncrementalSolver):
    """Keeps every reward that the chain needs solved."""

    def __init__(self, mdp: TabularMDP) -> None:
        super().__init__(mdp)
        self.reward = np.zeros(len(mdp.leads))
        self.rewards: list[Array] = []

    def propose(self, state: int, step: float) -> Array:
        self.rewards.append(self.reward.copy())
        self.rewards[-1][state] += step
        return super().propose(state, step)

    def accept(self) -> None:
        self.reward = self.rewards[-1]
        super().accept()


def chain() -> Iterator[Row]:
    evidence = PaperMDP(plain_scene(MISSION.scene("3").domain), simulated("3")).evidence
    mdp, size = evidence.mdp, len(evidence.counts)
    # The peer needs rows that sum to one, so terminal states lead to one more, worth nothing.
    moves = np.pad(mdp.outcomes.toarray()[mdp.leads.T], ((0, 0), (0, 1), (0, 1)))
    moves[:, :, size] = ~moves.any(axis=2)

    def solve(reward: Array, policy: Sequence[int] | None) -> Sequence[int]:
        peer = PolicyIteration(moves, np.append(reward, 0), mdp.discount, policy, POLICY_ITERATIONS)
        peer.run()
        return peer.policy

    ours, cold, warm = [], [], []
    for run in range(5):
        ours.append(
            cpu_seconds(walk, evidence, ChainSettings(), np.random.default_rng([SEED, run]))
        )
        recorder = Recorder(mdp)
        walk(evidence, ChainSettings(), np.random.default_rng([SEED, run]), recorder)
        rewards = recorder.rewards
        for step in np.linspace(0, len(rewards) - 1, PEER_STEPS + 2, dtype=int)[1:-1]:
            policy, seconds = timed(solve, rewards[step - 1], None)
            cold.append(seconds * len(rewards))
            warm.append(cpu_seconds(solve, rewards[step], policy) * len(rewards))
    name, mean = "2,000 MBIRL iterations at 432 × 11", statistics.mean
    yield Row(name, mean(ours), "s", mean(cold), "pymdptoolbox")
    yield Row(name, mean(ours), "s", mean(warm), "pymdptoolbox from the last policy")
    yield Row("20,000 iterations", cpu_seconds(walk, evidence, ChainSettings(20_000), _rng()), "s")
    scenes = [
        (plain_scene(MISSION.scene(scene).domain), simulated(scene))
        for scene in MISSION.file.scenes
    ]
    seconds = sum(cpu_seconds(METHODS["mbirl"], *scene, _rng()) for scene in scenes)
    yield Row("One MBIRL run of all 12 scenes, simulated corpus", seconds, "s")


def posterior() -> Iterator[Row]:
    domain = MISSION.scene("3").domain
    own = decisions_of(MISSION, "3", own_demonstrations(MISSION, "3"))
    yield Row("Scene 3: learning", cpu_seconds(METHODS["default"], domain, own, _rng()), "s")
    yield Row("  choosing a question", cpu_seconds(Asker(domain, own).question), "s")
    policy = SceneModel.load(own_model_path(MISSION, "3")).policy
    yield Row("  inspecting", cpu_seconds(inspect_scene, policy.bind(domain), own, SEED), "s")
    dialogues = played(policy.bind(domain), 100, _rng())
    states = [state for one in dialogues for exchange in one for state in exchange.states]
    seconds = cpu_seconds(list, map(policy.bind(domain), states))
    yield Row("  a decision", 1000 * seconds / len(states), "ms")


def play() -> Iterator[Row]:
    rng, tests = _rng(), []
    for scene in MISSION.file.scenes:
        domain, model = MISSION.scene(scene).domain, SceneModel.load(own_model_path(MISSION, scene))
        tests.append(playtest(model.policy.bind(domain), 500, rng))
    yield Row(
        "Shipped scenes, 500 players each: lowest success", min(t.success_rate for t in tests), ""
    )
    yield Row("  lowest share of requests answered", min(t.answer_rate for t in tests), "")
    yield Row("  unasked repeats", sum(t.unasked_repeats for t in tests), "")
    yield Row("  turns that reach the cap", sum(t.capped_turns for t in tests), "")

    successes = []
    for habit in HABITS * 12:
        domain, decisions = new_scene(habit, rng)
        q = METHODS["default"](domain, decisions, rng).bind(domain)
        successes.append(playtest(q, 500, rng).success_rate)
    yield Row("60 new scenes of 5 demonstrations: mean success", statistics.mean(successes), "")
    yield Row("  lowest success", min(successes), "")
    learned = sum(_learns_a_stock_answer(habit, rng) for habit in HABITS * 12)
    yield Row("Of 60 small corpora that answer help with a goal, those learned", learned, "")


def _learns_a_stock_answer(habit: str, rng: np.random.Generator) -> bool:
    """One to five short dialogues, of which the first has `help` somewhere."""
    domain, asks_task, decisions = plain_scene(MISSION.scene("3").domain), bool(rng.integers(2)), []
    for number in range(rng.integers(1, 6)):
        lines = [
            act for act in ("job", "staff", "security", "other", "greet") if rng.random() < 0.25
        ]
        lines += ["help"] if not number or rng.random() < 0.3 else []
        last = ["find_plans"] if habit == "quits when done" else []
        lines = [*rng.permutation(lines if last else [*lines, "find_plans"]).tolist(), *last, "bye"]
        decisions += scripted(domain, lines, habit, asks_task, "inform(security)")
    q = METHODS["default"](domain, decisions, rng).bind(domain)
    opened = reply(q, domain.opening()).after
    return "inform(security)" in reply(q, opened, (Heard.exactly("help"),)).acts


def training(scratch: Path) -> Iterator[Row]:
    yield timed_command("cuetalk train, 12 scenes", "train", "--out", scratch / "model")
    game = mission_times(10, scratch / "long")
    yield timed_command("cuetalk train, 120 scenes", "train", "--game", game)


def large(scratch: Path) -> Iterator[Row]:
    wide = _wide_game(scratch / "wide")
    tenfold = dict(zip(MISSION.file.scenes, (10 * n for n in TABLE_2_DIALOGUES), strict=True))
    for name, game, sizes in (
        ("12 goals, 125 dialogues", Game(wide), {"wide": 125}),
        ("The mission, 12,490 dialogues", MISSION, tenfold),
        ("12 goals, 12,500 dialogues", Game(wide), {"wide": 12_500}),
    ):
        made = (one for s, n in sizes.items() for one in simulated_corpus(game, s, SEED, n))
        corpus = scratch / "corpus.jsonl"
        corpus.write_text(format_corpus(one.demonstration.transcript for one in made))
        options = ("--game", game.folder, "--demos", corpus, "--out", scratch / "model")
        yield timed_command(name, "train", *options)


def star(folder: Path) -> Iterator[Row]:
    for train in sorted(folder.glob("*.train.jsonl")):
        task = train.name.partition(".")[0]
        test = read_corpus(folder / f"{task}.test.jsonl")
        found, seconds = timed(compare, read_corpus(train), test)
        yield Row(f"STAR {task}, {found.replies} replies: all methods", seconds, "s")
        for method, score in found.methods.items():
            name = f"  {method} (policy loss {score.policy_loss:.3f}, {score.nll:.3f} nats)"
            yield Row(name, score.reply_loss or 0.0, "reply loss")


def _wide_game(folder: Path) -> Path:
    """One scene of twelve goals."""
    for part in ("characters", "scenes"):
        (folder / part).mkdir(parents=True)
    (folder / "game.yaml").write_text("id: g\ntitle: g\nscenes: [wide]\n")
    fields = "title: t, topic: t, replies: [r], examples: [e]"
    goals = "".join(f"  g{n}: {{{fields}, optional: {str(n > 4).lower()}}}\n" for n in range(12))
    (folder / "characters/wide.yaml").write_text("name: Wide\n")
    (folder / "scenes/wide.yaml").write_text(f"title: t\ncharacter: wide\ngoals:\n{goals}")
    return folder


def _rng() -> np.random.Generator:
    return np.random.default_rng(SEED)
