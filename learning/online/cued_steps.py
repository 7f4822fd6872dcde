"""A character's steps towards her aims, planned again with the rewards that cues have taught."""

from collections.abc import Callable

import numpy as np

from dialogues.domain.acts import ask
from dialogues.domain.state import State
from learning.ktd.cues import MARGIN
from learning.ktd.learner import Array
from learning.offline.bound_policy import BoundPolicy
from learning.offline.planning import WantPlanner
from learning.offline.under_rules import stated_reply
from learning.online.owed import OwedActs
from learning.simulation.player_model import awaits_answer


class CuedSteps:
    def __init__(self, behaviour: BoundPolicy, owed: OwedActs) -> None:
        self._domain, self._owed = behaviour.domain, owed
        self._planner = behaviour.planner or WantPlanner(self._domain, [], behaviour.players)
        self.means = set() if self._planner.means and owed.is_scripted else self._planner.means
        """Those that cues may replace. Where rules lead up to the win, another could stall them."""

    def is_step(self, state: State, action: str) -> bool:
        """Whether the action serves an aim here, and is not the answer that the player awaits."""
        domain = self._domain
        if action not in self.means or stated_reply(domain, state):
            return False
        serves = any(action in plan.moves for plan, _ in self._planner.open_plans(state))
        return serves and action != domain.answer_to(state) and domain.allows(state, action)

    def may_drop_question(self, state: State, usual: Callable[[State], str]) -> bool:
        """Whether she would go on here, but for an unanswered question that is one of her means.

        Straight after that question she would, unless the player has done one of the game's acts.
        """
        question, heard = ask(state.open_question), self._domain.heard_spec(state.heard)
        if (
            question not in self.means
            or state.pending
            or state.question
            or not awaits_answer(state)
        ):
            return False
        at_once = state.before == question and not (heard and heard.kind == "own")
        return at_once or usual(state._replace(open_question="")) in self.means

    def replanned(self, state: State, usual: str, lead: float, social: Array) -> Array:
        """What to add to each value, so that her best step under these cues has the `lead`.

        `usual` is her step with no cues. With none, she takes one only in place of an open
        question that cues have ruled out.
        """
        acts, planner, change = self._domain.actions, self._planner, np.zeros(len(social))
        cues = {acts[at]: social.item(at) / MARGIN for at in np.flatnonzero(social)}
        replaced = usual or ask(state.open_question)
        ruled_out = cues.get(replaced, 0) <= -1
        if self.means.isdisjoint(cues) or not (usual or ruled_out):
            return change
        step = planner.step(state, cues, self._owed.needed_later, replaced)
        if ruled_out or step != planner.step(state, first=usual):
            change[[acts.index(usual)] if usual else []] -= lead
            change[[acts.index(step)] if step in acts else []] += lead
        return change
