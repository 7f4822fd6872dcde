"""The line being typed, with its history."""

from collections import deque

from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.reactive import Reactive
from textual.widgets import Input

from dialogues.files.text import printable

HISTORY = 500
_EDITING = {
    binding.key: binding.action
    for binding in Binding.make_bindings(Input.BINDINGS)
    if binding.action != "submit"
}


class InputLine(Input):
    """Its page hands it keys one by one, so a burst of lines cannot run together."""

    virtual_size = Reactive(Size(0, 0))
    """Textual's own would lay the whole page out again at each letter."""

    def __init__(self, history: deque[str] | None = None) -> None:
        super().__init__(select_on_focus=False, compact=True)
        self.cursor_blink = False
        self._history = deque[str]() if history is None else history
        self._back, self._draft = 0, ""

    async def edit(self, event: events.Key | events.Paste) -> bool:
        """Apply a key or a paste, and say whether it was one for the prompt."""
        if isinstance(event, events.Paste):
            self.replace(
                printable(" ".join(event.text.expandtabs(1).splitlines())), *self.selection
            )
        elif event.is_printable and event.character:
            self.replace(printable(event.character), *self.selection)
        elif event.key in ("up", "down"):
            self._recall(1 if event.key == "up" else -1)
        elif event.key in _EDITING:
            await self.run_action(_EDITING[event.key])
        else:
            return False
        return True

    def take(self) -> str:
        """Empty the prompt into its history."""
        text = self.value.strip()
        if text and (not self._history or self._history[-1] != text):
            self._history.append(text)
        if len(self._history) > HISTORY:
            self._history.popleft()
        self._back = 0
        self.put("")
        return text

    def forget_last(self) -> None:
        """So that ↑ does not show it to whoever sits here next."""
        if self._history:
            self._history.pop()

    def put(self, text: str) -> None:
        self.value = printable(text)
        self.cursor_position = len(self.value)

    def _recall(self, step: int) -> None:
        if not self._back:
            self._draft = self.value
        self._back = min(max(self._back + step, 0), len(self._history))
        self.put(self._history[-self._back] if self._back else self._draft)
