"""Someone at the keyboard, for tests, benchmarks and screenshots.

Input reaches the app as a terminal sends it, in one burst, which the pilot's own keys do not.
"""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

from rich.cells import cell_len
from textual import events

from chatbot.engine import commands
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.frontends.tui.app import GameApp, TeachApp
from chatbot.frontends.tui.player_app import Start
from chatbot.store.profile import Profile
from chatbot.teaching import commands as teachers
from dialogues.game.loading import Game, game_folder


class User:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def page(self):
        return self.app.screen

    @property
    def talk(self):
        return self.app.session.talk

    @property
    def rows(self):
        return [strip.text for strip in self.page._compositor.render_strips()]

    def sees(self, words):
        return any(words in row for row in self.rows)

    def reads(self, words):
        """In the notice under the conversation, however it is wrapped."""
        return self.page.notice.display and words in self.page.notice.text.plain

    def send(self, *keys):
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))

    async def settle(self):
        """Until all input is dealt with and drawn."""
        for _ in range(2):
            if self.app.is_running and not self.app._exit:
                await self.pilot.pause(0)
                settling = asyncio.ensure_future(self.app.settled())
                while not (settling.done() or self.app._exit):  # A crash leaves jobs undone.
                    await asyncio.wait([settling], timeout=0.1)
                settling.cancel()

    async def until(self, condition, settled=True):
        async with asyncio.timeout(30):
            while not condition():
                await asyncio.sleep(0.02)
        if settled:
            await self.settle()

    async def press(self, *keys):
        self.send(*keys)
        await self.settle()

    async def say(self, *lines):
        await self.press(*(key for line in lines for key in (*line, "enter")))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click_at(self, x, y):
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.settle()
        await self.settle()

    async def click(self, words):
        """On the first place where the words show."""
        y, row = next((y, row) for y, row in enumerate(self.rows) if words in row)
        await self.click_at(cell_len(row[: row.index(words)]), y)

    async def choose(self, words):
        """Go down the menu to an entry, and press Enter."""
        menu = self.page.menu
        row = next(row for row, choice in enumerate(menu.choices) if words in str(choice.text))
        await self.press("home", *["down"] * row, "enter")

    async def win(self):
        """Ask for every goal of the scene in its own suggested words, then leave."""
        stage = self.talk.scene
        for act in (*stage.setting.goals, "bye"):
            self.app.post_message(events.Paste(stage.prompts.player_words(act)))
            self.send("enter")
        await self.settle()


def make_app(profile, scene=None, game=None, language=None, teach=False, **options):
    options = Options(teaching=teach, explore=options.get("blank", False), **options)
    player = Player(LoadedGame(Game(game_folder(game), language)), profile, options)
    start = Start(
        player.game.files(),
        player.progress,
        partial(teachers.teaching if teach else commands.playing, player),
    )
    return (TeachApp if teach else GameApp)(start, scene)


@asynccontextmanager
async def playing(scene=None, size=(80, 24), profile=None, **settings):
    with Profile(profile) as opened:
        app = make_app(opened, scene, **settings)
        async with app.run_test(size=size, notifications=True) as pilot:
            user = User(pilot)
            await user.settle()
            yield user


teaching = partial(playing, teach=True)
