"""The process around a command: its streams, its signals, and how it ends."""

import gc
import io
import os
import signal
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

INTERRUPTED = 130


def complain(trouble: Exception | str) -> None:
    if isinstance(trouble, OSError) and trouble.strerror:
        trouble = f"{trouble.filename or 'cuetalk'}: {trouble.strerror}."
    print(import_module("dialogues.files.text").printable(str(trouble)), file=sys.stderr)


def in_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def collect_from_now() -> None:
    """Turn the garbage collector on. Objects made during start-up are never scanned."""
    gc.freeze()
    gc.enable()


def exit_status(command: Callable[[], int]) -> int:
    """Run a command as the whole process. However it ends, no traceback is shown."""
    status = 0
    try:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, signal.default_int_handler)  # The terminal was closed.
        _prepare_streams()
        status = command()
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return 1
    except OSError as error:
        if not status:
            complain(error)
        return 1
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        complain(f"This is a bug in cuetalk ({cause}). Set PYTHONDEVMODE=1 to see where.")
        return 1
    finally:
        _drop_unwritable_output()


def _prepare_streams() -> None:
    """Replace closed streams with empty ones, and make no character an encoding error.

    Pipes and files are UTF-8 whatever the system's code page. A terminal keeps its own encoding.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name) or Path(os.devnull).open(mode, encoding="utf-8")  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            piped = "utf-8-sig" if name == "stdin" else "utf-8"
            stream.reconfigure(encoding=None if stream.isatty() else piped, errors="replace")
        setattr(sys, name, stream)


def _drop_unwritable_output() -> None:
    """Otherwise Python would try to flush it again at exit, and print an error."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
