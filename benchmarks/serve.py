"""`cuetalk serve` under load. To include the encoder, name its folder in CUETALK_ENCODER."""

import asyncio
import os
import random
import re
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import psutil

from benchmarks.harness import Row
from benchmarks.serve_clients import (
    SCENES,
    SHARES,
    LoadPupil,
    LoadTeacher,
    SocketClient,
    typed_line,
)
from benchmarks.served import ServedGame
from dialogues.files import places

SEED = 1
SETTLING_SECONDS = 10
"""From when the last pupil has joined to when replies start to count."""
FLOOD_CONNECTIONS = 50
ENGINE_LINES = 600
PAGE_LOADS = 5


@contextmanager
def _served(cold: bool = False) -> Iterator[ServedGame]:
    """A new class. No encoder is ever downloaded."""
    for folder in (places.classes(), *[places.cache()] * cold):
        shutil.rmtree(folder, ignore_errors=True)
    encoder = os.environ.get("CUETALK_ENCODER") or "off"
    with patch.dict(os.environ, CUETALK_ENCODER=encoder), ServedGame("--class") as served:
        yield served


def _peak_megabytes(served: ServedGame) -> float:
    """Where the system keeps no peak, it is the memory now."""
    status = Path(f"/proc/{served.process.pid}/status")
    if status.exists() and (peak := re.search(r"VmHWM:\s*(\d+)", status.read_text())):
        return int(peak[1]) * 1024 / 1e6
    return psutil.Process(served.process.pid).memory_info().rss / 1e6


def _cpu_seconds(served: ServedGame) -> float:
    return sum(psutil.Process(served.process.pid).cpu_times()[:2])


def _times(clients: Sequence[SocketClient], *kinds: str) -> list[float]:
    return [one for client in clients for kind in kinds for one in client.timings[kind]]


def _spread(name: str, times: list[float], served: ServedGame) -> list[Row]:
    median, high = np.percentile(times, [50, 99])
    return [
        Row(f"{name}: median of {len(times):,}", median, "ms", megabytes=_peak_megabytes(served)),
        Row(f"{name}: 99th percentile", high, "ms"),
    ]


class ClassLoad(NamedTuple):
    name: str
    size: int
    seconds: float
    pause: float = 3
    """The mean number of seconds between a reply and the pupil's next request."""
    french: bool = True
    """A fifth of the class plays in French."""
    cold: bool = False
    flood: bool = False


async def _lesson(served: ServedGame, load: ClassLoad) -> list[Row]:
    """The whole class joins at once, the moment that the address is printed."""
    name, size, seconds, pause, french, _, flood = load
    pupils, teacher = [LoadPupil(served, n, SEED, french) for n in range(size)], LoadTeacher(served)
    flooder, start = LoadPupil(served, size + 1, SEED, french), time.monotonic()
    await asyncio.gather(*(pupil.join() for pupil in [*pupils, *[flooder] * flood]))
    rows = [Row(f"{name}: until all are in a scene", time.monotonic() - start, "s")]
    end = time.monotonic() + SETTLING_SECONDS
    await asyncio.gather(*(pupil.play_until(end, pause) for pupil in pupils))
    slowest = max(_times(pupils, *SHARES))
    rows.append(Row(f"{name}: slowest reply in the next {SETTLING_SECONDS} s", slowest, "ms"))
    for pupil in pupils:
        pupil.timings.clear()
    end, cpu = time.monotonic() + seconds, _cpu_seconds(served)
    others = [teacher.poll_until(end)]
    others += [flooder.flood_until(end, FLOOD_CONNECTIONS)] if flood else []
    await asyncio.gather(*(pupil.play_until(end, pause) for pupil in pupils), *others)
    times, cpu = _times(pupils, *SHARES), 1000 * (_cpu_seconds(served) - cpu)
    for client in (*pupils, teacher, flooder):
        client.close()
    return [
        *rows,
        *_spread(f"{name}, replies", times, served),
        *(Row(f"{name}: median {k}", np.median(_times(pupils, k)), "ms") for k in SHARES),
        Row(f"{name}: teacher's slowest poll", max(teacher.timings["teacher"]), "ms"),
        Row(f"{name}: server's CPU time a reply", cpu / len(times), "ms"),
    ]


def lesson(load: ClassLoad) -> list[Row]:
    with _served(load.cold) as served:
        return asyncio.run(_lesson(served, load))


async def _engine(served: ServedGame) -> list[Row]:
    client = SocketClient(served, f"Authorization: Bearer {served.printed['key']}\r\n")
    rng = random.Random(SEED)
    for scene in SCENES:
        await client.expect_reply("open", "/api", {"talk": scene, "open": scene})
    for number in range(-len(SCENES), ENGINE_LINES):
        scene = SCENES[number % len(SCENES)]
        line = {"talk": scene, "say": typed_line(scene, "en", rng)}
        if (await client.expect_reply("first" if number < 0 else "line", "/api", line))["done"]:
            await client.expect_reply("open", "/api", {"talk": scene, "restart": True})
    client.close()
    return _spread("/api, replies", client.timings["line"], served)


def _page() -> Iterator[Row]:
    """Each load is on a new device, and the first begins as the address is printed."""
    named = os.environ.get("CUETALK_TEST_BROWSER")
    if not (path := named or shutil.which("chromium") or shutil.which("google-chrome")):
        return
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser, times = playwright.chromium.launch(executable_path=path), []
        pages = [browser.new_page() for _ in range(PAGE_LOADS)]
        with _served(cold=True) as served:
            for page in pages:
                page.goto(served.url, wait_until="commit")
                shown = "document.querySelector('#page button') && performance.now()"
                times.append(page.wait_for_function(f"() => {shown}").json_value())
    yield Row("Page usable in Chromium, at a cold start", times[0], "ms")
    yield Row("Page usable in Chromium: median of later loads", np.median(times[1:]), "ms")


def measure(data: Path | None) -> Iterator[Row]:
    yield from _page()
    for load in (
        ClassLoad("30 pupils, empty cache", 30, 20, cold=True),
        ClassLoad("30 pupils", 30, 90),
        ClassLoad("30 pupils in English", 30, 60, french=False),
        ClassLoad("30 pupils and a flood", 30, 40, flood=True),
        ClassLoad("30 pupils, an hour's lines in nine minutes", 30, 540, pause=0.4),
        ClassLoad("300 pupils", 300, 120),
        ClassLoad("300 pupils, every 4 s", 300, 120, pause=4),
    ):
        yield from lesson(load)
    with _served() as served:
        yield from asyncio.run(_engine(served))
