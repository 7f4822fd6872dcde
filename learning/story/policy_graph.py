"""Where a policy's conversations can go: each kind of player line, tried at each kind of pause."""

from collections import deque
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from dialogues.domain.acts import Heard
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.story.policies import Values
from learning.story.task import SceneRules
from learning.turn import Turn


class Exchange(NamedTuple):
    """A player's line and the character's greedy reply."""

    before: State
    lines: tuple[Heard, ...]
    """The shortest run of player lines that ends with this one. Empty for the opening turn."""
    states: tuple[State, ...]
    """Those in which the character decides."""
    acts: tuple[str, ...]
    after: State


def reply(q: Values, domain: Domain, before: State, lines: tuple[Heard, ...] = ()) -> Exchange:
    """The character's turn after the last of these lines, or with none, from `before` itself."""
    state = domain.after_player(before, lines[-1]) if lines else before
    turn = Turn(SceneRules(domain), state).play(lambda now: domain.actions[q(now).argmax()])
    states = tuple(state for state, _ in turn.decisions)
    return Exchange(before, lines, states, turn.acts, turn.handed_over())


def exchanges(q: Values, domain: Domain) -> list[Exchange]:
    """Breadth first from the opening."""
    q = cache(q)
    found = [reply(q, domain, domain.opening())]
    waiting, seen = deque(found), set()
    while waiting:
        last = waiting.popleft()
        state = last.after
        pause = (len(state.told & domain.mandatory), state.question, state.declined)
        if not state.done and pause not in seen:
            seen.add(pause)
            replies = [
                reply(q, domain, state, (*last.lines, line)) for line in _lines(state, domain)
            ]
            found += replies
            waiting += replies
    return found


def _lines(state: State, domain: Domain) -> Iterator[Heard]:
    yield from map(Heard.exactly, domain.player_acts)
    wanted = [*domain.offers(state), *domain.goals]
    yield Heard.exactly(wanted[0], unsure=True)
    if len(both := list(dict.fromkeys(wanted))[:2]) > 1:
        yield Heard.exactly(*both)
