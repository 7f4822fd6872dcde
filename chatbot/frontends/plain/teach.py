"""`teach --plain`: the workbench, line by line."""

from chatbot.engine.events import Event
from chatbot.engine.story import Story
from chatbot.frontends.plain.console import Console, show
from chatbot.teaching.commands import TeachingSession
from chatbot.teaching.events import CardDealt, ChangesShown, SimulationAsked, ValuesShown


class TeachConsole(Console):
    session: TeachingSession

    def __init__(self, story: Story, scene: str) -> None:
        super().__init__(TeachingSession(story, scene))
        self.welcome()
        self.draw_all(self.session.card())
        self.show_scene()

    def show_end(self) -> None:
        t = self.session.t
        if self.session.coach.awaits_verdict:
            show(t("Was the task card met? Type /success or /failure."))
        else:
            show(t("The dialogue is over. Press Enter for another."))

    def draw(self, event: Event) -> None:
        t = self.session.t
        match event:
            case CardDealt(tasks):
                show(t("Task card:"), *(f"- {task}" for task in tasks))
            case ValuesShown(values, _, social):
                for value in values:
                    parts = {
                        "shown": f"{value.demonstrated:+.1f}",
                        "taught": f"{value.taught:+.1f}",
                    }
                    split = t("demonstrations {shown}, teaching {taught}", **parts)
                    spread = "" if value.deviation is None else f" ± {value.deviation:.1f}"
                    show(f"{value.act}: {value.total:+.1f}{spread} ({split})")
                show(social)
            case ChangesShown(changes):
                rows = [
                    t("Scene {scene}, {when}: {before} → {after}", **c._asdict()) for c in changes
                ]
                show(*(rows or [t("Teaching has changed no decision yet.")]))
            case SimulationAsked(dialogues):
                self._simulate(dialogues)
            case _:
                super().draw(event)

    def _simulate(self, dialogues: int) -> None:
        coach, t = self.session.coach, self.session.t
        for _ in range(dialogues):
            for _ in coach.simulate(1):
                pass
            verdict = t("success") if coach.outcomes[-1] else t("failure")
            show(t("Dialogue {n}: {verdict}", n=coach.dialogues, verdict=verdict))
        self.take("/restart")
