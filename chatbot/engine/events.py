"""What a session tells a front end after a command. It is plain data, ready to show."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chatbot.engine.views import ActValue, Option, PlayerIdea, ShownLine, ShownReading


class LinesChanged(NamedTuple):
    """The conversation went on, or went back and took another way."""

    start: int
    """The lines from this position on are gone, and `lines` stand in their place."""
    lines: Sequence[ShownLine]
    removed: Sequence[int]
    """The ids of the lines that were taken back. A restart takes none back."""
    events: Sequence[str]
    taken_back: Sequence[str]
    """The author's events that have happened, and those that now have not."""


class PageChanged(NamedTuple):
    """Draw the session's view afresh. On a scene's page, these are all its lines."""

    lines: Sequence[ShownLine]


class Reopened(NamedTuple):
    """The conversation goes on in another language, or in the game as edited."""


class Cued(NamedTuple):
    line: ShownLine
    value: int
    message: str
    before: float
    after: float
    """The character's urge to repeat the act, before the cue and after it."""
    changed: bool
    """A retry of the line would now give another."""
    complaint: Sequence[ShownReading]
    """The readings of the typed line that the cue was taken from, if there was one."""
    why: str = ""
    """For a frown, the reason that was given or assumed."""


class Notice(NamedTuple):
    text: str
    good: bool = False


class News(NamedTuple):
    """Something to say in passing, which the command did not ask for."""

    text: str


class CareNotice(NamedTuple):
    """The game steps out of character. The line that was typed is not to be shown or kept."""

    text: str
    urgent: bool


class LessonsChanged(NamedTuple):
    """A lesson was taken back or put back."""

    text: str
    cues: Mapping[int, int]
    """`ShownLine.cue` of each line that has had a cue, by position."""


class Listing(NamedTuple):
    title: str
    rows: Sequence[str]
    quote: str = ""
    """The line that it is about."""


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


class NotebookEntry(NamedTuple):
    title: str
    speaker: str
    text: str


class NotebookOpened(NamedTuple):
    entries: Sequence[NotebookEntry]
    ideas: Sequence[PlayerIdea] = ()
    """Those that the player has grasped. They come first."""


class ValuesShown(NamedTuple):
    values: Sequence[ActValue]
    chosen: str
    rewards: str


class Change(NamedTuple):
    """A situation in which a character now acts differently, in words."""

    scene: str
    when: str
    before: str
    after: str


class ChangesShown(NamedTuple):
    changes: Sequence[Change]


class SimulationStarted(NamedTuple):
    """The front end sets the pace: it runs `simulate` while the view says so, or else `stop`."""

    dialogues: int


class ChecklistAsked(NamedTuple):
    """Show the view's checklist."""


class HelpAsked(NamedTuple):
    """Show how to play, and the view's commands."""


class Quit(NamedTuple):
    """The player has asked to leave."""


Event = (
    LinesChanged
    | PageChanged
    | Reopened
    | Cued
    | Notice
    | News
    | CareNotice
    | LessonsChanged
    | Listing
    | Choose
    | Suggested
    | NotebookOpened
    | ValuesShown
    | ChangesShown
    | SimulationStarted
    | ChecklistAsked
    | HelpAsked
    | Quit
)
