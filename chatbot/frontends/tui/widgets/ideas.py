"""Things to say: Tab goes through them, and a click says one."""

from collections.abc import Awaitable, Callable
from functools import partial

from textual import events

from chatbot.frontends.tui.look import ACCENT, MUTED, label, stacked
from chatbot.frontends.tui.widgets.clicks import in_turn
from chatbot.frontends.tui.widgets.note import Note
from chatbot.frontends.tui.widgets.translated import Translated


class Ideas(Translated, Note):
    def __init__(self, say: Callable[[str], Awaitable[object]]) -> None:
        super().__init__()
        self._say = say
        self.lines: list[str] = []
        self._chosen = -1

    def offer(self, lines: list[str]) -> None:
        self.lines, self._chosen = lines, -1
        self._draw()

    def next(self) -> str:
        self._chosen = (self._chosen + 1) % len(self.lines)
        self._draw()
        return self.lines[self._chosen]

    def on_click(self, event: events.Click) -> None:
        row = event.get_content_offset_capture(self).y - 1
        if 0 <= row < len(self.lines):
            in_turn(self, partial(self._say, self.lines[row]))

    def _draw(self) -> None:
        rows = [
            label(f"▶ {line}", f"bold {ACCENT}") if row == self._chosen else label(f"· {line}")
            for row, line in enumerate(self.lines)
        ]
        heading = label(self.t("You could say (Tab picks one):"), MUTED)
        self.show(stacked(heading, *rows) if rows else None)
