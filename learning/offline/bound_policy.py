"""A trained policy, bound to a scene and ready to play."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from dialogues.domain.acts import BYE, QUIT, goal_of
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.irl.rule_evidence import Array
from learning.turn import MAX_ACTS, TurnLoop

Values = Callable[[State], Array]
"""Q₀(s, ·), over a scene's actions."""
CACHED_STATES = 32
"""Counts make nearly every state new, so only the latest turns are worth keeping."""
FORBIDDEN = -100.0
"""The value of an impossible act: below any that a bonus can lower."""


class Behaviour:
    """Call it for Q₀(s, ·), whose best act is always allowed. It is also a `TurnLoop`'s rules."""

    max_acts = MAX_ACTS

    def __init__(self, bind: Callable[[Domain], "Behaviour"], domain: Domain) -> None:
        self._bind, self.domain = bind, domain
        """Its actions include the topics that she brings up unasked."""
        self._values = lru_cache(CACHED_STATES)(self.values)

    def __reduce__(self) -> tuple[Callable[[Domain], "Behaviour"], tuple[Domain]]:
        """It is pickled as its policy and scene, without what it has worked out."""
        return self._bind, (self.domain,)

    def values(self, state: State) -> Array:
        raise NotImplementedError

    def __call__(self, state: State) -> Array:
        return self._values(state)

    def rates(self, state: State) -> dict[str, float]:
        """The chance of each `sometimes` act here. Otherwise she takes her usual act."""
        return {}

    def reasons(self, state: State, action: str, rival: str) -> list[str]:
        """The names of what favours an act over its rival, the weightiest first."""
        return []

    def choose(self, state: State, rng: "np.random.Generator | None" = None) -> str:
        """Her usual act. Given a source of randomness, it may be a `sometimes` act."""
        if rng and (rates := self.rates(state)):
            left = rng.random()
            for action, rate in rates.items():
                if (left := left - rate) < 0:
                    return action
        return self.domain.actions[self(state).argmax()]

    def reproduces(self, state: State, action: str) -> bool:
        return action == self.choose(state) or action in self.rates(state)

    def turn(self, state: State, rng: "np.random.Generator | None" = None) -> TurnLoop[State]:
        return TurnLoop(self, state).play(lambda now: self.choose(now, rng))

    def act(self, state: State, action: str) -> State:
        return self.domain.after_character(state, action)

    def done(self, state: State) -> bool:
        return state.done


def bonus_for(state: State, act: str, bonus: float) -> float:
    """How much of the author's extra reward an act earns here.

    A goal earns it once. Any other act earns none twice running, or for keeping a player who says
    goodbye.
    """
    if goal := goal_of(act):
        return 0.0 if goal in state.told else bonus
    stalling = act == state.last or (BYE in state.pending and act != QUIT)
    return min(bonus, 0.0) if stalling else bonus
