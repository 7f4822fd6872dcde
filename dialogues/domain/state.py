"""The state of a scene's conversation, and how each act changes it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from dialogues.domain.acts import CHARACTER_ACTS, PLAYER_ACTS, WAIT, Heard, goal_of, inform

MAX_TOPICS = 3
MAX_REQUESTS = 3
_COURTESIES = ("no", "yes", "thanks", "greet", "other")


@dataclass(frozen=True)
class Goals:
    """A scene without its words: all that tracking and learning need."""

    names: tuple[str, ...]
    mandatory: frozenset[str]
    bonus: tuple[tuple[str, float], ...] = ()

    @cached_property
    def actions(self) -> tuple[str, ...]:
        return (*CHARACTER_ACTS, *map(inform, self.names))

    @cached_property
    def player_acts(self) -> tuple[str, ...]:
        return (*self.names, *PLAYER_ACTS)

    @cached_property
    def _by_priority(self) -> list[str]:
        bonus = dict(self.bonus)
        return sorted(self.names, key=lambda g: (g not in self.mandatory, -bonus.get(inform(g), 0)))

    def met(self, told: frozenset[str]) -> bool:
        """Whether every mandatory goal is told."""
        return self.mandatory <= told

    def missing(self, told: frozenset[str]) -> list[str]:
        """The mandatory goals still to tell."""
        return [goal for goal in self.names if goal in self.mandatory and goal not in told]

    def topics(self, told: frozenset[str]) -> tuple[str, ...]:
        """What an offer lists."""
        return tuple(goal for goal in self._by_priority if goal not in told)[:MAX_TOPICS]


class State(NamedTuple):
    told: frozenset[str] = frozenset()
    pending: tuple[str, ...] = ()
    """The player's acts that still await an answer in this turn."""
    unsure: bool = False
    """The pending acts may have been misheard."""
    heard: str = ""
    """The act that began this turn; "" in the opening turn."""
    last: str = ""
    """The character's latest act in this turn; "" before it speaks."""
    question: str = ""
    """`offer` or `clarify`, from when it is said until the character's next act."""
    options: tuple[str, ...] = ()
    """The goals that the question names, or that an unsure line may have meant."""
    declined: bool = False
    """The player has refused an offer."""
    done: bool = False


OPENING = State(last="greet")
"""The state after the opening greeting, which is given rather than learned."""


def after_player(state: State, heard: Heard) -> State:
    acts = _meant(heard.acts)
    refused = state.question == "offer" and acts == ("no",) and not heard.unsure
    unsure, doubts, first = heard.unsure, heard.doubts, acts[0]
    if acts == ("yes",) and state.options and not unsure:
        acts = state.options[:1]
        if state.question == "clarify" and len(state.options) > 1:
            # "This or that?" "Yes."
            unsure, doubts = True, acts
    elif acts == ("repeat",):
        doubts = state.options
    return State(
        told=state.told,
        pending=acts,
        unsure=unsure,
        heard=first,
        question=state.question,
        options=doubts,
        declined=state.declined or refused,
    )


def after_character(state: State, act: str, goals: Goals) -> State:
    if act == WAIT:
        return state if state.question and state.last else state._replace(question="", options=())
    goal = goal_of(act)
    told = state.told | {goal} if goal else state.told
    pending = () if act in ("clarify", "quit") else _unanswered(state.pending, goal or act)
    unsure = state.unsure and bool(pending)
    question, options = "", state.options if unsure else ()
    if act == "offer":
        question, options = act, goals.topics(told)
    elif act == "clarify":
        asked = tuple(name for name in state.pending if name not in PLAYER_ACTS)
        question, options = act, (state.options if state.unsure else asked[:1])
    elif act == "repeat" and state.heard == "repeat":
        question, options = state.question, state.options
    return State(
        told, pending, unsure, state.heard, act, question, options, state.declined, act == "quit"
    )


def succeeded(state: State, goals: Goals) -> bool:
    return state.done and goals.met(state.told)


def _meant(acts: tuple[str, ...]) -> tuple[str, ...]:
    """A courtesy joined to a request needs no answer of its own."""
    requests = tuple(dict.fromkeys(act for act in acts if act not in _COURTESIES))
    return requests[:MAX_REQUESTS] or (min(acts, key=_COURTESIES.index),)


def _unanswered(pending: tuple[str, ...], said: str) -> tuple[str, ...]:
    """A goal stays pending until it is told. Any line answers a general act."""
    if said in pending:
        return tuple(act for act in pending if act != said)
    return pending[1:] if pending and pending[0] in PLAYER_ACTS else pending
