"""The five cue buttons, under the line that they act on, and the notice of what a cue has done."""

from collections.abc import Awaitable, Callable
from functools import lru_cache, partial
from itertools import accumulate

from rich.style import Style
from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widget import Widget

from chatbot.engine.cues.scale import CUE_NAMES, SMILEYS
from chatbot.engine.events import Cued
from chatbot.frontends.tui.look import (
    ACCENT,
    CUE_COLOURS,
    CUE_FACES,
    GROUND,
    GROUNDS,
    MUTED,
    RAISED,
    gauge,
    label,
    prose,
    stacked,
)
from chatbot.frontends.tui.widgets.host import Translated, in_turn
from dialogues.wording.interface import Translator

CUE_KEYS = {value: f"f{number}" for number, value in enumerate(CUE_NAMES, 1)}
_LAYOUTS = ("key emoji word typed", "key word typed", "word typed", "emoji typed")


def cue_words(value: int, t: Translator) -> str:
    return f"{CUE_FACES[value]} {t(CUE_NAMES[value])}"


def cue_notice(cued: Cued, t: Translator, can_retry: bool, headed: bool) -> Text:
    colour = CUE_COLOURS[cued.value]
    heading = label(cue_words(cued.value, t), f"bold {colour}")
    if cued.before != cued.after:
        before, after = gauge(cued.before, colour), gauge(cued.after, colour)
        heading = Text.assemble(heading, "  ", before, " → ", after)
    offer = t("F6 or /retry lets {name} choose again.", name=cued.line.speaker)
    offered = prose(offer if can_retry and cued.changed else "", ACCENT)
    return stacked(heading if headed else None, prose(cued.message), offered)


class CueBar(Translated, Widget):
    """It cannot take the focus, which stays in the prompt."""

    def __init__(self, cue: Callable[[int], Awaitable[object]]) -> None:
        super().__init__()
        self._cue = cue
        self.quoted = ""
        self.given: int | None = None
        self._hovered: int | None = None

    def show(self, quoted: str, given: int | None) -> None:
        self.quoted, self.given = quoted, given
        self.refresh()

    def render_line(self, y: int) -> Strip:
        """Row by row, because Textual's own layout of a text takes a tenth of a reply."""
        text = self._buttons() if y else self._quotation()
        strip = Strip(text.render(self.app.console)).adjust_cell_length(self.size.width, Style())
        return strip.apply_style(GROUNDS[False])

    def _quotation(self) -> Text:
        lead = label(self.t("React to") + " “", MUTED)
        quoted = label(self.quoted, "italic")
        quoted.truncate(max(self.size.width - lead.cell_len - 1, 1), overflow="ellipsis")
        return Text.assemble(lead, quoted, ("”", MUTED))

    def _buttons(self) -> Text:
        return Text(" ").join(map(self._button, CUE_NAMES, _labels(self.size.width, self.t)))

    def on_click(self, event: events.Click) -> None:
        if (value := self._under(event)) is not None:
            in_turn(self, partial(self._cue, value))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self._under(event))

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, value: int | None) -> None:
        if value != self._hovered:
            self._hovered = value
            self.refresh()

    def _under(self, event: events.MouseEvent) -> int | None:
        x, y = event.get_content_offset_capture(self)
        edges = accumulate(text.cell_len + 1 for text in _labels(self.size.width, self.t))
        reached = (value for value, edge in zip(CUE_NAMES, edges, strict=True) if x < edge)
        return next(reached, None) if y == 1 else None

    def _button(self, value: int, words: Text) -> Text:
        colour, text = CUE_COLOURS[value], words.copy()
        lit = value in (self.given, self._hovered)
        text.stylize(f"{GROUND} on {colour}" if lit else f"{colour} on {RAISED}")
        return text


@lru_cache(8)
def _labels(width: int, t: Translator) -> list[Text]:
    """The fullest labels that fit in a row. Each shows the face to type, as a key may not work."""
    faces = {value: face for face, value in reversed(SMILEYS.items())}
    rows = [
        {
            "key": Text(CUE_KEYS[value].upper(), "bold"),
            "emoji": Text(CUE_FACES[value]),
            "word": Text(t(name)),
            "typed": Text(faces.get(value, ""), "bold"),
        }
        for value, name in CUE_NAMES.items()
    ]
    for layout in _LAYOUTS:
        labels = [Text(" ").join(row[part] for part in layout.split()) for row in rows]
        if (spare := width + 1 - sum(text.cell_len + 1 for text in labels)) >= 0:
            break
    for at, text in enumerate(labels):
        text.align("center", text.cell_len + (max(spare, 0) + at) // len(labels))
    return labels
