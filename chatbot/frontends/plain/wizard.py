"""`wizard --plain`: line by line, for screen readers and pipes."""

from collections.abc import Callable, Iterable

from chatbot.authoring.acted_dialogue import listed_acts
from chatbot.authoring.wizard import Wizard
from chatbot.frontends.plain.printing import show
from dialogues.errors import InputError, unknown
from dialogues.transcripts.notation import format_turn
from dialogues.wording.describe import describe_act


def report_bad_line(error: InputError, number: int, interactive: bool) -> None:
    """In a pipe a bad line ends the run, because the lines after it would be misread."""
    if error.path:
        raise error
    if not interactive:
        raise InputError(f"Line {number} of the input: {error}") from None
    show(str(error))


class PlainWizard:
    def __init__(self, wizard: Wizard, interactive: bool) -> None:
        self._wizard, self._interactive, self._shown = wizard, interactive, 0
        self._commands: dict[str, tuple[Callable[[], None], str]] = {
            "undo": (self._undo, "take back the last line"),
            "save": (wizard.save, "save the dialogue as far as it has gone"),
            "discard": (self._begin_again, "drop this dialogue and start another"),
            "help": (self._help, "list the acts and commands"),
        }

    def run(self, source: Iterable[str]) -> None:
        self._help()
        self._introduce()
        for number, raw in enumerate(source, 1):
            if raw.strip().lower() == "/quit":
                break
            try:
                self._take(raw.strip())
            except InputError as error:
                report_bad_line(error, number, self._interactive)
        if self._wizard.dialogue.shows_a_decision:
            show("The unfinished dialogue was not saved.")

    def _take(self, line: str) -> None:
        wizard, name = self._wizard, line[1:].lower()
        if not line.startswith("/"):
            wizard.enter(line)
        elif name in self._commands:
            self._commands[name][0]()
        else:
            raise InputError(unknown("command", name, [*self._commands, "quit"]))
        self._show_new_turns()
        if wizard.saved:
            show(*wizard.saved.lines(wizard.names[0]))
            self._begin_again()

    def _begin_again(self) -> None:
        self._wizard.begin()
        self._introduce()

    def _introduce(self) -> None:
        self._shown = 0
        show(f"== Dialogue {self._wizard.dialogues + 1} ==", self._wizard.aim)
        self._show_new_turns()

    def _show_new_turns(self) -> None:
        wizard = self._wizard
        turns = wizard.dialogue.turns
        show(*(format_turn(turn, wizard.names) for turn in turns[self._shown :]))
        self._shown = len(turns)
        if wizard.dialogue.players_turn and not wizard.saved:
            show(f"({wizard.names[1]}'s turn)")

    def _undo(self) -> None:
        self._wizard.undo()
        show("Undone. The last line is now:")
        self._shown = len(self._wizard.dialogue.turns) - 1

    def _help(self) -> None:
        wizard = self._wizard
        show(f"You play {wizard.names[0]}. Type an act or its number. An empty line is `wait`.")
        for number, act in enumerate(listed_acts(wizard.scene)):
            show(f"{number:>3} {act}: {describe_act(wizard.scene, act)}")
        if wizard.human:
            show(f"After `wait`, {wizard.names[1]} types. `words {{act}}` skips understanding.")
        show("@turn gives the character the floor, and @set FACT sets a fact, as an engine would.")
        show(*(f"/{name}: {summary}" for name, (_, summary) in self._commands.items()))
        show("/quit: leave. A dialogue is saved as soon as it ends with the act `quit`.")
