"""Offline learning: from a scene's demonstrations to its model."""

from collections.abc import Callable, Sequence

import numpy as np

from dialogues.demonstrations import Decision, Demonstration, own_demonstrations
from dialogues.errors import InputError, unknown
from dialogues.game import Game
from dialogues.state import Goals
from learning.irl.soft import DISCOUNT
from learning.irl.state_rewards import PAPER_METHODS, state_reward
from learning.models import MAX_SITUATIONS, SceneModel, demos_fingerprint, goals_fingerprint
from learning.policies import Policy
from learning.tasks.paper_mdp import PaperMDP
from learning.tasks.scene_mdp import SceneMDP
from learning.tasks.situations import situation_of

Method = Callable[[Goals, Sequence[Decision], np.random.Generator], Policy]


def _feature_method(discount: float) -> Method:
    def learn(goals: Goals, decisions: Sequence[Decision], _: np.random.Generator) -> Policy:
        mdp = SceneMDP(goals, decisions)
        return mdp.policy(mdp.posterior(discount).mode(), discount)

    return learn


def _paper_method(name: str) -> Method:
    def learn(goals: Goals, decisions: Sequence[Decision], rng: np.random.Generator) -> Policy:
        mdp = PaperMDP(goals, decisions)
        return mdp.policy(state_reward(name, mdp.evidence, rng))

    return learn


METHODS: dict[str, Method] = {
    "default": _feature_method(DISCOUNT),
    "cloning": _feature_method(0.0),
} | {name: _paper_method(name) for name in PAPER_METHODS}


def train_scene(
    game: Game,
    scene_id: str,
    method: str = "default",
    demonstrations: Sequence[Demonstration] | None = None,
    seed: int = 0,
) -> SceneModel:
    """Learn from the given demonstrations, or else from the game's own."""
    if method not in METHODS:
        raise InputError(unknown("method", method, METHODS))
    goals = game.scene(scene_id).goals
    own = own_demonstrations(game, scene_id)
    shown = own if demonstrations is None else demonstrations
    decisions = [decision for one in shown for decision in one.decisions]
    if not decisions:
        message = f"Scene {scene_id} has no demonstrations. Add some with `cuetalk wizard`."
        raise InputError(message, game.folder / "demos" / f"{scene_id}.txt")
    policy = METHODS[method](goals, decisions, np.random.default_rng(seed))
    states = list(dict.fromkeys(decision.state for decision in decisions))
    return SceneModel(
        method=method,
        goals=goals_fingerprint(goals),
        demos=demos_fingerprint(own),
        dialogues=len(shown),
        decisions=len(decisions),
        loss=round(policy_loss(policy, goals, decisions), 4),
        situations=[situation_of(state) for state in states[:MAX_SITUATIONS]],
        policy=policy,
    )


def policy_loss(policy: Policy, goals: Goals, decisions: Sequence[Decision]) -> float:
    """The share of decisions on which the greedy policy disagrees (section 6.2)."""
    q = policy.bind(goals)
    chosen = {state: goals.actions[q(state).argmax()] for state in {d.state for d in decisions}}
    return sum(chosen[decision.state] != decision.act for decision in decisions) / len(decisions)
