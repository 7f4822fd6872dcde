"""The title screen."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical

from chatbot.frontends.tui.look import ACCENT, MUTED, label, prose, stacked
from chatbot.frontends.tui.page import Job, Page, Shortcut
from chatbot.frontends.tui.play.panels import picture
from chatbot.frontends.tui.widgets.banner import Banner
from chatbot.frontends.tui.widgets.face import face_rows
from chatbot.frontends.tui.widgets.menu import Choice, Menu
from chatbot.frontends.tui.widgets.note import Note
from dialogues.game.schema import Character, GameFile


class TitlePage(Page):
    def __init__(
        self,
        file: GameFile,
        drawing: str,
        choices: Sequence[Choice],
        hosts: dict[int, Character],
        show_help: Job,
    ) -> None:
        """`hosts` holds the character that some choices lead to. Each smiles when chosen."""
        super().__init__()
        self._file, self._drawing, self._help = file, drawing, show_help
        self._hosts = {at: (host, Note()) for at, host in list(hosts.items())[:2]}
        self.menu = Menu()
        self.menu.show(choices)
        self._show_faces()

    def body(self) -> ComposeResult:
        faces = [note for _, note in self._hosts.values()]
        with Vertical(id="title"):
            yield Banner(self._file.title)
            yield Note(prose(self._file.tagline, f"italic {MUTED}"), id="tagline")
            yield Horizontal(*faces[:1], Note(picture(self._drawing)), *faces[1:], id="cast")
            yield Center(self.menu)

    def commands(self) -> list[Shortcut]:
        return [
            Shortcut("", "enter", self.menu.choose, hint=self.t("choose")),
            Shortcut("", "f9 f1 question_mark", self._help, hint=self.t("help")),
            Shortcut("", "ctrl+q", self.host.leave, hint=self.t("quit")),
        ]

    async def opened(self) -> None:
        await super().opened()
        self.top.show(label(self._file.title, f"bold {ACCENT}") + label(" · cuetalk", MUTED))

    async def edit(self, event: events.Key | events.Paste) -> bool:
        await self.menu.move(event)
        self._show_faces()
        return False

    def _show_faces(self) -> None:
        for at, (host, note) in self._hosts.items():
            rows = face_rows(host, 2 if at == self.menu.highlighted else "calm")
            name = label(host.name.center(rows[0].cell_len), host.colour)
            note.show(Text("\n") + stacked(*rows, name))
