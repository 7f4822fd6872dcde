"""Offline learning: from a scene's demonstrations to its model."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from dialogues.domain.domain import Domain
from dialogues.errors import InputError, unknown
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import Decision, Demonstration, own_demonstrations
from learning.irl.soft import DISCOUNT
from learning.irl.state_rewards import PAPER_METHODS, state_reward
from learning.papers.paper_mdp import PaperMDP
from learning.story.mdp import SceneMDP
from learning.story.models import SceneModel, demos_fingerprint, goals_fingerprint, own_model_path
from learning.story.policies import Policy
from learning.story.situations import situation_of

MAX_DECISIONS = 1_000_000
MAX_SITUATIONS = 300
MAX_SCORED = 10_000
"""The decisions over which a model's own loss is counted."""

Method = Callable[[Domain, Sequence[Decision], np.random.Generator], Policy]


def _feature_method(discount: float) -> Method:
    def learn(domain: Domain, decisions: Sequence[Decision], _: np.random.Generator) -> Policy:
        mdp = SceneMDP(domain, decisions)
        return mdp.policy(mdp.posterior(discount).mode(), discount)

    return learn


def _paper_method(name: str) -> Method:
    def learn(domain: Domain, decisions: Sequence[Decision], rng: np.random.Generator) -> Policy:
        mdp = PaperMDP(domain, decisions)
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
        raise _unknown_method(game, scene_id, method)
    domain = game.scene(scene_id).domain
    own = own_demonstrations(game, scene_id)
    shown = own if demonstrations is None else demonstrations
    decisions = decisions_of(game, scene_id, shown)
    policy = METHODS[method](domain, decisions, np.random.default_rng(seed))
    states = list(dict.fromkeys(decision.state for decision in decisions))
    return SceneModel(
        method=method,
        goals=goals_fingerprint(domain),
        demos=demos_fingerprint(own),
        dialogues=len(shown),
        decisions=len(decisions),
        loss=round(policy_loss(policy, domain, decisions[:MAX_SCORED]), 4),
        situations=[situation_of(state, domain) for state in states[:MAX_SITUATIONS]],
        policy=policy,
    )


def decisions_of(game: Game, scene_id: str, shown: Sequence[Demonstration]) -> list[Decision]:
    """All that these demonstrations show, if that is neither nothing nor too much."""
    decisions = [decision for one in shown for decision in one.decisions]
    path = shown[0].transcript.path if shown else game.folder / "demos" / f"{scene_id}.txt"
    if not decisions:
        message = f"Scene {scene_id} has no demonstrations. Add some with `cuetalk wizard`."
        raise InputError(message, path)
    if len(decisions) > MAX_DECISIONS:
        message = f"Scene {scene_id} has {len(decisions):,} demonstrated decisions"
        raise InputError(f"{message}, and the limit is {MAX_DECISIONS:,}.", path)
    return decisions


def require_story(game: Game, command: str) -> None:
    if game.file.kind != "story":
        raise InputError(
            f"`cuetalk {command}` needs a game that learns from demonstrations. "
            "A TownInfo game learns from simulated users, and has no learned reward."
        )


def _unknown_method(game: Game, scene_id: str, method: str) -> InputError:
    message, path = unknown("method", method, METHODS), own_model_path(game, scene_id)
    with suppress(InputError):
        if SceneModel.load(path).method == method:
            return InputError(f"{message} Run `cuetalk train` to make this model again.", path)
    return InputError(message)


def policy_loss(
    policy: Policy,
    domain: Domain,
    decisions: Sequence[Decision],
    alike: Callable[[str], str] = str,
) -> float:
    """The share of decisions on which the greedy policy disagrees (section 6.2).

    Acts that `alike` maps to the same name count as agreeing.
    """
    q = policy.bind(domain)
    chosen = {s: alike(domain.actions[q(s).argmax()]) for s in {d.state for d in decisions}}
    return sum(chosen[d.state] != alike(d.act) for d in decisions) / len(decisions)
