"""Replies, profiles and memory, through the Python API, JSON lines and the plain mode."""

import os
import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.harness import CUETALK, Row, Send, command, json_lines, median_seconds
from benchmarks.inputs import LINES
from chatbot.engine.conversation import Conversation
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.store.profile import Profile
from chatbot.teaching.lessons import changes
from dialogues.files.tables import read_csv
from dialogues.game.loading import Game, game_folder

SCENE = "3"
SOAK_TURNS = 100_000
CUE_EVERY = 4


def _unseen_lines() -> list[str]:
    rows = read_csv(LINES / "test-en.csv", ["scene", "text"])
    return [row["text"] for _, row in rows if row["scene"] == SCENE]


def _play(send: Send, requests: Iterator[dict[str, object]]) -> dict[str, list[float]]:
    """Milliseconds for each reply and each cue. A cue follows every fourth reply."""
    times: dict[str, list[float]] = {"reply": [], "cue": []}
    rng = np.random.default_rng(0)

    def timed(kind: str, request: dict[str, object]) -> dict[str, object]:
        start = time.perf_counter()
        reply = send(request)
        times[kind].append(1000 * (time.perf_counter() - start))
        return reply

    for turn, request in enumerate(requests):
        done = timed("reply", request)["done"]
        if turn % CUE_EVERY == 0:
            timed("cue", {"cue": int(rng.choice([-1, 1, 2]))})
        if done:
            send({"restart": True})
    return times


def _typed_replies(label: str) -> Iterator[Row]:
    with json_lines("--scene", SCENE, "--profile", label.replace(" ", "-")) as (send, process):
        times = _play(send, ({"say": text} for text in islice(cycle(_unseen_lines()), 2_000)))
        memory = process.memory_info().rss / 1e6
    for kind, values in times.items():
        for name, percent in (("median", 50), ("99th percentile", 99)):
            value = np.percentile(values, percent)
            yield Row(f"JSON lines, {label}: {kind}, {name}", value, "ms", megabytes=memory)


def _soak() -> Iterator[Row]:
    acts = cycle(Game(game_folder(None)).scene(SCENE).domain.player_acts)
    with json_lines("--scene", SCENE, "--profile", "soak") as (send, process):
        for part in range(1, 11):
            times = _play(send, ({"act": act} for act in islice(acts, SOAK_TURNS // 10)))
            if part in (1, 10):
                name = f"Soak: median reply by turn {part * SOAK_TURNS // 10:,}"
                yield Row(
                    name, np.median(times["reply"]), "ms", megabytes=process.memory_info().rss / 1e6
                )
    opening = [*CUETALK, "play", "--scene", SCENE, "--jsonl", "--profile"]
    new, old = (command(name, [*opening, name], repeats=7) for name in ("new", "soak"))
    yield old._replace(name="Open the 100,000-turn profile", peer=new.value, peer_name="a new one")
    with Profile("soak") as profile:
        player = Player(LoadedGame(Game(game_folder(None))), profile, Options())
        talk = Conversation(player, SCENE)
        yield Row(
            "Undo in that profile", 1000 * median_seconds(lambda: talk.lessons.undo(talk.t)), "ms"
        )
        yield Row(
            "List what its lessons changed", 1000 * median_seconds(lambda: changes(talk)), "ms"
        )
    export = Path(os.environ["CUETALK_HOME"]) / "soak.json"
    yield command("Export it", [*CUETALK, "profile", "export", "soak", export])
    yield command("Import it", [*CUETALK, "profile", "import", export, "copy"])


def measure(data: Path | None) -> Iterator[Row]:
    bare = command("", [sys.executable, "-c", "pass"], repeats=21)
    asked = command("cuetalk --help", [*CUETALK, "--help"], repeats=21)
    yield asked._replace(peer=bare.value, peer_name="a bare Python")
    said = '{"say": "where are the plans"}'
    for label, setting in (("words alone", {"CUETALK_ENCODER": "off"}), ("as installed", {})):
        with patch.dict(os.environ, setting):
            starting = [*CUETALK, "play", "--jsonl", "--scene", SCENE]
            yield command(f"JSON lines, {label}: start to first reply", starting, said, repeats=7)
    with Profile() as profile:
        talk = Conversation(
            Player(LoadedGame(Game(game_folder(None))), profile, Options(encoder=False)), SCENE
        )
        yield Row(
            "Python API: an act's reply",
            1000 * median_seconds(lambda: talk.act("job"), 2_000),
            "ms",
        )
    with patch.dict(os.environ, CUETALK_ENCODER="off"):
        yield from _typed_replies("words alone")
        for lines in (200, 2_000):
            typed = "".join(f"{text}\n/restart\n" for text in islice(cycle(_unseen_lines()), lines))
            plain = [*CUETALK, "--plain", "--scene", SCENE]
            yield command(f"Plain mode, {lines:,} lines", plain, typed)
        yield from _soak()
    if os.environ.get("CUETALK_ENCODER"):
        yield from _typed_replies("with the encoder")
