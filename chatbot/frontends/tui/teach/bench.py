"""The workbench: a conversation, with what the character values beside it."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from chatbot.engine.events import ChangesShown, Event, SimulationStarted, ValuesShown
from chatbot.engine.views import SceneView, ShownLine, Workbench
from chatbot.frontends.tui.dialog import Dialog, Rows
from chatbot.frontends.tui.look import ACCENT, BAD, GOOD, MUTED, label, prose, stacked
from chatbot.frontends.tui.page import Job, Shortcut
from chatbot.frontends.tui.talk import TalkPage
from chatbot.frontends.tui.teach.panels import Curve, Values, beliefs, value_rows
from chatbot.frontends.tui.widgets.face import small_face
from chatbot.frontends.tui.widgets.note import Note

WIDEST_TABLE = 70
SECONDS_A_TURN = 0.8
"""Of a simulated teacher, for one dialogue. A longer run goes proportionally faster."""


class BenchPage(TalkPage):
    KEYS: ClassVar = {
        **TalkPage.KEYS,
        "act": "ctrl+p",
        "why": "ctrl+e",
        "instead": "ctrl+t",
        "meant": "ctrl+n",
        "values": "ctrl+o",
        "redo": "ctrl+y",
        "lessons": "ctrl+l",
        "changes": "ctrl+f",
        "auto": "ctrl+g",
    }

    def __init__(self, view: SceneView, lines: Sequence[ShownLine]) -> None:
        super().__init__(view, lines)
        self.values, self.social, self.curve = Values(), Note(id="social"), Curve()
        self.beliefs, self._simulation = Note(id="beliefs"), SimulationStarted(0)

    @property
    def bench(self) -> Workbench:
        assert self.view.workbench
        return self.view.workbench

    def side(self) -> ComposeResult:
        yield from (self.beliefs, self.values, self.social, self.curve)

    def manual(self) -> list[str]:
        return [
            self.t(
                "Talk as a player would, and react with the buttons, F1 to F5, or a typed face "
                "such as :( or :). Cues and tools act on the highlighted line; PgUp, PgDn or a "
                "click moves the highlight. Typing / lists every tool."
            ),
            self.t(
                "The table holds the acts that the character weighs at that line, and the highest "
                "value wins: the part from demonstrations (demo) plus the part from you (taught). "
                "While the character explores, ± is how unsure that value is."
            ),
        ]

    def hints(self) -> dict[str, str]:
        return super().hints() | {
            "act": self.t("pick"),
            "why": self.t("why"),
            "instead": self.t("instead"),
            "lessons": self.t("lessons"),
            "changes": self.t("changes"),
            "auto": self.t("simulate"),
        }

    def own_commands(self) -> list[Shortcut]:
        return [
            Shortcut("tools", "f8", self.composer.list_commands, self.t("list every tool")),
            Shortcut(
                "", "ctrl+d", partial(self.run, "save", "demo"), self.t("save as a demonstration")
            ),
            Shortcut(
                "", "ctrl+s", partial(self.run, "save", "script"), self.t("save as a replay script")
            ),
        ]

    async def receive(self, event: events.Key | events.Paste) -> None:
        await (self.run("stop") if self.bench.simulating else super().receive(event))

    async def edit(self, event: events.Key | events.Paste) -> bool:
        return not self.bench.simulating and await super().edit(event)

    def enqueue(self, job: Job) -> None:
        """A click stops the simulated teacher, as a key does."""

        async def alone() -> None:
            if self.bench.simulating:
                await self.run("stop")
            await job()

        super().enqueue(alone)

    async def draw(self, event: Event) -> None:
        match event:
            case ValuesShown(values, chosen, social):
                width = min(self.size.width - 8, WIDEST_TABLE)
                table = stacked(*value_rows(values, chosen, width, self.t))
                await self.host.overlay(Dialog(self.t("What each act is worth"), table, social))
            case ChangesShown():
                nothing = self.t("Teaching has changed no decision yet.")
                swaps = self._swaps(event) if event.changes else nothing
                await self.host.overlay(Dialog(self.t("Before and after"), swaps))
            case SimulationStarted():
                self._simulation = event
                self._step_soon(event)
            case _:
                await super().draw(event)

    def show_surroundings(self) -> None:
        view, bench = self.view, self.bench
        self.beliefs.show(beliefs(view.checklist))
        self.values.show(bench.values, bench.chosen)
        self.social.show(prose(bench.rewards))
        self.curve.show(bench.curve_title, bench.curve)
        self.pinned.show(self._task_card())
        self.guide.show(prose(view.guidance, ACCENT))
        character = view.character
        name = label(
            f" {self.t('Teaching {name}', name=character.name)}", f"bold {character.colour}"
        )
        rest = label("".join(f" · {detail}" for detail in (view.title, *bench.modes)), MUTED)
        self.top.show(small_face(character, view.mood) + name + rest)

    def _step_soon(self, simulation: SimulationStarted) -> None:
        async def step() -> None:
            current = self.host.pages[0] is self and simulation is self._simulation
            if current and self.bench.simulating:
                await self.run("simulate")
                self._step_soon(simulation)

        self.set_timer(SECONDS_A_TURN / simulation.dialogues, partial(self.host.enqueue, step))

    def _task_card(self) -> Text | None:
        if not self.bench.task_card:
            return None
        card = self.t("The player {does}", does=", ".join(self.bench.task_card))
        return label(self.t("Task card:"), f"bold {ACCENT}") + prose(f" {card}.")

    def _swaps(self, shown: ChangesShown) -> Rows:
        """Each change of act, over the places where it happens."""
        places: dict[tuple[str, str], list[str]] = {}
        for scene, when, before, after in shown.changes:
            place = self.t("Scene {scene}, {when}", scene=scene, when=when)
            places.setdefault((before, after), []).append(place)
        swaps = []
        for (old, new), where in places.items():
            swap = label(old, f"bold {BAD}") + label(" → ") + label(new, f"bold {GOOD}")
            swaps.append([stacked(swap, *(prose(f"· {place}") for place in where))])
        return Rows(swaps, gap=1)
