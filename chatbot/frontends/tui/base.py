"""What every cuetalk app shares: input taken strictly in order, and slow work off its thread."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import App
from textual.filter import LineFilter

from chatbot.frontends.tui.look import HEIGHTS, THEME, WIDTHS, size_classes
from chatbot.frontends.tui.no_break import RESTORE_SPACES, hide_no_break_spaces
from chatbot.frontends.tui.page import Job, Page, T
from dialogues.errors import Failure, InputError
from dialogues.files.text import printable
from dialogues.wording.interface import Translator

STYLES = Path(__file__).parent / "styles"
QUIT_KEYS = ("ctrl+c", "ctrl+q")
LINE_FEED = "ctrl+j"
"""How Enter arrives if it was typed before the app was up."""
NOTICEABLE_SECONDS = 0.25
QUICK_SECONDS = 0.03
"""Work this short is waited for, so that its result is drawn in one frame and not in two."""


class BaseApp(App[None]):
    """Keys, pastes and clicks become jobs, and each job ends before the next begins.

    Textual's own bindings would let a key overtake the line before it, so none is used.
    """

    CSS_PATH: ClassVar = [STYLES / "base.tcss"]
    TITLE = "cuetalk"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = "InputLine"
    HORIZONTAL_BREAKPOINTS = WIDTHS
    VERTICAL_BREAKPOINTS = HEIGHTS

    def __init__(self) -> None:
        super().__init__()
        self.register_theme(THEME)
        # Assigning the theme would have every style sheet parsed twice before the first frame.
        self.set_reactive(App.theme, THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.animation_level = "none"
        self.failure: Failure | OSError | None = None
        self.idle = True
        self.slow = False
        """A job is taking long enough to say so."""
        self._inbox: asyncio.Queue[Job] = asyncio.Queue()
        self._working = self._quitting = False
        self._worker = ThreadPoolExecutor(1)

    @property
    def t(self) -> Translator:
        return Translator()

    async def begin(self) -> None:
        """Show the first page."""
        raise NotImplementedError

    def status(self) -> str:
        """A few words for the top right corner."""
        return ""

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [RESTORE_SPACES, *super().get_line_filters()]

    def run_to_end(self) -> None:
        """Run, and once the terminal is restored raise whatever went wrong."""
        self.run()
        if self.failure:
            raise self.failure
        if self.return_code:
            raise SystemExit(self.return_code)

    @property
    def pages(self) -> list[Page]:
        """The page on show, then any dialogs over it."""
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    def enqueue(self, job: Job) -> None:
        self._inbox.put_nowait(job)

    async def settled(self) -> None:
        """Wait until every job so far is done."""
        await self._inbox.join()

    async def work(self, call: Callable[..., T], *arguments: object) -> T:
        """Within a job, run a call on another thread. The screen and the prompt stay alive."""
        future = self._worker.submit(copy_context().run, call, *arguments)
        if wait([future], QUICK_SECONDS).done:
            return future.result()
        self._working = True
        timer = asyncio.get_running_loop().call_later(NOTICEABLE_SECONDS, self._say_slow, True)
        try:
            return await asyncio.wrap_future(future)
        finally:
            timer.cancel()
            self._working = False
            self._say_slow(False)

    async def show(self, page: Page) -> None:
        """Put a page in the place of the one on show."""
        await self._leave_pages()
        while len(self.pages) > 1:
            await self.pop_screen()
        page.add_class(*size_classes(*self.size))
        with self.batch_update():
            await (self.switch_screen(page) if self.pages else self.push_screen(page))
            await page.opened()

    async def painted(self) -> None:
        """Wait until the page is on screen."""
        drawn = asyncio.Event()
        self.call_after_refresh(drawn.set)
        await drawn.wait()

    async def overlay(self, dialog: Page) -> None:
        with self.batch_update():
            await self.push_screen(dialog.add_class(*size_classes(*self.size)))
            await dialog.opened()

    async def leave(self) -> None:
        await self._leave_pages()
        self.exit()

    def note(self, message: str) -> None:
        """Say something in passing. Any thread may."""
        self.notify(hide_no_break_spaces(printable(message)), markup=False, timeout=6)

    def show_status(self) -> None:
        for page in self.pages:
            page.top.refresh()

    async def on_mount(self) -> None:
        """Nothing is painted until this returns, so the first frame is the first page."""
        await self.attempt(self.begin)
        self.run_worker(self._serve())

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
            return
        self.app_focus = True
        if isinstance(event, events.Key) and event.key == LINE_FEED:
            event = events.Key("enter", None)
        if isinstance(event, events.Key) and event.key in QUIT_KEYS:
            if self._quitting:
                self.exit()
            self._quitting = True
            self.enqueue(self.leave)
            return
        # Typing need not wait for slow work, so long as it overtakes no other input.
        ahead = self._working and self._inbox.empty() and self.pages
        if not (ahead and await self.pages[-1].edit(event)):
            self.enqueue(partial(self._deliver, event))

    async def attempt(self, job: Job) -> None:
        """A slip is explained on the page. Trouble with a file ends the app."""
        try:
            await job()
        except (Failure, OSError) as error:
            if isinstance(error, InputError) and not (error.path or self.failure) and self.pages:
                self.pages[-1].refuse(str(error))
            else:
                self.failure = error
                self.exit()

    async def _serve(self) -> None:
        while True:
            job = await self._inbox.get()
            self.idle = False
            if self.return_code is None:  # It is set once the app starts to exit.
                await self.attempt(job)
            self.idle = self._inbox.empty()
            self._inbox.task_done()
            await asyncio.sleep(0)

    async def _deliver(self, event: events.Key | events.Paste) -> None:
        await self.pages[-1].receive(event)

    async def _leave_pages(self) -> None:
        for page in self.pages:
            await page.leaving()

    def _say_slow(self, slow: bool) -> None:
        if slow != self.slow:
            self.slow = slow
            self.show_status()
