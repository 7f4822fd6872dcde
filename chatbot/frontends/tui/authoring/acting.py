"""What the author's screens share: a dialogue, and a list of the character's possible acts."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from chatbot.authoring.interview import Interview
from chatbot.authoring.wizard import Wizard
from chatbot.frontends.tui.base import STYLES, BaseApp
from chatbot.frontends.tui.look import ACCENT, BAD, INK, MUTED, label, prose
from chatbot.frontends.tui.page import Page, Shortcut
from chatbot.frontends.tui.widgets.face import Face
from chatbot.frontends.tui.widgets.menu import Choice, Menu
from chatbot.frontends.tui.widgets.note import Note
from chatbot.frontends.tui.widgets.prompt import InputLine
from chatbot.frontends.tui.widgets.transcript import Paragraph, TranscriptPane
from dialogues.domain.acts import goal_of
from dialogues.transcripts.act_values import act_name
from dialogues.transcripts.transcript import Turn
from dialogues.wording.describe import describe_act, describe_player_act


class ActingApp(BaseApp):
    CSS_PATH: ClassVar = [*BaseApp.CSS_PATH, STYLES / "talk.tcss", STYLES / "authoring.tcss"]


class ActingPage(Page):
    heading: ClassVar[str]

    def __init__(self, driver: Wizard | Interview) -> None:
        super().__init__()
        self._driver = driver
        self.transcript, self.prompt = TranscriptPane(), InputLine()
        self.menu, self.face = Menu(), Face()
        self.notice, self.guide = Note(id="notice"), Note(id="guide")

    @property
    def choosing(self) -> bool:
        """Whether the author is to pick the character's next act."""
        raise NotImplementedError

    def notice_text(self) -> Text | None:
        raise NotImplementedError

    def next_step(self) -> str:
        raise NotImplementedError

    async def entered(self, line: str) -> None:
        """Take a typed line that is not a command. It may be empty."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        with Horizontal(id="middle"):
            yield Vertical(self.transcript, self.notice, self.guide, id="talk")
            yield Vertical(self.face, self.menu, id="side")
        yield Horizontal(Static("›", id="caret"), self.prompt, id="typing")

    def shortcuts(self, enter: str, *own: Shortcut) -> list[Shortcut]:
        return [
            Shortcut("", "enter", self._submit, hint=enter),
            *own,
            Shortcut("", "shift+up", partial(self._scroll, -1)),
            Shortcut("", "shift+down", partial(self._scroll, 1)),
            Shortcut("quit", "ctrl+q", self.host.leave, hint="quit"),
        ]

    async def opened(self) -> None:
        scene = self._driver.scene
        self.top.show(label(f"{self.heading}  ", f"bold {ACCENT}") + label(scene.file.title))
        self.face.show(scene.character)
        self._show()

    async def receive(self, event: events.Key | events.Paste) -> None:
        if _moves_in_menu(event):
            await self.menu.move(event)
        else:
            await super().receive(event)

    async def edit(self, event: events.Key | events.Paste) -> bool:
        return not _moves_in_menu(event) and await self.prompt.edit(event)

    def refuse(self, message: str) -> None:
        self.notice.show(prose(message, BAD))

    async def do(self, change: Callable[..., None], *arguments: object) -> None:
        await self.host.work(change, *arguments)
        self._show()

    async def _submit(self) -> None:
        line = self.prompt.take()
        if line.startswith("/"):
            await self.obey(line)
        elif self.choosing and not line:
            await self.menu.choose()
        else:
            await self.entered(line)

    async def _choose(self, act: str) -> None:
        """A click may have been queued behind the one that ended the character's turn."""
        if self.choosing:
            await self.do(self._driver.choose, act)

    async def _scroll(self, rows: int) -> None:
        self.transcript.scroll_rows(rows)

    def _show(self) -> None:
        dialogue = self._driver.dialogue
        self.transcript.cut(0)
        for position, turn in enumerate(dialogue.turns):
            self.transcript.put(position, self._speech(turn))
        self.transcript.highlight(None)
        self.menu.show([self._choice(*pair) for pair in dialogue.possible if self.choosing])
        self.notice.show(self.notice_text())
        self.guide.show(prose(self.next_step(), MUTED))
        self.show_keys()
        self.host.show_status()

    def _speech(self, turn: Turn) -> Paragraph:
        scene, (character, player) = self._driver.scene, self._driver.names
        if turn.by == "character":
            name = turn.speaker.name if turn.speaker else character
            return Paragraph(name, turn.text, scene.speaker(turn.acts[0]).colour, turn.acts[0])
        if turn.gives_turn:
            return Paragraph(player, "", INK, f"{character} has the floor")
        does = ", ".join(
            describe_player_act(scene, a) if act_name(a) == a else a for a in turn.acts
        )
        if turn.unsure:
            return Paragraph(player, turn.text, INK, f"not understood for sure: {does}?", ACCENT)
        return Paragraph(player, turn.text, INK, does)

    def _choice(self, number: int, act: str) -> Choice:
        told = " ✓" if goal_of(act) in self._driver.dialogue.state.told else ""
        text = label(f"{number:>2} ") + label(act + told, "bold")
        does = describe_act(self._driver.scene, act)
        return Choice(text + label(f"  {does}"), partial(self._choose, act))


def _moves_in_menu(event: events.Key | events.Paste) -> bool:
    return isinstance(event, events.Key) and event.key in ("up", "down", "tab", "shift+tab")
