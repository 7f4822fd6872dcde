"""Making the C library give freed memory back to the system. Only glibc needs to be told."""

import ctypes
import sys
from collections.abc import Callable

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
MEBIBYTE = 1 << 20


def limit_allocator() -> None:
    """Left alone, each thread keeps the most memory that it ever used, large arrays included."""
    if option := _glibc("mallopt"):
        option(_ARENA_MAX, 1)
        option(_MMAP_THRESHOLD, MEBIBYTE)
        option(_TRIM_THRESHOLD, 4 * MEBIBYTE)


def release_memory() -> None:
    """For after a job that has needed much more than it keeps."""
    if trim := _glibc("malloc_trim"):
        trim(0)


def _glibc(name: str) -> Callable[..., int] | None:
    return getattr(ctypes.CDLL(None), name, None) if sys.platform == "linux" else None
