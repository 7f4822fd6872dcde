"""Telling cheaply whether files have changed."""

import os
import zlib
from collections.abc import Iterable
from contextlib import suppress


def stamp(paths: Iterable[str | os.PathLike[str]]) -> int:
    """It changes when one of the files is written, made or removed."""
    seen = []
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116 - Making a Path costs more than this call.
            seen.append((os.fspath(path), status.st_mtime_ns, status.st_size))
    return zlib.crc32(ascii(seen).encode())
