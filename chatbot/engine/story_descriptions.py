"""A story scene's acts, situations and aims in plain words."""

from collections.abc import Iterator

from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.wording.describe import (
    describe_act,
    describe_aim,
    describe_player_act,
    describe_state,
)
from dialogues.wording.interface import Translator, later
from learning.offline.bound_policy import BoundPolicy
from learning.offline.models import SceneModel
from learning.offline.planning import AimPlan
from learning.offline.situations import situation_of, state_of
from learning.offline.variables import ANSWER

_REASONS = {
    ANSWER: later("It answers what the player just said."),
    "bonus": later("The author's bonus favours it."),
}


class StoryDescriptions:
    def __init__(
        self, scene: Scene, model: SceneModel, policy: BoundPolicy, discreet: bool
    ) -> None:
        self._scene, self._model, self.t = scene, model, Translator(scene.language)
        self._policy, self._discreet = policy, discreet

    def player_act(self, act: str) -> str:
        return describe_player_act(self._scene, act, self._discreet)

    def act(self, action: str) -> str:
        return describe_act(self._scene, action, self._discreet)

    def situation(self, situation: str) -> str:
        if state := state_of(situation, self._scene.domain):
            return describe_state(self._scene, state, self._discreet)
        return self.t("in a situation that is gone")

    def reasons(self, situation: str, action: str, rival: str) -> list[str]:
        domain = self._scene.domain
        if (state := state_of(situation, domain)) is None:
            return []
        notable = self._policy.reasons(state, action, rival)
        seen = not {situation, situation_of(state, domain, short=True)}.isdisjoint(
            self._model.situations
        )
        return [
            self.t("The demonstrations cover this very situation.")
            if seen
            else self.t("No demonstration shows this very situation, so it goes by similar ones."),
            *(self.t(_REASONS[name]) for name in notable),
        ]

    def aims(self, situation: str) -> list[str]:
        state = state_of(situation, self._scene.domain)
        return [*dict.fromkeys(self._aim(p) for p in self._plans if state and not p.met(state))]

    def step(self, situation: str, action: str) -> list[str]:
        state = state_of(situation, self._scene.domain)
        plans = (p for p in self._plans if state and action in p.moves and not p.met(state))
        plan = next(plans, None)
        return [*self._why_this_step(plan, state, action)] if plan and state else []

    def known_situations(self) -> list[str]:
        return self._model.situations

    @property
    def _plans(self) -> list[AimPlan]:
        return self._policy.planner.plans if self._policy.planner else []

    def _aim(self, plan: AimPlan) -> str:
        return describe_aim(self._scene, plan.want.fact, plan.want.value, plan.want.worth > 0)

    def _why_this_step(self, plan: AimPlan, state: State, action: str) -> Iterator[str]:
        t, name, gains = self.t, self._scene.character.name, plan.gains(state)
        yield t(
            "{name} wants {aim}, and this is a step towards it.", name=name, aim=self._aim(plan)
        )
        if gains is None:
            return
        if (best := plan.moves[gains.argmax()]) != action:
            yield t("With no cues, the plan's first choice is to {act}.", act=self.act(best))
        elif action in plan.relevant.subjects:
            yield t("The player has been prepared, so it is time to ask.")
        elif tried := [
            m for m, n in zip(plan.moves, plan.uses(state) * plan.wearing, strict=True) if n
        ]:
            ways = ", ".join(f"“{self.act(move)}”" for move in tried)
            yield t("It is the best way that is left, after {ways}.", ways=ways)
        else:
            yield t("It is the way that is likeliest to work for what it costs.")
