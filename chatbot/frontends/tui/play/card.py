"""Narration between scenes."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from chatbot.engine.views import CardView, ChangedCharacter, Debrief, Finding, StoryEnd
from chatbot.frontends.tui.dialog import ScrollingText
from chatbot.frontends.tui.look import ACCENT, GOOD, MUTED, label, picture, prose, stacked
from chatbot.frontends.tui.page import Shortcut
from chatbot.frontends.tui.session_page import SessionPage
from chatbot.frontends.tui.widgets.note import Note
from dialogues.wording.interface import Translator

KEYS = {"/next": "ctrl+s f8", "/title": "escape", "/characters": "tab"}
"""Of the options after the first, which Enter takes."""
PART_WIDTH = 21


class CardPage(SessionPage[CardView]):
    def __init__(self, view: CardView) -> None:
        super().__init__(view)
        self._reading = ScrollingText()
        self.set_class(view.end is not None, "-ending")

    @property
    def ahead(self) -> Text:
        """The next scene, or at the end what was found."""
        if end := self.view.end:
            return _findings(end.findings, self.t)
        if not (scene := self.view.ahead):
            return Text()
        details = label("".join(f" · {detail}" for detail in scene.details), MUTED)
        return stacked(
            label(scene.title, f"bold {scene.colour}") + details, prose(scene.intro), gap=1
        )

    def body(self) -> ComposeResult:
        recap, end = self.view.recap, self.view.end
        gained = "+ " + self.t("You now have: {part}", part=recap.part) if recap.part else ""
        narration = stacked(
            label(end.title if end else "", f"bold {ACCENT}"), prose(recap.narration)
        )
        told = stacked(
            narration, label(gained, f"bold {GOOD}"), _debrief(recap.debrief, self.t), gap=1
        )
        with self._reading, Vertical(id="card"):
            if told:
                drawing = Note(picture(recap.picture, recap.tint), id="drawing")
                yield Horizontal(drawing, Note(told, id="told"), id="recap")
            if end and end.ideas_heading:
                yield Note(_ideas(end), id="ideas-grasped")
            yield Note(_changed_ways(end.characters if end else (), self.t), id="changes")
            yield Note(self.ahead, id="ahead")
        go_on = self._shortcuts()[0]
        yield Note(label(f"{go_on.key(self.t)} ▶ {go_on.hint}", f"bold {ACCENT}"), id="go-on")

    def commands(self) -> list[Shortcut]:
        scroll = Shortcut("", "pagedown", self._reading.read_on, hint=self.t("scroll"))
        return [scroll, *self._shortcuts()] if self._reading.max_scroll_y else self._shortcuts()

    def _shortcuts(self) -> list[Shortcut]:
        options = self.view.options
        keys = KEYS | {options[0].command: "enter" if self.view.ahead else "enter escape"}
        return [
            Shortcut("", keys[one.command], self.sender(one.command), hint=one.label)
            for one in options
        ]

    def on_resize(self) -> None:
        self.call_after_refresh(self.show_keys)

    async def opened(self) -> None:
        await super().opened()
        self.top.show(label(self.view.title, f"bold {ACCENT}"))
        if self.view.ahead:
            self.host.warm_up()

    async def edit(self, event: events.Key | events.Paste) -> bool:
        self._reading.move(event)
        return False

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.id == "go-on":
            self.enqueue(self._shortcuts()[0].start)


def _ideas(end: StoryEnd) -> Text:
    """Only their titles, which leave room for the rest of the ending."""
    titles = " · ".join(idea.title for idea in end.ideas)
    return stacked(label(end.ideas_heading, f"bold {ACCENT}"), prose(titles, GOOD))


def _changed_ways(characters: Sequence[ChangedCharacter], t: Translator) -> Text:
    sentences = [prose(" ".join(one.changes)) for one in characters]
    heading = label(t("How you changed the characters"), f"bold {ACCENT}")
    return stacked(heading, *sentences) if sentences else Text()


def _findings(found: Sequence[Finding], t: Translator) -> Text:
    rows = []
    for finding in found:
        if not finding.won:
            rows.append(label(f"○ {finding.title} ({finding.outcome})", MUTED))
            continue
        missed = t("missed: {goals}", goals=", ".join(finding.missed))
        details = missed if finding.missed else ", ".join(finding.found)
        name = label(f"✓ {finding.part or finding.title}", GOOD, PART_WIDTH)
        rows.append(name + label(f" {details}", MUTED))
    told = sum(len(finding.found) for finding in found)
    score = f" {told}/{told + sum(len(finding.missed) for finding in found)}" if told else ""
    return stacked(label(t("What you found:") + score, f"bold {ACCENT}"), *rows)


def _debrief(debrief: Debrief | None, t: Translator) -> Text:
    if not debrief:
        return Text()
    found = (prose(f"✓ {entry}", GOOD) for entry in debrief.found)
    missed = (prose(t("missed: {goals}", goals=entry), MUTED) for entry in debrief.missed)
    return stacked(*found, *missed)
