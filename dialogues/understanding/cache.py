"""Arrays that are costly to make, kept on disk under a digest of what they were made from."""

import hashlib
import json
import zipfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from dialogues.errors import Failure
from dialogues.files import places
from dialogues.files.text import MEGABYTE
from dialogues.files.writing import writing

Arrays = dict[str, np.ndarray]

MAX_BYTES = 200 * MEGABYTE


@cache
def _version() -> str:
    """A digest of the code and data that make arrays, so that no other version's are ever read."""
    package = Path(__file__).parents[1]
    folders = ("domain", "files", "game", "packs", "understanding")
    paths = (path for name in folders for path in sorted((package / name).iterdir()))
    return digest_of_files(path for path in paths if path.suffix in (".py", ".txt", ".yaml"))


def digest_of_files(paths: Iterable[Path]) -> str:
    return digest([(path.name, hashlib.sha256(path.read_bytes()).hexdigest()) for path in paths])


def digest(inputs: object) -> str:
    return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:32]


def as_json(value: object) -> np.ndarray:
    """Any JSON value as an array of bytes, so that it can be stored beside other arrays."""
    return np.frombuffer(json.dumps(value).encode(), np.uint8)


def from_json(array: np.ndarray) -> Any:
    return json.loads(array.tobytes())


def folder() -> Path:
    return places.cache() / "understanding"


def cached(inputs: object, make: Callable[[], Arrays]) -> Arrays:
    """What `make` returns for these inputs, which must hold nothing that a person typed."""
    path = folder() / f"{digest([_version(), inputs])}.npz"
    if not (arrays := read(path)):
        write(path, arrays := make())
    return arrays


def read(path: Path) -> Arrays:
    """A file's arrays, or none if it is missing or damaged. The caller then makes them again."""
    unreadable = (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile)
    with suppress(*unreadable), path.open("rb") as file:
        return dict(np.lib.npyio.NpzFile(file))
    return {}


def write(path: Path, arrays: Arrays) -> None:
    """A failure is ignored, since the arrays can be made again."""
    with suppress(Failure, OSError):
        with writing(path) as file:
            np.savez(file, **arrays)  # type: ignore[arg-type]
        _drop_oldest(folder())


def _drop_oldest(folder: Path) -> None:
    total = 0
    stats = {path: path.stat() for path in folder.glob("*.npz")}
    for path in sorted(stats, key=lambda path: -stats[path].st_mtime):
        total += stats[path].st_size
        if total > MAX_BYTES:
            path.unlink()
