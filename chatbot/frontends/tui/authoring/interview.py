"""The screen of `wizard --ask`: one situation at a time, and what the character does in it."""

from functools import partial

from rich.text import Text

from chatbot.authoring.interview import Interview
from chatbot.frontends.tui.authoring.acting import ActingApp, ActingPage
from chatbot.frontends.tui.look import ACCENT, GOOD, prose
from chatbot.frontends.tui.page import Shortcut


class InterviewApp(ActingApp):
    def __init__(self, interview: Interview) -> None:
        super().__init__()
        self._interview = interview

    async def begin(self) -> None:
        await self.show(InterviewPage(self._interview))

    def status(self) -> str:
        return self._interview.progress if self._interview.question else ""


class InterviewPage(ActingPage):
    heading = "Questions"

    def __init__(self, interview: Interview) -> None:
        super().__init__(interview)
        self.interview = interview

    @property
    def choosing(self) -> bool:
        return self.interview.question is not None

    def commands(self) -> list[Shortcut]:
        again = partial(self.do, self.interview.restart)
        hint = "answer afresh" if self.choosing else ""
        undo = Shortcut("undo", "f7 ctrl+z", again, hint=hint)
        return self.shortcuts("choose" if self.choosing else "finish", undo)

    async def entered(self, line: str) -> None:
        if self.choosing:
            await self.do(self.interview.enter, line)
        else:
            await self.host.leave()

    def notice_text(self) -> Text:
        if self.choosing:
            return prose(self.interview.wording, ACCENT)
        return prose(self.interview.progress, GOOD)

    def next_step(self) -> str:
        if self.choosing:
            return "Pick her acts with ↑↓, then `wait`. Or type her whole turn, as in `1 4`."
        return "Press Enter to train her and leave."
