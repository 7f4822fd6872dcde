"""How well and how fast lines are understood, beside scikit-learn's usual text classifier.

The encoder is the one that CUETALK_ENCODER names; without it, only words are measured.
"""

import math
import os
import random
import statistics
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

import yaml
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union

from benchmarks import free_play
from benchmarks.free_play import game_of
from benchmarks.harness import Row, cpu_seconds, timed, timed_cuetalk
from benchmarks.inputs import LINES
from dialogues.domain.acts import OTHER
from dialogues.files.text import write_csv, write_text
from dialogues.game.loading import Game, game_folder
from dialogues.understanding import scoring
from dialogues.understanding.encoder import Encoder, load_encoder
from dialogues.understanding.glossary import explainable
from dialogues.understanding.library import forget_libraries
from dialogues.understanding.listener import Listener
from dialogues.understanding.pools import POOLED_ACTS, pool
from dialogues.understanding.scoring import LabelledLine

PEER = "TF-IDF + logistic regression"
SCENE = "3"
MANY_TOPICS = 5_000
BATCH = 50
Encoders = dict[str, Encoder | None]


def peer(lines: Sequence[LabelledLine]) -> Any:
    letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), strip_accents="unicode")
    words = TfidfVectorizer(ngram_range=(1, 2), strip_accents="unicode")
    regression = LogisticRegression(C=30, class_weight="balanced", max_iter=300)
    model = make_pipeline(make_union(letters, words), regression)
    return model.fit([line.text for line in lines], [line.act for line in lines])


def examples_of(game: Game, scene: str) -> list[LabelledLine]:
    examples = {act: pool(game.language, act) for act in POOLED_ACTS}
    examples |= {name: goal.examples for name, goal in game.scene(scene).file.goals.items()}
    return [LabelledLine(text, act) for act, texts in examples.items() for text in texts]


def share(name: str, value: float, lines: int, rival: float | None = None) -> Row:
    """A percentage, with Wilson's 95% interval in its name."""
    spread = 1.96 * math.sqrt(value * (1 - value) * lines + 0.96)
    low, high = ((value * lines + 1.92 + side) / (lines + 3.84) for side in (-spread, spread))
    name = f"{name} ({lines} lines; {max(low, 0):.1%} to {high:.1%})"
    return Row(name, 100 * value, "%", rival and 100 * rival, PEER)


