"""A session, line by line: it reads commands, and prints their events."""

from collections.abc import Iterable, Sequence

from chatbot.engine import events
from chatbot.engine.cue_effects import REASONS, Effect
from chatbot.engine.cues import SMILEYS
from chatbot.engine.marked_words import words_to_ask
from chatbot.engine.phrases import (
    empty_checklist,
    guard_mark,
    other_reasons,
    shown_text,
    understood,
)
from chatbot.engine.scene import ChecklistItem
from chatbot.engine.session import Session
from dialogues.errors import InputError
from dialogues.files.text import printable

REASON_KEYS = "abcd"


def show(*paragraphs: str) -> None:
    for paragraph in filter(None, paragraphs):
        print(printable(paragraph), flush=True)


class Console:
    def __init__(self, session: Session) -> None:
        self.session, self.running = session, True
        self._replies: dict[str, str] = {}
        """The command that each letter stands for, if it is the whole of the next line."""
        self._said: set[str] = set()
        """The reminders that followed the last turn, which are not said again until they change."""

    def welcome(self) -> None:
        t = self.session.t
        show(t("Type what you want to say. :( frowns, :) smiles, and /help lists the commands."))
        show(self.session.talk.listener_notice)

    def run(self, source: Iterable[str]) -> None:
        try:
            for raw in source:
                self._attempt(raw.removeprefix("\ufeff").strip())
                if not self.running:
                    break
        finally:
            self.session.close()

    def take(self, text: str) -> None:
        replies, self._replies = self._replies, {}
        self.draw_all(self.session.enter(replies.get(text.lower(), text)))

    def show_scene(self) -> None:
        talk, t = self.session.talk, self.session.t
        setting, character = talk.scene.setting, talk.scene.character
        show(f"== {' · '.join(filter(None, (setting.title, setting.place)))} ==", talk.intro)
        show(t("You are {player}, talking to {name}.", player=setting.player, name=character.name))
        self._show_items(talk.checklist())
        self._said = set()
        self.draw(events.Moved(talk.lines, echo=True))

    def is_command(self, text: str) -> bool:
        """Whether a line is a command, a cue or a reason, and so not words to the character."""
        return text.startswith("/") or text in SMILEYS or text.lower() in self._replies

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
                self._show_beliefs()
                self._offer_reasons(effect)
            case events.Notice(text) | events.LessonsChanged(text):
                show(text)
            case events.CareNotice(text):
                show(*(f"** {row}" for row in text.splitlines()))
            case events.Listing(_, rows):
                show(*rows)
            case events.NotebookOpened(entries):
                show(t("Notebook"))
                for title, speaker, text in entries:
                    show(f"- {' · '.join(filter(None, (title, speaker)))}: {text}")
            case events.Choose(title, options, details):
                show(title, *details)
                for one in options:
                    show(f"- {one.label} ({one.command})", *(f"    {row}" for row in one.preview))
            case events.Suggested(lines):
                show(t("You could say:"), *(f"- {line}" for line in lines))
            case events.Checklist(items):
                self._show_items(items)
                show(empty_checklist(t) * (not items))
            case events.HelpAsked():
                self._show_help()
            case events.Quit():
                self.running = False

    def _offer_reasons(self, effect: Effect) -> None:
        """By letters, because a number may well be the player's next line."""
        reasons = other_reasons(self.session.talk, effect)
        keys = {key: why for key, why in zip(REASON_KEYS, REASONS, strict=True) if why in reasons}
        self._replies = {key: f"/because {why}" for key, why in keys.items()}
        if listed := "; ".join(f"{key} = {reasons[why]}" for key, why in keys.items()):
            show(self.session.t("For another reason, type its letter: {reasons}.", reasons=listed))

    def _show_items(self, items: Sequence[ChecklistItem]) -> None:
        t = self.session.t
        for item in items:
            status = t("done") if item.done else t("optional") if item.optional else t("to do")
            show(f"- {item.label} ({status if item.p is None else format(item.p, '.0%')})")

    def _show_beliefs(self) -> None:
        self._show_items([item for item in self.session.talk.checklist() if item.p is not None])

    def _show_lines(self, moved: events.Moved) -> None:
        talk = self.session.talk
        for line in moved.lines:
            if line.heard:
                show(f"{line.speaker}: {line.text}" * moved.echo, f"({understood(talk, line)})")
            else:
                show(f"{line.speaker} [{line.position + 1}]: {shown_text(talk, line)}")
                show(f"({guard_mark(talk.t)})" * line.guarded)
        if not moved.echo:
            self._show_beliefs()
        if talk.done:
            self.show_end()
        else:
            self._show_openings()

    def _show_openings(self) -> None:
        """What the app shows as marks and buttons."""
        talk, t = self.session.talk, self.session.t
        if words := ", ".join(words_to_ask(talk)):
            show(t("(You can ask about: {words}.)", words=words))
        actions = "; ".join(f"{label} (/do {act})" for act, label in talk.actions().items())
        reminders = [f"{t('You could do:')} {actions}" * bool(actions)]
        reminders.append(talk.scene.prompts.advice(talk.state))
        show(*(one for one in reminders if one not in self._said))
        self._said = set(reminders)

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
