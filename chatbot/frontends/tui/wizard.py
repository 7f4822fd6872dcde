"""The wizard's screen: the author picks the character's acts from a list."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from chatbot.authoring.wizard import Wizard
from chatbot.frontends.tui.base import STYLES, BaseApp
from chatbot.frontends.tui.look import ACCENT, BAD, GOOD, INK, MUTED, label, prose, stacked
from chatbot.frontends.tui.page import Page, Shortcut
from chatbot.frontends.tui.widgets.face import Face
from chatbot.frontends.tui.widgets.menu import Choice, Menu
from chatbot.frontends.tui.widgets.note import Note
from chatbot.frontends.tui.widgets.prompt import Prompt
from chatbot.frontends.tui.widgets.transcript import Speech, Transcript
from dialogues.domain.acts import goal_of
from dialogues.transcripts.transcript import Turn
from dialogues.wording.describe import describe_player_act


class WizardApp(BaseApp):
    CSS_PATH: ClassVar = [
        *BaseApp.CSS_PATH,
        STYLES / "talk.tcss",
        Path(__file__).with_suffix(".tcss"),
    ]

    def __init__(self, wizard: Wizard) -> None:
        super().__init__()
        self._wizard = wizard

    async def begin(self) -> None:
        await self.show(WizardPage(self._wizard))

    def status(self) -> str:
        return f"demonstrations: {self._wizard.dialogues}"


class WizardPage(Page):
    def __init__(self, wizard: Wizard) -> None:
        super().__init__()
        self.wizard = wizard
        self.transcript, self.prompt = Transcript(), Prompt()
        self.menu, self.face = Menu(), Face()
        self.notice, self.guide = Note(id="notice"), Note(id="guide")

    def body(self) -> ComposeResult:
        with Horizontal(id="middle"):
            yield Vertical(self.transcript, self.notice, self.guide, id="talk")
            yield Vertical(self.face, self.menu, id="side")
        yield Horizontal(Static("›", id="caret"), self.prompt, id="typing")

    def commands(self) -> list[Shortcut]:
        wizard = self.wizard
        enter = "next" if wizard.saved else "say" if wizard.dialogue.players_turn else "choose"
        open_ = not wizard.saved
        return [
            Shortcut("", "enter", self._submit, hint=enter),
            Shortcut("undo", "f7 ctrl+z", partial(self._do, wizard.undo), hint="undo" * open_),
            Shortcut("save", "f2", partial(self._do, wizard.save), hint="save as it is" * open_),
            Shortcut("discard", "ctrl+r", partial(self._do, wizard.begin), hint="discard" * open_),
            Shortcut("", "shift+up", partial(self._scroll, -1)),
            Shortcut("", "shift+down", partial(self._scroll, 1)),
            Shortcut("quit", "ctrl+q", self.host.leave, hint="quit"),
        ]

    async def opened(self) -> None:
        scene = self.wizard.scene
        self.top.show(label("Wizard  ", f"bold {ACCENT}") + label(scene.file.title))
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

    async def _submit(self) -> None:
        line = self.prompt.take()
        if line.startswith("/"):
            await self.obey(line)
        elif self.wizard.saved:
            await self._do(self.wizard.begin)
        elif line or self.wizard.dialogue.players_turn:
            await self._do(self.wizard.enter, line)
        else:
            await self.menu.choose()

    async def _choose(self, act: str) -> None:
        """A click may have been queued behind the one that ended the character's turn."""
        if not (self.wizard.saved or self.wizard.dialogue.players_turn):
            await self._do(self.wizard.choose, act)

    async def _do(self, change: Callable[..., None], *arguments: object) -> None:
        await self.host.work(change, *arguments)
        self._show()

    async def _scroll(self, rows: int) -> None:
        self.transcript.scroll_rows(rows)

    def _show(self) -> None:
        wizard, dialogue = self.wizard, self.wizard.dialogue
        self.transcript.cut(0)
        for position, turn in enumerate(dialogue.turns):
            self.transcript.put(position, self._speech(turn))
        self.transcript.highlight(None)
        choosing = not (wizard.saved or dialogue.players_turn)
        self.menu.show([self._choice(*pair) for pair in enumerate(wizard.acts) if choosing])
        self.notice.show(self._news())
        self.guide.show(prose(self._next_step(), MUTED))
        self.show_keys()
        self.host.show_status()

    def _speech(self, turn: Turn) -> Speech:
        scene, (character, player) = self.wizard.scene, self.wizard.names
        if turn.by == "character":
            return Speech(character, turn.text, scene.character.colour, turn.acts[0])
        does = ", ".join(describe_player_act(scene, act) for act in turn.acts)
        if turn.unsure:
            return Speech(player, turn.text, INK, f"not understood for sure: {does}?", ACCENT)
        return Speech(player, turn.text, INK, does)

    def _choice(self, number: int, act: str) -> Choice:
        told = " ✓" * (goal_of(act) in self.wizard.dialogue.state.told)
        text = label(f"{number:>2} ") + label(act + told, "bold")
        return Choice(text + label(f"  {self.wizard.describe(act)}"), partial(self._choose, act))

    def _news(self) -> Text | None:
        wizard = self.wizard
        if wizard.saved:
            first, *rest = wizard.saved.lines(wizard.names[0])
            return stacked(prose(first, GOOD), *map(prose, rest))
        return None if wizard.dialogue.shows_a_decision else prose(wizard.aim, ACCENT)

    def _next_step(self) -> str:
        character, player = self.wizard.names
        if self.wizard.saved:
            return "Press Enter for another dialogue."
        if self.wizard.dialogue.players_turn:
            return f"{player}'s turn: type a line."
        return f"You are {character}. Pick an act with ↑↓ or its number. `wait` ends your turn."


def _moves_in_menu(event: events.Key | events.Paste) -> bool:
    return isinstance(event, events.Key) and event.key in ("up", "down", "tab", "shift+tab")
