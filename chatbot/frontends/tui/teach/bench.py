"""The workbench: a conversation, with what the character values beside it."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from chatbot.engine.events import Event
from chatbot.engine.lines import Line
from chatbot.frontends.tui.dialog import Dialog, Rows
from chatbot.frontends.tui.look import ACCENT, BAD, GOOD, MUTED, label, prose, stacked
from chatbot.frontends.tui.page import Job, Shortcut
from chatbot.frontends.tui.player_app import PlayerApp
from chatbot.frontends.tui.talk import TalkPage
from chatbot.frontends.tui.teach.panels import Curve, Values, beliefs, value_rows
from chatbot.frontends.tui.teach.stand_in import StandIn
from chatbot.frontends.tui.widgets.face import small_face
from chatbot.frontends.tui.widgets.note import Note
from chatbot.teaching.commands import TeachingSession
from chatbot.teaching.events import ChangesShown, SimulationAsked, ValuesShown

WIDEST_TABLE = 70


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
    session: TeachingSession

    def __init__(self, app: PlayerApp, session: TeachingSession, back: Job) -> None:
        super().__init__(app, session, back, narrated=False)
        self.coach, self.stand_in = session.coach, StandIn(self, session.coach)
        self.values, self.social, self.curve = Values(), Note(id="social"), Curve()
        self.beliefs = Note(id="beliefs")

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

    def can_point_at(self, line: Line) -> bool:
        return True

    async def receive(self, event: events.Key | events.Paste) -> None:
        if self.stand_in.running:
            self.stand_in.stop()
        else:
            await super().receive(event)

    async def edit(self, event: events.Key | events.Paste) -> bool:
        return not self.stand_in.running and await super().edit(event)

    def enqueue(self, job: Job) -> None:
        """A click stops the simulated teacher, as a key does."""

        async def alone() -> None:
            self.stand_in.stop()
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
            case SimulationAsked(dialogues):
                await self.stand_in.start(dialogues)
            case _:
                await super().draw(event)

    def show_surroundings(self) -> None:
        values, chosen, social = self.session.values()
        self.beliefs.show(beliefs(self.talk.checklist()))
        self.values.show(values, chosen)
        self.social.show(prose(social))
        self.curve.show(*self.coach.curve())
        self.pinned.show(self._task_card())
        self.guide.show(self._guidance())
        self._show_heading()

    def _show_heading(self) -> None:
        character, options = self.talk.scene.character, self.talk.options
        details = [
            self.talk.scene.setting.title,
            self.t("from blank") * options.blank,
            self.t("the paper's learner") * (options.learner == "paper"),
            self.t("frozen") * options.frozen,
        ]
        name = label(
            f" {self.t('Teaching {name}', name=character.name)}", f"bold {character.colour}"
        )
        rest = label("".join(f" · {detail}" for detail in details if detail), MUTED)
        self.top.show(small_face(character, self.mood) + name + rest)

    def _guidance(self) -> Text | None:
        if self.stand_in.running:
            return prose(self.stand_in.progress, ACCENT)
        if self.coach.awaits_verdict:
            return prose(self.t("The dialogue is over. Press Enter to give your verdict."), ACCENT)
        if self.talk.done:
            return prose(self.t("The dialogue is over. Press Enter for another."), ACCENT)
        return None

    def _task_card(self) -> Text | None:
        if not self.talk.options.blank:
            return None
        tasks = ", ".join(map(self.talk.describe.player_act, self.coach.visitor.card))
        card = self.t("The player {does}", does=tasks)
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
