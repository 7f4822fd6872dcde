"""One conversation, line by line: what playing and teaching have in common."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues import parse_cue
from chatbot.engine.lines import Line
from chatbot.engine.phrases import understood, unknown_command
from chatbot.engine.watch import Watcher
from chatbot.teaching.lessons import describe_lesson
from dialogues.errors import InputError
from dialogues.files.text import printable
from dialogues.wording.interface import later, t


class Command(NamedTuple):
    run: Callable[[str], None]
    arguments: str
    summary: str


def show(*paragraphs: str) -> None:
    for paragraph in filter(None, paragraphs):
        print(printable(paragraph), flush=True)


class Console:
    def __init__(self, talk: Conversation) -> None:
        self.running = True
        self.talk, self._watcher = talk, Watcher(talk)
        self.commands = {
            "cue": Command(self._cue, "-2..2 [N]", later("frown or smile at a line")),
            "retry": Command(
                self._retry, "[N]", later("go back and let the character choose again")
            ),
            "undo": Command(self._undo, "", later("take back the last lesson")),
            "restart": Command(self._restart, "", later("start the scene again")),
            "hint": Command(self._suggest, "", later("suggest things to say")),
            "goals": Command(self._goals, "", later("show the checklist")),
            "help": Command(self._help, "", later("list these commands")),
            "quit": Command(self._quit, "", later("leave; everything is saved")),
        }
        self._target: Line | None = None

    def run(self, source: Iterable[str]) -> None:
        try:
            for raw in source:
                self._attempt(raw.removeprefix("\ufeff").strip())
                if not self.running:
                    break
        finally:
            self.talk.conclude()

    def enter(self, talk: Conversation) -> None:
        self.talk, self._watcher = talk, Watcher(talk)
        setting, character = talk.stage.setting, talk.stage.character
        show(f"== {' · '.join(filter(None, (setting.title, setting.place)))} ==", setting.intro)
        names = {"player": setting.player, "name": character.name}
        show(t("You are {player}, talking to {name}.", **names))
        self._goals("")
        self.report(list(talk.lines), echo=True)

    def say(self, text: str) -> None:
        self.report(self.talk.say(text))

    def ended(self) -> None:
        """Say what can be done now that the scene is over."""

    def report(self, lines: Sequence[Line], echo: bool = False) -> None:
        self._target = None
        for line in lines:
            if line.heard:
                show(f"{line.speaker}: {line.text}" * echo, f"({understood(self.talk, line)})")
            else:
                show(f"{line.speaker} [{line.position + 1}]: {line.text}")
        if not echo and any(item.p is not None for item in self.talk.stage.panel(self.talk.state)):
            self._goals("")
        if self.talk.done:
            self.ended()
        elif self.talk.lost:
            self._suggest("")

    def line(self, number: str) -> Line:
        """The line with a number, or with none the last one cued, or else the newest."""
        if not number:
            return self._target or self.talk.newest
        for line in self.talk.lines:
            if str(line.position + 1) == number:
                return line
        raise InputError(t("No line has the number {number}.", number=number[:20]))

    def _attempt(self, text: str) -> None:
        """A slip is explained, and play goes on. Trouble with a file ends it."""
        try:
            self._take(text)
        except InputError as error:
            if error.path:
                raise
            show(str(error))

    def _take(self, text: str) -> None:
        talk = self._watcher.refreshed(self.talk)
        if talk is not self.talk and self._target:
            at = self._target.position
            self._target = next((line for line in talk.lines if line.position == at), None)
        self.talk = talk
        if not text.startswith("/"):
            self.say(text)
            return
        name, _, argument = text[1:].partition(" ")
        if name.lower() not in self.commands:
            raise unknown_command(name)
        self.commands[name.lower()].run(argument.strip())

    def _cue(self, argument: str) -> None:
        value, _, number = argument.partition(" ")
        effect = self.talk.cue(parse_cue(value), self.line(number.strip()))
        self._target = effect.line
        show(effect.message, t("Type /retry to see it choose again.") * effect.changed)

    def _retry(self, number: str) -> None:
        self.report(self.talk.retry(self.line(number)))

    def _undo(self, _: str) -> None:
        world = self.talk.world
        show(t("Undone: {lesson}.", lesson=describe_lesson(world, world.undo())))

    def _restart(self, _: str) -> None:
        self.report(self.talk.restart())

    def _suggest(self, _: str) -> None:
        show(t("You could say:"), *(f"- {s}" for s in self.talk.stage.suggestions(self.talk.state)))

    def _goals(self, _: str) -> None:
        for item in self.talk.stage.panel(self.talk.state):
            status = t("done") if item.done else t("optional") if item.optional else t("to do")
            show(f"- {item.label} ({status if item.p is None else format(item.p, '.0%')})")

    def _help(self, _: str) -> None:
        for name, command in self.commands.items():
            show(f"{f'/{name} {command.arguments}'.rstrip()}: {t(command.summary)}")
        show(t("N is the number in brackets beside a line. Without it, the newest line is meant."))

    def _quit(self, _: str) -> None:
        self.running = False
