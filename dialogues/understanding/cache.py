"""Arrays that are costly to make, kept on disk under a digest of what they were made from."""

import hashlib
import io
import json
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from dialogues.errors import Failure
from dialogues.files import places
from dialogues.files.text import MEGABYTE, write_bytes

Arrays = dict[str, np.ndarray]

MAX_BYTES = 200 * MEGABYTE


@cache
def _version() -> str:
    """A digest of this package's code, so that no other version's arrays are ever read."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def folder() -> Path:
    return places.cache() / "understanding"


def cached(inputs: object, make: Callable[[], Arrays]) -> Arrays:
    """What `make` returns for these inputs, which must hold nothing that a person typed."""
    digest = hashlib.sha256(json.dumps([_version(), inputs]).encode()).hexdigest()
    path = folder() / f"{digest[:32]}.npz"
    if not (arrays := read(path)):
        write(path, arrays := make())
    return arrays


def read(path: Path) -> Arrays:
    """A file's arrays. A missing or damaged one has none, which only costs time."""
    unreadable = (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile)
    with suppress(*unreadable), path.open("rb") as file:
        return dict(np.lib.npyio.NpzFile(file))
    return {}


def write(path: Path, arrays: Arrays) -> None:
    """A cache that cannot be written only costs time."""
    content = io.BytesIO()
    np.savez(content, **arrays)  # type: ignore[arg-type]
    with suppress(Failure, OSError):
        write_bytes(path, content.getvalue())
        _drop_oldest(folder())


def _drop_oldest(folder: Path) -> None:
    total = 0
    stats = {path: path.stat() for path in folder.glob("*.npz")}
    for path in sorted(stats, key=lambda path: -stats[path].st_mtime):
        total += stats[path].st_size
        if total > MAX_BYTES:
            path.unlink()
