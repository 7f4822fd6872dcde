"""The conditions and single runs of Ferreira and Lefèvre's (2013) three experiments.

Run n meets the same users' goals under every condition, so conditions can be compared in pairs.
"""

from statistics import fmean
from typing import NamedTuple

from learning import gym
from learning.papers.runner import Job, Row, seed_for
from learning.tasks.towninfo_baselines import Handcrafted
from learning.tasks.towninfo_env import TownInfoEnv

SOCIAL_CER = 10
EARLY = slice(100, 200)
"""The training dialogues at which section 5.2 compares the speed of learning."""


class Condition(NamedTuple):
    """Error rates are percentages."""

    learner: str
    profile: str = "none"
    erer: int = 0
    srer: int = 0

    @property
    def name(self) -> str:
        noise = [
            f"-{rate}{kind}" for rate, kind in ((self.erer, "erer"), (self.srer, "srer")) if rate
        ]
        paper = self.learner == "ktd-q"
        return (_PAPER_NAMES[self.profile] if paper else self.learner) + "".join(noise)

    def environment(self, cer: int, training: bool) -> TownInfoEnv:
        """Testing is scored by the true outcome, whatever the learner was told in training."""
        features = "paper" if self.learner == "ktd-q" else "rich"
        erer = self.erer if training else 0
        return TownInfoEnv(None, features, cer / 100, erer / 100, self.srer / 100, self.profile)


_PAPER_NAMES = {
    "none": "baseline",
    "average": "social",
    "negative": "social-neg",
    "positive": "social-pos",
    "random": "social-random",
}
DEFAULT = Condition("default")
SOCIAL = (*(Condition("ktd-q", profile) for profile in _PAPER_NAMES), DEFAULT)
NOISE = (
    Condition("ktd-q"),
    Condition("ktd-q", erer=10),
    *(Condition("ktd-q", "average", erer, srer) for srer in (0, 10) for erer in (0, 10)),
    DEFAULT,
    Condition("handcrafted"),
    Condition("random"),
)
CUE_NOISE_CER = 20
CUE_NOISE = (
    Condition("ktd-q", erer=10),
    *(Condition("ktd-q", "average", 10, srer) for srer in range(0, 60, 10)),
)


def curve_job(condition: Condition, run: int, seed: int, dialogues: int) -> Job:
    arguments = {"condition": condition._asdict(), "run": run, "seed": seed, "dialogues": dialogues}
    return Job(learning_curve, arguments)


def score_job(condition: Condition, cer: int, run: int, seed: int, train: int, test: int) -> Job:
    arguments = {"cer": cer, "run": run, "seed": seed, "train": train, "test": test}
    return Job(greedy_score, {"condition": condition._asdict(), **arguments})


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
    env = setup.environment(cer, training=True)
    early: list[gym.Episode] = []
    policy: gym.Policy
    if setup.learner == "handcrafted":
        policy = Handcrafted()
    elif setup.learner == "random":
        policy = gym.random_policy(env, seed_for(seed, run, "random"))
    else:
        policy = gym.make_agent(env, setup.learner)
        early = gym.train(policy, env, train, seed_for(seed, run))[EARLY]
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


def _success_rate(played: list[gym.Episode]) -> float:
    return round(fmean(bool(episode.success) for episode in played), 4)
