"""A scene being played."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult

from chatbot.engine import events
from chatbot.engine.views import ChecklistItem, Project, SceneView, ShownLine
from chatbot.frontends.tui.checklist import checklist
from chatbot.frontends.tui.look import ACCENT, GOOD, MUTED, NARROW, label, picture, prose, stacked
from chatbot.frontends.tui.page import Shortcut
from chatbot.frontends.tui.session_page import manual
from chatbot.frontends.tui.talk import TalkPage
from chatbot.frontends.tui.widgets.face import Face, small_face
from chatbot.frontends.tui.widgets.note import Note


class ScenePage(TalkPage):
    KEYS: ClassVar = {**TalkPage.KEYS, "next": "f8", "do": "ctrl+d", "notebook": "ctrl+n"}

    def __init__(self, view: SceneView, lines: Sequence[ShownLine]) -> None:
        super().__init__(view, lines)
        self.face, self.goals, self.project = Face(), Note(id="goals"), Note(id="project")
        self._before_cue: Sequence[ChecklistItem] = ()

    def side(self) -> ComposeResult:
        yield from (self.face, self.goals, self.project)

    def manual(self) -> list[str]:
        return manual(self.t)

    def hints(self) -> dict[str, str]:
        return super().hints() | {
            "hint": "" if self.view.status.done else self.t("ideas"),
            "next": self.t("skip") if self.view.skippable else "",
            "notebook": self.t("notebook"),
            "up": self.t("pick line"),
        }

    def own_commands(self) -> list[Shortcut]:
        return [Shortcut("map", "", self.sender("/map"), self.t("open the map"))]

    def standing(self) -> list[Text]:
        return [*super().standing(), self.project.text]

    async def update(self, view: SceneView, happened: Sequence[events.Event]) -> None:
        cued = any(isinstance(event, events.Cued) for event in happened)
        self._before_cue = self.view.checklist if cued else ()
        await super().update(view, happened)

    def show_surroundings(self) -> None:
        view = self.view
        self.face.show(view.face, view.mood)
        self.goals.show(checklist(view, self.t, self._before_cue))
        self.project.show(view.project and _project(view.project))
        if view.status.success:
            self.guide.show(prose(f"✓ {view.guidance}", f"bold {GOOD}"))
        else:
            self.guide.show(prose(view.guidance or ("" if self.ideas.picks else view.tip), ACCENT))
        self._show_heading()

    def on_resize(self) -> None:
        self._show_heading()

    def _show_heading(self) -> None:
        view = self.view
        parts = [label(view.title, f"bold {ACCENT}"), label(view.place)]
        if view.player != self.t("You"):
            parts.append(label(self.t("You are {player}", player=view.player)))
        heading = label(" · ", MUTED).join(part for part in parts if part)
        if self.size.width < NARROW:
            heading = Text.assemble(small_face(view.face, view.mood), " ", heading)
        self.top.show(heading)


def _project(view: Project) -> Text:
    heading = label(view.name, f"bold {ACCENT}")
    if heading and view.progress:
        heading += label(f"  {view.progress}", MUTED)
    parts = (label(f"+ {part}", MUTED) for part in reversed(view.parts))
    return stacked(heading, picture(view.picture, view.tint), *parts)
