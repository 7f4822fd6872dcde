"""How well and how fast lines are understood, beside scikit-learn's usual text classifier.

The encoder is the one that CUETALK_ENCODER names; without it, only words are measured.
"""

import math
import os
import random
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union

from benchmarks.harness import Row, cpu_seconds, timed, timed_cuetalk
from benchmarks.inputs import LINES
from dialogues.domain.acts import PLAYER_ACTS
from dialogues.files.text import write_csv
from dialogues.game.loading import Game, game_folder
from dialogues.understanding import scoring
from dialogues.understanding.encoder import Encoder, load_encoder
from dialogues.understanding.listener import Listener
from dialogues.understanding.pools import pool
from dialogues.understanding.scoring import Line

PEER = "TF-IDF + logistic regression"
SCENE = "3"
FEW = 4


def peer(lines: Sequence[Line]) -> Any:
    letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), strip_accents="unicode")
    words = TfidfVectorizer(ngram_range=(1, 2), strip_accents="unicode")
    regression = LogisticRegression(C=30, class_weight="balanced", max_iter=300)
    model = make_pipeline(make_union(letters, words), regression)
    return model.fit([line.text for line in lines], [line.act for line in lines])


def examples_of(game: Game, scene: str) -> list[Line]:
    examples = {act: pool(game.language, act) for act in PLAYER_ACTS}
    examples |= {name: goal.examples for name, goal in game.scene(scene).file.goals.items()}
    return [Line(text, act) for act, texts in examples.items() for text in texts]


def share(name: str, value: float, lines: int, rival: float | None = None) -> Row:
    """A percentage, with Wilson's 95% interval in its name."""
    spread = 1.96 * math.sqrt(value * (1 - value) * lines + 0.96)
    low, high = ((value * lines + 1.92 + side) / (lines + 3.84) for side in (-spread, spread))
    name = f"{name} ({lines} lines; {max(low, 0):.1%} to {high:.1%})"
    return Row(name, 100 * value, "%", rival and 100 * rival, PEER)


def accuracy(language: str, encoders: dict[str, Encoder | None]) -> Iterator[Row]:
    game = Game(game_folder(None), language)
    peers = {scene: peer(examples_of(game, scene)) for scene in game.file.scenes}
    for kind in ("test", "negation", "other"):
        lines = scoring.read_lines(LINES / f"{kind}-{language}.csv", game)
        rival = statistics.mean(int(peers[s].predict([text])[0] == act) for text, act, s in lines)
        for method, encoder in encoders.items():
            report = scoring.report(list(scoring.in_game(game, lines, encoder)))
            name = f"{kind}-{language}, {method}"
            yield share(f"{name}: right", report["accuracy"], len(lines), rival)
            yield share(f"{name}: best guess right", report["best_guess_accuracy"], len(lines))
            if kind != "negation":
                outside = sum(line.act == "other" for line in lines)
                taken = report["out_of_scope_as_goal"]
                yield share(f"{name}: chat taken for a goal", taken, outside)
            if kind == "test":
                yield share(f"{name}: unsure", report["unsure"], len(lines))
                yield Row(f"{name}: calibration error", report["calibration_error"], "")


def few_examples(encoders: dict[str, Encoder | None]) -> Iterator[Row]:
    """The mission as a new author would have it, with only each goal's first examples."""
    game = Game(game_folder(None))
    lines = scoring.read_lines(LINES / "test-en.csv", game)
    for method, encoder in encoders.items():
        outcomes = []
        for scene in map(game.scene, game.file.scenes):
            rest = {text for goal in scene.file.goals.values() for text in goal.examples[FEW:]}
            own = [line for line in lines if line.scene == scene.id]
            outcomes += scoring.in_game(game, own, encoder, held_out=rest)
        right = scoring.report(outcomes)["accuracy"]
        yield share(f"test-en, {method}, {FEW} examples a goal: right", right, len(lines))


