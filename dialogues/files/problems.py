"""Gathering every problem of a file, where stopping at the first would hide the rest."""

from collections.abc import Iterator
from contextlib import contextmanager

from dialogues.errors import Failure, InputError, InputErrors
from dialogues.files.text import printable

MAX_PROBLEMS = 200
MAX_LISTED = 20


class Problems(list[InputError]):
    def add(self, error: InputError) -> None:
        self.extend(error.problems if isinstance(error, InputErrors) else [error])

    @property
    def overflowing(self) -> bool:
        """So many that the file is of the wrong kind, and reading on would tell nothing new."""
        return len(self) >= MAX_PROBLEMS

    @contextmanager
    def noted(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.add(error)

    def raise_any(self) -> None:
        if self:
            raise InputErrors(self)


def listed(error: Failure) -> str:
    """An error's problems, one a line, where its own text gives only the first."""
    problems = error.problems if isinstance(error, InputErrors) else [error]
    rest = [f"… and {len(problems) - MAX_LISTED} more."] if len(problems) > MAX_LISTED else []
    return printable("\n".join([*map(str, problems[:MAX_LISTED]), *rest]))
