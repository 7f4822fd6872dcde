"""A session, line by line: it reads commands, and prints their events."""

import sys
from collections.abc import Iterable, Sequence

from chatbot.engine import events
from chatbot.engine.cues.scale import REASONS, SMILEYS
from chatbot.engine.story_session import GO_ON, StorySession
from chatbot.engine.views import CardView, SceneView, ShownLine
from chatbot.frontends.plain import printing
from chatbot.frontends.plain.printing import show
from dialogues.errors import InputError
from dialogues.files.text import printable

REASON_KEYS = dict(zip(REASONS, "abcd", strict=True))
"""Letters, because a number may well be the player's next line."""


class Console:
    def __init__(self, session: StorySession) -> None:
        self.session, self.running, self._welcomed = session, True, False
        self._typed, self._scene_over = "", False
        self._replies: dict[str, str] = {}
        """The command that each letter stands for, if it is the whole of the next line."""
        self._reminded: set[str] = set()
        """The reminders that followed the last turn, which are not said again until they change."""

    def run(self, source: Iterable[str]) -> None:
        try:
            for raw in source:
                self._attempt(raw.removeprefix("\ufeff").strip())
                if not self.running:
                    break
        finally:
            self.session.close()

    def send(self, command: str) -> None:
        self._draw_all(self.session.choose(command))

    def _attempt(self, text: str) -> None:
        """A slip is explained, and play goes on. Trouble with a file ends it."""
        replies, self._replies = self._replies, {}
        text = replies.get(text.lower(), text)
        words = text and not text.startswith("/") and text not in SMILEYS
        self._typed = " ".join(printable(text).split())
        try:
            if words and self._scene_over:
                # Such words stand for Enter too, so that a piped game needs no empty lines.
                happened = self.session.run(GO_ON, text)
                self._draw_all(happened)
                if not self.running or any(isinstance(one, events.CareNotice) for one in happened):
                    return
            self._draw_all(self.session.enter(text))
        except InputError as error:
            if error.path:
                raise
            show(str(error))

    def _draw_all(self, happened: Sequence[events.Event]) -> None:
        view = self.session.view()
        self._scene_over = isinstance(view, SceneView) and view.status.done and not view.workbench
        for event in happened:
            if isinstance(event, events.News):
                print(printable(event.text), file=sys.stderr)
            elif isinstance(view, SceneView):
                self._draw(event, view)
        if isinstance(view, CardView):
            printing.show_card(view, self.session.t)
            self.send(view.options[0].command)
        elif not isinstance(view, SceneView):
            self.running = False  # Plain mode has no title or map to go back to.

    def _draw(self, event: events.Event, view: SceneView) -> None:
        t = self.session.t
        match event:
            case events.PageChanged(lines):
                self._show_scene(lines)
            case events.LinesChanged(start, lines):
                if not start:
                    printing.show_task_card(view, t)
                self._show_lines(lines, view)
            case events.Cued():
                show(
                    event.message, t("Type /retry to see it choose again.") if event.changed else ""
                )
                printing.show_beliefs(view, t)
                self._offer_reasons(view)
            case events.SimulationStarted():
                self._simulate()
            case events.Quit():
                self.running = False
            case _:
                printing.show_event(event, view, t)

    def _show_scene(self, lines: Sequence[ShownLine]) -> None:
        self.session.read_topics()
        view, t = self.session.view(), self.session.t
        assert isinstance(view, SceneView)
        if not self._welcomed:
            self._welcomed = True
            show(
                t("Type what you want to say. :( frowns, :) smiles, and /help lists the commands.")
            )
            show(view.status.listener_notice)
        printing.show_task_card(view, t)
        show(f"== {' · '.join(filter(None, (view.title, view.place)))} ==", view.intro)
        show(
            t("You are {player}, talking to {name}.", player=view.player, name=view.character.name)
        )
        printing.show_items(view.checklist, t)
        self._reminded = set()
        self._show_lines(lines, view, resumed=True)

    def _show_lines(
        self, lines: Sequence[ShownLine], view: SceneView, resumed: bool = False
    ) -> None:
        t, echoed = self.session.t, resumed
        for line in lines:
            if not line.by_player:
                show(f"{line.speaker} [{line.position + 1}]: {line.text or line.action}")
            elif resumed or line.text != self._typed:
                echoed = True
                show(f"{line.speaker}: {line.text}")
            show(line.remark and f"({line.remark})")
        if not echoed:
            printing.show_beliefs(view, t)
        if view.workbench and view.workbench.awaits_verdict:
            show(t("Was the task card met? Type /success or /failure."))
        elif view.status.done:
            show(view.guidance)
        else:
            self._show_openings(view)

    def _show_openings(self, view: SceneView) -> None:
        """What the app shows as marks and buttons."""
        t = self.session.t
        if view.words:
            show(t("(You can ask about: {words}.)", words=", ".join(view.words)))
        actions = "; ".join(f"{label} (/do {act})" for act, label in view.status.actions.items())
        reminders = [actions and f"{t('You could do:')} {actions}", view.advice]
        show(*(one for one in reminders if one not in self._reminded))
        self._reminded = set(reminders)

    def _offer_reasons(self, view: SceneView) -> None:
        keys = {key: why for why, key in REASON_KEYS.items() if why in view.reasons}
        self._replies = {key: f"/because {why}" for key, why in keys.items()}
        listed = "; ".join(f"{key} = {view.reasons[why]}" for key, why in keys.items())
        if keys:
            show(self.session.t("To say why, type a letter: {reasons}.", reasons=listed))

    def _simulate(self) -> None:
        """Only each dialogue's verdict is printed."""
        while verdicts := [
            event.text
            for event in self.session.run("simulate", "dialogue")
            if isinstance(event, events.Notice)
        ]:
            show(*verdicts)
        self.send("/restart")