def accuracy(language: str, encoders: Encoders) -> Iterator[Row]:
    game = Game(game_folder(None), language)
    lines = scoring.read_lines(LINES / f"test-{language}.csv", game)
    requests = scoring.read_lines(LINES / f"goals-{language}.csv", game)
    chat = [line for line in lines if line.act == OTHER]
    kinds = {
        "goals": requests,
        "general acts": [e for e in lines if e.act in POOLED_ACTS and e not in chat],
    }
    peers = {scene: peer(examples_of(game, scene)) for scene in game.file.scenes}
    scenes = list(game.file.scenes)
    far = dict(zip(scenes, scenes[len(scenes) // 2 :] + scenes, strict=False))
    moved = [
        LabelledLine(t, OTHER, far[s])
        for t, a, s in requests
        if a not in game.scene(far[s]).file.goals
    ]
    for method, encoder in encoders.items():
        name = f"{language}, {method}"
        for kind, some in kinds.items():
            rival = statistics.mean(
                int(peers[s].predict([text])[0] == act) for text, act, s in some
            )
            report = scoring.report(list(scoring.in_game(game, some, encoder)))
            yield share(f"{name}, {kind}: right", report["accuracy"], len(some), rival)
            yield share(f"{name}, {kind}: unsure", report["unsure"], len(some))
        for kind, some in (("small talk", chat), ("another scene's goal", moved)):
            heard = [(e.heard, e.line.scene) for e in scoring.in_game(game, some, encoder)]
            taken = [not h.unsure and h.acts[0] in game.scene(s).file.goals for h, s in heard]
            yield share(f"{name}, {kind}: taken for a goal", statistics.mean(taken), len(some))
        sent = statistics.mean(each.shade == "elsewhere" for each, _ in heard)
        yield share(f"{name}, another scene's goal: recognised", sent, len(moved))


def small_games(encoders: Encoders) -> Iterator[Row]:
    """Games with five examples an act, which nothing was fitted on."""
    for method, encoder in encoders.items():
        verdicts, mentions = [], []
        for content, lines in free_play.small_games("test").values():
            with tempfile.TemporaryDirectory() as folder:
                game = game_of(content, Path(folder))
                listener = Listener(game, "a", encoder)
                heard = [(e, free_play.hear(listener, game.scene("a"), e)) for e in lines]
            verdicts += [free_play.verdict(*each) for each in heard if not each[0].mentions]
            mentions += [free_play.carried_out(*each) for each in heard if each[0].mentions]
        for name, count in Counter(verdicts).most_common():
            yield share(f"Small games, {method}: {name}", count / len(verdicts), len(verdicts))
        name = f"Small games, {method}: mentions carried out"
        yield share(name, statistics.mean(mentions), len(mentions))


def speed(encoders: Encoders) -> Iterator[Row]:
    """The peer learns only the pools and the scene's goals, so it has less to do."""
    game = Game(game_folder(None))
    lines = scoring.read_lines(LINES / "test-en.csv", game)
    model, fitting = timed(peer, examples_of(game, SCENE))
    for method, encoder in encoders.items():
        with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, CUETALK_HOME=home):
            builds = {"the first scene": SCENE, "it from the cache": SCENE, "a new scene": "8"}
            for name, scene in builds.items():
                if scene == SCENE:
                    forget_libraries()
                took = 1e3 * cpu_seconds(Listener, game, scene, encoder)
                yield Row(f"Prepare {name}, {method}", took, "ms", 1e3 * fitting, PEER)
            listeners = {scene: Listener(game, scene, encoder) for scene in game.file.scenes}
        if encoder:
            encoder.embed.cache_clear()  # Other measurements have heard the same lines.
        times, rivals = [], []
        for start in range(0, len(lines), BATCH):  # In turns, so that a busy machine slows both.
            some = lines[start : start + BATCH]
            times += [1e3 * cpu_seconds(listeners[scene].hear, text) for text, _, scene in some]
            rivals += [1e3 * cpu_seconds(model.predict, [line.text]) for line in some]
        mean, rival = statistics.mean(times), statistics.mean(rivals)
        yield Row(f"Hear a line, {method}: mean", mean, "ms", rival, PEER)
        yield Row(f"Hear a line, {method}: median", statistics.median(times), "ms")
        slow = statistics.quantiles(times, n=100)[-1]
        yield Row(f"Hear a line, {method}: 99th percentile", slow, "ms")
        longest = [" ".join(line.text for line in lines[start:])[:2000] for start in range(20)]
        times = [1e3 * cpu_seconds(listeners[SCENE].hear, text) for text in longest]
        yield Row(f"Hear 2,000 characters, {method}", statistics.mean(times), "ms")


def many_topics(encoders: Encoders) -> Iterator[Row]:
    """Made-up topics, each with a name, two examples and a reply, from the mission's words."""
    rng, mission = random.Random(0), Game(game_folder(None)).scene(SCENE).topics.values()
    words = sorted(
        {w for one in mission for w in one.speech.replies[0].text.split() if w.isalpha()}
    )

    def some(count: int) -> str:
        return " ".join(rng.sample(words, count))

    topics = {
        f"t{number}": {"names": [some(2)], "replies": [some(20)]}
        | {"examples": [f"why does the {some(4)}", f"how do you {some(3)}"]}
        for number in range(MANY_TOPICS)
    }
    asked = rng.sample(list(topics.values()), 200)
    texts = [f"{one['examples'][0].rpartition(' ')[0]} {some(1)}" for one in asked]
    with tempfile.TemporaryDirectory() as folder:
        game_of({}, Path(folder))
        write_text(Path(folder, "topics/many.yaml"), yaml.safe_dump({"topics": topics}))
        game = Game(Path(folder))
        for method, encoder in encoders.items():
            name = f"{MANY_TOPICS:,} topics, {method}"
            for start in ("first", "from the cache"):
                forget_libraries()
                listener, took = timed(lambda e=encoder: Listener(Game(game.folder), "a", e))
                yield Row(f"{name}: read and prepare, {start}", took, "s")
            times = [1e3 * cpu_seconds(listener.hear, text) for text in texts]
            yield Row(f"{name}: hear a line, median", statistics.median(times), "ms")
        scene = game.scene("a")
        explainable(scene, "")
        times = [1e3 * cpu_seconds(explainable, scene, one["replies"][0]) for one in asked]
        yield Row(f"{MANY_TOPICS:,} topics: mark a line, median", statistics.median(times), "ms")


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


def clinc(folder: Path, encoders: Encoders) -> Iterator[Row]:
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
    encoders: Encoders = {"words": None}
    if encoder := load_encoder():
        encoders["encoder"] = encoder
    yield from speed(encoders)
    yield from many_topics(encoders)
    yield from scale()
    yield from accuracy("en", encoders)
    yield from accuracy("fr", {"words": None})
    yield from small_games(encoders)
    if data:
        yield from clinc(data / "clinc150", encoders)
