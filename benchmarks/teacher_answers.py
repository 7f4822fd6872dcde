"""How long a teacher's answer takes to save, and how a class's replies fare meanwhile.

python -m benchmarks.teacher_answers [PUPILS]
"""

import os
import random
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.served import HttpPupil, ServedGame

SAVES, SECONDS_APART, TYPING_SECONDS = 6, 5, 3
THINGS = ("volcanoes", "dinosaurs", "opera", "comets", "sharks", "pyramids", "judo", "vikings")
ASKS = ("tell me about {}", "what do {} have to do with {}", "where can i read about {} and {}")


def megabytes(pid: int) -> float:
    """Resident memory, on Linux."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE") / 1e6


def measure(served: ServedGame, count: int) -> None:
    pupils = [served.join(f"Pupil {number}") for number in range(count)]
    for number, pupil in enumerate(pupils):
        if number // 12 % 2:
            pupil.choose("language fr")
        pupil.choose(f"visit {number % 12 + 1}")
        pupil.say("hello")
    replies, over = list[tuple[float, float]](), threading.Event()

    def play(pupil: HttpPupil, seed: int) -> None:
        rng = random.Random(seed)
        while not over.wait(rng.uniform(0.3, 1.7) * TYPING_SECONDS):
            start = time.perf_counter()
            pupil.say(rng.choice(ASKS).format(*rng.sample(THINGS, 2)))
            replies.append((start, time.perf_counter() - start))

    def report(name: str, since: float) -> None:
        times = [1000 * taken for start, taken in replies if start >= since]
        start = time.perf_counter()
        served.teacher.get("answers").raise_for_status()
        print(
            f"{name}; replies {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms; "
            f"list {1000 * (time.perf_counter() - start):.0f} ms; "
            f"{megabytes(served.process.pid):.0f} MB"
        )

    with ThreadPoolExecutor(count) as pool:
        playing = [pool.submit(play, pupil, seed) for seed, pupil in enumerate(pupils)]
        try:
            time.sleep(SECONDS_APART)
            start = time.perf_counter()
            time.sleep(2 * SECONDS_APART)
            report("No save", start)
            for number in range(SAVES):
                start, everyone = time.perf_counter(), bool(number % 2)
                answer = {"scene": "3", "language": "en", "everyone": everyone, "reply": "Ask Sam."}
                body = answer | {"questions": [f"do you collect {THINGS[number]}"]}
                served.teacher.post("answers/save", json=body).raise_for_status()
                taken = time.perf_counter() - start
                time.sleep(SECONDS_APART)
                report(f"Saved for {'everyone' if everyone else 'one'} in {taken:.2f} s", start)
        finally:
            over.set()
        for one in playing:
            one.result()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUETALK_HOME"] = home
        with ServedGame("--class") as game:
            measure(game, int(sys.argv[1]) if sys.argv[1:] else 30)
