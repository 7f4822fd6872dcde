"""Something to read or to choose from, over the page on show."""

from collections.abc import Sequence
from functools import partial

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from chatbot.frontends.tui.look import ACCENT, MUTED, label, prose
from chatbot.frontends.tui.page import Job, Page, Shortcut
from chatbot.frontends.tui.widgets.menu import Choice, Menu
from dialogues.wording.interface import Translator


class Reading(VerticalScroll, can_focus=False):
    def move(self, event: events.Key | events.Paste) -> None:
        page, whole = self.size.height - 1, self.virtual_size.height
        rows = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -whole}
        if isinstance(event, events.Key) and (step := (rows | {"end": whole}).get(event.key)):
            self.scroll_relative(y=step, animate=False, immediate=True)


class Dialog(Page):
    """It closes before a choice runs, so a choice may open the next one."""

    def __init__(
        self,
        heading: str,
        *passages: RenderableType,
        choices: Sequence[Choice] = (),
        highlighted: int = 0,
    ) -> None:
        super().__init__()
        self.heading, self.passages = heading, passages
        self.menu = Menu()
        self.menu.show([Choice(c.text, partial(self._run, c.run)) for c in choices], highlighted)
        shown = (prose(one) if isinstance(one, str) else one for one in passages)
        self._reading = Reading(*(Static(one) for one in shown))
        self._reading.display = bool(passages)
        self.set_class(bool(choices), "-choosing")
        self.set_class(bool(passages), "-reading")

    def body(self) -> ComposeResult:
        box = Vertical(self._reading, self.menu, id="box")
        box.border_title = label(self.heading)
        yield box

    def commands(self) -> list[Shortcut]:
        close = Shortcut("", "escape", self.close, hint=self.t("close"))
        if self.menu.choices:
            return [Shortcut("", "enter", self.menu.choose, hint=self.t("choose")), close]
        scroll = Shortcut("", "pagedown", self._read_on, hint=self.t("scroll"))
        return [scroll, close._replace(keys="escape enter f9")]

    async def edit(self, event: events.Key | events.Paste) -> bool:
        if self.menu.choices:
            await self.menu.move(event)
        else:
            self._reading.move(event)
        return False

    async def close(self) -> None:
        await self.app.pop_screen()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.enqueue(self.close)

    async def _read_on(self) -> None:
        self._reading.scroll_page_down(animate=False)

    async def _run(self, job: Job) -> None:
        await self.close()
        await job()


def command_table(commands: Sequence[Shortcut], t: Translator) -> Table:
    """Each command with its key and what it does."""
    table = Table.grid(padding=(0, 2))
    for command in commands:
        if command.summary:
            typed = f"/{command.name} {command.arguments}" if command.name else ""
            key = Text(command.key(t), f"bold {ACCENT}")
            table.add_row(key, label(typed.strip(), MUTED), label(command.summary))
    return table
