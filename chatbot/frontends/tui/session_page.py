"""A page of a session. It sends commands, and draws the view and the events that come back."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar, cast

from chatbot.engine import events
from chatbot.engine.views import Option, PageView, ShownLine
from chatbot.frontends.tui.dialog import Dialog, listing, question
from chatbot.frontends.tui.manual import manual
from chatbot.frontends.tui.page import Host, Job, Page

if TYPE_CHECKING:
    from collections import deque

    from chatbot.engine.story_session import StorySession

V = TypeVar("V", bound=PageView)


class SessionHost(Host, Protocol):
    session: "StorySession"
    history: "deque[str]"

    async def send(self, command: str) -> None: ...

    def warm_up(self) -> None: ...

    async def await_ready(self) -> None: ...


class SessionPage(Page, Generic[V]):
    def __init__(self, view: V) -> None:
        super().__init__()
        self.view = view

    @property
    def host(self) -> SessionHost:
        return cast(SessionHost, self.app)

    def sender(self, command: str) -> Job:
        return partial(self.host.send, command)

    async def update(self, view: V, happened: Sequence[events.Event]) -> None:
        self.view = view
        for event in happened:
            await self.draw(event)

    async def draw(self, event: events.Event) -> None:
        match event:
            case events.News(text) | events.LessonsChanged(text):
                self.host.note(text)
            case events.Listing() | events.NotebookOpened():
                await self.host.overlay(listing(event, self.t))
            case events.Choose():
                await self.host.overlay(question(event, self._choose))
            case events.HelpAsked():
                await self.host.overlay(Dialog(self.t("Help"), *manual(self.t)))
            case events.Quit():
                await self.host.leave()

    def mark_words(self, lines: Sequence[ShownLine]) -> None:
        """The scene's topics have been read, so its lines have their marked words."""

    async def _choose(self, option: Option) -> None:
        await self.host.send(option.command)
        if option.then:
            await self.host.send(option.then)
