"""The tables and progress bars that several commands print."""

from collections.abc import Mapping, Sequence

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table


def progress_bar() -> Progress:
    """Shown on standard error while its block runs, and only in a terminal."""
    errors = Console(stderr=True)
    return Progress(console=errors, transient=True, disable=not errors.is_terminal)


def print_table(title: str, rows: Sequence[Mapping[str, object]]) -> None:
    """Print rows under the first one's keys."""
    table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    for column in rows[0]:
        table.add_column(column, overflow="fold")
    for row in rows:
        table.add_row(*(format(row.get(column, "")) for column in rows[0]))
    Console(markup=False, highlight=False).print(table)
