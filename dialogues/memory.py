"""When garbage is collected, and making glibc give freed memory back to the system."""

import ctypes
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
MEBIBYTE = 1 << 20
_NEVER = 1 << 30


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


@contextmanager
def no_automatic_full_collections() -> Iterator[None]:
    """Each one stops all threads, and a large class would set one off every ten seconds."""
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, old)


def _glibc(name: str) -> Callable[..., int] | None:
    return getattr(ctypes.CDLL(None), name, None) if sys.platform == "linux" else None
