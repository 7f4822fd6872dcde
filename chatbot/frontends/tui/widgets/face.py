"""A character's face."""

from rich.text import Text
from textual.widget import Widget

from chatbot.engine.views import Mood, Portrait
from chatbot.frontends.tui.look import CUE_COLOURS, INK, MUTED, fitted, label, prose
from dialogues.game.schema import Character

WIDTH = 7
_FEATURES: dict[Mood, tuple[str, str, str]] = {
    "calm": ("o o", "╶─╯", "o_o"),
    "puzzled": ("o O", " ? ", "o_O"),
    -2: ("╥ ╥", "╭─╮", "T_T"),
    -1: ("ó ò", "╶─╮", "ó_ò"),
    0: ("- -", "╶─╴", "-_-"),
    1: ("o o", "╰─╯", "ouo"),
    2: ("^ ^", "╰▽╯", "^▽^"),
}


def _ink(mood: Mood) -> str:
    return f"bold {CUE_COLOURS[mood] if isinstance(mood, int) else INK}"


def face_rows(character: Character | Portrait, mood: Mood = "calm") -> list[Text]:
    eyes, mouth, _ = _FEATURES[mood]
    colour = character.colour
    return [
        label(character.hair.center(WIDTH), f"bold {colour}", WIDTH),
        *(
            Text.assemble(("│ ", colour), (row, _ink(mood)), (" │", colour))
            for row in (eyes, mouth)
        ),
        label("╰─────╯", colour),
    ]


def small_face(character: Character | Portrait, mood: Mood = "calm") -> Text:
    colour = character.colour
    return Text.assemble(("(", colour), (_FEATURES[mood][2], _ink(mood)), (")", colour))


class Face(Widget):
    """The face, with the name and role beside it."""

    def __init__(self) -> None:
        super().__init__()
        self.character: Character | Portrait | None = None
        self.mood: Mood = "calm"

    def show(self, character: Character | Portrait, mood: Mood = "calm") -> None:
        if character != self.character or mood != self.mood:
            self.character, self.mood = character, mood
            self.refresh()

    def render(self) -> Text:
        if not (character := self.character):
            return Text()
        room = max(self.size.width - WIDTH - 2, 1)
        role = prose(character.role, MUTED).wrap(self.app.console, room)
        beside = [Text(), label(character.name, f"bold {character.colour}"), *role, Text()]
        rows = zip(face_rows(character, self.mood), beside, strict=False)
        return Text("\n").join(Text.assemble(row, "  ", fitted(words, room)) for row, words in rows)
