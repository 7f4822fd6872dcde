"""A story scene as a task for online learning."""

from functools import lru_cache, partial

import numpy as np

from dialogues.domain.acts import PLAYER_ACTS, WAIT, Heard, goal_of, inform
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.ktd.learner import Array, Indicators, Mask, View
from learning.ktd.weights import IndicatorWeights, Weights
from learning.story.behaviour import Values
from learning.story.features import IN_KIND, Moment, features, role
from learning.story.simulated_player import SimulatedPlayer
from learning.story.situations import situation_of, state_of
from learning.turn import MAX_ACTS

GUARD_PATIENCE = 2
"""How many turns may ignore a request that the mission depends on before the guard answers it."""
NEAR_BEST = 1.0
"""To a simulated teacher, an act this close to the demonstrated best is as good."""


def observation(state: State, domain: Domain) -> Array:
    """A state as indicators: told, pending, last act, heard, four flags and a constant."""
    return np.array(
        [goal in state.told for goal in domain.goals]
        + [act in state.pending[:1] for act in domain.player_acts]
        + [act == state.last for act in domain.actions[1:]]
        + [act == state.heard for act in PLAYER_ACTS]
        + [state.unsure, state.declined, len(state.pending) > 1, domain.met(state.told)]
        + [True],
        dtype=float,
    )


class SceneRules:
    """What a `Turn` needs of a scene."""

    max_acts = MAX_ACTS

    def __init__(self, domain: Domain) -> None:
        self.domain = domain

    def act(self, state: State, action: str) -> State:
        return self.domain.after_character(state, action)

    def done(self, state: State) -> bool:
        return state.done


class SceneTask(SceneRules):
    def __init__(self, scene_id: str, domain: Domain, trained: Values) -> None:
        super().__init__(domain)
        self._scene_id, self.actions = scene_id, domain.actions
        self._trained = lru_cache(4096)(trained)
        self.situation = lru_cache(4096)(partial(situation_of, domain=domain))
        self.view = lru_cache(1024)(self._view)

    def opening(self) -> State:
        return self.domain.opening()

    def speaks_on(self, state: State) -> bool:
        return True

    def hear(self, state: State, heard: Heard) -> State:
        return self.domain.after_player(state, heard)

    def succeeded(self, state: State) -> bool:
        return self.domain.succeeded(state)

    def told(self, state: State) -> list[str]:
        return [goal for goal in self.domain.goals if goal in state.told]

    def task_weights(self, blank: bool) -> Weights:
        return IndicatorWeights([3.0 if blank else 0.03] * 4)

    def rescue(self, state: State, action: str, unanswered: int) -> str | None:
        missing = self.domain.missing(state.told)
        asked = [] if state.unsure else [goal for goal in state.pending if goal in missing]
        leaving = "bye" in state.pending and not state.unsure
        needed = inform(asked[0]) if asked else "quit" if leaving and not missing else None
        if needed and unanswered >= GUARD_PATIENCE and action != needed:
            return needed
        # Only the player's own goodbye may end a scene that is not won.
        return WAIT if action == "quit" and missing and not leaving else None

    def visitor(self, rng: "np.random.Generator") -> SimulatedPlayer:
        return SimulatedPlayer(self.domain, rng, self._judge)

    def _judge(self, state: State, action: str) -> int:
        q = self._trained(state)
        return 2 if q[self.actions.index(action)] >= q.max() - NEAR_BEST else -2

    def stored_view(self, situation: str, blank: bool) -> View | None:
        state = state_of(situation, self.domain)
        return self.view(state, blank) if state else None

    def _view(self, state: State, blank: bool) -> View:
        domain = self.domain
        situation = self.situation(State(*state[:9]))
        asked, after, heard, progress = now = Moment.of(state, domain)
        kind = f"{asked}|{after}"
        # From blank, what is learned about one goal should serve the others.
        named = asked if blank or state.unsure else state.pending[0] if state.pending else ""
        offers = "refused" if state.declined else "open" if domain.offers(state) else "spent"
        context = f"{named}|{after if blank else state.last}"
        cued = ("", f"kind {context}", f"at {context}|{heard}|{progress}|{'' if blank else offers}")
        always, here = f"always {named}|{after}", f"here {self._scene_id} {situation}"
        task_keys = ("", f"asked {asked}", f"kind {kind}", f"{kind}|{progress}")
        roles = [role(state, act, domain) for act in self.actions]
        habits = roles if blank else [_habit(state, act) for act in self.actions]
        return View(
            legal=np.array([domain.allows(state, action) for action in self.actions]),
            prior=np.zeros(len(self.actions)) if blank else self._trained(state),
            vector=observation(state, domain),
            task=[Indicators(name, task_keys) for name in roles],
            social=[
                Indicators(habit, (*cued, f"{act} {always}", f"{act} {here}"))
                for habit, act in zip(habits, self.actions, strict=True)
            ],
            strays=None if blank else self._strays(state, now),
        )

    def _strays(self, state: State, now: Moment) -> Mask | None:
        """A frown at silence asks for some line, so there any may take its place."""
        if self.actions[self._trained(state).argmax()] == WAIT:
            return None
        general = (features(state, now, act, self.domain).general for act in self.actions)
        return np.array([WAIT not in names and IN_KIND not in names for names in general])


def _habit(state: State, act: str) -> str:
    """The same act is another habit when nobody asked for it: a frown at one spares the other."""
    if goal := goal_of(act):
        if goal in state.pending:
            return act
        return f"{act} again" if goal in state.told else f"{act} unasked"
    if not state.pending:
        return f"{act} unasked"
    return act if state.unsure or state.pending[0] in PLAYER_ACTS else f"{act} before answering"
