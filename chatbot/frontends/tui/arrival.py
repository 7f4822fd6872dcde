"""A scene's place, introduction and character, to read while the engine is being loaded."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from chatbot.frontends.tui.look import ACCENT, MUTED, label, prose
from chatbot.frontends.tui.page import Page
from chatbot.frontends.tui.widgets.face import Face
from chatbot.frontends.tui.widgets.note import Note
from dialogues.game.schema import Character, Setting


class ArrivalPage(Page):
    """It is laid out as the conversation that takes its place. Keys wait for that."""

    def __init__(self, setting: Setting, character: Character, narrated: bool) -> None:
        super().__init__()
        fixed = isinstance(setting.intro, str) and "{" not in setting.intro
        self._intro = prose(str(setting.intro) * (narrated and fixed), f"italic {MUTED}")
        self._face = Face()
        self._face.show(character)
        self.top.show(label(setting.title, f"bold {ACCENT}"))

    def body(self) -> ComposeResult:
        intro = Vertical(Note(self._intro, id="intro"), id="talk")
        yield Horizontal(intro, Vertical(self._face, id="side"), id="middle")
