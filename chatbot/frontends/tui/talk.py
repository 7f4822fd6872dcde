"""A scene on screen: keys and lines become the session's commands, and its events are drawn."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.events import Key, Paste
from textual.widgets import Static

from chatbot.engine import events
from chatbot.engine.views import SceneView, ShownLine
from chatbot.frontends.tui.base import NOTICEABLE_SECONDS
from chatbot.frontends.tui.checklist import checklist
from chatbot.frontends.tui.composer import Composer
from chatbot.frontends.tui.dialog import Dialog, command_table
from chatbot.frontends.tui.look import ACCENT, BAD, GOOD, label, prose
from chatbot.frontends.tui.offers import Offers
from chatbot.frontends.tui.page import Shortcut
from chatbot.frontends.tui.player_app import EDITING_KEYS
from chatbot.frontends.tui.script import Script
from chatbot.frontends.tui.session_page import SessionPage
from chatbot.frontends.tui.widgets.cue_bar import CUE_KEYS, CueBar, cue_notice
from chatbot.frontends.tui.widgets.note import Note
from chatbot.frontends.tui.widgets.prompt import InputLine
from chatbot.frontends.tui.widgets.transcript import TranscriptPane

WATCH_SECONDS = 1.0


class TalkPage(SessionPage[SceneView]):
    KEYS: ClassVar[Mapping[str, str]] = {
        "hint": "tab",
        "retry": "f6",
        "undo": "ctrl+z f7",
        "restart": "ctrl+r",
        "help": "f9",
        "quit": "ctrl+c ctrl+q",
    }
    """The keys of the session's commands."""

    def __init__(self, view: SceneView, lines: Sequence[ShownLine]) -> None:
        super().__init__(view)
        self._first_lines, self._replying = lines, False
        self.transcript = TranscriptPane(self._select, partial(self.run, "ask"))
        self.script = Script(self.transcript, view, self.t)
        self.prompt = InputLine(self.host.history)
        self.pinned, self.notice, self.guide = (Note(id=id) for id in ("pinned", "notice", "guide"))
        self.composer, self.offers, self.cue_bar = Composer(self), Offers(self), CueBar(self.cue)
        self.ideas, self._listener_notice = self.composer.ideas, Note(id="listener")

    def body(self) -> ComposeResult:
        with Horizontal(id="middle"):
            below = self.notice, self.guide, self.ideas
            yield Vertical(self.pinned, self.transcript, *below, id="talk")
            yield Vertical(*self.side(), id="side")
        yield self.offers.buttons
        yield self.cue_bar
        yield self._listener_notice
        yield Horizontal(Static("›", id="caret"), self.prompt, id="typing")

    def side(self) -> ComposeResult:
        raise NotImplementedError

    def show_surroundings(self) -> None:
        """Bring the heading, the side and the guide up to date."""
        raise NotImplementedError

    def manual(self) -> list[str]:
        raise NotImplementedError

    def hints(self) -> dict[str, str]:
        """The word in the key bar of each command that has a place there, in their order."""
        return {"retry": self.t("retry"), "undo": self.t("undo")}

    def own_commands(self) -> list[Shortcut]:
        """What only this page can do."""
        return []

    def standing(self) -> list[Text]:
        """The checklist and what goes with it, when they are shown by themselves."""
        return [checklist(self.view, self.t) or prose(self.t("This scene has no checklist."))]

    def commands(self) -> list[Shortcut]:
        t, hints, shared = self.t, self.hints(), {}
        for name, summary, arguments in self.view.commands:
            run = self.composer.suggest if name == "hint" else partial(self.run, name)
            # Lines are pointed at here, so their numbers are not shown.
            about = summary, hints.get(name, ""), arguments.replace("[N]", "").strip()
            shared[name] = Shortcut(name, self.KEYS.get(name, ""), run, *about)
        first, last = shared.pop("help"), shared.pop("quit")
        earlier, line = t("highlight an earlier line"), hints.get("up", "")
        return [
            Shortcut("", "enter", self.composer.submit),
            *(Shortcut("", key, partial(self.cue, value)) for value, key in CUE_KEYS.items()),
            first,
            *shared.values(),
            *self.own_commands(),
            Shortcut("up", "pageup ctrl+up", partial(self._step, -1), earlier, line),
            Shortcut(
                "down", "pagedown ctrl+down", partial(self._step, 1), t("highlight a later one")
            ),
            Shortcut("", "shift+up", partial(self._scroll, -1), t("scroll up")),
            Shortcut("", "shift+down", partial(self._scroll, 1), t("scroll down")),
            Shortcut("menu", "escape", self.sender("/back"), t("leave the scene"), t("menu")),
            Shortcut("", "", self.composer.list_commands, hint=t("help, more")),
            last,
        ]

    async def opened(self) -> None:
        self._show_afresh(self._first_lines)
        self._show_view()
        if self.view.editable:
            self.set_interval(WATCH_SECONDS, self._poll)

    async def update(self, view: SceneView, happened: Sequence[events.Event]) -> None:
        await super().update(view, happened)
        self._show_view()

    async def draw(self, event: events.Event) -> None:
        match event:
            case events.LinesChanged(start, lines):
                self.script.replace(start, lines)
                self.notice.show(None)
                self.ideas.close()
            case events.Cued():
                self.script.redraw([event.line])
                can_retry = event.line.id == self.view.selected.id
                headed = not self.has_class("-short")
                self.notice.show(cue_notice(event, self.t, can_retry, headed))
            case events.Notice(text, good):
                self.tell(text, GOOD if good else "")
            case events.CareNotice():
                await self._show_care(event)
            case events.LessonsChanged(text, cues):
                self.script.show_cues(cues)
                self.tell(text)
            case events.Suggested(lines):
                self.composer.offer(lines, self.view.words)
            case events.Reopened():
                self._show_afresh(await self.host.work(self.host.session.transcript))
            case events.ChecklistAsked():
                await self.host.overlay(Dialog(self.view.title, *filter(None, self.standing())))
            case events.HelpAsked():
                table = command_table(self.commands(), self.t)
                await self.host.overlay(Dialog(self.t("Help"), *self.manual(), table))
            case _:
                await super().draw(event)

    def mark_words(self, lines: Sequence[ShownLine]) -> None:
        self.script.mark_words(lines)

    def tell(self, message: str, colour: str = "") -> None:
        self.notice.show(prose(message, colour))

    def refuse(self, message: str) -> None:
        self.tell(message, BAD)

    async def receive(self, event: Key | Paste) -> None:
        key = event.key if isinstance(event, Key) else ""
        if await self.composer.steer(key) or await self.offers.press(key):
            return
        typed = isinstance(event, Key) and event.is_printable
        command = None if typed else self.command_for(key)
        await (command.start() if command else self.composer.edit(event))

    async def edit(self, event: Key | Paste) -> bool:
        """Ahead of a slow reply. Other work may open a list, which the letters are then for."""
        typing = isinstance(event, Paste) or event.is_printable or event.key in EDITING_KEYS
        return self._replying and typing and await self.composer.edit(event)

    async def run(self, name: str, argument: str = "") -> None:
        await self.host.send(f"/{name} {argument}")

    async def obey(self, line: str) -> None:
        name = line[1:].partition(" ")[0].lower()
        known = any(command.name == name for command in self.view.commands)
        await (self.host.send(line) if known else super().obey(line))

    async def say(self, text: str) -> None:
        timer = asyncio.get_running_loop().call_later(
            NOTICEABLE_SECONDS, self.script.show_pending, text
        )
        self._replying = True
        try:
            await self.host.await_ready()
            await self.run("say", text)
        finally:
            self._replying = False
            timer.cancel()
            self.script.drop_pending()

    async def cue(self, value: int) -> None:
        await self.run("cue", str(value))

    def _show_afresh(self, lines: Sequence[ShownLine]) -> None:
        self.script = Script(self.transcript, self.view, self.t)
        self.script.replace(lines[0].position, lines)
        self._listener_notice.show(prose(self.view.status.listener_notice, ACCENT))
        self.notice.show(None)
        self.ideas.close()
        self.host.warm_up()

    def _show_view(self) -> None:
        view, selected = self.view, self.view.selected
        self.transcript.highlight(selected.position)
        self.cue_bar.show(selected.text or selected.action, selected.cue or None)
        invitation = label(self.t("Say something to {name}", name=view.character.name)).plain
        self.prompt.placeholder = self.t("Press Enter") if view.status.done else invitation
        self.offers.show(view)
        self.show_surroundings()
        self.show_keys()

    async def _show_care(self, notice: events.CareNotice) -> None:
        self.prompt.forget_last()
        self.script.drop_pending()
        if notice.urgent:
            await self.host.overlay(Dialog(self.t("You matter"), *notice.text.splitlines()))
        else:
            self.tell(notice.text, ACCENT)

    async def _step(self, step: int) -> None:
        """With no further line to select, the transcript scrolls on."""
        before = self.view.selected.position
        await self.run("select", "earlier" if step < 0 else "later")
        if self.view.selected.position == before:
            self.transcript.scroll_rows(step * self.transcript.size.height)

    async def _scroll(self, rows: int) -> None:
        self.transcript.scroll_rows(rows)

    async def _select(self, position: int) -> None:
        if position >= 0:
            await self.run("select", str(position + 1))

    def _poll(self) -> None:
        if self.host.idle and self.host.session.edited():
            self.enqueue(self.sender("/refresh"))
