"""Choosing a scene, on a plan of rooms. A long game is read one floor at a time."""

import textwrap
from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from chatbot.engine.events import Event
from chatbot.engine.views import SCENES_A_FLOOR, MapScene, MapView
from chatbot.frontends.tui.look import ACCENT, BAD, FAINT, GOOD, MUTED, label, prose, stacked
from chatbot.frontends.tui.page import Shortcut
from chatbot.frontends.tui.session_page import SessionPage
from chatbot.frontends.tui.widgets.face import Face
from chatbot.frontends.tui.widgets.floor import Floor, Room
from chatbot.frontends.tui.widgets.note import Note
from chatbot.frontends.tui.widgets.search import Search

MARKS = {"won": label("✓", GOOD), "lost": label("✗", BAD), "current": label("●", ACCENT)}


class MapPage(SessionPage[MapView]):
    def __init__(self, view: MapView) -> None:
        super().__init__(view)
        self.floor, self._face, self._search = Floor(self._clicked), Face(), Search()
        self._about = Note(Text(" "), id="about")

    def body(self) -> ComposeResult:
        yield self.floor
        yield Horizontal(self._face, self._about, id="preview")

    def commands(self) -> list[Shortcut]:
        more = self.t("more scenes") if len(self.view.scenes) > SCENES_A_FLOOR else ""
        back = Shortcut("", "escape", self.sender("/title"), hint=self.t("back"))
        return [
            Shortcut("", "enter", self._go_in, hint=self.t("go in")),
            Shortcut("", "down tab", partial(self._step, 1), hint=self.t("next scene")),
            Shortcut("", "up shift+tab", partial(self._step, -1)),
            Shortcut("", "left", partial(self._sidestep, -1)),
            Shortcut("", "right", partial(self._sidestep, 1)),
            Shortcut("", "pagedown", partial(self._climb, 1), hint=more),
            Shortcut("", "pageup", partial(self._climb, -1)),
            back
            if self.view.has_title
            else Shortcut("", "ctrl+c", self.host.leave, hint=self.t("quit")),
        ]

    async def opened(self) -> None:
        await super().opened()
        self._show_floor()

    async def update(self, view: MapView, happened: Sequence[Event]) -> None:
        if view.floor[0].id != self.view.floor[0].id:
            self._search = Search()
        await super().update(view, happened)
        self._show_floor()

    async def receive(self, event: events.Key | events.Paste) -> None:
        """Typing goes to the first scene of this floor with those words, and dims the others."""
        if not self._search.take(event, self._keywords().values()):
            await super().receive(event)
            return
        found = (key for key, words in self._keywords().items() if self._search.finds(words))
        await self._select(next(found) if self._search.typed else self.floor.selected)

    def _keywords(self) -> dict[str, str]:
        return {
            one.id: f"{one.id} {one.title} {one.place} {one.character.name}"
            for one in self.view.floor
        }

    def on_resize(self) -> None:
        if self.floor.rooms:
            self.enqueue(partial(self._step, 0))

    async def _select(self, scene: str) -> None:
        await self.host.send(f"/map {scene}")

    def _show_floor(self) -> None:
        view, keywords, rooms = self.view, self._keywords(), dict[str, Room]()
        start = view.scenes.index(view.floor[0].id)
        for number, scene in enumerate(view.floor, start + 1):
            mark = MARKS.get(scene.standing) or label(str(number), MUTED)
            title = label(scene.title, "" if self._search.finds(keywords[scene.id]) else FAINT)
            arrow = label(" ↰" if scene.branched_to else "", ACCENT)
            room = rooms.setdefault(scene.room, Room(scene.room, scene.character.colour, {}))
            room.entries[scene.id] = Text.assemble(
                " " * (2 - mark.cell_len), mark, " ", title, arrow
            )
        self.floor.show(list(rooms.values()), view.selected)
        purpose = self._search.caption(self.t) if self._search.typed else view.purpose
        if len(view.floor) < len(view.scenes):
            purpose = f"{start + 1}–{start + len(view.floor)} / {len(view.scenes)} · {purpose}"
        self.top.show(label(view.heading, f"bold {ACCENT}") + label(f" · {purpose}", MUTED))
        self._preview(next(one for one in view.floor if one.id == view.selected))

    def _preview(self, scene: MapScene) -> None:
        self._face.show(scene.character)
        optional = f" ({self.t('optional')})" if scene.optional else ""
        title = label(scene.title, "bold") + label(optional, MUTED)
        width, height = self._about.size if self._about.size else self.size
        ways = ", ".join(dict.fromkeys(self.view.leads_to))
        onward = ways and self.t("Can lead to: {scenes}", scenes=ways)
        room = max(height - 1 - bool(ways), 1)
        rows = textwrap.wrap(self.view.intro, max(width, 40), max_lines=room, placeholder="…")
        self._about.show(stacked(title, label(onward, ACCENT), prose("\n".join(rows), MUTED)))

    async def _go_in(self) -> None:
        await self.host.send(f"/visit {self.floor.selected}")

    async def _clicked(self, scene: str) -> None:
        await (self._go_in() if scene == self.floor.selected else self._select(scene))

    async def _step(self, step: int) -> None:
        drawn = [scene for room in self.floor.rooms for scene in room.entries]
        at, scenes = drawn.index(self.floor.selected) + step, self.view.scenes
        edge = scenes.index(self.view.floor[-1 if step > 0 else 0].id)
        beyond = scenes[(edge + step) % len(scenes)]
        await self._select(drawn[at] if 0 <= at < len(drawn) else beyond)

    async def _sidestep(self, step: int) -> None:
        await self._select(self.floor.beside(step))

    async def _climb(self, floors: int) -> None:
        scenes = self.view.scenes
        at = scenes.index(self.floor.selected) + floors * SCENES_A_FLOOR
        await self._select(scenes[min(max(at, 0), len(scenes) - 1)])
