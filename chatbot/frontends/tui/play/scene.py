"""A scene being played."""

from typing import TYPE_CHECKING

from rich.text import Text
from textual.app import ComposeResult

from chatbot.engine.conversation import Conversation
from chatbot.frontends.tui.dialog import Dialog
from chatbot.frontends.tui.look import ACCENT, GOOD, MUTED, NARROW, label, prose, stacked
from chatbot.frontends.tui.page import Command, Job
from chatbot.frontends.tui.play import panels
from chatbot.frontends.tui.play.manual import manual
from chatbot.frontends.tui.talk import TalkPage
from chatbot.frontends.tui.widgets.face import Face, small_face
from chatbot.frontends.tui.widgets.note import Note
from dialogues.wording.interface import t

if TYPE_CHECKING:
    from chatbot.frontends.tui.play.app import GameApp


class ScenePage(TalkPage):
    def __init__(
        self, app: "GameApp", talk: Conversation, back: Job, in_story: bool, narrated: bool
    ) -> None:
        super().__init__(app, talk, back, narrated)
        self._game_app, self.in_story = app, in_story
        self.face, self.goals, self.project = Face(), Note(id="goals"), Note(id="project")
        self._cues_at_start = app.world.journal.cues

    def side(self) -> ComposeResult:
        yield from (self.face, self.goals, self.project)

    def manual(self) -> list[str]:
        return manual()

    def own_commands(self) -> list[Command]:
        talk, app = self.talk, self._game_app
        skippable = self.in_story and talk.stage.setting.optional and not talk.success
        go_on = t("move on, or skip an optional scene")
        return [
            Command("next", "f8", self._next, go_on, t("skip") * skippable),
            Command("goals", "", self._list_goals, t("show the checklist")),
            Command("map", "", app.show_map, t("open the map")),
            Command("language", "", self._switch_language, t("switch language")),
        ]

    async def opened(self) -> None:
        await self._read_project()
        await super().opened()

    async def say(self, text: str) -> None:
        if self.talk.done:
            self.tell(t("The conversation is over. Press Enter on an empty line."))
        else:
            await super().say(text)

    async def move_on(self) -> None:
        await (self._next() if self.talk.success else self.restart())

    async def moved(self) -> None:
        if self.in_story and self._game_app.story.progress.visit != self.talk.visit:
            await self.host.work(self._game_app.story.follow, self.talk)

    def show_surroundings(self) -> None:
        talk, stage = self.talk, self.talk.stage
        self.face.show(stage.character, self.mood)
        self.goals.show(panels.checklist(stage.panel(talk.state)))
        self.guide.show(self._guidance())
        self._show_heading()

    def on_resize(self) -> None:
        self._show_heading()

    def _show_heading(self) -> None:
        setting, character = self.talk.stage.setting, self.face.character
        parts = [label(setting.title, f"bold {ACCENT}"), label(setting.place)]
        if setting.player != t("You"):
            parts.append(label(t("You are {player}", player=setting.player)))
        heading = label(" · ", MUTED).join(part for part in parts if part)
        if character and self.size.width < NARROW:
            heading = Text.assemble(small_face(character, self.face.mood), " ", heading)
        self.top.show(heading)

    def _guidance(self) -> Text | None:
        talk = self.talk
        if talk.success:
            done = t("Scene complete. You can still give a cue; press Enter to move on.")
            return prose(f"✓ {done}", f"bold {GOOD}")
        if talk.done:
            return prose(
                t("The scene ended with something still to find. Press Enter to try again."), ACCENT
            )
        opening = self.in_story and talk.stage.id == self.world.game.file.scenes[0]
        untried = self.world.journal.cues == self._cues_at_start and self.reaction is None
        if opening and untried and not (self.target.given or self.world.options.frozen):
            tip = t(
                "{name} learned to say that, and goes on learning from your face. "
                "Try it: F1 frowns at the highlighted line, and F5 smiles.",
                name=talk.stage.character.name,
            )
            return None if self.ideas.lines else prose(tip, ACCENT)
        return None

    async def _read_project(self) -> None:
        story, file = self._game_app.story, self.world.game.file
        drawing, parts = await self.host.work(lambda: (story.picture(), story.parts()))
        heading = label(file.project, f"bold {ACCENT}")
        if self.in_story and heading:
            scenes = file.scenes
            place = {"number": scenes.index(self.talk.stage.id) + 1, "count": len(scenes)}
            heading += label("  " + t("scene {number} of {count}", **place), MUTED)
        self.project.show(stacked(heading, panels.picture(drawing), panels.part_list(parts)))

    async def _next(self) -> None:
        if self.in_story:
            await self._game_app.advance(self.talk)
        else:
            await self._game_app.finish_visit(self.talk, self.back)

    async def _list_goals(self) -> None:
        passages = (text for text in (self.goals.text, self.project.text) if text)
        await self.host.overlay(Dialog(self.talk.stage.setting.title, *passages))

    async def _switch_language(self) -> None:
        talk = await self._game_app.switch_language(self.talk)
        assert talk
        await self._read_project()
        self.take_up(talk)
        await self.moved()
