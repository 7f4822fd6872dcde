"""Narration between scenes."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from chatbot.engine.story import Recap
from chatbot.frontends.tui.dialog import ScrollingText
from chatbot.frontends.tui.look import ACCENT, GOOD, label, picture, prose, stacked
from chatbot.frontends.tui.page import Page, Shortcut
from chatbot.frontends.tui.widgets.note import Note


class CardPage(Page):
    def __init__(
        self, title: str, recap: Recap, ahead: Text, keys: Sequence[Shortcut], ending: str = ""
    ) -> None:
        """`ending` is the title of the story's ending, if this is it."""
        super().__init__()
        self._title, self.recap, self.ahead, self._keys = title, recap, ahead, keys
        self._ending, self._reading, self.changes = ending, ScrollingText(), Note(id="changes")

    def body(self) -> ComposeResult:
        recap = self.recap
        gained = "+ " + self.t("You now have: {part}", part=recap.part) if recap.part else ""
        narration = stacked(label(self._ending, f"bold {ACCENT}"), prose(recap.narration))
        told = stacked(narration, label(gained, f"bold {GOOD}"), gap=1)
        with self._reading, Vertical(id="card"):
            if told:
                drawing = Note(picture(recap.picture, recap.tint), id="drawing")
                yield Horizontal(drawing, Note(told, id="told"), id="recap")
            yield self.changes
            yield Note(self.ahead, id="ahead")
        go_on = self._keys[0]
        yield Note(label(f"{go_on.key(self.t)} ▶ {go_on.hint}", f"bold {ACCENT}"), id="go-on")

    def commands(self) -> list[Shortcut]:
        scroll = Shortcut("", "pagedown", self._reading.read_on, hint=self.t("scroll"))
        return [*[scroll] * (self._reading.max_scroll_y > 0), *self._keys]

    def on_resize(self) -> None:
        self.call_after_refresh(self.show_keys)

    async def opened(self) -> None:
        await super().opened()
        self.top.show(label(self._title, f"bold {ACCENT}"))

    async def edit(self, event: events.Key | events.Paste) -> bool:
        self._reading.move(event)
        return False

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.id == "go-on":
            self.enqueue(self._keys[0].start)
