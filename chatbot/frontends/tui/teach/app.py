"""The way into the workbench."""

from typing import ClassVar

from chatbot.engine.world import World
from chatbot.frontends.tui.base import STYLES
from chatbot.frontends.tui.map import MapPage
from chatbot.frontends.tui.page import Command
from chatbot.frontends.tui.teach.bench import BenchPage
from chatbot.frontends.tui.world_app import WorldApp
from chatbot.teaching.coach import Coach
from dialogues.game.schema import Character, Setting
from dialogues.wording.interface import t


class ClassList(MapPage):
    """The map, with a room for each character."""

    def heading(self) -> tuple[str, str]:
        return t("Teach"), t("choose a character and a scene")

    def room_of(self, setting: Setting, character: Character) -> str:
        return character.name

    def commands(self) -> list[Command]:
        return [*super().commands()[:-1], Command("", "ctrl+q", self.host.leave, hint=t("quit"))]


class TeachApp(WorldApp):
    CSS_PATH: ClassVar = [*WorldApp.CSS_PATH, STYLES / "teach.tcss"]

    def __init__(self, world: World, scene: str | None = None) -> None:
        super().__init__(world)
        self._scene = scene

    async def begin(self) -> None:
        await (self._teach(self._scene) if self._scene else self._choose())

    async def _choose(self) -> None:
        game = self.world.game
        scene = self._scene or (game.file.featured or game.file.scenes)[0]
        await self.show(ClassList(game, scene, self._teach, self.leave))

    async def _teach(self, scene: str) -> None:
        coach = await self.work(lambda: Coach(self.world.talk(scene)))
        self._scene = scene
        await self.show(BenchPage(self, coach, self._choose))
