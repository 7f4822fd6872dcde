"""The five cue buttons, under a quotation of the line that they act on."""

from collections.abc import Awaitable, Callable
from functools import partial

from rich.text import Text
from textual import events
from textual.widget import Widget

from chatbot.engine.cues import CUE_NAMES
from chatbot.frontends.tui.look import CUE_COLOURS, CUE_FACES, GROUND, MUTED, RAISED, fitted, label
from chatbot.frontends.tui.widgets.clicks import in_turn
from chatbot.frontends.tui.widgets.translated import Translated
from dialogues.wording.interface import Translator

CUE_KEYS = {value: f"f{number}" for number, value in enumerate(CUE_NAMES, 1)}


def cue_words(value: int, t: Translator) -> str:
    return f"{CUE_FACES[value]} {t(CUE_NAMES[value])}"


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

    def render(self) -> Text:
        lead = label(self.t("React to") + " “", MUTED)
        quoted = label(self.quoted, "italic")
        quoted.truncate(max(self.size.width - lead.cell_len - 1, 1), overflow="ellipsis")
        buttons = Text(" ").join(map(self._button, CUE_NAMES))
        return Text.assemble(lead, quoted, ("”\n", MUTED), buttons)

    def on_click(self, event: events.Click) -> None:
        if (value := self._under(event)) is not None:
            in_turn(self, partial(self._cue, value))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self._under(event))

    def on_leave(self) -> None:
        self._hover(None)

    @property
    def _pitch(self) -> int:
        return max((self.size.width + 1) // len(CUE_NAMES), 2)

    def _hover(self, value: int | None) -> None:
        if value != self._hovered:
            self._hovered = value
            self.refresh()

    def _under(self, event: events.MouseEvent) -> int | None:
        x, y = event.get_content_offset_capture(self)
        value = min(CUE_NAMES) + x // self._pitch
        return value if y == 1 and value in CUE_NAMES else None

    def _button(self, value: int) -> Text:
        width, colour = self._pitch - 1, CUE_COLOURS[value]
        longest = max(len(self.t(name)) for name in CUE_NAMES.values())
        key = f"{CUE_KEYS[value].upper()} " * (width >= longest + 3)
        words = cue_words(value, self.t) if width >= longest + 6 else self.t(CUE_NAMES[value])
        text = Text.assemble((key, "bold"), words)
        text.align("center", width)
        lit = value in (self.given, self._hovered)
        text = fitted(text, width)
        text.stylize(f"{GROUND} on {colour}" if lit else f"{colour} on {RAISED}")
        return text