def misplaced(encoders: dict[str, Encoder | None]) -> Iterator[Row]:
    """Each request for a goal, made half the mission away, in a scene that lacks that goal."""
    game = Game(game_folder(None))
    scenes = list(game.file.scenes)
    far = dict(zip(scenes, scenes[len(scenes) // 2 :] + scenes, strict=False))
    lines = [
        Line(text, "other", far[scene])
        for text, act, scene in scoring.read_lines(LINES / "test-en.csv", game)
        if act in game.scene(scene).file.goals and act not in game.scene(far[scene]).file.goals
    ]
    for method, encoder in encoders.items():
        taken = scoring.report(list(scoring.in_game(game, lines, encoder)))["out_of_scope_as_goal"]
        yield share(f"test-en, {method}: another scene's goal taken for a goal", taken, len(lines))


def speed(encoders: dict[str, Encoder | None]) -> Iterator[Row]:
    game = Game(game_folder(None))
    texts = [line.text for line in scoring.read_lines(LINES / "test-en.csv", game)]
    examples = examples_of(game, SCENE)
    model, fitting = timed(peer, examples)
    rival = 1e3 * statistics.mean(cpu_seconds(model.predict, [text]) for text in texts)
    longest = [" ".join(texts[start:])[:2000] for start in range(50)]
    for method, encoder in encoders.items():
        with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, CUETALK_HOME=home):
            builds = {"the first scene": SCENE, "another scene": "8", "a cached scene": SCENE}
            for name, scene in builds.items():
                took = 1e3 * cpu_seconds(Listener, game, scene, encoder)
                yield Row(f"Prepare {name}, {method}", took, "ms", 1e3 * fitting, PEER)
            listener = Listener(game, SCENE, encoder)
        times = [1e3 * cpu_seconds(listener.hear, text) for text in texts]
        yield Row(f"Hear a line, {method}: mean", statistics.mean(times), "ms", rival, PEER)
        slow = statistics.quantiles(times, n=100)[-1]
        yield Row(f"Hear a line, {method}: 99th percentile", slow, "ms")
        times = [1e3 * cpu_seconds(listener.hear, text) for text in longest]
        yield Row(f"Hear 2,000 characters, {method}", statistics.mean(times), "ms")


def scale() -> Iterator[Row]:
    """Made-up lines: each act has a few words of its own, among words that all acts share."""
    rng = random.Random(0)
    words = sorted(
        {word for line in pool("en", "other") for word in line.split() if word.isalpha()}
    )
    own = [rng.sample(words, 8) for _ in range(200)]
    for size in (500, 5_000):
        rows = [
            {"text": " ".join(rng.sample(own[act], 3) + rng.sample(words, 4)), "act": f"act{act}"}
            for act in (number % len(own) for number in range(size))
        ]
        with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, CUETALK_HOME=home):
            train, test = Path(home, "train.csv"), Path(home, "test.csv")
            write_csv(train, rows)
            write_csv(test, rows[:10])
            name = f"Fit 200 acts from {size:,} examples"
            options = ("--train", train, "--test", test)
            row, seconds = timed_cuetalk(name, "evaluate", "understanding", *options)
            yield row._replace(name=f"{name}, whole command")
            yield Row(f"{name}, CPU", seconds, "s")


def clinc(folder: Path, encoders: dict[str, Encoder | None]) -> Iterator[Row]:
    everything, test = (scoring.read_lines(folder / f"{name}.csv") for name in ("train", "test"))
    inside = [line for line in test if line.act != "other"]
    outside = [line for line in test if line.act == "other"]
    trainings = {"without": [e for e in everything if e.act != "other"], "with": everything}
    for rows, train in trainings.items():
        model = peer(train)
        for method, encoder in encoders.items():
            report = scoring.report(list(scoring.from_examples(train, test, "en", encoder)))
            for key, lines in (("in_scope_accuracy", inside), ("out_of_scope_recall", outside)):
                rival = model.score([line.text for line in lines], [line.act for line in lines])
                name = f"CLINC150 {rows} `other`, {method}: {key.replace('_', ' ')}"
                yield share(name, report[key], len(lines), rival)


def measure(data: Path | None) -> Iterator[Row]:
    encoders: dict[str, Encoder | None] = {"words": None}
    if encoder := load_encoder():
        encoders["encoder"] = encoder
    yield from speed(encoders)
    yield from scale()
    for language in ("en", "fr"):
        yield from accuracy(language, encoders)
    yield from few_examples(encoders)
    yield from misplaced(encoders)
    if data:
        yield from clinc(data / "clinc150", encoders)
