"""The app, for playing and for teaching. It shows whichever page its session is on."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from chatbot.engine.events import Event, PageChanged
from chatbot.engine.title import title_view
from chatbot.engine.views import CardView, MapView, PageView, SceneView, ShownLine
from chatbot.frontends.tui.base import STYLES
from chatbot.frontends.tui.look import ACCENT, MUTED, label, prose
from chatbot.frontends.tui.page import Page
from chatbot.frontends.tui.play.title import TitlePage
from chatbot.frontends.tui.player_app import PlayerApp, Start
from chatbot.frontends.tui.session_page import SessionPage
from chatbot.frontends.tui.widgets.face import Face
from chatbot.frontends.tui.widgets.note import Note
from dialogues.game.schema import Character, Setting


class ArrivalPage(Page):
    """To read while the engine loads. It is laid out as the scene that follows, and keys wait."""

    def __init__(self, setting: Setting, character: Character, narrated: bool) -> None:
        super().__init__()
        fixed = isinstance(setting.intro, str) and "{" not in setting.intro
        self._intro = prose(str(setting.intro) if narrated and fixed else "", f"italic {MUTED}")
        self._face = Face()
        self._face.show(character)
        self.top.show(label(setting.title, f"bold {ACCENT}"))

    def body(self) -> ComposeResult:
        intro = Vertical(Note(self._intro, id="intro"), id="talk")
        yield Horizontal(intro, Vertical(self._face, id="side"), id="middle")


class GameApp(PlayerApp):
    CSS_PATH: ClassVar = [*PlayerApp.CSS_PATH, STYLES / "play.tcss"]

    def __init__(self, start: Start, scene: str | None = None) -> None:
        super().__init__(start)
        self._scene = scene

    async def begin(self) -> None:
        files, progress, _ = self.start
        if self._scene:
            arrival = ArrivalPage(*files.setting(self._scene), narrated=True)
            await self.open_on(arrival, partial(self.send, f"/visit {self._scene}"))
        else:
            await self.open_on(TitlePage(title_view(files, progress)), self._complete_title)

    async def send(self, command: str) -> None:
        view, happened = await self.work(self._perform, command)
        if happened and isinstance(changed := happened[0], PageChanged):
            await self.show(await self._page_for(view, changed.lines))
            if not (happened := happened[1:]):
                return
        page = self.pages[0]
        assert isinstance(page, SessionPage)
        await page.update(view, happened)

    def _perform(self, command: str) -> tuple[PageView, list[Event]]:
        happened = self.session.choose(command)
        return self.session.view(), happened

    async def _complete_title(self) -> None:
        """The title that is on show stays, and gains the project's picture."""
        page = self.pages[0]
        assert isinstance(page, SessionPage)
        await page.update(*await self.work(self._perform, "/title"))

    async def _page_for(self, view: PageView, lines: Sequence[ShownLine]) -> SessionPage[Any]:
        match view:
            case SceneView() if view.workbench:
                return (await self._imported("teach.bench")).BenchPage(view, lines)
            case SceneView():
                return (await self._imported("play.scene")).ScenePage(view, lines)
            case MapView():
                return (await self._imported("map")).MapPage(view)
            case CardView():
                return (await self._imported("play.card")).CardPage(view)
        return TitlePage(view)

    async def _imported(self, module: str) -> Any:
        """When first needed, so that the first frame does not wait for it."""
        return await self.work(import_module, f"chatbot.frontends.tui.{module}")


class TeachApp(GameApp):
    CSS_PATH: ClassVar = [*PlayerApp.CSS_PATH, STYLES / "teach.tcss"]

    async def begin(self) -> None:
        file = self.start.files.file
        setting = self.start.files.setting(self._scene or (file.featured or file.scenes)[0])
        first = f"/visit {self._scene}" if self._scene else "/map"
        await self.open_on(ArrivalPage(*setting, narrated=False), partial(self.send, first))
