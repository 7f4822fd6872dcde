"""How well authors' scripts are learned: `python -m benchmarks.authors PART [AUTHORS_FILE]`."""

import argparse
import importlib.util
import os
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import numpy as np

from benchmarks.authors import baselines, made_up, stated, tutors
from benchmarks.authors.scripted import Scripted

PLAYED = 200
Result = tuple[str, dict[str, float]]


def _loaded(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location("authors", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def half_stated(options: argparse.Namespace, seed: int, scratch: Path) -> Iterator[Result]:
    module = _loaded(options.authors)
    for name in options.only or stated.RULES:
        yield from stated.questions_needed(module, name, seed, scratch, PLAYED)


def scripted(options: argparse.Namespace, seed: int, scratch: Path) -> Iterator[Result]:
    module = _loaded(options.authors)
    authors = module.AUTHORS | {"barfly": module.BARFLY}
    for name in options.only or module.AUTHORS:
        rng, plain = random.Random(f"{seed} {name}"), authors[name]
        uses = None if options.no_uses else list(plain.scene.facts)
        game = Scripted(module, module.with_distractors(plain, rng), scratch / name, uses)
        shown = game.demonstrations(10 if options.part == "shown" else 5, rng, options.slips)
        game.save(shown)
        started, extra, sampler = time.process_time(), {}, np.random.default_rng(seed)
        if options.part == "asked":
            given = sum(map(len, shown))
            answers = game.interview(100 - given if name == "barfly" else 35, rng, options.slips)
            shown += [[answer] for answer in answers]
            seconds = (time.process_time() - started) / (len(answers) + 1)
            extra = {"questions": len(answers), "seconds an answer": seconds}
        learners = {"default": game.character(None if extra else "default", sampler)}
        if not options.no_baselines:
            learners["cloning"] = game.character("cloning", sampler)
            learners["nearest history"] = baselines.nearest_history(shown)
            learners["decision tree"] = baselines.decision_tree(shown)
        for learner, character in learners.items():
            score = game.score(character, PLAYED, random.Random(f"{seed} {name} test"))
            shares = {key: 100 * share for key, share in score._asdict().items()}
            yield learner, shares | (extra if learner == "default" else {})
            if learner == "default":
                yield f"default: {name}", shares | extra


BUILT_IN = made_up.PARTS | tutors.PARTS
PARTS = {"shown": scripted, "asked": scripted, "stated": half_stated} | BUILT_IN


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("authors", nargs="?", type=Path, help="the scripted authors' Python file")
    parser.add_argument("--seeds", type=int, nargs=2, default=(1000, 1010), metavar=("FROM", "TO"))
    parser.add_argument("--only", nargs="+", help="these authors, such as barfly")
    parser.add_argument("--slips", type=float, default=0.0, help="the share of random replies")
    parser.add_argument("--no-uses", action="store_true", help="do not say which facts matter")
    parser.add_argument("--no-baselines", action="store_true")
    options = parser.parse_args()
    if options.part not in BUILT_IN and not options.authors:
        parser.error(f"{options.part} needs the authors' file")
    rows: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for seed in range(*options.seeds):
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["CUETALK_HOME"] = f"{scratch}/home"
            for row, figures in PARTS[options.part](options, seed, Path(scratch)):
                print(seed, row, *(f"{k} {v:.4g}" for k, v in figures.items()), file=sys.stderr)
                for name, value in figures.items():
                    rows[row][name].append(value)
    print("Means, with the standard error and the range over the runs.")
    for row, figures in sorted(rows.items()):
        print(f"{row}:", "; ".join(f"{name} {_spread(runs)}" for name, runs in figures.items()))


def _spread(runs: list[float]) -> str:
    error = statistics.stdev(runs) / len(runs) ** 0.5 if len(runs) > 1 else 0
    return f"{statistics.fmean(runs):.2f} ± {error:.2f} ({min(runs):.4g} to {max(runs):.4g})"


main()
