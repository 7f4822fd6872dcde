"""The way between the game's pages."""

from functools import partial
from typing import ClassVar

from rich.text import Text

from chatbot.engine.conversation import Conversation
from chatbot.engine.story import Story
from chatbot.engine.world import World
from chatbot.frontends.tui.base import STYLES
from chatbot.frontends.tui.dialog import Dialog
from chatbot.frontends.tui.look import ACCENT, GOOD, MUTED, label, prose, stacked
from chatbot.frontends.tui.map import MapPage
from chatbot.frontends.tui.page import Command, Job
from chatbot.frontends.tui.play.card import CardPage, Recap
from chatbot.frontends.tui.play.manual import manual
from chatbot.frontends.tui.play.panels import findings
from chatbot.frontends.tui.play.scene import ScenePage
from chatbot.frontends.tui.play.title import TitlePage
from chatbot.frontends.tui.widgets.menu import Choice
from chatbot.frontends.tui.world_app import WorldApp
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.wording.interface import t

LANGUAGE_NAMES = {"en": "English", "fr": "Français"}


class GameApp(WorldApp):
    CSS_PATH: ClassVar = [*WorldApp.CSS_PATH, STYLES / "play.tcss"]

    def __init__(self, world: World, scene: str | None = None) -> None:
        super().__init__(world)
        self.story = Story(world)
        self._visited = scene
        """The scene last played outside the story, where the map opens."""

    async def begin(self) -> None:
        await (self.visit(self._visited) if self._visited else self.show_title())

    async def show_title(self) -> None:
        game, story = self.world.game, self.story
        featured = await self.work(lambda: {s: game.setting(s)[1] for s in game.file.featured})
        choices = [Choice(t("Continue"), self._continue)] * story.under_way
        choices.append(Choice(t("New story"), self._ask_new_story))
        hosts = dict(enumerate(featured.values(), len(choices)))
        for scene, character in featured.items():
            choices.append(Choice(t("Talk to {name}", name=character.name), self._visit(scene)))
        choices += [Choice(t("See the ending again"), self._end)] * story.progress.finished
        choices += [Choice(t("Map"), self.show_map)] * (len(game.file.scenes) > 1)
        if other := self._next_language():
            choices.append(Choice(LANGUAGE_NAMES.get(other, other), self._retitle))
        choices += [Choice(t("Help"), self._help), Choice(t("Quit"), self.leave)]
        drawing = await self.work(story.picture)
        await self.show(TitlePage(game.file, drawing, choices, hosts, self._help))

    async def show_map(self) -> None:
        game, story = self.world.game, self.story
        scene = self._visited or story.scene or game.file.scenes[0]
        page = MapPage(game, scene, partial(self.visit, back=self.show_map), self.show_title)
        page.marks = dict.fromkeys(story.progress.found, label("✓", GOOD))
        page.marks |= {story.scene: label("●", ACCENT)} if story.scene else {}
        await self.show(page)

    async def visit(self, scene: str, back: Job | None = None) -> None:
        """Play one scene, outside the story."""
        talk = await self.work(self.world.talk, scene)
        self._visited = scene
        await self.show(ScenePage(self, talk, back or self.show_title, False, narrated=True))

    async def finish_visit(self, talk: Conversation, back: Job) -> None:
        setting = talk.stage.setting
        if not (talk.success and setting.outro):
            await back()
            return
        keys = [Command("", "enter escape", back, hint=t("go on"))]
        recap = Recap(setting.outro, setting.picture)
        await self.show(CardPage(setting.title, recap, Text(), keys))

    async def advance(self, talk: Conversation) -> None:
        """Leave the story's scene, won or skipped."""
        await self.work(self.story.advance, talk)
        setting, drawing = talk.stage.setting, await self.work(self.story.picture)
        recap = Recap(setting.outro, drawing, setting.part) if talk.success else Recap()
        if self.story.under_way:
            await self._introduce(recap)
        elif recap.narration or recap.part:
            keys = [Command("", "enter escape", self._end, hint=t("go on"))]
            await self.show(CardPage(self.world.game.file.title, recap, Text(), keys))
        else:
            await self._end()

    async def switch_language(self, talk: Conversation | None = None) -> Conversation | None:
        """Go on to the game's next language, with any conversation under way."""
        if not (language := self._next_language()):
            raise InputError(t("This game has only one language."))
        game = await self.work(Game, self.world.game.folder, language)
        if talk:
            talk = await self.work(self.world.reload, talk, game)
        else:
            self.world.use_game(game)
        await self.work(self.story.choose_language, language)
        return talk

    def _visit(self, scene: str) -> Job:
        return partial(self.visit, scene)

    def _next_language(self) -> str:
        game = self.world.game
        following = game.languages[(game.languages.index(game.language) + 1) % len(game.languages)]
        return following if following != game.language else ""

    async def _retitle(self) -> None:
        await self.switch_language()
        await self.show_title()

    async def _help(self) -> None:
        await self.overlay(Dialog(t("Help"), *manual(), t("In a scene, F9 lists every key.")))

    async def _ask_new_story(self) -> None:
        if not (self.story.under_way or self.story.progress.finished):
            await self._new_story()
            return
        warning = t("Your progress starts again. What the characters have learned stays.")
        choices = [
            Choice(t("Keep my story"), self.show_title),
            Choice(t("Start again"), self._new_story),
        ]
        await self.overlay(Dialog(t("New story"), warning, choices=choices))

    async def _new_story(self) -> None:
        await self.work(self.story.begin)
        file = self.world.game.file
        await self._introduce(Recap(file.intro, file.picture))

    async def _continue(self) -> None:
        await self._play(await self.work(self.story.talk), narrated=True)

    async def _play(self, talk: Conversation, narrated: bool = False) -> None:
        self._visited = None
        await self.show(ScenePage(self, talk, self.show_title, True, narrated))

    async def _introduce(self, recap: Recap) -> None:
        talk, file = await self.work(self.story.talk), self.world.game.file
        setting = talk.stage.setting
        place = {"number": file.scenes.index(talk.stage.id) + 1, "count": len(file.scenes)}
        details = [t("scene {number} of {count}", **place), setting.place]
        details += [t("optional")] * setting.optional
        heading = label(setting.title, f"bold {talk.stage.character.colour}")
        heading += label("".join(f" · {detail}" for detail in details if detail), MUTED)
        meet = t("Talk to {name}", name=talk.stage.character.name)
        keys = [Command("", "enter", partial(self._play, talk), hint=meet)]
        skip = Command("", "f8", partial(self.advance, talk), hint=t("skip this scene"))
        keys += [skip] * setting.optional
        keys.append(Command("", "escape", self.show_title, hint=t("menu")))
        ahead = stacked(heading, prose(setting.intro), gap=1)
        await self.show(CardPage(file.title, recap, ahead, keys))
        self.warm_up(talk.stage)

    async def _end(self) -> None:
        file, story = self.world.game.file, self.story
        found, drawing = await self.work(lambda: (story.findings(), story.picture()))
        keys = [Command("", "enter escape", self.show_title, hint=t("The end"))]
        page = CardPage(file.title, Recap(file.ending, drawing), findings(found), keys)
        await self.show(page.add_class("-ending"))
