"""A simulated player who heads for the situations where the character is least sure."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from dialogues.domain.acts import PLAYER_ACTS, Heard
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.inspection import Doubt
from learning.story.simulated_player import SimulatedPlayer

DETOURS = 3
"""How many more doubts it raises in passing, once the greatest has been met."""


class SteeredPlayer:
    def __init__(self, domain: Domain, doubts: Sequence[Doubt], rng: np.random.Generator) -> None:
        """`doubts` come least sure first. Every dialogue meets the opening, so that is no aim."""
        self._domain, self._player = domain, SimulatedPlayer(domain, rng, wandering=0.1)
        reachable = [doubt for doubt in doubts if doubt.lines]
        self.aim = next(iter(reachable), None)
        self._route = deque(self.aim.lines if self.aim else ())
        self._detours = list(filter(_in_passing, reachable[1:]))[:DETOURS]

    def speak(self, state: State) -> Heard | None:
        if self._route:
            return self._route.popleft()
        for doubt in self._detours if state.question != "clarify" else ():
            if self._met(doubt.state) == self._met(state):
                self._detours = [d for d in self._detours if d.lines[-1] != doubt.lines[-1]]
                return doubt.lines[-1]
        return self._player.speak(state)

    def _met(self, state: State) -> bool:
        return self._domain.met(state.told)


def _in_passing(doubt: Doubt) -> bool:
    """Whether one line raises it from anywhere, and without ending the dialogue."""
    line = doubt.lines[-1]
    return line.unsure or (line.acts[0] in PLAYER_ACTS and line.acts[0] not in ("yes", "no", "bye"))
