"""A story scene as a decision problem for online learning."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from dialogues.domain.acts import BYE, NO, OTHER, YES, Heard
from dialogues.domain.state import State
from learning.ktd.learner import Learner
from learning.ktd.outcomes import OutcomeLearner
from learning.offline.bound_policy import BoundPolicy
from learning.offline.situations import situation_of, state_of
from learning.online.decision_problem import DecisionView
from learning.online.owed import OwedActs
from learning.online.story_views import CACHED_STATES, SceneViews
from learning.simulation.simulated_player import SimulatedPlayer
from learning.turn import MAX_ACTS


class StoryProblem:
    max_acts = MAX_ACTS

    def __init__(
        self, scene_id: str, policy: BoundPolicy, needed_later: Callable[[str], bool] = bool
    ) -> None:
        """`needed_later` says whether another scene may need a story fact. By default, all."""
        self.domain, self.actions = policy.domain, policy.domain.actions
        self.policy, self.owed = policy, OwedActs(policy, needed_later)
        self._views = SceneViews(scene_id, policy, self.owed)
        self.situation = lru_cache(CACHED_STATES)(partial(situation_of, domain=self.domain))

    def act(self, state: State, action: str) -> State:
        return self.domain.after_character(state, action)

    def done(self, state: State) -> bool:
        return state.done

    def opening(self) -> State:
        return self.domain.opening()

    def speaks_on(self, state: State) -> bool:
        return True

    def hear(self, state: State, heard: Heard, forbidden: Collection[str] | None = None) -> State:
        return self.domain.after_player(state, heard, forbidden)

    def give_turn(self, state: State) -> State:
        return self.domain.after_turn_given(state)

    def notice(self, state: State, psi: float) -> State:
        """A story's facts change by acts alone."""
        return state

    def assent(self, state: State) -> Heard | None:
        return Heard.exactly(YES) if state.question and state.options else None

    def dissent(self, state: State) -> Heard | None:
        return None

    def may_guess(self, act: str) -> bool:
        spec = self.domain.heard_spec(act)
        if (
            not spec
            or spec.hidden
            or spec.fills
            or spec.kind == "answer"
            or act in (BYE, YES, NO, OTHER)
        ):
            return False
        return spec.is_request or not (spec.sets or spec.event)

    def puzzled(self, state: State, tried: Collection[str]) -> Heard:
        choices = tuple(goal for goal in self.domain.offers(state) if goal not in tried)[:2]
        return Heard(choices[:1] or (OTHER,), unsure=True, doubts=choices)

    def requests(self, state: State) -> tuple[str, ...]:
        return () if state.unsure else state.pending

    def succeeded(self, state: State) -> bool:
        return self.domain.succeeded(state)

    def told(self, state: State) -> list[str]:
        return [goal for goal in self.domain.goals if goal in state.told]

    def view(self, state: State, blank: bool) -> DecisionView:
        view = self._views.view(state, blank)
        if blank or not (state.pending and state.addressed):
            return view
        unanswered = state._replace(last="", addressed=False)
        return replace(
            view, traits=lambda: {**view.traits(), "reply": self._views.usual(unanswered)}
        )

    def certain_act(self, state: State) -> str:
        return "" if self.policy.rates(state) else self._views.usual(state)

    def stored_view(self, situation: str, blank: bool) -> DecisionView | None:
        state = state_of(situation, self.domain)
        return self.view(state, blank) if state else None

    def outcome_learner(self) -> Learner:
        return OutcomeLearner()

    def visitor(self, rng: "np.random.Generator") -> SimulatedPlayer:
        return SimulatedPlayer(self.domain, rng, self._judge)

    def _judge(self, state: State, action: str) -> int:
        """A simulated teacher wants what the demonstrations show."""
        view = self.view(state, False)
        return 2 if self.actions.index(action) in (view.agenda[0], *view.rates) else -2
