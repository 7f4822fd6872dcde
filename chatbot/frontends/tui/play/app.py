"""The game's app. Its title screen is drawn first, and the engine loads while that is read."""

from collections.abc import Awaitable, Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

from chatbot.frontends.tui.base import STYLES
from chatbot.frontends.tui.look import picture
from chatbot.frontends.tui.play.title import TitlePage
from chatbot.frontends.tui.player_app import PlayerApp, Start
from chatbot.frontends.tui.widgets.menu import Choice
from chatbot.store.visits import Progress
from dialogues.game.loading import Game

if TYPE_CHECKING:
    from chatbot.frontends.tui.play.flow import Flow

LANGUAGE_NAMES = {"en": "English", "fr": "Français"}


class GameApp(PlayerApp):
    CSS_PATH: ClassVar = [*PlayerApp.CSS_PATH, STYLES / "play.tcss"]
    flow: "Flow"

    def __init__(self, start: Start, scene: str | None = None) -> None:
        super().__init__(start)
        self._scene = scene

    async def begin(self) -> None:
        if self._scene:
            await self._load_flow()
            await self.flow.visit(self._scene)
            return
        files, progress, _ = self.start
        page = self._title(files, progress)
        # What the player has built takes the engine to draw.
        page.drawing.show(picture(files.plot.narration("picture") * (not progress.found)))
        await self.show(page)
        self.enqueue(partial(self._load_behind, page))

    async def show_title(self) -> None:
        page = self._title(self.story.files, self.story.progress)
        await self._draw_project(page)
        await self.show(page)

    async def _load_behind(self, page: TitlePage) -> None:
        await self.painted()
        await self._load_flow()
        await self._draw_project(page)

    async def _load_flow(self) -> None:
        await self.load()
        module = await self.work(import_module, "chatbot.frontends.tui.play.flow")
        self.flow = module.Flow(self, self.show_title)

    async def _draw_project(self, page: TitlePage) -> None:
        page.drawing.show(picture(await self.work(self.story.picture), self.story.tint()))

    def _title(self, files: Game, progress: Progress) -> TitlePage:
        t = self.t

        def choice(text: str, go: Callable[["Flow"], Awaitable[object]]) -> list[Choice]:
            return [Choice(text, lambda: go(self.flow))]

        choices = choice(t("Continue"), lambda flow: flow.resume()) * (progress.scene is not None)
        choices += choice(t("New story"), lambda flow: flow.ask_new_story())
        hosts = {}
        for scene in files.file.featured:
            hosts[len(choices)] = character = files.setting(scene)[1]
            choices.append(Choice(t("Talk to {name}", name=character.name), self._visit(scene)))
        choices += choice(t("See the ending again"), lambda flow: flow.end()) * progress.finished
        choices += choice(t("Map"), lambda flow: flow.show_map()) * (len(files.file.scenes) > 1)
        choices += choice(t("How you changed them"), lambda flow: flow.list_changes())
        choices += choice(t("Other games"), lambda flow: flow.list_games()) * files.shipped
        if other := files.next_language:
            choices += choice(LANGUAGE_NAMES.get(other, other), lambda flow: flow.translate(other))
        (show_help,) = choice(t("Help"), lambda flow: flow.show_help())
        choices += [show_help, Choice(t("Quit"), self.leave)]
        return TitlePage(files.file, choices, hosts, show_help.run)

    def _visit(self, scene: str) -> Callable[[], Awaitable[object]]:
        return lambda: self.flow.visit(scene)
