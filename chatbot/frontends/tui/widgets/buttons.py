"""A few things to click, in a row or two across the page."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.widget import Widget

from chatbot.frontends.tui.look import ACCENT, INK, MUTED, RAISED, label
from chatbot.frontends.tui.widgets.host import Job, in_turn

MOST_ROWS = 2


class Button(NamedTuple):
    words: str
    run: Job
    key: str = ""
    """As it is shown."""
    lit: bool = False


class Buttons(Widget):
    """With none, it takes no room."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons: Sequence[Button] = ()
        self._lead, self._shown = "", list[object]()
        self._list_all: Job | None = None
        self.display = False

    def show(self, lead: str, buttons: Sequence[Button], list_all: Job | None = None) -> None:
        """`list_all` is what a click on the lead does, or on the count of those left out."""
        self._lead, self.buttons, self._list_all = lead, buttons, list_all
        shown: list[object] = [lead, *((one.words, one.key, one.lit) for one in buttons)]
        if shown != self._shown:
            self._shown, self.display = shown, bool(buttons)
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows(width))

    def render(self) -> Text:
        return Text("\n").join(self._rows(self.size.width))

    def on_click(self, event: events.Click) -> None:
        at = event.style.meta.get("button", len(self.buttons))
        if job := (self.buttons[at].run if at < len(self.buttons) else self._list_all):
            in_turn(self, job)

    def _rows(self, width: int) -> list[Text]:
        rows = [label(self._lead, MUTED)]
        for at, (words, _, key, lit) in enumerate(self.buttons):
            button = label(f" {key}" if key else "", f"bold {ACCENT}") + label(f" {words} ")
            button.stylize_before(f"{INK} on {RAISED}")
            if lit:
                button.stylize("reverse")
            button.apply_meta({"button": at})
            rest = label(f" +{len(self.buttons) - at}", MUTED)
            last_row = bool(self._list_all) and len(rows) == MOST_ROWS
            spare = rest.cell_len if last_row and at + 1 < len(self.buttons) else 0
            if not rows[-1]:
                rows[-1] = button
            elif rows[-1].cell_len + 1 + button.cell_len + spare <= width:
                rows[-1] = Text.assemble(rows[-1], " ", button)
            elif last_row:
                return [*rows[:-1], rows[-1] + rest]
            else:
                rows.append(button)
        return rows
