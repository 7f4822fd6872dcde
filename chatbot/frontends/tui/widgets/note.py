"""Text that takes no room while it is empty."""

from rich.text import Text
from textual.content import Content
from textual.widgets import Static


class Note(Static):
    def __init__(self, text: Text | None = None, id: str | None = None) -> None:
        super().__init__(id=id, classes="-empty", markup=False)
        self.text = Text()
        self.show(text)

    def show(self, text: Text | None) -> None:
        """Laying a page out again is the dearest part of a reply, so it is done only if needed."""
        text = text or Text()
        if text != self.text:
            reshaped = _shape(text) != _shape(self.text)
            self.text = text
            self.set_class(not text, "-empty")
            self.update(Content.from_rich_text(text), layout=reshaped)


def _shape(text: Text) -> list[int]:
    return [len(row) for row in text.plain.splitlines()]
