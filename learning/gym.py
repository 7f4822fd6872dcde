"""Training the learners on any Gymnasium environment with vector observations and discrete actions.

`info` may hold `action_mask` (the possible actions), `cue` (ψ, from -1 to 1), `is_success`, and
`hear_with` (which takes the agent's way of weighing a user's words by their cue).
"""

import inspect
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from functools import partial
from math import inf, isfinite
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, flatdim

from dialogues.errors import InputError, unknown
from learning.ktd.learner import Learner, Mask, Transition, View, best
from learning.ktd.social import DISCOUNT, SHAPING_WEIGHT, shaping
from learning.ktd.unscented import UnscentedLearner
from learning.towninfo.listening_learner import ListeningLearner

MAX_STEPS = 10_000
"""An episode is cut short here, so that a policy that never finishes cannot hang a run."""
MAX_COVARIANCE = 100_000_000

Info = Mapping[str, Any]
Policy = Callable[[Any, Info], int]
"""From an observation and its `info` to an action."""


AGENT_LEARNERS: dict[str, Callable[..., Learner]] = {
    "default": ListeningLearner,
    "ktd-q": UnscentedLearner,
    "ktd-sarsa": partial(UnscentedLearner, on_policy=True),
}
_MAY_BE_ZERO = ("boldness", "drift")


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
        self.listen(info, learning=False)
        view = self.view(observation, info, learning=False)
        return self.first_action + best(view, self.learner.values(view))

    def listen(self, info: Info, learning: bool) -> None:
        """Give the cue model to an environment that offers `hear_with`."""
        if "hear_with" in info and isinstance(self.learner, ListeningLearner):
            model = self.learner.cue_model
            info["hear_with"](model.learn_and_weigh if learning else model.weigh)

    def for_testing(self) -> "Agent":
        """A copy with its own cue model, so that testing does not change this agent's trust in
        cues."""
        twin = copy(self)
        if isinstance(self.learner, ListeningLearner):
            twin.learner = learner = copy(self.learner)
            learner.cue_model = copy(self.learner.cue_model)
        return twin

    def view(self, observation: Any, info: Info, learning: bool = True) -> View:
        try:
            # A copy, as some environments write each observation into the same array.
            vector = np.array(observation, float).ravel()
        except (TypeError, ValueError):
            vector = np.zeros(0)
        if len(vector) != self._size or not isfinite(vector.dot(vector)):
            raise InputError(f"An observation must be {self._size} finite numbers.")
        if isinstance(self.learner, ListeningLearner):
            vector = self.learner.with_cue(vector, _cue(info), learning)
        return View(_legal(info, len(self._prior)), self._prior, vector)

    def check(self, env: gymnasium.Env) -> None:
        if _actions(env) != self._space:
            raise InputError(f"This agent's actions are {self._space}, not {env.action_space}.")


def make_agent(
    env: gymnasium.Env, learner: str = "default", shaped: bool | None = None, **settings: float
) -> Agent:
    """An untrained agent. `settings` go to the learner's class.

    A `shaped` agent adds Eq. 1's social reward. Unless told, the paper's learners do, and the
    default one, which takes cues as evidence, does not.
    """
    if learner not in AGENT_LEARNERS:
        raise InputError(unknown("learner", learner, AGENT_LEARNERS))
    if env.observation_space.shape in (None, ()):
        raise InputError(
            "Observations must be vectors. Wrap the environment in FlattenObservation."
        )
    actions, size = int(_actions(env).n), flatdim(env.observation_space)
    if actions * size**2 * (1 if learner == "default" else 2 * actions) > MAX_COVARIANCE:
        raise InputError(f"{actions} actions on {size} numbers are too many for {learner}.")
    make = AGENT_LEARNERS[learner]
    known = list(inspect.signature(make).parameters)[2:]
    for name, value in settings.items():
        if name not in known:
            raise InputError(unknown("setting", name, known))
        if name == "kappa":
            _number(name, value, 1 - actions * size, inf)
        elif name != "on_policy" and (name, value) != ("reward_scale", None):
            number = _number(name, value, 0, inf)
            if not number and name not in _MAY_BE_ZERO:
                raise InputError(f"{name} must be more than 0.")
    shaped = learner != "default" if shaped is None else shaped
    return Agent(make(actions, size, **settings), env, shaped)


def random_policy(env: gymnasium.Env, seed: int | None = None) -> Policy:
    """Any legal action, each as likely as the others."""
    space, rng = _actions(env), _own_stream(seed, 1)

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
    agent.check(env)
    learner, rng, played = agent.learner, _own_stream(seed, 0), []
    for observation, info in _starts(env, episodes, seed, discount):
        agent.listen(info, learning=True)
        view, psi, over = agent.view(observation, info), _cue(info), False
        rewards: list[float] = []
        while not over:
            action = best(view, learner.exploring_values(view, rng))
            observation, reward, terminated, truncated, info = env.step(agent.first_action + action)
            rewards.append(_number("A reward", reward))
            # A truncated episode could have gone on, so its last state keeps its value.
            following = view if terminated else agent.view(observation, info)
            future = 0.0 if terminated else discount
            psi_before, psi = psi, _cue(info)
            social = SHAPING_WEIGHT * shaping(psi_before, psi, future) if agent.shaped else 0.0
            learner.learn(Transition(view, action, rewards[-1] + social, future, following))
            view, over = following, terminated or truncated or len(rewards) == MAX_STEPS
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
    if isinstance(policy, Agent):
        policy.check(env)
        policy = policy.for_testing()
    space, played = _actions(env), []
    actions = range(space.start, space.start + space.n)
    for observation, info in _starts(env, episodes, seed, discount):
        rewards: list[float] = []
        over = False
        while not over:
            action = policy(observation, info)
            if np.ndim(action) or action not in actions:
                raise InputError(f"The policy chose the action {action!r}, outside {space}.")
            observation, reward, terminated, truncated, info = env.step(action)
            rewards.append(_number("A reward", reward))
            over = terminated or truncated or len(rewards) == MAX_STEPS
        played.append(_episode(rewards, info, discount))
    return played


def _own_stream(seed: int | None, purpose: int) -> np.random.Generator:
    """Gymnasium seeds an environment with `default_rng(seed)`, so these draws need another
    stream."""
    return np.random.default_rng(np.random.SeedSequence(_seed(seed), spawn_key=(purpose,)))


def _seed(seed: int | None) -> int | None:
    return None if seed is None else _count("seed", seed)


def _count(name: str, value: Any) -> int:
    if not isinstance(value, int | np.integer) or value < 0:
        raise InputError(f"{name} must be a whole number, 0 or more, not {value!r}.")
    return int(value)


def _number(name: str, value: Any, low: float = -inf, high: float = inf) -> float:
    try:
        number = inf if isinstance(value, str) else float(value)
    except (TypeError, ValueError):
        number = inf
    if not (isfinite(number) and low <= number <= high):
        least = f", {low:g} or more" if low > -inf else ""
        span = f" from {low:g} to {high:g}" if high < inf else least
        raise InputError(f"{name} must be a finite number{span}, not {value!r}.")
    return number


def _cue(info: Info) -> float:
    cue = info.get("cue", 0.0)
    return cue if type(cue) is float and -1 <= cue <= 1 else _number('info["cue"]', cue, -1, 1)


def _starts(
    env: gymnasium.Env, episodes: int, seed: int | None, discount: float
) -> Iterator[tuple[Any, Info]]:
    _number("discount", discount, 0, 1)
    seed, episodes = _seed(seed), _count("episodes", episodes)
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
