"""How a click joins the queue of input."""

from collections.abc import Awaitable, Callable
from typing import Protocol, cast

from textual.widget import Widget

Job = Callable[[], Awaitable[object]]


class _Queue(Protocol):
    def enqueue(self, job: Job) -> None: ...


def in_turn(widget: Widget, job: Job) -> None:
    cast(_Queue, widget.screen).enqueue(job)
