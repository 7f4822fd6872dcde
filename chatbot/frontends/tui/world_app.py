"""An app over a `World`: the sentence encoder arrives, and scenes warm up, in the background."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ClassVar

from chatbot.engine.stage import Stage
from chatbot.engine.world import World
from chatbot.frontends.tui.base import STYLES, BaseApp, T
from chatbot.frontends.tui.widgets.prompt import HISTORY
from dialogues.errors import Failure
from dialogues.understanding import encoder
from dialogues.wording.interface import t

PROGRESS_SECONDS = 0.25


class WorldApp(BaseApp):
    CSS_PATH: ClassVar = [*BaseApp.CSS_PATH, STYLES / "talk.tcss"]

    def __init__(self, world: World) -> None:
        super().__init__()
        self.world = world
        self.history: deque[str] = deque(maxlen=HISTORY)
        self.downloaded: float | None = None
        """The share of the encoder that has arrived, while it is on its way."""
        self._on_words_alone = False
        self._warming: Stage | None = None
        # One thread for all of it, because each thread keeps the most memory that it ever used.
        self._background = ThreadPoolExecutor(1)
        self._reads_sentences = world.options.encoder and world.game.file.kind == "story"
        world.note = self.note
        self.enqueue(self._seek_encoder)

    def status(self) -> str:
        if self.downloaded is not None:
            return t("word features · encoder {share}", share=f"{self.downloaded:.0%}")
        return t("word features only") * self._on_words_alone

    def warm_up(self, stage: Stage) -> None:
        """Get a scene ready for typed text while the player reads."""
        self._warming = stage
        # After the frame, which would otherwise share the interpreter with it.
        self.call_after_refresh(self._start_preparing, stage)

    async def await_ready(self, stage: Stage) -> None:
        """Before a typed line, which would otherwise prepare the scene on a thread of its own."""
        await self.work(self._background.submit(self.world.prepare, stage).result)

    def _start_preparing(self, stage: Stage) -> None:
        self.run_worker(self.attempt(partial(self._prepare, stage)), group="warm-up")

    async def on_unmount(self) -> None:
        """What is under way still reads the profile, which is about to close."""
        await asyncio.to_thread(self._background.shutdown, cancel_futures=True)

    async def _aside(self, call: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._background.submit(call, *arguments))

    async def _prepare(self, stage: Stage) -> None:
        await self._aside(self.world.prepare, stage)
        self._on_words_alone = self._reads_sentences and not self.world.encoder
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
            self.note(t("Playing on word features alone. `cuetalk setup` improves understanding."))
        else:
            loaded = await self._aside(encoder.load_encoder)
            self.enqueue(partial(self._take_up, loaded))
        self.downloaded = None
        self.show_status()

    async def _take_up(self, loaded: encoder.Encoder | None) -> None:
        await self.work(self.world.use_encoder, loaded)
        self._on_words_alone = not loaded
        self.show_status()
        if self._warming:
            self.warm_up(self._warming)
