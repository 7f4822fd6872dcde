"""How a page or a widget finds the language that its app is in at this moment."""

from typing import Any

from dialogues.wording.interface import Translator


class Translated:
    app: Any

    @property
    def t(self) -> Translator:
        return self.app.t
