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


def collect_from_now() -> None:
    """Turn the garbage collector on, but not on what starting made, which stays to the end."""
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
    """A stream that the caller closed is an empty one, and no character is an error.

    Pipes and files are UTF-8 whatever the system's code page. A terminal knows its own encoding.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name) or Path(os.devnull).open(mode, encoding="utf-8")  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            piped = "utf-8-sig" if name == "stdin" else "utf-8"
            stream.reconfigure(encoding=None if stream.isatty() else piped, errors="replace")
        setattr(sys, name, stream)


def _drop_unwritable_output() -> None:
    """Python would try it again on its way out, and print its own complaint."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
