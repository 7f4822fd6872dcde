"""Rooms joined by a winding corridor, each with a list to choose from."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.widget import Widget

from chatbot.frontends.tui.look import ACCENT, FAINT, GROUND, fitted, label
from chatbot.frontends.tui.widgets.host import in_turn

NARROWEST_ROOM = 24
MOST_COLUMNS = 4
ROOMY = 24
"""Above this many rows, rooms are drawn deeper."""
DOOR = "═"


class Room(NamedTuple):
    name: str
    colour: str
    entries: dict[str, Text]
    """By the id that a click reports."""


class Floor(Widget):
    def __init__(self, clicked: Callable[[str], Awaitable[object]]) -> None:
        super().__init__()
        self._clicked = clicked
        self.rooms: list[Room] = []
        self.selected = ""

    def show(self, rooms: list[Room], selected: str) -> None:
        self.rooms, self.selected = rooms, selected
        self.refresh()

    def beside(self, step: int) -> str:
        """The first entry of the room to the left or right, as drawn."""
        at = next(n for n, room in enumerate(self.rooms) if self.selected in room.entries)
        at += -step if at // self._columns % 2 else step
        return next(iter(self.rooms[at].entries)) if 0 <= at < len(self.rooms) else self.selected

    def render(self) -> Text:
        rows, height = self._draw(), self.size.height
        chosen = next((y for y, row in enumerate(rows) if "▶" in row.plain), 0)
        top = min(max(chosen - height // 2, 0), max(len(rows) - height, 0))
        return Text("\n").join([Text()] * ((height - len(rows)) // 2) + rows[top : top + height])

    def on_click(self, event: events.Click) -> None:
        if entry := event.style.meta.get("entry"):
            in_turn(self, partial(self._clicked, entry))

    @property
    def _columns(self) -> int:
        return min(max(self.size.width // NARROWEST_ROOM, 1), MOST_COLUMNS)

    def _draw(self) -> list[Text]:
        columns, rows = self._columns, []
        width = max((self.size.width + 1) // columns - 1, 8)
        for number, start in enumerate(range(0, len(self.rooms), columns)):
            leftwards = number % 2 == 1
            band = self.rooms[start : start + columns][:: -1 if leftwards else 1]
            indent = " " * (width + 1) * (columns - len(band)) if leftwards else ""
            if number:
                x = width // 2 + ((width + 1) * (columns - 1) if leftwards else 0)
                rows.append(label(" " * x + "║", FAINT))
            depth = max(len(room.entries) for room in band) + (2 if self.size.height > ROOMY else 0)
            boxes = [self._box(room, width, depth) for room in band]
            for y, cells in enumerate(zip(*boxes, strict=True)):
                rows.append(Text(indent) + label(DOOR if y == 1 else " ", FAINT).join(cells))
        return rows

    def _box(self, room: Room, width: int, depth: int) -> list[Text]:
        wall, inner = room.colour if self.selected in room.entries else FAINT, width - 2
        name = label(f" {room.name} " if room.name else "", f"bold {room.colour}")
        name.truncate(inner - 1, overflow="ellipsis")
        cells = [self._entry(key, text, inner) for key, text in room.entries.items()]
        cells += [Text(" " * inner)] * (depth - len(cells))
        return [
            Text.assemble(("╭─", wall), name, ("─" * (inner - 1 - name.cell_len) + "╮", wall)),
            *(Text.assemble(("│", wall), cell, ("│", wall)) for cell in cells),
            label(f"╰{'─' * inner}╯", wall),
        ]

    def _entry(self, key: str, text: Text, width: int) -> Text:
        chosen = key == self.selected
        cell = fitted(Text("▶" if chosen else " ") + text, width)
        if chosen:
            cell.stylize(f"bold {GROUND} on {ACCENT}")
        cell.apply_meta({"entry": key})
        return cell
