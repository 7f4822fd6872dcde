"""The workbench: a conversation, with what the character values beside it."""

from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.frontends.tui.dialog import Dialog
from chatbot.frontends.tui.look import ACCENT, MUTED, bullets, label, prose
from chatbot.frontends.tui.page import Command, Job
from chatbot.frontends.tui.talk import TalkPage
from chatbot.frontends.tui.teach.corrections import Corrections
from chatbot.frontends.tui.teach.panels import Curve, Values, beliefs
from chatbot.frontends.tui.teach.records import Records
from chatbot.frontends.tui.teach.stand_in import StandIn
from chatbot.frontends.tui.widgets.face import small_face
from chatbot.frontends.tui.widgets.menu import Choice
from chatbot.frontends.tui.widgets.note import Note
from chatbot.frontends.tui.world_app import WorldApp
from chatbot.teaching import explain
from chatbot.teaching.coach import Coach
from chatbot.teaching.lessons import say_or_praise
from dialogues.wording.interface import t


class BenchPage(TalkPage):
    def __init__(self, app: WorldApp, coach: Coach, back: Job) -> None:
        super().__init__(app, coach.talk, back, narrated=False)
        self.coach, self.stand_in = coach, StandIn(self)
        self._tools = (Corrections(self), Records(self), self.stand_in)
        self.values, self.social, self.curve = Values(), Note(id="social"), Curve()
        self.beliefs = Note(id="beliefs")

    def side(self) -> ComposeResult:
        yield from (self.beliefs, self.values, self.social, self.curve)

    def manual(self) -> list[str]:
        return [
            t(
                "Talk as a player would, and react with F1 (frown) to F5 (smile). Cues and tools "
                "act on the highlighted line; PgUp, PgDn or a click moves the highlight."
            ),
            t(
                "The table holds each act's value at that line, ± its uncertainty: the part from "
                "demonstrations (demo) plus the part from you (taught). ψ is your last cue on the "
                "latest turn, and the social reward is what that turn earns from it."
            ),
        ]

    def own_commands(self) -> list[Command]:
        verdicts = [
            Command("success", "", partial(self._judge, True), t("it went well")),
            Command("failure", "", partial(self._judge, False), t("it went badly")),
        ]
        return [
            Command("tools", "f8", self._list_tools, t("list every tool"), t("tools")),
            *(command for tool in self._tools for command in tool.commands()),
            *(verdicts if self.world.options.blank else []),
        ]

    def can_point_at(self, line: Line) -> bool:
        return True

    def take_up(self, talk: Conversation) -> None:
        self.coach.talk = talk
        super().take_up(talk)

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

    async def say(self, text: str) -> None:
        head, line = self.world.journal.head, self.target
        line = self.talk.newest if line.by_player else line
        await self.ready_for_text()
        effect, said = await self.host.work(say_or_praise, self.talk, text, line)
        if said:
            self.show_turn()
        if effect:
            self.show_effect(effect, head + 1)

    async def restart(self) -> None:
        await self.act(self.coach.next_dialogue)

    async def move_on(self) -> None:
        if not self.coach.awaits_verdict:
            await self.restart()
            return
        choices = [
            Choice(t("Yes, it went well"), partial(self._judge, True)),
            Choice(t("No, it went badly"), partial(self._judge, False)),
        ]
        card, expected = bullets(self.coach.card), int(not self.coach.card_met)
        question = t("Was the task card met?")
        await self.host.overlay(Dialog(question, card, choices=choices, highlighted=expected))

    @property
    def decision(self) -> Line:
        """The choice that the highlight stands for: its own, or the first that followed it."""
        line = self.target
        if line.by_player:
            line = self.script.line_at(line.position + 1) or self.talk.newest
        return next(iter(line.turn.decisions), line) if line.given else line

    def show_surroundings(self) -> None:
        talk, decision = self.talk, self.decision
        self.beliefs.show(beliefs(talk.stage.panel(talk.state)))
        self.values.show(explain.act_values(talk, decision), decision.act)
        psi, reward = explain.social_reward(talk)
        figures = {"psi": f"{psi:+z.1f}", "reward": f"{reward:+z.1f}"}
        self.social.show(label(t("ψ {psi}, social reward {reward}", **figures)))
        self.curve.show(*self.coach.curve())
        self.guide.show(self._guidance())
        self._show_heading()

    def _show_heading(self) -> None:
        character, options = self.talk.stage.character, self.world.options
        details = [
            self.talk.stage.setting.title,
            t("from blank") * options.blank,
            t("the paper's learner") * (options.learner == "paper"),
            t("frozen") * options.frozen,
        ]
        name = label(f" {t('Teaching {name}', name=character.name)}", f"bold {character.colour}")
        rest = label("".join(f" · {detail}" for detail in details if detail), MUTED)
        self.top.show(small_face(character, self.mood) + name + rest)

    def _guidance(self) -> Text | None:
        if self.stand_in.running:
            return prose(self.stand_in.progress, ACCENT)
        if self.coach.awaits_verdict:
            return prose(t("The dialogue is over. Press Enter to give your verdict."), ACCENT)
        if self.talk.done:
            return prose(t("The dialogue is over. Press Enter for another."), ACCENT)
        if not self.world.options.blank:
            return None
        tasks = ", ".join(map(self.talk.stage.describe_player_act, self.coach.visitor.card))
        card = t("The player {does}", does=tasks)
        return label(t("Task card:"), f"bold {ACCENT}") + prose(f" {card}.")

    async def _judge(self, success: bool) -> None:
        await self.act(self.coach.next_dialogue, success)
        verdict = t("success") if success else t("failure")
        self.tell(t("Dialogue {n}: {verdict}", n=self.coach.dialogues, verdict=verdict))

    async def _list_tools(self) -> None:
        shared = [c for c in self.commands() if c.name in ("retry", "restart", "undo")]
        choices = [
            Choice(label(f"{c.key:<4}", "bold") + label(c.summary), c.start)
            for c in (*self.own_commands()[1:], *shared)
            if c.keys or not c.arguments
        ]
        await self.host.overlay(Dialog(t("Tools"), choices=choices))
