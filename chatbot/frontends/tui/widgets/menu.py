"""A list to choose from."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.content import Content
from textual.widgets import OptionList

from chatbot.frontends.tui.look import prose
from chatbot.frontends.tui.widgets.clicks import in_turn

_MOVES = {
    "up": "cursor_up",
    "shift+tab": "cursor_up",
    "down": "cursor_down",
    "tab": "cursor_down",
    "pageup": "page_up",
    "pagedown": "page_down",
    "home": "first",
    "end": "last",
}


class Choice(NamedTuple):
    text: str | Text
    run: Callable[[], Awaitable[object]]


class Menu(OptionList, can_focus=False):
    def __init__(self) -> None:
        super().__init__(compact=True)
        self.choices: Sequence[Choice] = ()

    def show(self, choices: Sequence[Choice], highlighted: int = 0) -> None:
        self.choices = choices
        texts = (prose(text) if isinstance(text, str) else text for text, _ in choices)
        self.set_options(Content.from_rich_text(text) for text in texts)
        self.highlighted = highlighted if choices else None
        self.display = bool(choices)

    async def move(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Key) and event.key in _MOVES and self.choices:
            kept = self.highlighted
            await self.run_action(_MOVES[event.key])
            self.highlighted = kept if self.highlighted is None else self.highlighted

    async def choose(self) -> None:
        if self.highlighted is not None:
            await self.choices[self.highlighted].run()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_index < len(self.choices):
            in_turn(self, self.choices[event.option_index].run)
