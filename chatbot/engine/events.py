"""What a command tells a front end to draw. Their text is already in the player's language."""

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.engine.cue_effects import Effect
from chatbot.engine.lines import Line
from chatbot.engine.notebook import NotebookEntry
from chatbot.engine.scene import ChecklistItem
from chatbot.engine.story import Ending, Recap

Event = tuple[object, ...]
"""One of the classes here or in `chatbot.teaching.events`."""


class Moved(NamedTuple):
    """The conversation went on, or went back and took another way."""

    lines: Sequence[Line]
    echo: bool = False
    """The player did not type the words of their line."""


class Cued(NamedTuple):
    effect: Effect
    lesson: int | None
    """The cue's id in the journal, if it was stored."""


class Notice(NamedTuple):
    text: str
    good: bool = False


class CareNotice(NamedTuple):
    """The game steps out of character. The line that was typed is not to be shown or kept."""

    text: str
    urgent: bool


class LessonsChanged(NamedTuple):
    """A lesson was taken back or put back."""

    text: str


class Listing(NamedTuple):
    title: str
    rows: Sequence[str]
    quote: str = ""
    """The line that it is about."""


class Option(NamedTuple):
    label: str
    command: str
    """What choosing it types, slash included."""
    then: str = ""
    """A command that brings the menu back."""
    preview: Sequence[str] = ()
    """What choosing it would do, to show while it is highlighted."""


class Choose(NamedTuple):
    """A question with a list of answers. Nothing waits for it: each answer is a command."""

    title: str
    options: Sequence[Option]
    details: Sequence[str] = ()
    quote: str = ""
    likeliest: int | None = 0
    """None where no answer should be given by a stray Enter."""


class Suggested(NamedTuple):
    lines: Sequence[str]


class Checklist(NamedTuple):
    items: Sequence[ChecklistItem]


class NotebookOpened(NamedTuple):
    entries: Sequence[NotebookEntry]


class Reopened(NamedTuple):
    """The session's conversation was replaced by itself in another language, or as edited."""


class SceneLeft(NamedTuple):
    recap: Recap
    goes_on: bool = False
    """The session's conversation is now the story's next scene."""
    ending: Ending | None = None
    """With neither, the scene was played outside the story, and the session is over."""


class HelpAsked(NamedTuple):
    """List `Session.listed`."""


class Quit(NamedTuple):
    pass
