"""A screen whose keys, slash commands, key bar and help all come from one table."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from chatbot.engine.unknown_command import unknown_command
from chatbot.engine.views import ShownLine
from chatbot.frontends.tui.look import key_name
from chatbot.frontends.tui.widgets.bars import KeyBar, KeyHint, TopBar
from chatbot.frontends.tui.widgets.host import Job, Translated
from dialogues.wording.interface import Translator

T = TypeVar("T")
OFTEN_TAKEN = frozenset(
    [*(f"f{number}" for number in range(1, 13)), *(f"ctrl+{letter}" for letter in "efgjkpq")]
)
"""An editor's terminal keeps these keys for itself, and a Mac keeps the function keys."""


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
    """Textual's names, between spaces."""
    run: Callable[..., Awaitable[object]]
    summary: str = ""
    hint: str = ""
    """Its word in the key bar, if it has a place there."""
    arguments: str = ""
    """If there are any, `run` is given what follows the name."""

    def key(self, t: Translator) -> str:
        """The quickest way that works on every keyboard: a key, or else the command."""
        keys = self.keys.split()
        if sure := [key for key in keys if key not in OFTEN_TAKEN]:
            return key_name(sure[0], t)
        return f"/{self.name}" if self.name or not keys else key_name(keys[0], t)

    def all_keys(self, t: Translator) -> str:
        return " ".join(key_name(key, t) for key in self.keys.split()[:2])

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

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # None changes while a page is covered, and it takes 10 ms.

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def commands(self) -> list[Shortcut]:
        return []

    async def opened(self) -> None:
        """Fill the page in. It is on screen by now."""
        self.show_keys()

    async def leaving(self) -> None:
        """Save what is left to save."""

    def mark_words(self, lines: Sequence[ShownLine]) -> None:
        """The scene's topics have been read, so any lines on show have their marked words."""

    def show_keys(self) -> None:
        hinted = (command for command in self.commands() if command.hint)
        self.key_bar.show([KeyHint(one.key(self.t), one.hint, one.start) for one in hinted])

    def enqueue(self, job: Job) -> None:
        """Take a click or a timer in its turn, if this page is still in front by then."""

        async def if_in_front() -> None:
            if self.host.pages[-1] is self:
                await job()

        self.host.enqueue(if_in_front)

    async def receive(self, event: events.Key | events.Paste) -> None:
        command = isinstance(event, events.Key) and self.command_for(event.key)
        await (command.start() if command else self.edit(event))

    def command_for(self, key: str) -> Shortcut | None:
        return next((one for one in self.commands() if key in one.keys.split()), None)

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
