"""The named features of a character's act in a state. The reward is linear in them."""

from collections.abc import Hashable
from typing import NamedTuple

from dialogues.domain.acts import PLAYER_ACTS, WAIT, goal_of, kind_of
from dialogues.domain.domain import Domain
from dialogues.domain.state import State

IN_KIND = "responds in kind"
_MATCHING = {"thanks": "ack", "yes": "ack", "no": "ack", "bye": "quit", "unsure": "clarify"}
_QUESTIONS = ("offer", "ask_task", "clarify")


class Features(NamedTuple):
    general: list[str]
    """Shared between goals, and always in the model."""
    habits: list[str]
    """Shared between goals, and in the model where a demonstration shows them."""
    details: list[str]
    """The same, but on names and history that the outline drops, so not planned on."""
    stock: list[str]
    """Details that answer a general act with a goal, or with the `ack` that leads up to it."""


class Moment(NamedTuple):
    """A state in the terms that features use."""

    asked: str
    after: str
    heard: str
    progress: str

    @classmethod
    def of(cls, state: State, domain: Domain) -> "Moment":
        asked = "unsure" if state.unsure else _request_kind(state)
        heard = state.heard if state.heard in PLAYER_ACTS else "goal" if state.heard else "nothing"
        progress = "finished" if domain.met(state.told) else "unfinished"
        return cls(asked, kind_of(state.last) or "player", heard, progress)


def _request_kind(state: State) -> str:
    if not state.pending:
        return "nothing"
    first = state.pending[0]
    if first in PLAYER_ACTS:
        return first
    return "a told goal" if first in state.told else "a new goal"


def role(state: State, act: str, domain: Domain) -> str:
    """What an act does in a state, with no goal named."""
    if not (goal := goal_of(act)):
        return act
    if goal in state.pending:
        return "guess" if state.unsure else "answer" if goal == state.pending[0] else "skip ahead"
    if goal in state.told:
        return "retell"
    return "volunteer mandatory" if goal in domain.mandatory else "volunteer optional"


def _in_kind(state: State, moment: Moment) -> str:
    """The general act that matches the player's. An early goodbye or a wrong guess has none."""
    if (moment.asked, moment.progress) == ("bye", "unfinished"):
        return ""
    if (moment.asked, state.question) == ("no", "clarify"):
        return ""
    return _MATCHING.get(moment.asked, moment.asked)


def outlook(state: State, moment: Moment, domain: Domain) -> Hashable:
    """All that `features` reads of a state, besides the act's role in it."""
    several, exhausted = len(state.pending) > 1, len(state.told) == len(domain.goals)
    latest = (state.pending[:1], state.last, state.question)
    return moment, latest, state.declined, several, exhausted


def features(state: State, moment: Moment, act: str, domain: Domain) -> Features:
    asked, after, heard, progress = moment
    does = role(state, act, domain)
    general = [does, f"{does} | {progress}"]
    if does == "answer" or act == _in_kind(state, moment):
        general.append(IN_KIND)
    elif state.pending:
        general.append("ignores the player" if act in (WAIT, "quit") else "puts the player off")
    elif act != WAIT:
        general.append("speaks unprompted")
    if act != WAIT and state.last in _QUESTIONS:
        general.append("talks over its own question")
    if act == state.last and not goal_of(act):
        general.append("says the same twice")
    if act == "offer" and len(state.told) == len(domain.goals):
        general.append("offer | nothing left")
    habits = [
        f"{does} | asked {asked}",
        f"{does} | asked {asked}, {progress}",
        f"{does} | asked {asked}, after {after}",
        f"{does} | asked {asked}, after {after}, {progress}",
    ]
    details = []
    if state.last and not state.pending:
        details.append(f"{does} | after {after}, heard {heard}")
        details.append(f"{does} | after {after}, heard {heard}, {progress}")
    elif state.question and not state.last:
        details.append(f"{does} | {heard} to {state.question}")
    if state.declined:
        details.append(f"{does} | offer refused")
    if len(state.pending) > 1:
        details.append(f"{does} | several requests")
    if state.pending and state.pending[0] not in PLAYER_ACTS:
        details.append(f"{act} | asked for {state.pending[0]}")
    if state.last and not state.pending and (does != act or after != state.last):
        details.append(f"{act} | just after {state.last}")
    prompt = heard if (asked, after) == ("nothing", "ack") else asked
    unusual = does != act or (act == "ack" and asked == prompt and asked not in _MATCHING)
    stock = [f"{act} | in reply to {prompt}"] if unusual and prompt in PLAYER_ACTS else []
    return Features(general, habits, details, stock)
