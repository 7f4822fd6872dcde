"""The options and the progress bar that every experiment shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from joblib import cpu_count
from rich import progress
from rich.console import Console
from typer import Option

from learning.research.runner import Execution

OutOption = Annotated[
    Path,
    Option("--out", metavar="DIR", help="Where results go. An interrupted run resumes from it."),
]
RunsOption = Annotated[
    int,
    Option("--runs", metavar="N", min=1, max=10_000, help="Independent runs of each condition."),
]
JobsOption = Annotated[
    int | None,
    Option("--jobs", metavar="N", min=1, max=256, help="Worker processes. Default: one a core."),
]
SchedulerOption = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="Send the runs to this Dask scheduler."),
]
ReuseOption = Annotated[
    Path | None,
    Option("--reuse", metavar="DIR", help="Take identical runs from another experiment's --out."),
]


@contextmanager
def executing(
    name: str, out: Path, jobs: int | None, scheduler: str | None, reuse: Path | None = None
) -> Iterator[Execution]:
    """The options as an Execution, with a progress bar on standard error while the block runs."""
    bar = progress.Progress(
        progress.TextColumn(name),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        refresh_per_second=2,
        speed_estimate_period=300,
    )
    task = bar.add_task(name)

    def report(done: int, total: int) -> None:
        if not bar.live.is_started:
            # Resumed jobs took no time, so they must not count towards the speed.
            bar.reset(task, total=total, completed=done)
            bar.start()
        bar.update(task, completed=done)

    try:
        yield Execution(out, jobs or cpu_count(), scheduler, report, reuse)
    finally:
        if bar.live.is_started:
            bar.stop()
