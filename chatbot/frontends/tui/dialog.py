"""Something to read or to choose from, over the page on show. Typing narrows its list."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from chatbot.engine.events import Choose, Listing, NotebookOpened
from chatbot.engine.views import Option
from chatbot.frontends.tui.look import ACCENT, GOOD, MUTED, label, prose, stacked
from chatbot.frontends.tui.page import Job, Page, Shortcut
from chatbot.frontends.tui.widgets.menu import Choice, Menu
from chatbot.frontends.tui.widgets.note import Note
from chatbot.frontends.tui.widgets.search import Search
from dialogues.wording.interface import Translator

WORTH_FILTERING = 4
"""A shorter list is filtered too, but does not say so."""


class ScrollingText(VerticalScroll, can_focus=False):
    def move(self, event: events.Key | events.Paste) -> None:
        page, whole = self.size.height - 1, self.virtual_size.height
        rows = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -whole}
        if isinstance(event, events.Key) and (step := (rows | {"end": whole}).get(event.key)):
            self.scroll_relative(y=step, animate=False, immediate=True)

    async def read_on(self) -> None:
        self.scroll_page_down(animate=False)


class Rows(NamedTuple):
    """A list to read, as the cells of each row."""

    rows: Sequence[Sequence[Text]]
    gap: int = 0

    def texts(self) -> list[str]:
        return [" ".join(cell.plain for cell in row) for row in self.rows]

    def table(self, search: Search) -> Table:
        table = Table.grid(padding=(self.gap, 1))
        for row, text in zip(self.rows, self.texts(), strict=True):
            if search.finds(text):
                table.add_row(*row)
        return table


class Dialog(Page):
    """It closes before a choice runs, so a choice may open the next one."""

    def __init__(
        self,
        heading: str,
        *passages: str | Text | Rows,
        choices: Sequence[Choice] = (),
        highlighted: int | None = 0,
    ) -> None:
        super().__init__()
        self.heading, self.passages, self._search = heading, passages, Search()
        self._choices = [one._replace(run=partial(self._run, one.run)) for one in choices]
        self.menu, self._preview = Menu(), Note(id="preview-rows")
        self.menu.show(self._choices, highlighted)
        self._parts = [Static(self._drawn(one)) for one in passages]
        self._reading = ScrollingText(*self._parts)
        self._reading.display = bool(passages)
        self._box = Vertical(self._reading, self.menu, self._preview, id="box")
        rows = (text for one in passages if isinstance(one, Rows) for text in one.texts())
        self._listed = [f"{one.text} {one.keywords}" for one in choices] or list(rows)
        self.set_class(bool(choices), "-choosing")
        self.set_class(bool(passages), "-reading")
        self.set_class(highlighted is None, "-mostly-reading")
        self.set_class(any(one.preview for one in choices), "-previewing")

    def body(self) -> ComposeResult:
        self._box.border_title = label(self.heading)
        self._show_search()
        yield self._box

    def commands(self) -> list[Shortcut]:
        close = Shortcut("", "escape", self.close, hint=self.t("close"))
        if self._choices:
            return [
                Shortcut("", "enter", self._choose, hint=self.t("choose")),
                Shortcut("", "down", self._step, hint=self.t("next")),
                close,
            ]
        scroll = Shortcut("", "down", self._step, hint=self.t("scroll"))
        return [scroll, close._replace(keys="escape enter f9")]

    async def edit(self, event: events.Key | events.Paste) -> bool:
        if isinstance(event, events.Key) and event.key != "down" and self.command_for(event.key):
            return False
        if self._search.take(event, self._listed):
            self._narrow()
        elif self._choices and not self._pages_the_text(event):
            await self.menu.move(event)
        else:
            self._reading.move(event)
        return True

    async def close(self) -> None:
        await self.app.pop_screen()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.enqueue(self.close)

    def on_option_list_option_highlighted(self) -> None:
        rows = self.menu.current.preview if self.menu.current else ()
        self._preview.show(stacked(*(prose(row, MUTED) for row in rows)))

    def _drawn(self, passage: str | Text | Rows) -> Text | Table:
        if isinstance(passage, Rows):
            return passage.table(Search() if self._choices else self._search)
        return prose(passage) if isinstance(passage, str) else passage

    def _narrow(self) -> None:
        self._show_search()
        if self._choices:
            self.menu.narrow(self._choices, self._search)
            return
        for passage, part in zip(self.passages, self._parts, strict=True):
            part.display = isinstance(passage, Rows) or not self._search.typed
            part.update(self._drawn(passage))

    def _show_search(self) -> None:
        worth_saying = self._search.typed or len(self._listed) >= WORTH_FILTERING
        self._box.border_subtitle = label(self._search.caption(self.t) if worth_saying else "")

    async def _step(self) -> None:
        await self.edit(events.Key("down", None))

    async def _choose(self) -> None:
        await (self.menu.choose() if self.menu.current else self.close())

    def _pages_the_text(self, event: events.Key | events.Paste) -> bool:
        paging = isinstance(event, events.Key) and event.key in ("pageup", "pagedown")
        return paging and self._reading.max_scroll_y > 0

    async def _run(self, job: Job) -> None:
        await self.close()
        await job()


def bullets(rows: Iterable[str]) -> Rows:
    return Rows([(Text("·", MUTED), prose(row)) for row in rows])


def command_table(commands: Sequence[Shortcut], t: Translator) -> Rows:
    """Each command with its keys and what it does."""
    return Rows(
        [
            (
                Text(one.all_keys(t), f"bold {ACCENT}"),
                label(f"/{one.name} {one.arguments}".strip() if one.name else "", MUTED),
                label(one.summary),
            )
            for one in commands
            if one.summary
        ]
    )


def listing(event: Listing | NotebookOpened, t: Translator) -> Dialog:
    if isinstance(event, Listing):
        return Dialog(event.title, *_quoted(event.quote), bullets(event.rows))
    grasped = label(f" · {t('an idea you grasped')}", MUTED)
    rows = [
        [stacked(label(f"★ {idea.title}", f"bold {GOOD}") + grasped, prose(idea.sentence))]
        for idea in event.ideas
    ]
    for title, speaker, text in event.entries:
        heading = (part for part in (label(title, f"bold {ACCENT}"), label(speaker, MUTED)) if part)
        rows.append([stacked(label(" · ", MUTED).join(heading), prose(text))])
    return Dialog(t("Notebook"), Rows(rows, gap=1))


def question(event: Choose, choose: Callable[[Option], Awaitable[object]]) -> Dialog:
    choices = [
        Choice(label(one.label), partial(choose, one), one.command.partition(" ")[2], one.preview)
        for one in event.options
    ]
    passages = filter(None, [*_quoted(event.quote), stacked(*map(prose, event.details))])
    return Dialog(event.title, *passages, choices=choices, highlighted=event.likeliest)


def _quoted(text: str) -> list[Text]:
    return [prose(f"“{text}”", f"italic {MUTED}")] if text else []
