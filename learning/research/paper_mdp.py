"""A scene and its demonstrations as the first paper's MDP."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from dialogues.domain.acts import ASK_TASK, WAIT
from dialogues.domain.domain import Domain
from dialogues.errors import InputError
from dialogues.transcripts.demonstrations import Decision
from learning.irl.soft import Array
from learning.irl.tabular import TabularMDP, greedy, smoothed
from learning.irl.walk import DemonstratedMDP, state_reward
from learning.offline.models import TablePolicy
from learning.offline.plain_scene import plain_scene
from learning.research.paper_state import PaperScene, PaperState

MAX_GOALS = 12


def paper_scene(domain: Domain, decisions: Sequence[Decision]) -> PaperScene:
    """As in the paper, a scene whose demonstrations never use `ask_task` lacks it."""
    return PaperScene(plain_scene(domain).goals, any(one.act == ASK_TASK for one in decisions))


def check_size(domain: Domain) -> None:
    if len(domain.goals) > MAX_GOALS:
        raise InputError(
            f"The paper's methods take at most {MAX_GOALS} goals a scene, "
            f"and this one has {len(domain.goals)}. The default method has no such limit."
        )


def learn_table(
    method: str, domain: Domain, decisions: Sequence[Decision], rng: np.random.Generator
) -> TablePolicy:
    mdp = PaperMDP(domain, decisions)
    return mdp.policy(state_reward(method, mdp.evidence, rng))


class PaperMDP:
    def __init__(self, domain: Domain, decisions: Sequence[Decision]) -> None:
        check_size(domain)
        scene = self.scene = paper_scene(domain, decisions)
        counts = np.zeros((len(scene.states), len(scene.actions)))
        self._replies: dict[PaperState, Counter[PaperState]] = defaultdict(Counter)
        shown = Counter((d.state, d.act, d.following.pending[:1]) for d in decisions)
        for (state, act, pending), times in shown.items():
            now = scene.project(state)
            counts[scene.states[now], scene.actions.index(scene.action_of(act))] += times
            if act == WAIT and pending:
                self._replies[now][scene.after_line(now, *pending)] += times
        moves = [[self._successors(s, action) for action in scene.actions] for s in scene.states]
        self.evidence = DemonstratedMDP(
            TabularMDP.of(moves), counts, np.array(list(scene.states), float)
        )

    def policy(self, reward: Array) -> TablePolicy:
        q = self.evidence.mdp.solve(reward)
        margins = (q - q.max(axis=1, keepdims=True)).round(3)
        # Rounding must not turn a narrow lead into a tie that another action wins.
        best = greedy(q)[:, None]
        margins = np.where(np.arange(q.shape[1]) < best, np.minimum(margins, -0.001), margins)
        return TablePolicy(
            asks_task=self.scene.asks_task,
            reward=reward.round(4).tolist(),
            advantages=margins.tolist(),
        )

    def _successors(self, state: PaperState, action: str) -> dict[int, float]:
        scene = self.scene
        if state.ended:
            return {}
        if action != WAIT:
            return {scene.states[scene.after_action(state, action)]: 1.0}
        lines = (*scene.goals, "help", "bye", "other")
        legal = sorted({scene.after_line(state, act) for act in lines})
        return {scene.states[s]: p for s, p in smoothed(self._replies[state], legal).items()}
