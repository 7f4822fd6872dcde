"""The tools that work on a line: pick it, explain it, correct it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from chatbot.engine.lines import Line
from chatbot.frontends.tui.dialog import Dialog
from chatbot.frontends.tui.look import GOOD, MUTED, bullets, label, prose, stacked
from chatbot.frontends.tui.page import Command
from chatbot.frontends.tui.teach.panels import value_rows
from chatbot.frontends.tui.widgets.menu import Choice
from chatbot.teaching import explain, lessons
from dialogues.domain.acts import WAIT
from dialogues.errors import InputError
from dialogues.wording.interface import t

if TYPE_CHECKING:
    from chatbot.frontends.tui.teach.bench import BenchPage

WIDEST_TABLE = 70


class Corrections:
    def __init__(self, page: "BenchPage") -> None:
        self._page = page

    def commands(self) -> list[Command]:
        act, lesson, other = "[ACT]", "[ACT] [always]", t("teach another act")
        pick, meant = t("say a player act, or list them"), t("correct what your last line meant")
        return [
            Command("act", "ctrl+p", self._act, pick, t("pick"), act),
            Command("why", "ctrl+e", self._why, t("explain a line"), t("why")),
            Command("instead", "ctrl+t", self._instead, other, t("instead"), lesson),
            Command("add", "", self._add, t("teach an act that was missing"), "", lesson),
            Command("meant", "ctrl+n", self._meant, meant, "", act),
            Command("values", "ctrl+o", self._values, t("show what each act is worth")),
        ]

    async def _act(self, act: str) -> None:
        page = self._page
        if act:
            await page.act(page.talk.act, act)
        else:
            await self._pick_player_act(t("The player…"), page.talk.state, self._act)

    async def _meant(self, act: str) -> None:
        """The highlighted line if it is the player's, or else the one that it answers."""
        page = self._page
        before = map(page.script.line_at, range(page.target.position, -1, -1))
        if not (line := next((one for one in before if one and one.by_player), None)):
            raise InputError(t("Point at a line that you typed."))
        if act:
            await page.act(lessons.not_what_i_meant, page.talk, line, act)
            await self._confirm()
        else:
            await self._pick_player_act(t("What did you mean?"), line.state, self._meant, line.text)

    async def _pick_player_act(
        self, heading: str, state: object, run: Callable[[str], Awaitable[None]], *quoted: str
    ) -> None:
        stage = self._page.talk.stage
        choices = [
            Choice(label(stage.describe_player_act(act)), partial(run, act))
            for act in stage.player_acts(state)
        ]
        await self._page.host.overlay(Dialog(heading, *map(_quote, quoted), choices=choices))

    async def _why(self) -> None:
        page = self._page
        sentences = await page.host.work(explain.why, page.talk, page.target)
        reasons = bullets(sentences)
        await page.host.overlay(Dialog(t("Why that line?"), _quote(page.target.text), reasons))

    async def _values(self) -> None:
        page = self._page
        width = min(page.size.width - 8, WIDEST_TABLE)
        table = stacked(*value_rows(page.values.values, page.values.chosen, width))
        await page.host.overlay(Dialog(t("What each act is worth"), table, page.social.text))

    async def _instead(self, argument: str) -> None:
        line = self._page.decision
        if line.given:
            raise InputError(t("Point at a line that the character chose."))
        await self._correct(t("Say this instead"), line, argument)

    async def _add(self, argument: str) -> None:
        page = self._page
        line = page.decision if page.target.by_player else lessons.moment_after(page.target)
        await self._correct(t("Add an act after this line"), line, argument, page.target)

    async def _correct(
        self, heading: str, line: Line, argument: str, after: Line | None = None
    ) -> None:
        if argument:
            act, *rest = argument.split()
            await self._teach(line, act, "always" in rest)
            return
        page = self._page
        values = [value for value in explain.act_values(page.talk, line) if value.act != line.act]
        choices = [
            Choice(label(value.label), partial(self._ask_reach, line, value.act, value.label))
            for value in sorted(values, key=lambda value: value.act != WAIT)
        ]
        if not (after or line.silent):
            keep = label(t("keep the line, and add an act after it…"), "italic")
            choices.insert(1, Choice(keep, partial(self._add, "")))
        await page.host.overlay(Dialog(heading, _quote((after or line).text), choices=choices))

    async def _ask_reach(self, line: Line, act: str, words: str) -> None:
        talk = self._page.talk
        when = talk.stage.describe_situation(talk.task.situation(line.state))
        choices = [
            Choice(t("Here only"), partial(self._teach, line, act, False)),
            Choice(t("Always, in situations like it"), partial(self._teach, line, act, True)),
        ]
        lesson = label(words, "bold") + label(f" {when}", MUTED)
        await self._page.host.overlay(Dialog(t("Where does it apply?"), lesson, choices=choices))

    async def _teach(self, line: Line, act: str, always: bool) -> None:
        await self._page.act(lessons.say_instead, self._page.talk, line, act, always)
        await self._confirm()

    async def _confirm(self) -> None:
        world = self._page.world
        work = self._page.host.work
        lesson = await work(lambda: lessons.describe_lesson(world, world.lessons(1)[0]))
        self._page.tell(t("Learned: {lesson}.", lesson=lesson), GOOD)


def _quote(text: str) -> Text:
    return prose(f"“{text}”", f"italic {MUTED}")
