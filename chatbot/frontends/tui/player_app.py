"""An app over a `Player`: the sentence encoder arrives, and scenes warm up, in the background."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ClassVar

from chatbot.engine.conversation import Conversation
from chatbot.engine.player import Player
from chatbot.engine.story import Story
from chatbot.frontends.tui.base import STYLES, BaseApp
from chatbot.frontends.tui.page import T
from chatbot.frontends.tui.widgets.prompt import HISTORY
from dialogues.errors import Failure
from dialogues.understanding import encoder
from dialogues.wording.interface import Translator

PROGRESS_SECONDS = 0.25


class PlayerApp(BaseApp):
    CSS_PATH: ClassVar = [*BaseApp.CSS_PATH, STYLES / "talk.tcss"]

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player, self.story = player, Story(player)
        self.history: deque[str] = deque(maxlen=HISTORY)
        self.downloaded: float | None = None
        """The share of the encoder that has arrived, while it is on its way."""
        self._on_words_alone = False
        self._warming: Conversation | None = None
        # One thread for all of it, because each thread keeps the most memory that it ever used.
        self._background = ThreadPoolExecutor(1)
        self._reads_sentences = player.options.encoder and player.game.kind.uses_encoder
        player.game.note = self.note
        self.enqueue(self._seek_encoder)

    @property
    def t(self) -> Translator:
        return Translator(self.story.language or self.player.game.language)

    def status(self) -> str:
        if self.downloaded is not None:
            return self.t("word features · encoder {share}", share=f"{self.downloaded:.0%}")
        return self.t("word features only") * self._on_words_alone

    def warm_up(self, talk: Conversation) -> None:
        """Get a scene ready for typed text while the player reads."""
        self._warming = talk
        # After the frame, which would otherwise share the interpreter with it.
        self.call_after_refresh(self._start_preparing, talk)

    async def await_ready(self, talk: Conversation) -> None:
        """Before a typed line, which would otherwise prepare the scene on a thread of its own."""
        await self.work(self._background.submit(talk.listener).result)

    def _start_preparing(self, talk: Conversation) -> None:
        self.run_worker(self.attempt(partial(self._prepare, talk)), group="warm-up")

    async def on_unmount(self) -> None:
        """What is under way still reads the profile, which is about to close."""
        await asyncio.to_thread(self._background.shutdown, cancel_futures=True)

    async def _aside(self, call: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._background.submit(call, *arguments))

    async def _prepare(self, talk: Conversation) -> None:
        await self._aside(talk.listener)
        self._on_words_alone = self._reads_sentences and not self.player.game.encoder()
        self.show_status()

    async def _seek_encoder(self) -> None:
        if self._reads_sentences and encoder.wants_download():
            self.downloaded, self._on_words_alone = 0.0, True
            self.show_status()
            self.run_worker(self._follow_download(), group="download")
        else:
            self._on_words_alone = self._reads_sentences and encoder.switched_off()
            self.show_status()

    async def _follow_download(self) -> None:
        troubles: list[Failure] = []

        def fetch() -> None:
            try:
                encoder.download(partial(setattr, self, "downloaded"))
            except Failure as trouble:
                troubles.append(trouble)

        # The first frame comes first. The thread is a daemon, so quitting never waits for it.
        await asyncio.sleep(PROGRESS_SECONDS)
        thread = threading.Thread(target=fetch, daemon=True)
        thread.start()
        while thread.is_alive():
            self.show_status()
            await asyncio.sleep(PROGRESS_SECONDS)
        if troubles:
            self.note(
                self.t("Playing on word features alone. `cuetalk setup` improves understanding.")
            )
        else:
            loaded = await self._aside(encoder.load_encoder)
            self.enqueue(partial(self._take_up, loaded))
        self.downloaded = None
        self.show_status()

    async def _take_up(self, loaded: encoder.Encoder | None) -> None:
        await self.work(self.player.game.use_encoder, loaded)
        self._on_words_alone = not loaded
        self.show_status()
        if self._warming:
            self.warm_up(self._warming)
