"""What every benchmark shares: its rows, and ways to time a call or a command."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TypeVar

import psutil

CUETALK = (sys.executable, "-m", "chatbot")
T = TypeVar("T")
Send = Callable[[dict[str, Any]], dict[str, Any]]


class Row(NamedTuple):
    name: str
    value: float
    unit: str
    peer: float | None = None
    """The peer's value in the same unit, measured in the same run."""
    peer_name: str = ""
    megabytes: float | None = None
    """Peak memory."""


def timed(call: Callable[..., T], *arguments: object) -> tuple[T, float]:
    """A call's result and its CPU seconds."""
    start = time.process_time()
    return call(*arguments), time.process_time() - start


def cpu_seconds(call: Callable[..., object], *arguments: object) -> float:
    return timed(call, *arguments)[1]


def median_seconds(call: Callable[[], object], repeats: int = 5) -> float:
    """Of wall time."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def command(name: str, arguments: Sequence[object], stdin: str = "", repeats: int = 1) -> Row:
    """The median wall time of a command that must succeed, and its main process's peak memory."""
    peak = 0

    def once() -> None:
        nonlocal peak
        with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as errors:
            source.write(stdin)
            source.seek(0)
            words = list(map(str, arguments))
            process = psutil.Popen(words, stdin=source, stdout=subprocess.DEVNULL, stderr=errors)
            while process.poll() is None:
                with suppress(psutil.NoSuchProcess):  # It may have ended since the poll.
                    peak = max(peak, process.memory_info().rss)
                time.sleep(0.002)
            errors.seek(0)
            if process.returncode:
                raise RuntimeError(f"{name} failed: {errors.read()}")

    seconds = median_seconds(once, repeats)
    return Row(name, seconds, "s", megabytes=peak / 1e6)


def timed_cuetalk(name: str, *arguments: object, stdin: str = "") -> tuple[Row, float]:
    """One run of a cuetalk command, and its CPU seconds, start-up included."""
    before = sum(os.times()[2:4])
    return command(name, [*CUETALK, *arguments], stdin), sum(os.times()[2:4]) - before


def cpu_row(name: str, *arguments: object, stdin: str = "") -> Row:
    """The same as one row, of CPU seconds."""
    row, seconds = timed_cuetalk(name, *arguments, stdin=stdin)
    return row._replace(value=seconds)


@contextmanager
def json_lines(*options: str) -> Iterator[tuple[Send, psutil.Popen]]:
    """A `play --jsonl` process that is ready, and the way to send it a request."""
    arguments, pipe = [*CUETALK, "play", "--jsonl", *options], subprocess.PIPE
    with psutil.Popen(arguments, stdin=pipe, stdout=pipe, text=True) as process:

        def send(request: dict[str, Any]) -> dict[str, Any]:
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        process.stdout.readline()
        send({"restart": True})
        yield send, process
