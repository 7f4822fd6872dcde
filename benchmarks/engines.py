"""A whole game's characters in one process, over JSON lines."""

import os
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from benchmarks.harness import Row, Send, json_lines
from benchmarks.inputs import LINES
from dialogues.files.tables import read_csv

TALKS = 200
ROUNDS = 10
SOAK_REQUESTS = 50_000
SCENES = [str(number) for number in range(1, 13)]
Request = dict[str, Any]


def _scripts(talks: int) -> list[tuple[Request, list[str]]]:
    """For each conversation, where it is and the lines to type."""
    lines: dict[tuple[str, str], list[str]] = {}
    for language in ("en", "fr"):
        for _, row in read_csv(LINES / f"dev-more-{language}.csv", ["scene", "text"]):
            lines.setdefault((row["scene"], language), []).append(row["text"])
    places = [(SCENES[n % 12], ("en", "fr")[n // 12 % 2]) for n in range(talks)]
    return [
        ({"open": scene, "lang": lang}, random.Random(n).choices(lines[scene, lang], k=ROUNDS))
        for n, (scene, lang) in enumerate(places)
    ]


def _turn(send: Send, talk: str, text: str, times: list[float]) -> Request:
    start = time.perf_counter()
    reply = send({"talk": talk, "say": text})
    times.append(1000 * (time.perf_counter() - start))
    if reply["done"]:
        send({"talk": talk, "restart": True})
    return reply


def _crowd(label: str, talks: int, own_profiles: bool) -> Iterator[Row]:
    scripts, times = _scripts(talks), list[float]()
    name = f"{talks} conversations, {label}"

    def open_one(number: int, run: str) -> None:
        profile = f"{name} {run} {number * own_profiles}".replace(",", "")
        assert "lines" in send({"talk": str(number), "profile": profile} | scripts[number][0])

    with json_lines("--profile", "unused") as (send, process):
        start = time.perf_counter()
        for number in range(talks):
            open_one(number, "a")
        yield Row(f"{name}: opening them all", time.perf_counter() - start, "s")
        replies: list[list[Request]] = [[] for _ in scripts]
        for turn in range(ROUNDS):
            if turn == 1:  # The first round prepares each scene's listener.
                cpu = sum(process.cpu_times()[:2])
            for number, (_, lines) in enumerate(scripts):
                replies[number].append(_turn(send, str(number), lines[turn], times))
        cpu = 1000 * (sum(process.cpu_times()[:2]) - cpu) / (talks * (ROUNDS - 1))
        memory = process.memory_info().rss / 1e6
        yield Row(f"{name}: median reply", np.median(times), "ms", megabytes=memory)
        yield Row(f"{name}: 99th percentile", np.percentile(times[talks:], 99), "ms")
        yield Row(f"{name}: mean CPU time a reply", cpu, "ms")
        if own_profiles:
            crossed = 0
            for number, (_, lines) in enumerate(scripts):
                send({"talk": str(number), "close": True})
                open_one(number, "b")
                alone = [_turn(send, str(number), text, []) for text in lines]
                crossed += alone != replies[number]
            yield Row(f"{name}: those that differ when played alone", crossed, "")


def _soak() -> Iterator[Row]:
    """Every kind of request at random, with conversations opening and closing all the while."""
    rng, scripts, saves = random.Random(0), _scripts(48), [None]
    with json_lines("--profile", "soak-engines") as (send, process):
        times = []
        for count in range(1, SOAK_REQUESTS + 1):
            place, lines = scripts[number := rng.randrange(len(scripts))]
            requests: list[Request] = [
                *[{"say": rng.choice(lines)}] * 12,
                place | {"profile": f"soak-{number % 3}"},
                {"cue": rng.choice([-1, 1, 2])},
                {"cue": -2, "why": rng.choice(["misunderstood", "long", "wording", "act"])},
                {"set": {"rude": rng.random() < 0.5}},
                {"restart": True},
                {"save": True},
                rng.choice([{"load": saves[-1]}, {"close": True}]),
            ]
            request, start = rng.choice(requests), time.perf_counter()
            reply = send({"talk": str(number), "id": count} | request)
            times += [1000 * (time.perf_counter() - start)] * (
                "lines" in reply and "say" in request
            )
            assert reply["id"] == count
            saves = [reply.get("saved", saves[-1])]
            if count % (SOAK_REQUESTS // 5) == 0:
                name, memory = f"Soak: by request {count:,}", process.memory_info().rss / 1e6
                yield Row(f"{name}, median reply", np.median(times), "ms", megabytes=memory)
                times = []


def measure(data: Path | None) -> Iterator[Row]:
    if os.environ.get("CUETALK_ENCODER"):
        yield from _crowd("with the encoder", TALKS, own_profiles=False)
    with patch.dict(os.environ, CUETALK_ENCODER="off"):
        yield from _crowd("words alone", TALKS, own_profiles=False)
        yield from _crowd("a profile each", TALKS, own_profiles=True)
        yield from _crowd("words alone", 999, own_profiles=False)
        yield from _soak()
