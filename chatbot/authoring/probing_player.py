"""A simulated player who heads for the situations where the character is least sure."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from dialogues.domain.acts import BYE, CLARIFY, NO, YES, Heard
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.inspection import UncertainTurn
from learning.simulation.simulated_player import CuriousPlayer

DETOURS = 3
"""How many other doubtful situations it tries after the most doubtful one."""


class ProbingPlayer:
    def __init__(
        self, domain: Domain, doubts: Sequence[UncertainTurn], rng: np.random.Generator
    ) -> None:
        """`doubts` come least sure first. One with no lines is the opening, so it is skipped."""
        self._domain, self._player = domain, CuriousPlayer(domain, rng, wandering=0.1)
        reachable = [doubt for doubt in doubts if doubt.lines]
        self.aim = next(iter(reachable), None)
        self._route = deque(self.aim.lines if self.aim else ())
        self._detours = list(filter(self._is_detour, reachable[1:]))[:DETOURS]

    def speak(self, state: State) -> Heard | None:
        # The author may have answered otherwise than the route expects.
        if self._route and self._can_say(state, self._route[0]):
            return self._route.popleft()
        self._route.clear()
        for doubt in self._detours if state.question != CLARIFY else ():
            same_stage = self._domain.met(doubt.state.told) == self._domain.met(state.told)
            if same_stage and self._can_say(state, doubt.lines[-1]):
                self._detours = [d for d in self._detours if d.lines[-1] != doubt.lines[-1]]
                return doubt.lines[-1]
        return self._player.speak(state)

    def _can_say(self, state: State, line: Heard) -> bool:
        return all(self._domain.can_hear(state, act) for act in line.acts)

    def _is_detour(self, doubt: UncertainTurn) -> bool:
        """Whether one line leads to it from anywhere, without ending the dialogue."""
        spec = self._domain.heard_spec(doubt.lines[-1].acts[0])
        return bool(spec and not spec.is_request and spec.name not in (YES, NO, BYE))
