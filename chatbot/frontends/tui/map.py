"""Choosing a scene, on a plan of rooms. A long game is read one floor at a time."""

import textwrap
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from chatbot.engine.story import Story
from chatbot.frontends.tui.look import ACCENT, FAINT, MUTED, label, prose, stacked
from chatbot.frontends.tui.page import Job, Page, Shortcut
from chatbot.frontends.tui.widgets.face import Face
from chatbot.frontends.tui.widgets.floor import Floor, Room
from chatbot.frontends.tui.widgets.note import Note
from chatbot.frontends.tui.widgets.search import Search
from dialogues.game.schema import Character, Setting

SCENES_A_FLOOR = 12


class MapPage(Page):
    def __init__(
        self, story: Story, scene: str, enter: Callable[[str], Awaitable[object]], back: Job
    ) -> None:
        super().__init__()
        self._story, self._game, self._search = story, story.files, Search()
        self._start, self._enter, self._back = scene, enter, back
        self._settings: dict[str, tuple[Setting, Character]] = {}
        self.marks: Mapping[str, Text] = {}
        """What to show in place of some scenes' numbers."""
        self.floor, self._face, self._about = (
            Floor(self._clicked),
            Face(),
            Note(Text(" "), id="about"),
        )

    def heading(self) -> tuple[str, str]:
        return self.t("Map"), self.t("any scene, without touching your story")

    def room_of(self, setting: Setting, character: Character) -> str:
        return setting.place

    def body(self) -> ComposeResult:
        yield self.floor
        yield Horizontal(self._face, self._about, id="preview")

    def commands(self) -> list[Shortcut]:
        floors = len(self._game.file.scenes) > SCENES_A_FLOOR
        return [
            Shortcut("", "enter", self._go_in, hint=self.t("go in")),
            Shortcut("", "down tab", partial(self._step, 1), hint=self.t("next scene")),
            Shortcut("", "up shift+tab", partial(self._step, -1)),
            Shortcut("", "left", partial(self._sidestep, -1)),
            Shortcut("", "right", partial(self._sidestep, 1)),
            Shortcut("", "pagedown", partial(self._climb, 1), hint=self.t("more scenes") * floors),
            Shortcut("", "pageup", partial(self._climb, -1)),
            Shortcut("", "escape", self._back, hint=self.t("back")),
        ]

    async def opened(self) -> None:
        await super().opened()
        await self._select(self._start)

    async def receive(self, event: events.Key | events.Paste) -> None:
        """Typing goes to the first scene of this floor with those words, and dims the others."""
        if not self._search.take(event, self._keywords().values()):
            await super().receive(event)
            return
        found = (key for key, words in self._keywords().items() if self._search.finds(words))
        await self._select(next(found) if self._search.typed else self.floor.selected)

    def _keywords(self) -> dict[str, str]:
        return {
            key: f"{key} {setting.title} {setting.place} {character.name}"
            for key, (setting, character) in self._settings.items()
        }

    def on_resize(self) -> None:
        if self._settings:
            self.enqueue(partial(self._step, 0))

    async def _select(self, scene: str) -> None:
        scenes = self._game.file.scenes
        start = scenes.index(scene) // SCENES_A_FLOOR * SCENES_A_FLOOR
        floor = scenes[start : start + SCENES_A_FLOOR]
        if scene not in self._settings:
            self._settings = await self.host.work(lambda: {s: self._game.setting(s) for s in floor})
            self._search = Search()
        branches, intro = await self.host.work(self._read, scene)
        rooms: dict[str, Room] = {}
        keywords = self._keywords()
        for number, (key, (setting, character)) in enumerate(self._settings.items(), start + 1):
            name = self.room_of(setting, character)
            mark = self.marks.get(key) or label(str(number), MUTED)
            title = label(setting.title, "" if self._search.finds(keywords[key]) else FAINT)
            arrow = label(" ↰" * (key in branches), ACCENT)
            entry = Text.assemble(" " * (2 - mark.cell_len), mark, " ", title, arrow)
            rooms.setdefault(name, Room(name, character.colour, {})).entries[key] = entry
        self.floor.show(list(rooms.values()), scene)
        heading, purpose = self.heading()
        purpose = self._search.caption(self.t) if self._search.typed else purpose
        if len(floor) < len(scenes):
            purpose = f"{start + 1}–{start + len(floor)} / {len(scenes)} · {purpose}"
        self.top.show(label(heading, f"bold {ACCENT}") + label(f" · {purpose}", MUTED))
        self._preview(*self._settings[scene], intro, list(branches.values()))

    def _read(self, scene: str) -> tuple[dict[str, str], str]:
        """Where it can lead, and its introduction. An ending's title would give it away."""
        game, ending = self._game, self.t("an ending")
        branches = {
            target: game.setting(target)[0].title if target in game.file.scenes else ending
            for target in self._story.branches(scene)
        }
        return branches, self._story.narration(scene, "intro")

    def _preview(self, setting: Setting, character: Character, intro: str, ways: list[str]) -> None:
        self._face.show(character)
        title = label(setting.title, "bold") + label(
            f" ({self.t('optional')})" * setting.optional, MUTED
        )
        width, height = self._about.size if self._about.size else self.size
        onward = self.t("Can lead to: {scenes}", scenes=", ".join(dict.fromkeys(ways))) * bool(ways)
        room = max(height - 1 - bool(ways), 1)
        rows = textwrap.wrap(intro, max(width, 40), max_lines=room, placeholder="…")
        self._about.show(stacked(title, label(onward, ACCENT), prose("\n".join(rows), MUTED)))

    async def _go_in(self) -> None:
        await self._enter(self.floor.selected)

    async def _clicked(self, scene: str) -> None:
        await (self._go_in() if scene == self.floor.selected else self._select(scene))

    async def _step(self, step: int) -> None:
        drawn = [scene for room in self.floor.rooms for scene in room.entries]
        at, scenes = drawn.index(self.floor.selected) + step, self._game.file.scenes
        edge = scenes.index(list(self._settings)[-1 if step > 0 else 0])
        beyond = scenes[(edge + step) % len(scenes)]
        await self._select(drawn[at] if 0 <= at < len(drawn) else beyond)

    async def _sidestep(self, step: int) -> None:
        await self._select(self.floor.beside(step))

    async def _climb(self, floors: int) -> None:
        scenes = self._game.file.scenes
        at = scenes.index(self.floor.selected) + floors * SCENES_A_FLOOR
        await self._select(scenes[min(max(at, 0), len(scenes) - 1)])
