"""A simulated teacher takes over, a turn at a time, while the user watches."""

from collections.abc import Iterator
from functools import partial

from chatbot.engine.lines import Line
from chatbot.frontends.tui.talk import TalkPage
from chatbot.store.events import Cue
from chatbot.teaching.coach import Coach
from dialogues.errors import InputError

SECONDS_A_TURN = 0.8
"""For one dialogue. A longer run goes proportionally faster."""


class StandIn:
    def __init__(self, page: TalkPage, coach: Coach) -> None:
        self._page, self._coach = page, coach
        self._turns: Iterator[list[Line]] | None = None
        self._wanted = self._before = 0

    @property
    def running(self) -> bool:
        return self._turns is not None

    @property
    def progress(self) -> str:
        t = self._page.t
        words = t("Simulated teacher: {done} of {count} dialogues.", **self._count())
        return f"{words} {t('Any key stops it.')}" if self.running else words

    def stop(self) -> None:
        if self.running:
            self._turns = None
            self._page.tell(self.progress)
            self._page.show_state()

    def _count(self) -> dict[str, int]:
        done = max(self._coach.dialogues - self._before, 0)
        return {"done": done, "count": self._wanted}

    async def start(self, dialogues: int) -> None:
        self._wanted = dialogues
        self._turns = turns = self._coach.simulate(self._wanted)
        await self._step(turns, first=True)

    async def _step(self, turns: Iterator[list[Line]], first: bool = False) -> None:
        page = self._page
        if turns is not self._turns:
            return
        head = page.talk.journal.head
        try:
            lines = await page.host.work(lambda: next(turns, None))
        except InputError:
            self.stop()
            raise
        if first:
            self._before = self._coach.dialogues
        if lines is None:
            self.stop()
            return
        page.session.target = page.talk.newest
        page.show_turn()
        self._show_cue(lines, head)
        step = partial(page.host.enqueue, partial(self._step, turns))
        page.set_timer(SECONDS_A_TURN / self._wanted, step)

    def _show_cue(self, lines: list[Line], head: int) -> None:
        page = self._page
        for entry in page.talk.lessons.latest(1):
            cue = entry.event
            if entry.id > head and isinstance(cue, Cue):
                page.reaction = round(2 * cue.psi)
                line = next((line for line in lines if line.act == cue.act), page.target)
                page.script.mark(line, entry.id, page.reaction)
                page.point_at(line)
