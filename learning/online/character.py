"""One character's policy as cues and lessons have changed it, across all its scenes."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dialogues.domain.acts import WAIT
from learning.ktd.cues import MARGIN, CueLearner, Parts, dump_parts, load_parts
from learning.ktd.learner import Learner, Transition
from learning.ktd.social import DISCOUNT
from learning.online.decision_problem import DecisionProblem, DecisionView, task_reward
from learning.online.lessons import Rule, ruling
from learning.online.style import DETAIL, Style
from learning.turn import Step, decide, learn_turn

ONLINE_LEARNERS = ("default", "paper")
VERSION = 4
"""Raise it when an update or a feature changes, so that stored checkpoints are made again."""


class Taken(NamedTuple):
    """An action, and the view in which it was taken."""

    view: DecisionView
    action: int


class TaughtPolicy:
    def __init__(self, task: DecisionProblem[Any], blank: bool, learner: str = "default") -> None:
        """`task` is any of the character's scenes. The paper's learner works in that one only."""
        self.blank, self.style = blank, Style()
        self.rules: list[Rule] = []
        self.cues: CueLearner | None = None
        self.ktd: Learner
        if learner == "paper":
            from learning.ktd.unscented import UnscentedLearner  # Only this learner needs it.

            shape = len(task.actions), len(task.view(task.opening(), blank).vector)
            # The paper gives neither variance. These learned fastest from blank, of those tried.
            self.ktd = UnscentedLearner(*shape, prior_variance=3.0, observation_noise=0.1)
        else:
            self.ktd = self.cues = CueLearner(task.outcome_learner() if blank else None)

    @property
    def untaught(self) -> bool:
        """Whether its choices are still those of its training."""
        trained = not self.blank and self.cues is not None and not self.cues.taught
        return trained and not self.rules and not self.style.weight(DETAIL)

    def learns_from(
        self, steps: Iterable[Taken], following: Callable[[], DecisionView | None]
    ) -> bool:
        """Whether learning from a turn could change anything. For a trained character it seldom
        can."""
        if self.blank or self.cues is None:
            return True
        if not self.cues.taught:
            return False
        ahead, after = self.cues.ahead.blocks, following()
        affected = (view.prompted or view.habits.blocks[action] in ahead for view, action in steps)
        return bool(after and after.prompted) or any(affected)

    def choose(
        self,
        view: DecisionView,
        random: Callable[[], float] | None = None,
        explore: "np.random.Generator | None" = None,
    ) -> int:
        """`random` draws from 0 to 1 for the `sometimes` acts, which without it are left out."""
        if rule := ruling(self.rules, view):
            return view.acts.index(rule.act)
        return decide(self.ktd, self.inclined(view, random), explore)

    def inclined(
        self, view: DecisionView, random: Callable[[], float] | None = None
    ) -> DecisionView:
        """The view, with the preference for detail and the draws for `sometimes` acts in its
        prior."""
        preference = 0.0 if view.detail is None else self.style.weight(DETAIL)
        if not (preference or view.rates):
            return view
        prior = view.prior.copy()
        if view.detail is not None:
            prior[view.detail] += min(preference, 0) if view.detail in view.agenda else preference
        for action, rate in view.rates.items():
            # The act wins when random() < rate·(1 + cues/MARGIN), so a frown stops it and smiles
            # make it more frequent.
            prior[action] = MARGIN * (1 - random() / rate) if random else -np.inf
        return replace(view, prior=prior)

    def chance(self, view: DecisionView, action: int) -> float:
        """How often the character would take an action here, when it does not explore."""
        if ruling(self.rules, view) or not view.rates:
            return float(self.choose(view) == action)
        draws = (np.arange(50) + 0.5) / 50
        return float(np.mean([self.choose(view, u.item) == action for u in draws]))

    def dislikes(self, view: DecisionView, action: int) -> bool:
        """Whether cues are enough to stop an act, if it can be done without."""
        return bool(self.cues and self.cues.rewards.mean(view.habits, action) <= -MARGIN)

    def cue(self, trail: Sequence[Taken], psi: float) -> None:
        """Reward the last of these decisions, and carry that back through the others."""
        view, action = trail[-1]
        if not self.cues:
            return  # In the paper, a cue acts through the shaped reward of its turn alone.
        if psi < 0 and action == view.detail:
            self.style.too_detailed(psi)
        while psi == -1 and (rule := ruling(self.rules, view)) and rule.act == view.acts[action]:
            self.rules.remove(rule)
        self.cues.cue(view.habits, action, psi)
        self._carry(trail[:-1], view)

    def learn_turn(
        self,
        steps: Sequence[Taken],
        following: DecisionView | None,
        psi_before: float,
        psi: float,
        success: bool | None,
    ) -> None:
        """`following` is None once the dialogue is over. `success` is given from blank."""
        if self.cues:
            self._carry(steps, following)
            psi_before = psi = 0.0
        if not all(view.supported[action] for view, action in steps):
            return  # A lesson or an older release chose the act, and Q₀ says nothing of its worth.
        if success is not None:
            rewards = [task_reward(False, False) for _ in steps[1:]] + [task_reward(True, success)]
        elif not self.cues and not self.blank:
            rewards = self._fixed_point_rewards(steps, following)
        else:
            return
        rewarded = [Step(*step, reward) for step, reward in zip(steps, rewards, strict=True)]
        learn_turn(self.ktd, rewarded, following, psi_before, psi)

    def dump(self) -> dict[str, NDArray]:
        rules = np.frombuffer(json.dumps(self.rules).encode(), np.uint8)
        return dump_parts(self._parts()) | {"rules": rules}

    def load(self, arrays: dict[str, NDArray]) -> None:
        load_parts(self._parts(), arrays)
        self.rules = [Rule(*rule) for rule in json.loads(arrays["rules"].tobytes())]

    def _parts(self) -> Parts:
        return {"ktd": self.ktd, "manner": self.style.weights}  # Checkpoints store these names.

    def _carry(self, steps: Sequence[Taken], following: DecisionView | None) -> None:
        """Carry rewards back, last step first. `wait` has no value of its own, and only
        discounts."""
        assert self.cues
        discount = 1.0
        for view, action in reversed(steps):
            if view.acts[action] == WAIT:
                discount = DISCOUNT
                continue
            discount = discount if following else 0.0
            self.cues.carry(Transition(view, action, 0.0, discount, following or view))
            following, discount = view, 1.0

    def _fixed_point_rewards(
        self, steps: Sequence[Taken], following: DecisionView | None
    ) -> list[float]:
        """The rewards under which the trained values are already right, so only cues move them."""
        values = [view.prior[action] for view, action in steps]
        last = DISCOUNT * following.prior[decide(self.ktd, following)] if following else 0.0
        return np.subtract(values, [*values[1:], last]).tolist()
