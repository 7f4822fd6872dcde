"""What a cue has done, and what is kept of a frown so that its reason can be changed."""

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.engine.lines import Line
from chatbot.engine.log import Snapshot
from chatbot.store.events import JournalEntry
from chatbot.store.log_entries import Reason
from dialogues.domain.acts import Heard


class CueOutcome(NamedTuple):
    line: Line
    value: int
    """From -2 to 2."""
    message: str = ""
    before: float = 1.0
    after: float = 1.0
    """The urge to repeat the act there: its softmax share among what could be done instead."""
    changed: bool = False
    """The character would now say something else there."""
    why: Reason | None = None
    guessed: bool = False
    """The player gave no reason for the frown, so `why` is the likeliest."""
    unconfirmed: bool = False
    """Trying again would take later exchanges back, so it waits for the same frown once more."""
    lines: Sequence[Line] = ()
    """The character's next try."""
    among: Sequence[Line] = ()
    """The lines that it could have been about: one that was pointed at, or a whole turn."""
    lesson: JournalEntry | None = None
    complaint: Heard | None = None
    """The typed line that it was read from, which is no part of the log."""


class Frown(NamedTuple):
    outcome: CueOutcome
    before: Snapshot | None
    """The log before the frown, if the frown changed the lines or the state."""
    newest: int
    """The id of the newest line after it."""
