"""Choosing whom to teach."""

from chatbot.frontends.tui.map import MapPage
from chatbot.frontends.tui.page import Shortcut
from dialogues.game.schema import Character, Setting


class ClassList(MapPage):
    """The map, with a room for each character."""

    def heading(self) -> tuple[str, str]:
        return self.t("Teach"), self.t("choose a character and a scene")

    def room_of(self, setting: Setting, character: Character) -> str:
        return character.name

    def commands(self) -> list[Shortcut]:
        return [
            *super().commands()[:-1],
            Shortcut("", "ctrl+c", self.host.leave, hint=self.t("quit")),
        ]
