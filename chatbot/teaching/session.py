"""A teacher's session: the workbench's view, and a simulated teacher that runs a step at a time."""

from collections.abc import Iterator, Mapping

from chatbot.engine.conversation import Conversation
from chatbot.engine.events import Event, Notice, SimulationStarted, ValuesShown
from chatbot.engine.lines import Line
from chatbot.engine.player import Player
from chatbot.engine.shown_lines import standing_cue
from chatbot.engine.story_session import Command, StorySession
from chatbot.engine.views import SceneView, Workbench
from chatbot.teaching import explain
from chatbot.teaching.coach import Coach


class TeachingSession(StorySession):
    coach: Coach

    def __init__(self, player: Player, commands: Mapping[str, Command]) -> None:
        super().__init__(player, commands)
        self._turns: Iterator[list[Line]] | None = None
        self._wanted = self._judged_before = 0

    def take_up(self, talk: Conversation) -> None:
        self.coach, self._turns = Coach(talk), None
        super().take_up(talk)

    def reopen(self, talk: Conversation) -> None:
        self.coach.talk = talk
        super().reopen(talk)

    def decision(self, number: str = "") -> Line:
        """The choice that a line stands for: its own, or the first that followed it."""
        line = self.line(number)
        if line.by_player:
            line = self.talk.line_at(line.position + 1) or self.talk.newest
        return next(iter(line.turn.decisions), line) if line.is_greeting else line

    def values(self, number: str = "") -> ValuesShown:
        talk, line = self.talk, self.decision(number)
        return ValuesShown(
            explain.act_values(talk, line), line.act, explain.reward_note(talk, line)
        )

    def verdict_notice(self, success: bool) -> Notice:
        verdict = self.t("success") if success else self.t("failure")
        return Notice(self.t("Dialogue {n}: {verdict}", n=self.coach.dialogues, verdict=verdict))

    def start_simulation(self, dialogues: int) -> list[Event]:
        self._turns, self._wanted = self.coach.simulate(dialogues), dialogues
        self.coach.close_dialogue()  # The teacher's own, which must not count as simulated.
        self._judged_before = self.coach.dialogues
        return [SimulationStarted(dialogues)]

    def simulate(self, unit: str) -> list[Event]:
        """One turn, or the rest of a `dialogue`."""
        judged = self.coach.dialogues
        while self._turns:
            turns, self._turns = self._turns, None  # An error stops it.
            self._turns = turns if next(turns, None) is not None else None
            if unit != "dialogue":
                return [] if self._turns else [Notice(self._progress())]
            if self.coach.dialogues > judged:
                return [self.verdict_notice(self.coach.outcomes[-1])]
        return []

    def stop_simulation(self, _: str) -> list[Event]:
        running, self._turns = self._turns, None
        return [Notice(self._progress())] if running else []

    def _progress(self) -> str:
        done = max(self.coach.dialogues - self._judged_before, 0)
        return self.t(
            "Simulated teacher: {done} of {count} dialogues.", done=done, count=self._wanted
        )

    def _after_command(self, own: list[Event]) -> list[Event]:
        events = super()._after_command(own)
        for line in self.talk.last_turn() if self._turns else ():
            if cue := standing_cue(self.talk, line):
                self.selected, self.reaction = line.position, cue
        return events

    def _scene_view(self) -> SceneView:
        coach, options, t = self.coach, self.talk.options, self.t
        modes = {
            t("from blank"): options.blank,
            t("the paper's learner"): options.learner == "paper",
            t("frozen"): options.frozen,
        }
        card = [*map(self.talk.describe.player_act, coach.visitor.card)] if options.blank else []
        workbench = Workbench(
            [mode for mode, holds in modes.items() if holds],
            *self.values(),
            *coach.curve(),
            task_card=card,
            awaits_verdict=coach.awaits_verdict,
            simulating=self._turns is not None,
        )
        return super()._scene_view()._replace(workbench=workbench)

    def _guidance(self) -> str:
        if self._turns:
            return f"{self._progress()} {self.t('Any key stops it.')}"
        if self.coach.awaits_verdict:
            return self.t("The dialogue is over. Press Enter to give your verdict.")
        return self.t("The dialogue is over. Press Enter for another.") if self.talk.done else ""
