"""A scene being played."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult

from chatbot.engine import events
from chatbot.engine.phrases import scene_over
from chatbot.engine.scene import ChecklistItem
from chatbot.engine.session import Session
from chatbot.frontends.tui.checklist import checklist
from chatbot.frontends.tui.look import ACCENT, GOOD, MUTED, NARROW, label, picture, prose, stacked
from chatbot.frontends.tui.page import Job, Shortcut
from chatbot.frontends.tui.play import panels
from chatbot.frontends.tui.play.manual import manual
from chatbot.frontends.tui.player_app import PlayerApp
from chatbot.frontends.tui.talk import TalkPage
from chatbot.frontends.tui.widgets.face import Face, small_face
from chatbot.frontends.tui.widgets.note import Note


class ScenePage(TalkPage):
    KEYS: ClassVar = {**TalkPage.KEYS, "next": "f8", "do": "ctrl+d", "notebook": "ctrl+n"}

    def __init__(
        self,
        app: PlayerApp,
        session: Session,
        back: Job,
        narrated: bool,
        left: Callable[[events.SceneLeft], Awaitable[object]],
        show_map: Job,
    ) -> None:
        super().__init__(app, session, back, narrated)
        self._left, self._show_map = left, show_map
        self.face, self.goals, self.project = Face(), Note(id="goals"), Note(id="project")
        self._cues_at_start, self._progress = session.talk.journal.cues, session.story.progress
        self._listed: list[ChecklistItem] = []
        self._before_cue: list[ChecklistItem] = []

    def side(self) -> ComposeResult:
        yield from (self.face, self.goals, self.project)

    def manual(self) -> list[str]:
        return manual(self.t)

    def hints(self) -> dict[str, str]:
        talk = self.talk
        skippable = self.session.in_story and talk.scene.setting.optional and not talk.success
        own = {"hint": self.t("ideas") * (not talk.done), "next": self.t("skip") * skippable}
        return super().hints() | own | {"notebook": self.t("notebook"), "up": self.t("pick line")}

    def own_commands(self) -> list[Shortcut]:
        return [Shortcut("map", "", self._show_map, self.t("open the map"))]

    def standing(self) -> list[Text]:
        return [*super().standing(), self.project.text]

    async def opened(self) -> None:
        await self._read_project()
        await super().opened()

    async def draw(self, event: events.Event) -> None:
        if isinstance(event, events.SceneLeft):
            await self._left(event)
            return
        if isinstance(event, events.Reopened) or self.session.story.progress is not self._progress:
            await self._read_project()
        self._before_cue = self._listed if isinstance(event, events.Cued) else []
        await super().draw(event)

    def show_surroundings(self) -> None:
        talk = self.talk
        self.face.show(talk.scene.character, self.mood)
        self._listed = talk.checklist()
        self.goals.show(checklist(talk, self._before_cue))
        self.guide.show(self._guidance())
        self._show_heading()

    def on_resize(self) -> None:
        self._show_heading()

    def _show_heading(self) -> None:
        setting, character = self.talk.scene.setting, self.face.character
        parts = [label(setting.title, f"bold {ACCENT}"), label(setting.place)]
        if setting.player != self.t("You"):
            parts.append(label(self.t("You are {player}", player=setting.player)))
        heading = label(" · ", MUTED).join(part for part in parts if part)
        if character and self.size.width < NARROW:
            heading = Text.assemble(small_face(character, self.face.mood), " ", heading)
        self.top.show(heading)

    def _guidance(self) -> Text | None:
        talk = self.talk
        if talk.done:
            over = scene_over(talk, self.session.story.may_leave(talk))
            return prose(f"✓ {over}", f"bold {GOOD}") if talk.success else prose(over, ACCENT)
        opening = self.session.in_story and talk.scene.id == talk.game.scene_ids[0]
        untried = talk.journal.cues == self._cues_at_start and self.reaction is None
        if opening and untried and not (self.target.given or talk.options.frozen):
            tip = self.t(
                "{name} learned to say that, and goes on learning from your face. "
                "Try it: F1 or :( frowns at the highlighted line, and F5 or :) smiles.",
                name=talk.scene.character.name,
            )
            return None if self.ideas.picks else prose(tip, ACCENT)
        return None

    async def _read_project(self) -> None:
        story, file = self.session.story, self.session.story.files.file
        self._progress = story.progress
        drawing, parts = await self.host.work(lambda: (story.picture(), story.parts()))
        heading = label(file.project, f"bold {ACCENT}")
        if self.session.in_story and heading:
            scenes = file.scenes
            place = {"number": scenes.index(self.talk.scene.id) + 1, "count": len(scenes)}
            heading += label("  " + self.t("scene {number} of {count}", **place), MUTED)
        self.project.show(stacked(heading, picture(drawing, story.tint()), panels.part_list(parts)))
