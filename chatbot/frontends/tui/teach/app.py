"""The way into the workbench. Its pages need the engine, so they are imported late."""

from functools import partial
from importlib import import_module
from typing import ClassVar

from chatbot.frontends.tui.arrival import ArrivalPage
from chatbot.frontends.tui.base import STYLES
from chatbot.frontends.tui.player_app import PlayerApp, Start


class TeachApp(PlayerApp):
    CSS_PATH: ClassVar = [*PlayerApp.CSS_PATH, STYLES / "teach.tcss"]

    def __init__(self, start: Start, scene: str | None = None) -> None:
        super().__init__(start)
        file = start.files.file
        self._scene, self._named = scene or (file.featured or file.scenes)[0], bool(scene)

    async def begin(self) -> None:
        arrival = ArrivalPage(*self.start.files.setting(self._scene), narrated=False)
        await self.open_on(
            arrival, partial(self._teach, self._scene) if self._named else self._choose
        )

    async def _choose(self) -> None:
        module = await self.work(import_module, "chatbot.frontends.tui.teach.class_list")
        await self.show(module.ClassList(self.story, self._scene, self._teach, self.leave))

    async def _teach(self, scene: str) -> None:
        module = await self.work(import_module, "chatbot.frontends.tui.teach.bench")
        session = await self.work(module.TeachingSession, self.story, scene)
        self._scene = scene
        await self.show(module.BenchPage(self, session, self._choose))
