"""What has been typed to narrow a list. Case, accents and the order of the words do not matter."""

import unicodedata
from collections.abc import Iterable

from textual import events

from dialogues.understanding.text import unaccented
from dialogues.wording.interface import Translator


class Search:
    def __init__(self, typed: str = "") -> None:
        self.typed = typed

    def take(self, event: events.Key | events.Paste, texts: Iterable[str]) -> bool:
        """Whether this changed the search. A letter that would leave none of `texts` does not."""
        if isinstance(event, events.Paste):
            return False
        if event.key == "backspace":
            typed = self.typed[:-1]
        elif event.is_printable:
            typed = f"{self.typed}{event.character}".lstrip()
        else:
            return False
        if typed == self.typed or not any(map(Search(typed).finds, texts)):
            return False
        self.typed = typed
        return True

    def finds(self, text: str) -> bool:
        return not self.typed or all(word in _plain(text) for word in _plain(self.typed).split())

    def starts(self, text: str) -> bool:
        """Whether it is how one of the words starts, which makes a better match."""
        return f" {_plain(self.typed)}" in f" {_plain(text)}"

    def caption(self, t: Translator) -> str:
        return t("Filter: {typed}", typed=self.typed) if self.typed else t("type to filter")


def _plain(text: str) -> str:
    return unaccented(unicodedata.normalize("NFKD", text).casefold())
