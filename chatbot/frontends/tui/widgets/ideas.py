"""A short list above the prompt: things to say, or commands. A click picks one."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.widget import Widget

from chatbot.frontends.tui.look import ACCENT, MUTED, label, stacked
from chatbot.frontends.tui.widgets.host import Job, in_turn


class Idea(NamedTuple):
    line: str
    """What picking it puts in the prompt."""
    run: Job
    shown: Text


class Ideas(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.picks: Sequence[Idea] = ()
        self._heading, self._chosen = "", -1
        self.display = False

    @property
    def chosen(self) -> Idea | None:
        return self.picks[self._chosen] if self._chosen >= 0 else None

    def offer(self, heading: str, picks: Sequence[Idea], chosen: int = -1) -> None:
        if picks or self.picks:
            self._heading, self.picks, self._chosen = heading, picks, chosen if picks else -1
            self.display = bool(picks)
            self.screen.set_class(bool(picks) and self.screen.has_class("-short"), "-listing")
            self.refresh(layout=True)

    def close(self) -> None:
        self.offer("", ())

    def step(self, step: int) -> Idea:
        """From none chosen, a step back goes to the last."""
        self._chosen = (max(self._chosen, min(-step, 0)) + step) % len(self.picks)
        self.refresh()
        return self.picks[self._chosen]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.picks) + 1

    def render(self) -> Text:
        rows = [
            Text.assemble("▶ ", self.picks[at].shown, style=f"bold {ACCENT}")
            if at == self._chosen
            else Text.assemble("· ", self.picks[at].shown)
            for at in self._in_view()
        ]
        unseen = len(self.picks) - len(rows)
        return stacked(
            label(f"{self._heading} +{unseen}" if unseen else self._heading, MUTED), *rows
        )

    def on_click(self, event: events.Click) -> None:
        row, in_view = event.get_content_offset_capture(self).y - 1, self._in_view()
        if 0 <= row < len(in_view):
            in_turn(self, self.picks[in_view[row]].run)

    def _in_view(self) -> range:
        room = max(self.size.height - 1, 1)
        first = max(self._chosen - room + 1, 0)
        return range(first, min(first + room, len(self.picks)))
