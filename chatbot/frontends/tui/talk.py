"""A session on screen: keys and lines become its commands, and its events are drawn."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.events import Key, Paste
from textual.widgets import Static

from chatbot.engine import events
from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.engine.marked_words import words_to_ask
from chatbot.engine.phrases import empty_checklist, shown_text
from chatbot.engine.session import SAY, Session
from chatbot.frontends.tui.base import NOTICEABLE_SECONDS
from chatbot.frontends.tui.checklist import checklist
from chatbot.frontends.tui.composer import Composer
from chatbot.frontends.tui.cue_notice import cue_notice
from chatbot.frontends.tui.dialog import Dialog, command_table, listing, question
from chatbot.frontends.tui.look import (
    ACCENT,
    BAD,
    GOOD,
    label,
    prose,
)
from chatbot.frontends.tui.offers import Offers
from chatbot.frontends.tui.page import Job, Page, Shortcut
from chatbot.frontends.tui.player_app import EDITING_KEYS, PlayerApp
from chatbot.frontends.tui.script import Script
from chatbot.frontends.tui.widgets.cue_bar import CUE_KEYS, CueBar
from chatbot.frontends.tui.widgets.face import Mood
from chatbot.frontends.tui.widgets.note import Note
from chatbot.frontends.tui.widgets.prompt import InputLine
from chatbot.frontends.tui.widgets.transcript import TranscriptPane

WATCH_SECONDS = 1.0


class TalkPage(Page):
    KEYS: ClassVar[Mapping[str, str]] = {
        "hint": "tab",
        "retry": "f6",
        "undo": "ctrl+z f7",
        "restart": "ctrl+r",
        "help": "f9",
        "quit": "ctrl+c ctrl+q",
    }
    """The keys of the session's commands."""

    def __init__(self, app: PlayerApp, session: Session, back: Job, narrated: bool) -> None:
        """`narrated` puts the scene's introduction above the first line."""
        super().__init__()
        self._player_app, self.session, self.back, self._narrated = app, session, back, narrated
        self._replying = False
        self.reaction: int | None = None
        """The cue that shows on the character's face."""
        self.transcript, self.prompt = (
            TranscriptPane(self._point_at, self.ask),
            InputLine(app.history),
        )
        self.pinned, self.notice, self.guide = (Note(id=id) for id in ("pinned", "notice", "guide"))
        self.composer, self.offers, self.cue_bar = Composer(self), Offers(self), CueBar(self.cue)
        self.ideas, self._listener_notice = self.composer.ideas, Note(id="listener")

    @property
    def talk(self) -> Conversation:
        return self.session.talk

    @property
    def target(self) -> Line:
        return self.session.target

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

    def commands(self) -> list[Shortcut]:
        t, hints, shared = self.t, self.hints(), {}
        for name, command in self.session.listed.items():
            run = self.composer.suggest if name == "hint" else partial(self.run, name)
            keys, summary = self.KEYS.get(name, ""), t(command.summary)
            # Lines are pointed at here, so their numbers are not shown.
            arguments = command.arguments.replace("[N]", "").strip()
            shared[name] = Shortcut(name, keys, run, summary, hints.get(name, ""), arguments)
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
            Shortcut("menu", "escape", self.back, t("leave the scene"), t("menu")),
            Shortcut("", "", self.composer.list_commands, hint=t("help, more")),
            last,
        ]

    @property
    def mood(self) -> Mood:
        if self.reaction is not None:
            return self.reaction
        return "puzzled" if self.talk.misunderstandings else "calm"

    async def opened(self) -> None:
        self.show_afresh()
        if not self.talk.game.files().shipped:
            self.set_interval(WATCH_SECONDS, self._poll)

    async def leaving(self) -> None:
        await self.host.work(self.session.close)

    async def run(self, name: str, argument: str = "") -> None:
        await self._draw_all(self.session.run, name, argument)

    async def obey(self, line: str) -> None:
        name = line[1:].partition(" ")[0].lower()
        await (self.enter(line) if name in self.session.listed else super().obey(line))

    async def enter(self, line: str) -> None:
        await self._draw_all(self.session.enter, line)

    async def draw(self, event: events.Event) -> None:
        self.offers.follow(self.talk, event)
        match event:
            case events.Moved():
                self.show_turn()
            case events.Cued():
                self._show_cue(event)
            case events.Notice(text, good):
                self.tell(text, GOOD * good)
            case events.CareNotice():
                await self._show_care(event)
            case events.LessonsChanged(text):
                self.reaction = None
                self.script.review_marks()
                self.tell(text)
                self.show_state()
            case events.Suggested(lines):
                self.composer.offer(lines, await self.host.work(words_to_ask, self.talk))
                self.show_surroundings()
            case events.Reopened():
                self.show_afresh()
            case events.Checklist():
                title = self.talk.scene.setting.title
                await self.host.overlay(Dialog(title, *filter(None, self.standing())))
            case events.Listing() | events.NotebookOpened():
                await self.host.overlay(listing(event, self.t))
            case events.Choose():
                await self.host.overlay(question(event, self._choose))
            case events.HelpAsked():
                table = command_table(self.commands(), self.t)
                await self.host.overlay(Dialog(self.t("Help"), *self.manual(), table))
            case events.Quit():
                await self.host.leave()

    def standing(self) -> list[Text]:
        """The checklist and what goes with it, when they are shown by themselves."""
        return [checklist(self.talk) or prose(empty_checklist(self.t))]

    def show_afresh(self) -> None:
        """Show the conversation from scratch, as after an edit or a change of language."""
        self.script = Script(self.transcript, self.talk, self.talk.intro * self._narrated)
        self._listener_notice.show(prose(self.talk.listener_notice, ACCENT))
        self._player_app.warm_up(self.talk, self.script.mark_words)
        self.show_turn()

    def show_turn(self) -> None:
        self.script.catch_up()
        self.reaction = None
        self.notice.show(None)
        self.ideas.close()
        self.show_state()

    def show_state(self) -> None:
        self.transcript.highlight(self.target.position)
        self.cue_bar.show(
            shown_text(self.talk, self.target), self.script.cue_on(self.target) or None
        )
        invitation = self.t("Say something to {name}", name=self.talk.scene.character.name)
        self.prompt.placeholder = (
            self.t("Press Enter") if self.talk.done else label(invitation).plain
        )
        self.offers.show(self.talk)
        self.show_surroundings()
        self.show_keys()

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

    async def say(self, text: str) -> None:
        show = partial(self.script.foreshadow, text, self.talk.newest.position + 1)
        timer = asyncio.get_running_loop().call_later(NOTICEABLE_SECONDS, show)
        self._replying = True
        try:
            await self._player_app.await_ready(self.talk)
            await self.run(SAY, text)
        finally:
            self._replying = False
            timer.cancel()
            self.script.catch_up()

    async def ask(self, word: str) -> None:
        await self.run("ask", word)

    async def cue(self, value: int) -> None:
        await self.run("cue", str(value))

    async def _draw_all(self, command: Callable[..., list[events.Event]], *arguments: str) -> None:
        for event in await self.host.work(command, *arguments):
            await self.draw(event)

    async def _choose(self, option: events.Option) -> None:
        await self.enter(option.command)
        if option.then:
            await self.enter(option.then)

    async def _show_care(self, notice: events.CareNotice) -> None:
        self.prompt.forget_last()
        self.script.catch_up()
        if notice.urgent:
            await self.host.overlay(Dialog(self.t("You matter"), *notice.text.splitlines()))
        else:
            self.tell(notice.text, ACCENT)

    def _show_cue(self, cued: events.Cued) -> None:
        effect, lesson = cued
        self.reaction = effect.value
        if lesson:
            self.script.mark(effect.line, lesson, effect.value)
        can_retry, headed = effect.line is self.target, not self.has_class("-short")
        self.notice.show(cue_notice(effect, self.t, can_retry, headed))
        self.show_state()

    def point_at(self, line: Line) -> None:
        self.session.target = line
        self.show_state()

    def can_point_at(self, line: Line) -> bool:
        return not line.by_player

    async def _step(self, step: int) -> None:
        position = self.target.position + step
        while (line := self.talk.line_at(position)) and not self.can_point_at(line):
            position += step
        if line:
            self.point_at(line)
        else:
            self.transcript.scroll_rows(step * self.transcript.size.height)

    async def _scroll(self, rows: int) -> None:
        self.transcript.scroll_rows(rows)

    async def _point_at(self, position: int) -> None:
        if (line := self.talk.line_at(position)) and self.can_point_at(line):
            self.point_at(line)

    def _poll(self) -> None:
        if self.host.idle and self.session.edited():
            self.enqueue(partial(self._draw_all, self.session.refresh))
