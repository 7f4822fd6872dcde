"""A list to choose from."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.content import Content
from textual.widgets import OptionList

from chatbot.frontends.tui.look import prose
from chatbot.frontends.tui.widgets.host import Job, in_turn
from chatbot.frontends.tui.widgets.search import Search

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
    run: Job
    keywords: str = ""
    """What a search finds it by, besides its text."""
    preview: Sequence[str] = ()
    """What choosing it would do."""


class Menu(OptionList, can_focus=False):
    def __init__(self) -> None:
        super().__init__(compact=True)
        self.choices: Sequence[Choice] = ()

    def show(self, choices: Sequence[Choice], highlighted: int | None = 0) -> None:
        self.choices = choices
        texts = (prose(text) if isinstance(text, str) else text for text, *_ in choices)
        self.set_options(Content.from_rich_text(text) for text in texts)
        self.highlighted = highlighted if choices else None
        self.display = bool(choices)

    @property
    def current(self) -> Choice | None:
        return None if self.highlighted is None else self.choices[self.highlighted]

    def narrow(self, choices: Sequence[Choice], search: Search) -> None:
        """Show those that are found, with the best match highlighted."""
        found = [one for one in choices if search.finds(f"{one.text} {one.keywords}")]
        starts = (at for at, one in enumerate(found) if search.starts(str(one.text)))
        self.show(found, next(starts, 0))

    async def move(self, event: events.Key | events.Paste) -> bool:
        if not (isinstance(event, events.Key) and event.key in _MOVES and self.choices):
            return False
        kept = self.highlighted
        await self.run_action(_MOVES[event.key])
        self.highlighted = kept if self.highlighted is None else self.highlighted
        return True

    async def choose(self) -> None:
        if self.current:
            await self.current.run()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_index < len(self.choices):
            in_turn(self, self.choices[event.option_index].run)
