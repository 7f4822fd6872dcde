"""A page of a session. It sends commands, and draws the view and the events that come back."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar, cast

from chatbot.engine import events
from chatbot.engine.views import Option, PageView
from chatbot.frontends.tui.dialog import Dialog, listing, question
from chatbot.frontends.tui.page import Job, Page
from chatbot.frontends.tui.player_app import PlayerApp
from dialogues.wording.interface import Translator

V = TypeVar("V", bound=PageView)


class SessionPage(Page, Generic[V]):
    def __init__(self, view: V) -> None:
        super().__init__()
        self.view = view

    @property
    def host(self) -> PlayerApp:
        return cast(PlayerApp, self.app)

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

    async def _choose(self, option: Option) -> None:
        await self.host.send(option.command)
        if option.then:
            await self.host.send(option.then)


def manual(t: Translator) -> list[str]:
    return [
        t(
            "Talk in your own words. Ask for what is on your checklist, then say goodbye. "
            "Tab suggests things to say. Click an underlined word, or pick it with Tab, to ask "
            "about it. Your notebook keeps what you are told."
        ),
        t(
            "Characters learn from your face. To react to the highlighted line, click a button, "
            "press F1 to F5, or type a face such as :( or :) and Enter. PgUp, PgDn or a click "
            "moves the highlight. Lessons last, and Ctrl+Z takes one back."
        ),
        t("Typing / lists every command, so none needs a key that your keyboard may not send."),
    ]
