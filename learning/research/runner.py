"""Running an experiment's jobs: in parallel, reproducibly, and on from an interruption.

Each finished job is kept in `OUT/runs/` under a digest of all that decides its result, so a rerun
does only what is missing, and results from other settings are never mixed in.
"""

import hashlib
import io
import json
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import joblib
from threadpoolctl import threadpool_limits

from dialogues.errors import Failure, InputError
from dialogues.files.text import read_text, write_csv, write_text

FORMAT = 1
_CONNECT_SECONDS = 10

Row = dict[str, Any]
Progress = Callable[[int, int], None]
"""Told the jobs done and the jobs in all."""

_ROOT = Path(__file__).parents[2]
_PACKAGES = ("chatbot", "dialogues", "learning")

Archive = tuple[str, bytes]
"""The name of a file or folder, and a zip archive that holds it."""


@dataclass(frozen=True)
class Job:
    """One call of a module-level function that returns rows of results.

    The arguments are JSON, and decide the rows alone: draw all randomness from `seed_for`.
    """

    function: Callable[..., list[Row]]
    arguments: Mapping[str, Any]
    inputs: str = ""
    """A fingerprint of whatever else the function reads, such as a game's files."""
    paths: tuple[str, ...] = ()
    """The arguments that name a file or a folder, which a cluster's workers are sent a copy of."""


@dataclass(frozen=True)
class Execution:
    """Where and how jobs run. None of it changes a result."""

    out: Path
    workers: int = 1
    scheduler: str | None = None
    """The address of a Dask scheduler, to use in place of local workers."""
    progress: Progress | None = None
    reuse: Path | None = None
    """Another experiment's folder, whose identical jobs need not run again."""


def seed_for(*labels: object) -> int:
    """A seed that depends on these JSON labels only, such as `--seed` and the run's number."""
    return int(_digest(labels)[:15], 16)


def run_experiment(
    name: str, settings: Mapping[str, Any], jobs: Sequence[Job], execution: Execution
) -> list[Row]:
    """Write `settings.json`, run the jobs, then write and return their rows in the jobs' order."""
    out, release, code = execution.out, version("cuetalk"), code_fingerprint()
    _check_folder(name, execution)
    names = [
        _digest([FORMAT, code, job.function.__module__, job.function.__qualname__,
                 dict(job.arguments), job.inputs])[:24] + ".json"
        for job in jobs
    ]  # fmt: skip
    folders = [folder for folder in (out, execution.reuse) if folder]
    results = [_stored([folder / "runs" / file for folder in folders]) for file in names]
    missing = {index: jobs[index] for index, rows in enumerate(results) if rows is None}
    record = {"format": FORMAT, "experiment": name, "cuetalk": release, "code": code}
    record |= {"settings": dict(settings)}
    pack = cache(lambda path: packed(Path(path)))

    def archives(job: Job) -> dict[str, Archive]:
        sent = job.paths if execution.scheduler else ()
        return {key: pack(job.arguments[key]) for key in sent if job.arguments[key]}

    report = execution.progress or (lambda done, total: None)
    with _backend(execution):
        # An earlier table must not outlive the record of its settings.
        (out / "results.csv").unlink(missing_ok=True)
        write_text(out / "settings.json", json.dumps(record, indent=2, default=str) + "\n")
        report(len(jobs) - len(missing), len(jobs))
        perform, theirs = joblib.delayed(_perform), code if execution.scheduler else ""
        calls = (perform(index, job, theirs, archives(job)) for index, job in missing.items())
        finished = joblib.Parallel(return_as="generator_unordered", batch_size=1)(calls)
        for done, (index, text) in enumerate(finished, len(jobs) - len(missing) + 1):
            write_text(out / "runs" / names[index], text)
            results[index] = json.loads(text)
            report(done, len(jobs))
    rows = [row for result in results for row in result or ()]
    write_csv(out / "results.csv", rows)
    return rows


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _perform(index: int, job: Job, code: str, archives: dict[str, Archive]) -> tuple[int, str]:
    if code and code != code_fingerprint():
        raise Failure("A worker has another build of cuetalk. Install the same one everywhere.")
    # The number of threads changes the last digits of a sum, and so a whole run.
    with threadpool_limits(1), unpacked(archives) as paths:
        rows = job.function(**{**job.arguments, **paths})
    return index, json.dumps(rows, default=lambda number: number.item())


def _json_in(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except (InputError, ValueError):
        return None


def _stored(paths: Sequence[Path]) -> list[Row] | None:
    return next((rows for rows in map(_json_in, paths) if isinstance(rows, list)), None)


def _check_folder(name: str, execution: Execution) -> None:
    out, reuse = execution.out, execution.reuse
    if out.exists() and not out.is_dir():
        raise InputError("This is a file, and --out needs a folder.", out)
    if reuse and not (reuse / "runs").is_dir():
        raise InputError("This folder holds no runs of an experiment.", reuse)
    record = _json_in(out / "settings.json")
    ours = isinstance(record, dict) and record.get("experiment") == name
    if not ours and any((out / file).exists() for file in ("settings.json", "results.csv")):
        raise InputError(f"This folder holds results that are not from {name}. Use another.", out)


@contextmanager
def _backend(execution: Execution) -> Iterator[None]:
    if not execution.scheduler:
        with joblib.parallel_config(n_jobs=execution.workers):
            yield
        return
    try:
        from distributed import Client
    except ImportError:
        raise Failure("--scheduler needs Dask: install cuetalk with its `dask` extra.") from None
    try:
        client = Client(execution.scheduler, timeout=_CONNECT_SECONDS)
    except ValueError:
        raise InputError("Give the scheduler's address as tcp://HOST:PORT.") from None
    except OSError:
        raise Failure(f"No Dask scheduler answers at {execution.scheduler}.") from None
    with client, joblib.parallel_config("dask", n_jobs=-1):
        yield


@cache
def code_fingerprint() -> str:
    """Of the installed source and data. Two commits often share a version number."""
    digest = hashlib.sha256()
    for package in _PACKAGES:
        for path in _files(_ROOT / package):
            digest.update(path.relative_to(_ROOT).as_posix().encode())
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def packed(path: Path) -> Archive:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in _files(path) if path.is_dir() else [path]:
            archive.write(file, file.relative_to(path.parent))
    return path.name, buffer.getvalue()


@contextmanager
def unpacked(archives: Mapping[str, Archive]) -> Iterator[dict[str, str]]:
    """Each parcel's path on this machine, for as long as the job runs."""
    with TemporaryDirectory() as folder:
        for key, (_, content) in archives.items():
            zipfile.ZipFile(io.BytesIO(content)).extractall(Path(folder, key))
        yield {key: str(Path(folder, key, name)) for key, (name, _) in archives.items()}


def _files(folder: Path) -> list[Path]:
    """Hidden files and compiled code decide no result."""
    return [
        path
        for path in sorted(folder.rglob("*"), key=Path.as_posix)
        if path.is_file()
        and not any(
            part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts
        )
    ]
