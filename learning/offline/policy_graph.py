"""Where a policy's conversations can go: each player line, tried after each kind of turn."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from dialogues.domain.acts import Heard
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.offline.bound_policy import BoundPolicy


class Exchange(NamedTuple):
    """A player's line and the character's greedy reply."""

    before: State
    lines: tuple[Heard, ...]
    """The shortest run of player lines that ends with this one. Empty for the opening turn."""
    states: tuple[State, ...]
    """The states in which the character decides."""
    acts: tuple[str, ...]
    after: State


def reply(
    behaviour: BoundPolicy,
    before: State,
    lines: tuple[Heard, ...] = (),
    rng: "np.random.Generator | None" = None,
) -> Exchange:
    """The character's turn after the last of these lines, or with none, from `before` itself."""
    turn = behaviour.turn(
        behaviour.domain.after_player(before, lines[-1]) if lines else before, rng
    )
    states = tuple(state for state, _ in turn.decisions)
    return Exchange(before, lines, states, turn.acts, turn.handed_over())


def exchanges(behaviour: BoundPolicy) -> list[Exchange]:
    """Breadth first from the opening."""
    domain = behaviour.domain
    found = [reply(behaviour, domain.opening())]
    waiting, seen = deque(found), set()
    while waiting:
        last = waiting.popleft()
        state = last.after
        progress = len(state.told & domain.mandatory), domain.won(state)
        pause = (*progress, state.question, state.open_question, state.declined)
        if not state.done and pause not in seen:
            seen.add(pause)
            lines = _lines(state, domain)
            replies = [reply(behaviour, state, (*last.lines, line)) for line in lines]
            found += replies
            waiting += replies
    return found


def _lines(state: State, domain: Domain) -> Iterator[Heard]:
    yield from (Heard.exactly(act) for act in domain.player_acts if domain.can_hear(state, act))
    if wanted := list(dict.fromkeys([*domain.offers(state), *domain.goals])):
        yield Heard.exactly(wanted[0], unsure=True)
    if len(wanted) > 1:
        yield Heard.exactly(*wanted[:2])
