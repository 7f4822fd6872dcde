"""The conversation. Only the rows on screen are ever laid out, however long it grows."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widget import Widget

from chatbot.engine.views import MAX_LINES, MarkedWord
from chatbot.frontends.tui.look import (
    ACCENT,
    ASKABLE,
    FAINT,
    GROUND,
    GROUNDS,
    INK,
    MUTED,
    label,
    prose,
)
from chatbot.frontends.tui.widgets.host import in_turn

WIDEST = 100
WHEEL_ROWS = 2
MARKED = Style(color=ASKABLE, underline=True)


class Paragraph(NamedTuple):
    speaker: str
    """Narration has none."""
    text: str
    colour: str = INK
    aside: str = ""
    """A row underneath, such as what was understood."""
    aside_colour: str = MUTED
    acted: bool = False
    """It is a stage direction, and not words."""
    marks: Sequence[MarkedWord] = ()


class TranscriptPane(Widget):
    """Paragraphs at consecutive positions, one of which may be highlighted."""

    def __init__(
        self,
        clicked: Callable[[int], Awaitable[object]] | None = None,
        asked: Callable[[str], Awaitable[object]] | None = None,
    ) -> None:
        """`asked` is given a marked word that was clicked."""
        super().__init__()
        self._asked = asked
        self.paragraphs: dict[int, Paragraph] = {}
        self.highlighted: int | None = None
        self._clicked = clicked
        self._first, self._last = 0, -1
        # The view is anchored at its foot: a position, and how many of its rows lie below it.
        self._foot, self._below = -1, 0
        self._wrapped: dict[int, list[Strip]] = {}
        self._rows: list[tuple[int, Strip]] | None = None
        self._laid_out_for = self.size

    def put(self, position: int, paragraph: Paragraph) -> None:
        """Change a paragraph, or add one after the last."""
        if not self.paragraphs:
            self._first = self._last = position
        self.paragraphs[position] = paragraph
        self._last = max(self._last, position)
        if len(self.paragraphs) > MAX_LINES:
            del self.paragraphs[self._first]
            self._first += 1
        self._changed(position)

    def cut(self, position: int) -> None:
        """Remove the paragraphs from a position on."""
        while self.paragraphs and self._last >= position:
            del self.paragraphs[self._last]
            self._changed(self._last)
            self._last -= 1

    def highlight(self, position: int | None) -> None:
        """Mark a paragraph and bring it into view. With none, show the end."""
        if position != self.highlighted:
            self._changed(self.highlighted, position)
            self.highlighted = position
        shown = self._last if position is None else position
        if shown in self.paragraphs:
            visible = sum(at == shown for at, _ in self._visible())
            if shown == self._last or visible < len(self._strips(shown)):
                self._foot, self._below = shown, 0
                self._changed()

    def scroll_rows(self, rows: int) -> None:
        if not self.paragraphs:
            return
        self._visible()
        self._below -= rows
        while self._below < 0 and self._foot < self._last:
            self._foot += 1
            self._below += len(self._strips(self._foot))
        while self._foot > self._first and self._below >= len(self._strips(self._foot)):
            self._below -= len(self._strips(self._foot))
            self._foot -= 1
        self._below = min(max(self._below, 0), len(self._strips(self._foot)) - 1)
        self._changed()

    def render_line(self, y: int) -> Strip:
        rows, width = self._visible(), self.size.width
        strip = rows[y][1] if y < len(rows) else Strip.blank(width, GROUNDS[False])
        if y == len(rows) - 1 and (self._below or self._foot < self._last):
            strip = Strip.join(
                [strip.crop(0, width - 1), self._strip(label("▼", f"{ACCENT} on {GROUND}"))]
            )
        return strip

    def on_click(self, event: events.Click) -> None:
        rows, y = self._visible(), event.get_content_offset_capture(self).y
        if self._asked and (word := event.style.meta.get("word")):
            in_turn(self, partial(self._asked, word))
        elif self._clicked and 0 <= y < len(rows):
            in_turn(self, partial(self._clicked, rows[y][0]))

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-WHEEL_ROWS)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(WHEEL_ROWS)

    def _changed(self, *positions: int | None) -> None:
        for position in positions:
            if position is not None:
                self._wrapped.pop(position, None)
        self._rows = None
        self.refresh()

    def _visible(self) -> list[tuple[int, Strip]]:
        if self.size != self._laid_out_for:
            if self.size.width != self._laid_out_for.width:
                self._wrapped.clear()
                self._below = 0
            self._laid_out_for, self._rows = self.size, None
        if self._rows is None:
            self._rows = self._lay_out(self.size.height) if self.paragraphs else []
            self._wrapped = {at: self._strips(at) for at, _ in self._rows}
        return self._rows

    def _lay_out(self, height: int) -> list[tuple[int, Strip]]:
        self._foot = top = min(max(self._foot, self._first), self._last)
        rows = [(top, strip) for strip in self._strips(top)]
        while len(rows) - self._below < height and top > self._first:
            top -= 1
            rows[:0] = [(top, strip) for strip in self._strips(top)]
        while len(rows) < height and self._foot < self._last:
            self._foot += 1
            rows += [(self._foot, strip) for strip in self._strips(self._foot)]
            self._below = len(rows)
        self._below = max(min(self._below, len(rows) - height), 0)
        end = len(rows) - self._below
        return rows[max(end - height, 0) : end]

    def _strips(self, position: int) -> list[Strip]:
        if position not in self._wrapped:
            self._wrapped[position] = self._wrap(position)
        return self._wrapped[position]

    def _wrap(self, position: int) -> list[Strip]:
        paragraph, width = self.paragraphs[position], self.size.width
        before = self.paragraphs.get(position - 1, paragraph)
        console, room = self.app.console, min(max(width - 3, 8), WIDEST)
        if paragraph.acted:
            text = prose(paragraph.text, f"italic {paragraph.colour}")
        elif paragraph.speaker:
            words = prose(paragraph.text)
            for start, end, _ in paragraph.marks:
                words.stylize(MARKED + Style(meta={"word": paragraph.text[start:end]}), start, end)
            text = Text.assemble(label(f"{paragraph.speaker}: ", f"bold {paragraph.colour}"), words)
        else:
            text = prose(paragraph.text, f"italic {MUTED}")
        rows = [*text.wrap(console, room)]
        if paragraph.aside:
            aside = prose(paragraph.aside, paragraph.aside_colour).wrap(console, room - 2)
            rows += [label("  " if n else "└ ", FAINT) + row for n, row in enumerate(aside)]
        lit = position == self.highlighted
        gutter = label("▌ " if lit else "  ", paragraph.colour)
        strips = [self._strip(gutter + row).adjust_cell_length(width, Style()) for row in rows]
        gap = [Strip.blank(width, GROUNDS[False])] if before.speaker != paragraph.speaker else []
        return gap + [strip.apply_style(GROUNDS[lit]) for strip in strips]

    def _strip(self, text: Text) -> Strip:
        return Strip(text.render(self.app.console))
