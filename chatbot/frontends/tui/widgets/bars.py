"""The rows at the top and the bottom of every page."""

from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.widget import Widget

from chatbot.frontends.tui.look import ACCENT, MUTED, fitted, label
from chatbot.frontends.tui.widgets.host import Job, in_turn

GAP = 2
LEAST_HEADING = 34


class TopBar(Widget):
    def __init__(self, status: Callable[[], str]) -> None:
        super().__init__()
        self.heading, self._status = Text(), status

    def show(self, heading: Text) -> None:
        if heading != self.heading:
            self.heading = heading
            self.refresh()

    def render(self) -> Text:
        status = label(self._status(), MUTED)
        room = self.size.width - status.cell_len - 1
        if room < min(LEAST_HEADING, self.heading.cell_len):
            return fitted(self.heading.copy(), self.size.width)
        return Text.assemble(fitted(self.heading.copy(), room), " ", status)


class KeyHint(NamedTuple):
    key: str
    word: str
    run: Job

    @property
    def text(self) -> Text:
        first, space, rest = self.word.partition(" ")
        word = space + rest if self.key == f"/{first}" else f" {self.word}"
        return Text.assemble((self.key, f"bold {ACCENT}"), label(word, MUTED), " " * GAP)


class KeyBar(Widget):
    """Clickable hints. When room is short the last two stay, and those before them go."""

    def __init__(self) -> None:
        super().__init__()
        self._hints: list[KeyHint] = []

    def show(self, hints: list[KeyHint]) -> None:
        if [hint[:2] for hint in hints] != [hint[:2] for hint in self._hints]:
            self.refresh()
        self._hints = hints

    def render(self) -> Text:
        return fitted(Text().join(hint.text for hint in self._fitting()), self.size.width + GAP)

    def on_click(self, event: events.Click) -> None:
        x = event.get_content_offset_capture(self).x
        for hint in self._fitting():
            if (x := x - hint.text.cell_len) < 0:
                in_turn(self, hint.run)
                return

    def _fitting(self) -> list[KeyHint]:
        hints = self._hints.copy()
        while len(hints) > 2 and sum(h.text.cell_len for h in hints) > self.size.width + GAP:
            del hints[-3]
        return hints
