"""A trained policy, bound to a scene and ready to play."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from dialogues.domain.acts import BYE, QUIT, TURN, WAIT, goal_of
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.irl.rule_evidence import Array
from learning.offline.planning import WantPlanner
from learning.simulation.player_model import PlayerModel
from learning.turn import MAX_ACTS, TurnLoop

Values = Callable[[State], Array]
"""Q₀(s, ·), over a scene's actions."""
CACHED_STATES = 32
"""A state counts every act, so few recur, and only the latest are worth caching."""
STATED_LEAD = 10.0
FORBIDDEN = -100.0
"""The value of an impossible act. No negative bonus takes a possible act this low."""


class BoundPolicy:
    """A policy bound to a scene. Call it with a state for Q₀(s, ·), the value of each action.

    The best action is always a possible one. It also serves as the `Rules` of a `TurnLoop`.
    """

    max_acts = MAX_ACTS
    planner: WantPlanner | None = None
    players = PlayerModel()

    def __init__(self, bind: Callable[[Domain], "BoundPolicy"], domain: Domain) -> None:
        self._bind, self.domain = bind, domain
        """Its actions include the topics that the character brings up unasked."""
        self._values = lru_cache(CACHED_STATES)(self._under_rules)

    def __reduce__(self) -> tuple[Callable[[Domain], "BoundPolicy"], tuple[Domain]]:
        """Gymnasium copies environments. Send the policy and the scene, without the caches."""
        return self._bind, (self.domain,)

    def values(self, state: State) -> Array:
        raise NotImplementedError

    def __call__(self, state: State) -> Array:
        return self._values(state)

    def fixed_action(self, state: State) -> str:
        """The action that leads all that was learned, or "" if there is none."""
        return self.domain.stated_action(state) or (WAIT if self.must_wait(state) else "")

    def must_wait(self, state: State) -> bool:
        """Whether only a stated rule can make the character speak here."""
        return state.heard == TURN

    def _under_rules(self, state: State) -> Array:
        q = self.values(state)
        if fixed := self.fixed_action(state):
            q = q.copy()
            q[self.domain.actions.index(fixed)] = q.max() + STATED_LEAD
        return q

    @property
    def without_aims(self) -> "BoundPolicy":
        """What she does once she has let her aims go."""
        return self

    def rates(self, state: State) -> dict[str, float]:
        """The chance that each `sometimes` act takes the place of the usual act here."""
        return {}

    def reasons(self, state: State, action: str, rival: str) -> list[str]:
        """The names of what favours an act over its rival, the weightiest first."""
        return []

    def choose(self, state: State, rng: "np.random.Generator | None" = None) -> str:
        """The usual act or, given a source of randomness, perhaps a `sometimes` act."""
        if fixed := self.fixed_action(state):
            return fixed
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
    """How much of the author's bonus an act earns here.

    A goal earns it only the first time. Any other act earns none straight after itself, or while
    the player's goodbye is waiting, so a bonus cannot keep a dialogue going for ever.
    """
    if goal := goal_of(act):
        return 0.0 if goal in state.told else bonus
    stalling = act == state.last or (BYE in state.pending and act != QUIT)
    return min(bonus, 0.0) if stalling else bonus
