"""What the app does in the background: loading the engine and the encoder, and preparing scenes."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from textual.events import Event, Key

from chatbot.engine.encoder_download import EncoderDownload
from chatbot.engine.views import MARKED_LINES
from chatbot.frontends.tui.base import LINE_FEED, STYLES, BaseApp
from chatbot.frontends.tui.page import Job, Page, T
from chatbot.store.visits import Progress
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.understanding import encoder
from dialogues.wording.interface import Translator

if TYPE_CHECKING:
    from chatbot.engine.player import Player
    from chatbot.engine.story_session import StorySession

PROGRESS_SECONDS = 0.25
EDITING_KEYS = ("backspace", "delete", "left", "right", "home", "end")
"""With the printable keys, these work on the next line while a reply is slow to come."""


class Start(NamedTuple):
    """Enough to draw a title screen, and a way to the engine, which is slow to import."""

    files: Game
    progress: Progress
    make_session: Callable[[], "StorySession"]


class PlayerApp(BaseApp):
    CSS_PATH: ClassVar = [*BaseApp.CSS_PATH, STYLES / "talk.tcss"]
    session: "StorySession"

    def __init__(self, start: Start) -> None:
        super().__init__()
        self.start, self._loaded = start, False
        self.history: deque[str] = deque()
        self.downloaded: float | None = None
        """The share of the encoder that has arrived, while it is on its way."""
        self._on_words_alone = False
        # One thread for all of it, because each thread keeps the most memory that it ever used.
        self._background = ThreadPoolExecutor(1)

    @property
    def t(self) -> Translator:
        return self.session.t if self._loaded else Translator(self.start.files.language)

    @property
    def player(self) -> "Player":
        return self.session.player

    async def send(self, command: str) -> None:
        """Give the session a command, and draw what comes back."""
        raise NotImplementedError

    async def open_on(self, page: Page, then: Job) -> None:
        """Show a page that needs no engine. Then load that, and go on. Input waits its turn."""

        async def load() -> None:
            await self.painted()
            try:
                self.session = await self.work(self.start.make_session)
                self._loaded, self.player.game.note = True, self.note
                self.enqueue(self._seek_encoder)
                await then()
            except InputError as error:
                self.failure = error  # There is no page yet on which to play on.
                raise

        await self.show(page)
        self.enqueue(load)

    async def leave(self) -> None:
        if self._loaded:
            await self.work(self.session.close)
        await super().leave()

    def status(self) -> str:
        if self.downloaded is not None:
            return self.t("word features · encoder {share}", share=f"{self.downloaded:.0%}")
        return self.t("word features only") if self._on_words_alone else ""

    def warm_up(self) -> None:
        """Get the scene ready for typed text while the player reads."""
        self.enqueue(self._start_preparing)

    async def await_ready(self) -> None:
        """Before a typed line, which would otherwise prepare the scene on a thread of its own."""
        await self.work(self._background.submit(self.session.prepare).result)

    async def _start_preparing(self) -> None:
        await self.painted()  # The frame would otherwise share the interpreter with it.
        if self.session.talking:
            self.run_worker(self.attempt(self._prepare), group="warm-up")

    async def on_event(self, event: Event) -> None:
        """Any key but those that write the next line stops the wait for a language model."""
        model = self.player.options.language_model if self._loaded else None
        command = isinstance(event, Key) and not event.is_printable and event.key
        if model and command and command not in (*EDITING_KEYS, "enter", LINE_FEED):
            model.stop_waiting()
        await super().on_event(event)

    async def on_unmount(self) -> None:
        """What is under way still reads the profile, which is about to close."""
        await asyncio.to_thread(self._background.shutdown, cancel_futures=True)

    async def _aside(self, call: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._background.submit(call, *arguments))

    async def _prepare(self) -> None:
        await self._aside(self.session.read_topics)
        # Not as a job, which would hold up what the player types during a slow reply.
        lines = await self._aside(self.session.transcript, MARKED_LINES)
        self.pages[0].mark_words(lines)
        await self._aside(self.session.prepare)
        self._on_words_alone = self.player.options.encoder and not self.player.game.encoder()
        self.show_status()

    async def _seek_encoder(self) -> None:
        if self.player.options.encoder and encoder.wants_download():
            self.downloaded, self._on_words_alone = 0.0, True
            self.run_worker(self._follow_download(), group="download")
        else:
            self._on_words_alone = self.player.options.encoder and encoder.switched_off()
        self.show_status()

    async def _follow_download(self) -> None:
        await asyncio.sleep(PROGRESS_SECONDS)  # The first frame comes first.
        download = EncoderDownload()
        download.start()
        while download.is_alive():
            self.downloaded = download.share
            self.show_status()
            await asyncio.sleep(PROGRESS_SECONDS)
        if download.trouble:
            self.note(
                self.t("Playing on word features alone. `cuetalk setup` improves understanding.")
            )
        else:
            loaded = await self._aside(encoder.load_encoder)
            self.enqueue(partial(self._use_encoder, loaded))
        self.downloaded = None
        self.show_status()

    async def _use_encoder(self, loaded: encoder.Encoder | None) -> None:
        await self.work(self.player.game.use_encoder, loaded)
        self._on_words_alone = not loaded
        self.show_status()
        self.warm_up()
