"""The title screen."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical

from chatbot.engine.events import Event
from chatbot.engine.views import TitleView
from chatbot.frontends.tui.look import ACCENT, MUTED, label, picture, prose, stacked
from chatbot.frontends.tui.page import Shortcut
from chatbot.frontends.tui.session_page import SessionPage
from chatbot.frontends.tui.widgets.banner import Banner
from chatbot.frontends.tui.widgets.face import face_rows
from chatbot.frontends.tui.widgets.menu import Choice, Menu
from chatbot.frontends.tui.widgets.note import Note
from chatbot.frontends.tui.widgets.search import Search


class TitlePage(SessionPage[TitleView]):
    def __init__(self, view: TitleView) -> None:
        super().__init__(view)
        self.drawing = Note(picture(view.picture, view.tint) or Text(" "), id="built")
        self._search = Search()
        choices = [Choice(one.label, self.sender(one.command)) for one in view.options]
        self._choices = choices
        self._hosts = [(choices[at], host, Note()) for at, host in list(view.hosts.items())[:2]]
        """Each smiles while its choice is highlighted."""
        self.menu = Menu()
        self.menu.show(choices)
        self._show_faces()

    def body(self) -> ComposeResult:
        faces = [note for _, _, note in self._hosts]
        with Vertical(id="title"):
            yield Banner(self.view.title)
            yield Note(prose(self.view.tagline, f"italic {MUTED}"), id="tagline")
            yield Horizontal(*faces[:1], self.drawing, *faces[1:], id="cast")
            yield Center(self.menu)

    def commands(self) -> list[Shortcut]:
        return [
            Shortcut("", "enter", self.menu.choose, hint=self.t("choose")),
            Shortcut("", "question_mark f9 f1", self.sender("/help"), hint=self.t("help")),
            Shortcut("", "ctrl+c", self.host.leave, hint=self.t("quit")),
        ]

    async def opened(self) -> None:
        await super().opened()
        self._show_heading()

    async def update(self, view: TitleView, happened: Sequence[Event]) -> None:
        self.drawing.show(picture(view.picture, view.tint))
        await super().update(view, happened)

    def _show_heading(self) -> None:
        after = self._search.caption(self.t) if self._search.typed else "cuetalk"
        self.top.show(label(self.view.title, f"bold {ACCENT}") + label(f" · {after}", MUTED))

    async def edit(self, event: events.Key | events.Paste) -> bool:
        if narrowed := self._search.take(event, (str(choice.text) for choice in self._choices)):
            self.menu.narrow(self._choices, self._search)
            self._show_heading()
        moved = await self.menu.move(event)
        self._show_faces()
        return narrowed or moved

    def _show_faces(self) -> None:
        for choice, host, note in self._hosts:
            rows = face_rows(host, 2 if choice is self.menu.current else "calm")
            name = label(host.name.center(rows[0].cell_len), host.colour)
            note.show(Text("\n") + stacked(*rows, name))
