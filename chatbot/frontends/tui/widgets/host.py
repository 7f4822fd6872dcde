"""What a widget needs of its app: the queue of input, and the language."""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol, cast

from textual.widget import Widget

from dialogues.wording.interface import Translator

Job = Callable[[], Awaitable[object]]


class _Queue(Protocol):
    def enqueue(self, job: Job) -> None: ...


def in_turn(widget: Widget, job: Job) -> None:
    cast(_Queue, widget.screen).enqueue(job)


class Translated:
    """A page or a widget, in the language that its app is in at this moment."""

    app: Any

    @property
    def t(self) -> Translator:
        return self.app.t
