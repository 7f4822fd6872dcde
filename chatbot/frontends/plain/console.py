"""A session, line by line: it reads commands, and prints their events."""

from collections.abc import Iterable

from chatbot.engine import events
from chatbot.engine.phrases import guard_mark, shown_text, understood
from chatbot.engine.session import Session
from dialogues.errors import InputError
from dialogues.files.text import printable


def show(*paragraphs: str) -> None:
    for paragraph in filter(None, paragraphs):
        print(printable(paragraph), flush=True)


class Console:
    def __init__(self, session: Session) -> None:
        self.session, self.running = session, True

    def welcome(self) -> None:
        t = self.session.t
        show(
            t("Type what you want to say. /cue -2 frowns at a line, and /help lists the commands.")
        )

    def run(self, source: Iterable[str]) -> None:
        try:
            for raw in source:
                self._attempt(raw.removeprefix("\ufeff").strip())
                if not self.running:
                    break
        finally:
            self.session.close()

    def take(self, text: str) -> None:
        self.draw_all(self.session.enter(text))

    def show_scene(self) -> None:
        talk, t = self.session.talk, self.session.t
        setting, character = talk.scene.setting, talk.scene.character
        show(f"== {' · '.join(filter(None, (setting.title, setting.place)))} ==", talk.intro)
        show(t("You are {player}, talking to {name}.", player=setting.player, name=character.name))
        self.draw(events.Checklist(talk.checklist()))
        self.draw(events.Moved(talk.lines, echo=True))

    def show_end(self) -> None:
        """Say what can be done now that the scene is over."""

    def draw_all(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            self.draw(event)

    def draw(self, event: events.Event) -> None:
        t = self.session.t
        match event:
            case events.Moved():
                self._show_lines(event)
            case events.Cued(effect):
                show(effect.message, t("Type /retry to see it choose again.") * effect.changed)
            case events.Notice(text) | events.LessonsChanged(text):
                show(text)
            case events.Listing(_, rows):
                show(*rows)
            case events.Choose(title, options, details):
                show(title, *details, *(f"- {one.label} ({one.command})" for one in options))
            case events.Suggested(lines):
                show(t("You could say:"), *(f"- {line}" for line in lines))
            case events.Checklist(items):
                for item in items:
                    status = (
                        t("done") if item.done else t("optional") if item.optional else t("to do")
                    )
                    show(f"- {item.label} ({status if item.p is None else format(item.p, '.0%')})")
            case events.HelpAsked():
                self._show_help()
            case events.Quit():
                self.running = False

    def _show_lines(self, moved: events.Moved) -> None:
        talk = self.session.talk
        for line in moved.lines:
            if line.heard:
                show(f"{line.speaker}: {line.text}" * moved.echo, f"({understood(talk, line)})")
            else:
                show(f"{line.speaker} [{line.position + 1}]: {shown_text(talk, line)}")
                show(f"({guard_mark(talk.t)})" * line.guarded)
        if not moved.echo and any(item.p is not None for item in talk.checklist()):
            self.draw(events.Checklist(talk.checklist()))
        if talk.done:
            self.show_end()

    def _show_help(self) -> None:
        t = self.session.t
        for name, command in self.session.listed.items():
            show(f"{f'/{name} {command.arguments}'.rstrip()}: {t(command.summary)}")
        show(t("N is the number in brackets beside a line. Without it, the newest line is meant."))

    def _attempt(self, text: str) -> None:
        """A slip is explained, and play goes on. Trouble with a file ends it."""
        try:
            self.session.refresh()
            self.take(text)
        except InputError as error:
            if error.path:
                raise
            show(str(error))
