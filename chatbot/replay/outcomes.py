"""The directions that assert how things stand: goals told, facts, events and the scene's end."""

from collections.abc import Sequence

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from dialogues.domain.facts import format_given, parse_given
from dialogues.transcripts.transcript import Direction

ENDS = ("success", "failure", "open")
OUTCOMES = ("told", "facts", "event", *ENDS)
NOT = "not "

Breach = tuple[str, Direction]
"""What is wrong, and the direction that would hold."""


def goals_listed(argument: str) -> list[str]:
    return argument.replace(",", " ").split()


def events_listed(argument: str) -> dict[str, bool]:
    """Whether each event of `give_key, not alarm` must have happened."""
    items = filter(None, map(str.strip, argument.split(",")))
    return {item.removeprefix(NOT).strip(): not item.startswith(NOT) for item in items}


def breach(direction: Direction, talk: Conversation, exchange: Sequence[Line]) -> Breach | None:
    """`exchange` is the player's latest line and all that has followed it."""
    name, argument, _ = direction
    if name == "told":
        actual = ", ".join(talk.told)
        holds = set(goals_listed(argument.lower())) == set(goals_listed(actual.lower()))
        message = f"The goals told are: {actual or 'none'}."
    elif name == "facts":
        plot, facts = talk.scene.plot, talk.facts
        wanted = plot.facts(plot.changed(talk.state, named := parse_given(argument)))
        actual, holds = format_given({fact: facts[fact] for fact in named}), wanted == facts
        message = f"The facts are: {actual}."
    elif name == "event":
        happened = [event for line in exchange for event in line.events]
        holds = all(due == (event in happened) for event, due in events_listed(argument).items())
        actual = ", ".join(happened)
        message = f"The events since the player's last line are: {actual or 'none'}."
    else:
        name, actual = "success" if talk.success else "failure" if talk.done else "open", ""
        holds = name == direction.name
        message = f"Expected @{direction.name}, but the scene stands at @{name}."
    return None if holds else (message, Direction(name, actual))
