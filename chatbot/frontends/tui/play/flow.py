"""The way between the game's pages."""

from functools import partial

from rich.text import Text

from chatbot.engine.commands import characters_page, play_scene, play_story, put_back
from chatbot.engine.events import Option, SceneLeft
from chatbot.engine.player import Player
from chatbot.engine.session import Session
from chatbot.engine.shipped_games import moved_to, other_games
from chatbot.engine.story import Ending, Recap, Story
from chatbot.frontends.tui.dialog import Dialog, question
from chatbot.frontends.tui.look import ACCENT, BAD, GOOD, MUTED, label, prose, stacked
from chatbot.frontends.tui.map import MapPage
from chatbot.frontends.tui.page import Job, Shortcut
from chatbot.frontends.tui.play.card import CardPage
from chatbot.frontends.tui.play.manual import manual
from chatbot.frontends.tui.play.panels import changed_ways, findings
from chatbot.frontends.tui.play.scene import ScenePage
from chatbot.frontends.tui.player_app import PlayerApp
from chatbot.frontends.tui.widgets.menu import Choice
from dialogues.game.loading import Game
from dialogues.wording.interface import Translator


class Flow:
    def __init__(self, app: PlayerApp, show_title: Job) -> None:
        self._app, self._show_title = app, show_title
        self._visited: str | None = None
        """The scene last played outside the story, where the map opens."""
        self._players: dict[str, Player] = {}

    @property
    def t(self) -> Translator:
        return self._app.t

    @property
    def story(self) -> Story:
        return self._app.story

    async def show_map(self) -> None:
        game, story = self.story.files, self.story
        scene = self._visited or story.scene or game.file.scenes[0]
        page = MapPage(story, scene, partial(self.visit, back=self.show_map), self._show_title)
        page.marks = dict.fromkeys(story.progress.found, label("✓", GOOD))
        page.marks |= dict.fromkeys(story.progress.lost, label("✗", BAD))
        page.marks |= {story.scene: label("●", ACCENT)} if story.scene else {}
        await self._app.show(page)

    async def visit(self, scene: str, back: Job | None = None) -> None:
        """Play one scene, outside the story."""
        session = await self._app.work(play_scene, self.story, scene)
        self._visited = scene
        await self._open(session, back or self._show_title, narrated=True)

    async def _open(self, session: Session, back: Job, narrated: bool) -> None:
        left = partial(self._left, session, back)
        await self._app.show(ScenePage(self._app, session, back, narrated, left, self.show_map))

    async def _left(self, session: Session, back: Job, left: SceneLeft) -> None:
        recap, onward = left.recap, partial(self.end, left.ending) if left.ending else back
        if left.goes_on:
            await self._introduce(session, recap)
        elif recap.narration or recap.part:
            title = self.story.files.file.title if left.ending else session.talk.scene.setting.title
            keys = [Shortcut("", "enter escape", onward, hint=self.t("go on"))]
            await self._app.show(CardPage(title, recap, Text(), keys))
        else:
            await onward()

    async def _skip(self, session: Session) -> None:
        (left,) = await self._app.work(session.run, "next")
        assert isinstance(left, SceneLeft)
        await self._left(session, self._show_title, left)

    async def translate(self, language: str) -> None:
        await self._app.work(self.story.choose_language, language)
        await self._show_title()

    async def show_help(self) -> None:
        await self._app.overlay(Dialog(self.t("Help"), *manual(self.t)))

    async def list_changes(self) -> None:
        page = await self._app.work(characters_page, self._app.player, self.t)
        await self._app.overlay(question(page, self._put_back))

    async def _put_back(self, option: Option) -> None:
        character = option.command.partition(" ")[2]
        self._app.note(await self._app.work(put_back, self._app.player, character, self.t))
        await self.list_changes()

    async def list_games(self) -> None:
        choices = [
            Choice(
                stacked(label(game.file.title, "bold"), prose(game.file.tagline)),
                partial(self._switch, game),
            )
            for game in await self._app.work(other_games, self.story.files)
        ]
        await self._app.overlay(Dialog(self.t("Other games"), choices=choices))

    async def _switch(self, game: Game) -> None:
        """A game that was open before keeps what the command line gave it, such as `--model`."""
        self._players[self._app.player.game.id] = self._app.player
        known = self._players.get(game.file.id)
        await self._app.take_up(known or await self._app.work(moved_to, self._app.player, game))
        self.story.language, self._visited = game.language, None
        await self._show_title()

    async def ask_new_story(self) -> None:
        if not (self.story.under_way or self.story.progress.finished):
            await self._new_story()
            return
        warning = self.t("Your progress starts again. What the characters have learned stays.")
        choices = [
            Choice(self.t("Keep my story"), self._show_title),
            Choice(self.t("Start again"), self._new_story),
        ]
        await self._app.overlay(Dialog(self.t("New story"), warning, choices=choices))

    async def _new_story(self) -> None:
        recap = await self._app.work(self.story.begin)
        await self._introduce(await self._app.work(play_story, self.story), recap)

    async def resume(self) -> None:
        await self._play(await self._app.work(play_story, self.story), narrated=True)

    async def _play(self, session: Session, narrated: bool = False) -> None:
        self._visited = None
        await self._open(session, self._show_title, narrated)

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
        skip = Shortcut(
            "", "ctrl+s f8", partial(self._skip, session), hint=self.t("skip this scene")
        )
        keys += [skip] * setting.optional
        keys.append(Shortcut("", "escape", self._show_title, hint=self.t("menu")))
        ahead = stacked(heading, prose(talk.intro), gap=1)
        await self._app.show(CardPage(file.title, recap, ahead, keys))
        self._app.warm_up(talk)

    async def end(self, ending: Ending | None = None) -> None:
        ending = ending or await self._app.work(self.story.ending)
        last = Shortcut("", "enter escape", self._show_title, hint=self.t("The end"))
        changes = Shortcut("", "tab", self.list_changes, hint=self.t("put a character back"))
        keys = [last, *[changes] * bool(ending.characters)]
        found = findings(ending.findings, self.t)
        page = CardPage(self.story.files.file.title, ending.recap, found, keys, ending.title)
        page.changes.show(changed_ways(ending.characters, self.t))
        await self._app.show(page.add_class("-ending"))
