"""What a teacher's commands tell a front end to draw, besides `chatbot.engine.events`."""

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.engine.changes import Change
from chatbot.teaching.explain import ActValue


class ValuesShown(NamedTuple):
    values: Sequence[ActValue]
    chosen: str
    social: str


class ChangesShown(NamedTuple):
    changes: Sequence[Change]


class CardDealt(NamedTuple):
    """From blank, what the teacher should try to do in the dialogue that follows."""

    tasks: Sequence[str]


class SimulationAsked(NamedTuple):
    """The front end sets the pace: it runs `Coach.simulate` for this many dialogues."""

    dialogues: int
