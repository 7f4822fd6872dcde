"""The errors that reach users as one plain message."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path


class Failure(Exception):
    """The program could not do its job, through no fault in the input."""

    exit_status = 1


class InputError(Failure):
    """Bad usage or bad input, at `path:line` where there is one."""

    exit_status = 2

    def __init__(self, message: str, path: Path | None = None, line: int | None = None) -> None:
        super().__init__(message, path, line)
        self.message, self.path, self.line = message, path, line

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.path, self.line) if part)
        return f"{where}: {self.message}" if where else self.message


class InputErrors(InputError):
    """Every problem of one file. It reads as the first; `cuetalk check` lists them all."""

    def __init__(self, problems: Sequence[InputError]) -> None:
        super().__init__(problems[0].message, problems[0].path, problems[0].line)
        self.problems, self.args = problems, (problems,)  # Pickling makes it again from `args`.


class NeedsCare(InputError):
    """A typed line that is not play. Its message is the notice to show, and nothing has changed."""

    def __init__(self, notice: str, urgent: bool) -> None:
        """It is `urgent` for a disclosure of harm, and not for a personal detail."""
        super().__init__(notice)
        self.urgent = urgent


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, with the nearest known one or else the choices."""
    choices = list(known)
    if near := get_close_matches(name.lower()[:80], choices, n=1):
        return f"Unknown {kind} {name[:80]!r}. Did you mean {near[0]!r}?"
    listed = ", ".join(choices[:24]) + (", …" if len(choices) > 24 else "")
    return f"Unknown {kind} {name[:80]!r}." + (f" Choose from: {listed}." if choices else "")
