"""The way into the workbench."""

from typing import ClassVar

from chatbot.frontends.tui.base import STYLES
from chatbot.frontends.tui.map import MapPage
from chatbot.frontends.tui.page import Shortcut
from chatbot.frontends.tui.player_app import PlayerApp, Start
from chatbot.frontends.tui.teach.bench import BenchPage
from chatbot.teaching.commands import TeachingSession
from dialogues.game.schema import Character, Setting


class ClassList(MapPage):
    """The map, with a room for each character."""

    def heading(self) -> tuple[str, str]:
        return self.t("Teach"), self.t("choose a character and a scene")

    def room_of(self, setting: Setting, character: Character) -> str:
        return character.name

    def commands(self) -> list[Shortcut]:
        return [
            *super().commands()[:-1],
            Shortcut("", "ctrl+c", self.host.leave, hint=self.t("quit")),
        ]


class TeachApp(PlayerApp):
    CSS_PATH: ClassVar = [*PlayerApp.CSS_PATH, STYLES / "teach.tcss"]

    def __init__(self, start: Start, scene: str | None = None) -> None:
        super().__init__(start)
        self._scene = scene

    async def begin(self) -> None:
        await self.load()
        await (self._teach(self._scene) if self._scene else self._choose())

    async def _choose(self) -> None:
        game = self.story.files
        scene = self._scene or (game.file.featured or game.file.scenes)[0]
        await self.show(ClassList(self.story, scene, self._teach, self.leave))

    async def _teach(self, scene: str) -> None:
        session = await self.work(TeachingSession, self.story, scene)
        self._scene = scene
        await self.show(BenchPage(self, session, self._choose))
