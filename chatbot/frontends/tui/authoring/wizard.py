"""The wizard's screen: the author plays the character through whole dialogues."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from chatbot.authoring.wizard import Wizard
from chatbot.frontends.tui.authoring.acting import ActingApp, ActingPage
from chatbot.frontends.tui.look import ACCENT, GOOD, prose, stacked
from chatbot.frontends.tui.page import Shortcut


class WizardApp(ActingApp):
    def __init__(self, wizard: Wizard) -> None:
        super().__init__()
        self._wizard = wizard

    async def begin(self) -> None:
        await self.show(WizardPage(self._wizard))

    def status(self) -> str:
        return f"demonstrations: {self._wizard.dialogues}"


class WizardPage(ActingPage):
    heading = "Wizard"

    def __init__(self, wizard: Wizard) -> None:
        super().__init__(wizard)
        self.wizard = wizard

    @property
    def choosing(self) -> bool:
        return not (self.wizard.saved or self.wizard.dialogue.players_turn)

    def commands(self) -> list[Shortcut]:
        wizard = self.wizard

        def command(name: str, keys: str, change: Callable[[], None], hint: str) -> Shortcut:
            return Shortcut(name, keys, partial(self.do, change), hint="" if wizard.saved else hint)

        return self.shortcuts(
            "next" if wizard.saved else "choose" if self.choosing else "say",
            command("undo", "f7 ctrl+z", wizard.undo, "undo"),
            command("save", "f2", wizard.save, "save as it is"),
            command("discard", "ctrl+r", wizard.begin, "discard"),
        )

    async def entered(self, line: str) -> None:
        if self.wizard.saved:
            await self.do(self.wizard.begin)
        else:
            await self.do(self.wizard.enter, line)

    def notice_text(self) -> Text | None:
        wizard = self.wizard
        if wizard.saved:
            first, *rest = wizard.saved.lines(wizard.names[0])
            return stacked(prose(first, GOOD), *map(prose, rest))
        return None if wizard.dialogue.shows_a_decision else prose(wizard.aim, ACCENT)

    def next_step(self) -> str:
        character, player = self.wizard.names
        if self.wizard.saved:
            return "Press Enter for another dialogue."
        if self.wizard.dialogue.players_turn:
            return f"{player}'s turn: type a line."
        return f"You are {character}. Pick an act with ↑↓ or its number. `wait` ends your turn."
