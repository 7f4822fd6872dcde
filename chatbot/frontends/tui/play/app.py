"""The way between the game's pages."""

from functools import partial
from typing import ClassVar

from rich.text import Text

from chatbot.engine.commands import play_scene, play_story
from chatbot.engine.events import SceneLeft
from chatbot.engine.player import Player
from chatbot.engine.session import Session
from chatbot.engine.story import Recap
from chatbot.frontends.tui.base import STYLES
from chatbot.frontends.tui.dialog import Dialog
from chatbot.frontends.tui.look import ACCENT, GOOD, MUTED, label, prose, stacked
from chatbot.frontends.tui.map import MapPage
from chatbot.frontends.tui.page import Job, Shortcut
from chatbot.frontends.tui.play.card import CardPage
from chatbot.frontends.tui.play.manual import manual
from chatbot.frontends.tui.play.panels import findings
from chatbot.frontends.tui.play.scene import ScenePage
from chatbot.frontends.tui.play.title import TitlePage
from chatbot.frontends.tui.player_app import PlayerApp
from chatbot.frontends.tui.widgets.menu import Choice

LANGUAGE_NAMES = {"en": "English", "fr": "Français"}


class GameApp(PlayerApp):
    CSS_PATH: ClassVar = [*PlayerApp.CSS_PATH, STYLES / "play.tcss"]

    def __init__(self, player: Player, scene: str | None = None) -> None:
        super().__init__(player)
        self._visited = scene
        """The scene last played outside the story, where the map opens."""

    async def begin(self) -> None:
        await (self.visit(self._visited) if self._visited else self.show_title())

    async def show_title(self) -> None:
        game, story = self.story.files, self.story
        featured = await self.work(lambda: {s: game.setting(s)[1] for s in game.file.featured})
        choices = [Choice(self.t("Continue"), self._continue)] * story.under_way
        choices.append(Choice(self.t("New story"), self._ask_new_story))
        hosts = dict(enumerate(featured.values(), len(choices)))
        for scene, character in featured.items():
            choices.append(
                Choice(self.t("Talk to {name}", name=character.name), self._visit(scene))
            )
        choices += [Choice(self.t("See the ending again"), self._end)] * story.progress.finished
        choices += [Choice(self.t("Map"), self.show_map)] * (len(game.file.scenes) > 1)
        if other := story.next_language():
            choices.append(Choice(LANGUAGE_NAMES.get(other, other), self._retitle))
        choices += [Choice(self.t("Help"), self._help), Choice(self.t("Quit"), self.leave)]
        drawing = await self.work(story.picture)
        await self.show(TitlePage(game.file, drawing, choices, hosts, self._help))

    async def show_map(self) -> None:
        game, story = self.story.files, self.story
        scene = self._visited or story.scene or game.file.scenes[0]
        page = MapPage(game, scene, partial(self.visit, back=self.show_map), self.show_title)
        page.marks = dict.fromkeys(story.progress.found, label("✓", GOOD))
        page.marks |= {story.scene: label("●", ACCENT)} if story.scene else {}
        await self.show(page)

    async def visit(self, scene: str, back: Job | None = None) -> None:
        """Play one scene, outside the story."""
        session = await self.work(play_scene, self.story, scene)
        self._visited = scene
        await self._open(session, back or self.show_title, narrated=True)

    async def _open(self, session: Session, back: Job, narrated: bool) -> None:
        left = partial(self._left, session, back)
        await self.show(ScenePage(self, session, back, narrated, left, self.show_map))

    async def _left(self, session: Session, back: Job, left: SceneLeft) -> None:
        recap, onward = left.recap, self._end if left.ending else back
        if left.goes_on:
            await self._introduce(session, recap)
        elif recap.narration or recap.part:
            title = self.story.files.file.title if left.ending else session.talk.scene.setting.title
            keys = [Shortcut("", "enter escape", onward, hint=self.t("go on"))]
            await self.show(CardPage(title, recap, Text(), keys))
        else:
            await onward()

    async def _skip(self, session: Session) -> None:
        (left,) = await self.work(session.run, "next")
        assert isinstance(left, SceneLeft)
        await self._left(session, self.show_title, left)

    def _visit(self, scene: str) -> Job:
        return partial(self.visit, scene)

    async def _retitle(self) -> None:
        await self.work(self.story.choose_language, self.story.next_language())
        await self.show_title()

    async def _help(self) -> None:
        await self.overlay(
            Dialog(self.t("Help"), *manual(self.t), self.t("In a scene, F9 lists every key."))
        )

    async def _ask_new_story(self) -> None:
        if not (self.story.under_way or self.story.progress.finished):
            await self._new_story()
            return
        warning = self.t("Your progress starts again. What the characters have learned stays.")
        choices = [
            Choice(self.t("Keep my story"), self.show_title),
            Choice(self.t("Start again"), self._new_story),
        ]
        await self.overlay(Dialog(self.t("New story"), warning, choices=choices))

    async def _new_story(self) -> None:
        recap = await self.work(self.story.begin)
        await self._introduce(await self.work(play_story, self.story), recap)

    async def _continue(self) -> None:
        await self._play(await self.work(play_story, self.story), narrated=True)

    async def _play(self, session: Session, narrated: bool = False) -> None:
        self._visited = None
        await self._open(session, self.show_title, narrated)

    async def _introduce(self, session: Session, recap: Recap) -> None:
        talk, file = session.talk, self.story.files.file
        setting = talk.scene.setting
        place = {"number": file.scenes.index(talk.scene.id) + 1, "count": len(file.scenes)}
        details = [self.t("scene {number} of {count}", **place), setting.place]
        details += [self.t("optional")] * setting.optional
        heading = label(setting.title, f"bold {talk.scene.character.colour}")
        heading += label("".join(f" · {detail}" for detail in details if detail), MUTED)
        meet = self.t("Talk to {name}", name=talk.scene.character.name)
        keys = [Shortcut("", "enter", partial(self._play, session), hint=meet)]
        skip = Shortcut("", "f8", partial(self._skip, session), hint=self.t("skip this scene"))
        keys += [skip] * setting.optional
        keys.append(Shortcut("", "escape", self.show_title, hint=self.t("menu")))
        ahead = stacked(heading, prose(talk.intro), gap=1)
        await self.show(CardPage(file.title, recap, ahead, keys))
        self.warm_up(talk)

    async def _end(self) -> None:
        ending = await self.work(self.story.ending)
        keys = [Shortcut("", "enter escape", self.show_title, hint=self.t("The end"))]
        title = " · ".join(filter(None, (self.story.files.file.title, ending.title)))
        page = CardPage(title, ending.recap, findings(ending.findings, self.t), keys)
        await self.show(page.add_class("-ending"))
