"""The conditions and single runs of Ferreira and Lefèvre's (2013) three experiments.

Run n meets the same users' goals under every condition, so conditions can be compared in pairs.
"""

from functools import lru_cache
from statistics import fmean
from typing import Any, NamedTuple

import gymnasium
import numpy as np

from dialogues.towninfo.cue_model import CueModel
from learning import gym
from learning.ktd.learner import Array
from learning.research.runner import Row, seed_for
from learning.tasks.towninfo_baselines import Handcrafted, Tracked
from learning.tasks.towninfo_env import TownInfoEnv

SOCIAL_CER = 10
EARLY = slice(100, 200)
"""The training dialogues at which section 5.2 compares the speed of learning."""
IRRELEVANT = 250

_PAPER_NAMES = {
    "none": "baseline",
    "average": "social",
    "negative": "social-neg",
    "positive": "social-pos",
    "random": "social-random",
}
_FACES = {"none": "-no-cues", "random": "-random-cues"}
_SHARE_OF_TRAINING = {"quarter": 4, "half": 2, "half-irrelevant": 2}
_LATER_USERS = {"then-inverted": ("average", 100), "then-random": ("random", 0)}


class IrrelevantNumbers(gymnasium.ObservationWrapper):
    """Adds `count` meaningless numbers, each drawn afresh at every step, evenly from 0 to 1."""

    def __init__(self, env: gymnasium.Env, count: int) -> None:
        super().__init__(env)
        size = gymnasium.spaces.flatdim(env.observation_space) + count
        self.observation_space = gymnasium.spaces.Box(-np.inf, np.inf, (size,), np.float64)
        self._count, self._rng = count, np.random.default_rng()

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Array, Any]:
        if seed is not None:
            self._rng = np.random.default_rng([seed, self._count])
        return super().reset(seed=seed, options=options)

    def observation(self, observation: Any) -> Array:
        return np.concatenate((observation, self._rng.random(self._count)))


class Condition(NamedTuple):
    """Error rates are percentages."""

    learner: str
    profile: str = "none"
    erer: int = 0
    srer: int = 0
    variant: str = ""
    """`psi` has ψ as a feature. `quarter` and `half` train on that share of the dialogues, and
    `half-irrelevant` among idle numbers. The users of `then-…` change between training and test."""

    @property
    def name(self) -> str:
        if self.learner == "ktd-q":
            first = _PAPER_NAMES[self.profile]
        elif self.learner == "default":
            first = self.learner + _FACES.get(self.profile, "")
        else:
            first = self.learner
        rates = ((self.erer, "erer"), (self.srer, "srer"))
        noise = [f"{rate}{kind}" for rate, kind in rates if rate]
        return "-".join(filter(None, (first, self.variant, *noise)))

    def environment(self, cer: int, training: bool) -> gymnasium.Env:
        """Testing is scored by the true outcome, whatever the learner was told in training."""
        paper = "paper-psi" if self.variant == "psi" else "paper"
        features = paper if self.learner == "ktd-q" else "rich"
        erer, profile, srer = self.erer if training else 0, self.profile, self.srer
        if not training:
            profile, srer = _LATER_USERS.get(self.variant, (profile, srer))
        env = TownInfoEnv(None, features, cer / 100, erer / 100, srer / 100, profile)
        return IrrelevantNumbers(env, IRRELEVANT) if self.variant == "half-irrelevant" else env


DEFAULT, NO_CUES = Condition("default", "average"), Condition("default")
HANDCRAFTED, TRACKED = Condition("handcrafted"), Condition("handcrafted-tracker", "average")
SOCIAL = (*(Condition("ktd-q", profile) for profile in _PAPER_NAMES), DEFAULT)
NOISE = (
    Condition("ktd-q"),
    Condition("ktd-q", erer=10),
    *(Condition("ktd-q", "average", erer, srer) for srer in (0, 10) for erer in (0, 10)),
    Condition("ktd-q", "average", variant="psi"),
    DEFAULT,
    HANDCRAFTED,
    TRACKED,
    Condition("random"),
)
_IN_NOISE = (
    DEFAULT,
    *(DEFAULT._replace(variant=variant) for variant in _LATER_USERS),
    NO_CUES,
    DEFAULT._replace(srer=50),
    Condition("default", "random"),
    HANDCRAFTED,
    TRACKED,
)
CUE_TRUST = {
    0: (DEFAULT, NO_CUES, HANDCRAFTED),
    20: (*_IN_NOISE, *(DEFAULT._replace(variant=one) for one in ("half", "half-irrelevant"))),
    40: (*_IN_NOISE, DEFAULT._replace(variant="quarter")),
}
"""The conditions at each concept error rate."""
CUE_NOISE_CER = 20
CUE_NOISE = (
    Condition("ktd-q", erer=10),
    *(Condition("ktd-q", "average", 10, srer) for srer in range(0, 60, 10)),
)


def learning_curve(condition: dict, run: int, seed: int, dialogues: int) -> list[Row]:
    """One row for each dialogue, while exploring: the paper's "controlled case"."""
    setup = Condition(**condition)
    env = setup.environment(SOCIAL_CER, training=True)
    played = gym.train(gym.make_agent(env, setup.learner), env, dialogues, seed_for(seed, run))
    return [
        {"condition": setup.name, "run": run, "dialogue": number}
        | {"reward": round(episode.reward, 4), "success": int(bool(episode.success))}
        | {"turns": episode.steps}
        for number, episode in enumerate(played, 1)
    ]


def greedy_score(
    condition: dict, cer: int, run: int, seed: int, train: int, test: int
) -> list[Row]:
    """One row for a policy that is trained, then tested without exploring: "no control"."""
    setup = Condition(**condition)
    taught = setup._replace(variant="") if setup.variant in _LATER_USERS else setup
    if setup.learner == "random":
        env = setup.environment(cer, training=False)
        policy, early = gym.random_policy(env, seed_for(seed, run, "random")), list[gym.Episode]()
    else:
        dialogues = train // _SHARE_OF_TRAINING.get(setup.variant, 1)
        policy, early = _policy(taught, cer, dialogues, seed_for(seed, run))
    env = setup.environment(cer, training=False)
    played = gym.evaluate(policy, env, test, seed_for(seed, run, "test"))
    row = {"condition": setup.name, "cer": cer, "erer": setup.erer, "srer": setup.srer, "run": run}
    scores = {
        "reward": round(fmean(episode.reward for episode in played), 4),
        "success": _success_rate(played),
        "turns": round(fmean(episode.steps for episode in played), 4),
        "early_success": _success_rate(early) if early else None,
    }
    return [row | scores]


def _policy(
    setup: Condition, cer: int, dialogues: int, seed: int
) -> tuple[gym.Policy, list[gym.Episode]]:
    if setup == HANDCRAFTED:
        return Handcrafted(), []
    if setup == TRACKED:
        model, env = CueModel(), setup.environment(cer, training=True)
        gym.evaluate(Tracked(Handcrafted(), model.learn_and_weigh), env, dialogues, seed)
        return Tracked(Handcrafted(), model.weigh), []
    return _trained(setup, cer, dialogues, seed)


@lru_cache(1)
def _trained(
    setup: Condition, cer: int, dialogues: int, seed: int
) -> tuple[gym.Agent, list[gym.Episode]]:
    """Kept for the next job, which may test the same agent on other users."""
    env = setup.environment(cer, training=True)
    agent = gym.make_agent(env, setup.learner)
    return agent, gym.train(agent, env, dialogues, seed)[EARLY]


def _success_rate(played: list[gym.Episode]) -> float:
    return round(fmean(bool(episode.success) for episode in played), 4)
