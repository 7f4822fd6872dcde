"""The game's app. Its title screen is drawn first, and the engine loads while that is read."""

from collections.abc import Awaitable, Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

from chatbot.frontends.tui.arrival import ArrivalPage
from chatbot.frontends.tui.base import STYLES
from chatbot.frontends.tui.look import picture
from chatbot.frontends.tui.page import Job
from chatbot.frontends.tui.play.title import TitlePage
from chatbot.frontends.tui.player_app import PlayerApp, Start
from chatbot.frontends.tui.widgets.menu import Choice
from chatbot.store.visits import Progress
from dialogues.game.loading import Game
from dialogues.game.schema import Character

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
        files, progress, _ = self.start
        if self._scene:
            arrival = ArrivalPage(*files.setting(self._scene), narrated=True)
            await self.open_on(arrival, partial(self._load_flow, self._visit(self._scene)))
        else:
            title = self._title(files, progress)
            await self.open_on(title, partial(self._load_flow, partial(self._draw_project, title)))

    async def show_title(self) -> None:
        page = self._title(self.story.files, self.story.progress)
        await self._draw_project(page)
        await self.show(page)

    async def _load_flow(self, then: Job) -> None:
        module = await self.work(import_module, "chatbot.frontends.tui.play.flow")
        self.flow = module.Flow(self, self.show_title)
        await then()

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
            character = files.translated(files.character_file(scene), Character)
            hosts[len(choices)] = character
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

    def _visit(self, scene: str) -> Job:
        return lambda: self.flow.visit(scene)
