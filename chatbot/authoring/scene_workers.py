"""Sharing slow work on many scenes among the machine's processors."""

import signal
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar
from uuid import UUID, uuid4

from dialogues.errors import Failure
from dialogues.game.loading import Game

T = TypeVar("T")

SCENES_A_WORKER = 3
"""Starting a worker takes as long as the work on a scene or two."""


def scene_results(game: Game, jobs: Mapping[str, Callable[[Game, str], T]]) -> Iterator[T]:
    """The result of each scene's job, in order. Jobs and results must be fit to pickle."""
    if (workers := _worker_count(len(jobs))) < 2:
        yield from (job(game, scene_id) for scene_id, job in jobs.items())
        return
    import joblib

    source = game.folder, game.language, uuid4()
    calls = (joblib.delayed(_result)(job, scene_id, source) for scene_id, job in jobs.items())
    leave_ctrl_c_to_us = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = joblib.Parallel(workers, return_as="generator", initializer=leave_ctrl_c_to_us)
    with warnings.catch_warnings(), closing(pool(calls)) as results:
        warnings.filterwarnings("ignore", module="joblib")  # It warns of jobs left by a failure.
        for result in results:
            if isinstance(result, Failure):
                raise result
            yield result


def _worker_count(scenes: int) -> int:
    if (wanted := scenes // SCENES_A_WORKER) < 2:
        return 1
    import joblib  # A small game does not wait for this import.

    return min(wanted, joblib.cpu_count())


def _result(
    job: Callable[[Game, str], T], scene_id: str, source: tuple[Path, str, UUID]
) -> T | Failure:
    """A failure is returned, so that the first scene's is raised and not the quickest one."""
    try:
        return job(_game(*source), scene_id)
    except Failure as failure:
        return failure


@lru_cache(1)
def _game(folder: Path, language: str, run: UUID) -> Game:
    """A worker may outlive a run, and the files may change before the next."""
    return Game(folder, language)
