"""A screen whose keys, slash commands, key bar and help all come from one table."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from chatbot.engine.phrases import unknown_command
from chatbot.frontends.tui.look import key_name
from chatbot.frontends.tui.widgets.bars import Hint, KeyBar, TopBar
from chatbot.frontends.tui.widgets.clicks import Job
from chatbot.frontends.tui.widgets.translated import Translated
from dialogues.wording.interface import Translator

T = TypeVar("T")


class Host(Protocol):
    """What a page needs of its app."""

    idle: bool
    slow: bool

    @property
    def pages(self) -> Sequence["Page"]: ...

    def status(self) -> str: ...

    def show_status(self) -> None: ...

    def note(self, message: str) -> None: ...

    def enqueue(self, job: Job) -> None: ...

    async def work(self, call: Callable[..., T], *arguments: object) -> T: ...

    async def attempt(self, job: Job) -> None: ...

    async def overlay(self, dialog: "Page") -> None: ...

    async def leave(self) -> None: ...


class Shortcut(NamedTuple):
    name: str
    """As typed after a slash."""
    keys: str
    """Textual's names, between spaces. The first is the one shown."""
    run: Callable[..., Awaitable[object]]
    summary: str = ""
    hint: str = ""
    """Its word in the key bar, if it has a place there."""
    arguments: str = ""
    """If there are any, `run` is given what follows the name."""

    def key(self, t: Translator) -> str:
        return key_name(self.keys.partition(" ")[0], t)

    async def start(self, argument: str = "") -> None:
        await (self.run(argument) if self.arguments else self.run())


class Page(Translated, Screen[None]):
    def __init__(self) -> None:
        super().__init__()
        self.top, self.key_bar = TopBar(self._status), KeyBar()

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    def compose(self) -> ComposeResult:
        yield self.top
        yield from self.body()
        yield self.key_bar

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def commands(self) -> list[Shortcut]:
        return []

    async def opened(self) -> None:
        """Fill the page in. It is on screen by now."""
        self.show_keys()

    async def leaving(self) -> None:
        """Save what is left to save."""

    def show_keys(self) -> None:
        hinted = (command for command in self.commands() if command.hint)
        self.key_bar.show(
            [Hint(command.key(self.t), command.hint, command.start) for command in hinted]
        )

    def enqueue(self, job: Job) -> None:
        """Take a click or a timer in its turn, if this page is still in front by then."""

        async def if_in_front() -> None:
            if self.host.pages[-1] is self:
                await job()

        self.host.enqueue(if_in_front)

    async def receive(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Key):
            for command in self.commands():
                if event.key in command.keys.split():
                    await command.start()
                    return
        await self.edit(event)

    async def edit(self, event: events.Key | events.Paste) -> bool:
        """Take input that only changes what is being typed, and say whether it did."""
        return False

    async def obey(self, line: str) -> None:
        """Run a slash command."""
        name, _, argument = line.removeprefix("/").partition(" ")
        commands = {command.name: command for command in self.commands() if command.name}
        if name.lower() not in commands:
            raise unknown_command(name, self.t)
        await commands[name.lower()].start(argument.strip())

    def refuse(self, message: str) -> None:
        self.host.note(message)

    def _status(self) -> str:
        return self.t("working…") if self.host.slow else self.host.status()
