"""Training the learners on any Gymnasium environment with vector observations and discrete actions.

`info` may hold `action_mask` (the possible actions), `cue` (ψ, from -1 to 1) and `is_success`.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import isfinite
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, flatdim

from dialogues.errors import InputError, unknown
from learning.ktd.learner import Learner, Mask, View
from learning.ktd.replay import ReplayLearner
from learning.ktd.social import DISCOUNT
from learning.ktd.unscented import UnscentedLearner
from learning.turn import Step, decide, learn_turn

MAX_STEPS = 10_000
"""An episode is cut short here, so that a policy that never finishes cannot hang a run."""
MAX_COVARIANCE = 100_000_000

LEARNERS: dict[str, Callable[..., Learner]] = {
    "default": ReplayLearner,
    "ktd-q": UnscentedLearner,
    "ktd-sarsa": partial(UnscentedLearner, on_policy=True),
}

Info = Mapping[str, Any]
Policy = Callable[[Any, Info], int]
"""From an observation and its `info` to an action."""


class Episode(NamedTuple):
    reward: float
    """The discounted sum of the environment's rewards, without any social reward."""
    total: float
    """The same sum, undiscounted."""
    steps: int
    success: bool | None
    """The last `info["is_success"]`, if there was one."""


class Agent:
    """A learner fitted to an environment's spaces. Called as a policy, it acts greedily."""

    def __init__(self, learner: Learner, env: gymnasium.Env, shaped: bool = True) -> None:
        self.learner, self.shaped, self._space = learner, shaped, _actions(env)
        self._size, self._prior = flatdim(env.observation_space), np.zeros(self._space.n)
        self.first_action = int(self._space.start)

    def __call__(self, observation: Any, info: Info) -> int:
        return self.first_action + decide(self.learner, self.view(observation, info))

    def cue(self, info: Info) -> float:
        return info.get("cue", 0.0) if self.shaped else 0.0

    def view(self, observation: Any, info: Info) -> View:
        # A copy, as some environments write each observation into the same array.
        vector = np.array(observation, float).ravel()
        if len(vector) != self._size or not np.isfinite(vector @ vector):
            raise InputError(f"An observation must be {self._size} finite numbers.")
        return View(_legal(info, len(self._prior)), self._prior, vector)


def make_agent(
    env: gymnasium.Env, learner: str = "default", shaped: bool | None = None, **settings: float
) -> Agent:
    """An untrained agent. `settings` go to the learner's class.

    A `shaped` agent adds Eq. 1's social reward. Unless told, the paper's learners do, and the
    default one, which it slows down, does not.
    """
    if learner not in LEARNERS:
        raise InputError(unknown("learner", learner, LEARNERS))
    if env.observation_space.shape in (None, ()):
        raise InputError(
            "Observations must be vectors. Wrap the environment in FlattenObservation."
        )
    actions, size = int(_actions(env).n), flatdim(env.observation_space)
    if actions * size**2 * (1 if learner == "default" else 2 * actions) > MAX_COVARIANCE:
        raise InputError(f"{actions} actions on {size} numbers are too many for {learner}.")
    shaped = learner != "default" if shaped is None else shaped
    return Agent(LEARNERS[learner](actions, size, **settings), env, shaped)


def random_policy(env: gymnasium.Env, seed: int | None = None) -> Policy:
    """Any legal action, each as likely as the others."""
    space, rng = _actions(env), np.random.default_rng(seed)

    def choose(observation: Any, info: Info) -> int:
        legal = _legal(info, int(space.n)).nonzero()[0]
        return int(space.start + legal[rng.integers(len(legal))])

    return choose


def train(
    agent: Agent,
    env: gymnasium.Env,
    episodes: int,
    seed: int | None = None,
    discount: float = DISCOUNT,
    on_episode: Callable[[Episode], object] | None = None,
) -> list[Episode]:
    """Explore and learn. Call it again to go on."""
    learner, rng, played = agent.learner, np.random.default_rng(seed).spawn(1)[0], []
    for observation, info in _starts(env, episodes, seed):
        view, psi, over = agent.view(observation, info), agent.cue(info), False
        rewards: list[float] = []
        while not over:
            action = decide(learner, view, rng)
            observation, reward, terminated, truncated, info = env.step(agent.first_action + action)
            rewards.append(float(reward))
            if not isfinite(rewards[-1]):
                raise InputError(f"A reward must be a finite number, and one was {reward}.")
            # A truncated episode could have gone on, so its last state keeps its value.
            following = None if terminated else agent.view(observation, info)
            psi_before, psi = psi, agent.cue(info)
            step = Step(view, action, rewards[-1])
            learn_turn(learner, [step], following, psi_before, psi, discount)
            view, over = following or view, terminated or truncated or len(rewards) == MAX_STEPS
        played.append(_episode(rewards, info, discount))
        if on_episode:
            on_episode(played[-1])
    return played


def evaluate(
    policy: Policy,
    env: gymnasium.Env,
    episodes: int,
    seed: int | None = None,
    discount: float = DISCOUNT,
) -> list[Episode]:
    """Play without exploring or learning."""
    played = []
    for observation, info in _starts(env, episodes, seed):
        rewards: list[float] = []
        over = False
        while not over:
            observation, reward, terminated, truncated, info = env.step(policy(observation, info))
            rewards.append(float(reward))
            over = terminated or truncated or len(rewards) == MAX_STEPS
        played.append(_episode(rewards, info, discount))
    return played


def _starts(env: gymnasium.Env, episodes: int, seed: int | None) -> Iterator[tuple[Any, Info]]:
    return (env.reset(seed=None if episode else seed) for episode in range(episodes))


def _episode(rewards: list[float], info: Info, discount: float) -> Episode:
    discounted = sum(reward * discount**step for step, reward in enumerate(rewards))
    success = bool(info["is_success"]) if "is_success" in info else None
    return Episode(discounted, sum(rewards), len(rewards), success)


def _actions(env: gymnasium.Env) -> Discrete:
    if not isinstance(env.action_space, Discrete):
        raise InputError(f"Actions must be Discrete, and these are {env.action_space}.")
    return env.action_space


def _legal(info: Info, actions: int) -> Mask:
    legal = np.array(info["action_mask"], bool) if "action_mask" in info else np.ones(actions, bool)
    if legal.shape != (actions,) or not np.count_nonzero(legal):
        raise InputError(f'info["action_mask"] must be {actions} flags, with at least one set.')
    return legal
