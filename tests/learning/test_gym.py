from statistics import fmean

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.toy_text import CliffWalkingEnv
from gymnasium.spaces import Box, Discrete

from dialogues.errors import InputError
from learning import gym
from learning.ktd import replay
from learning.tasks.towninfo_env import TownInfoEnv


class Corridor(gymnasium.Env):
    """Four cells, then a prize. Actions count from 1: left, right, and one that is never legal."""

    observation_space = Box(0, 1, (4,), np.float32)
    action_space = Discrete(3, start=1)

    def __init__(self, limit=20, mask=(True, True, False)):
        self.limit, self.info, self.seen = limit, {"action_mask": mask}, np.zeros(4, np.float32)

    def reset(self, *, seed=None, options=None):
        self.cell = self.steps = 0
        return self.look(), self.info

    def step(self, action):
        assert action in (1, 2)
        self.cell, self.steps = max(self.cell + 2 * action - 3, 0), self.steps + 1
        won = self.cell == 4
        return self.look(), 20 * won - 1, won, self.steps == self.limit, self.info

    def look(self):
        self.seen[:] = np.arange(4) == self.cell
        return self.seen


@pytest.mark.parametrize("learner", gym.AGENT_LEARNERS)
def test_every_learner_solves_a_corridor(learner):
    env, seen = Corridor(), []
    agent = gym.make_agent(env, learner)
    assert gym.train(agent, env, 60, seed=0, on_episode=seen.append) == seen
    (episode,) = gym.evaluate(agent, env, 1)
    assert episode == (pytest.approx(-1 - 0.95 - 0.95**2 + 19 * 0.95**3), 16, 4, None)


def test_truncation_keeps_the_last_states_value():
    discounts = []
    for limit in (2, 20):
        env = Corridor(limit, mask=(False, True, False))
        agent = gym.make_agent(env)
        agent.learner.learn = lambda transition: discounts.append(transition.discount)
        gym.train(agent, env, 1)
    assert discounts == [0.95] * 5 + [0.0]


def test_the_default_learner_learns_towninfo():
    env = TownInfoEnv()
    agent = gym.make_agent(env)
    gym.train(agent, env, 200, seed=0)
    assert fmean(episode.reward for episode in gym.evaluate(agent, env, 200, seed=1)) > 5


def test_the_default_learner_crosses_a_frozen_lake_with_no_mask_and_a_small_reward():
    env = gymnasium.wrappers.FlattenObservation(gymnasium.make("FrozenLake-v1", is_slippery=False))
    agent = gym.make_agent(env)
    gym.train(agent, env, 150, seed=0)
    assert gym.evaluate(agent, env, 1)[0].total == 1


class UnluckyStart(gymnasium.Env):
    """The second action is the better one, except the first time that it is tried."""

    observation_space, action_space = Box(0, 1, (1,)), Discrete(2)
    tried = False

    def reset(self, *, seed=None, options=None):
        return np.ones(1), {}

    def step(self, action):
        reward = (19 if self.tried else -20) if action else 10
        self.tried |= action == 1
        return np.ones(1), reward, True, False, {}


def test_one_bad_outcome_does_not_rule_an_action_out():
    env = UnluckyStart()
    agent = gym.make_agent(env)
    gym.train(agent, env, 2000, seed=0)
    assert gym.evaluate(agent, env, 1)[0].total == 19


def test_it_walks_along_a_cliff_with_no_settings():
    cliff = gymnasium.wrappers.FlattenObservation(CliffWalkingEnv())
    env = gymnasium.wrappers.TimeLimit(cliff, 100)
    agent = gym.make_agent(env)
    gym.train(agent, env, 100, seed=0)
    assert gym.evaluate(agent, env, 1)[0].total == -13


def test_a_full_memory_keeps_what_was_learned(monkeypatch):
    monkeypatch.setattr(replay, "MEMORY", 100)
    env = Corridor()
    agent = gym.make_agent(env)
    gym.train(agent, env, 150, seed=0)
    assert len(agent.learner.dump()["actions"]) < 120
    assert gym.evaluate(agent, env, 1)[0].steps == 4


@pytest.mark.parametrize("episodes", [0, 25])
def test_a_saved_agent_goes_on_exactly_as_the_original(tmp_path, episodes):
    env = TownInfoEnv()
    first, second = gym.make_agent(env), gym.make_agent(env)
    gym.train(first, env, episodes, seed=0)
    np.savez(tmp_path / "agent.npz", **first.learner.dump())
    second.learner.load(dict(np.load(tmp_path / "agent.npz")))
    assert gym.train(first, env, 15, seed=1) == gym.train(second, env, 15, seed=1)


def test_long_sparse_observations_get_the_same_variances():
    env = gymnasium.wrappers.TransformObservation(
        Corridor(), lambda seen: np.pad(seen, (0, 96)), Box(0, 1, (100,))
    )
    agents = [gym.make_agent(one) for one in (env, Corridor())]
    assert gym.train(agents[0], env, 10, seed=0) == gym.train(agents[1], Corridor(), 10, seed=0)


@pytest.mark.parametrize(
    ("change", "learner", "cause"),
    [
        ({}, "ktdq", "Did you mean 'ktd-q'"),
        ({"action_space": Box(0, 1)}, "default", "must be Discrete"),
        ({"observation_space": Discrete(4)}, "default", "FlattenObservation"),
        ({"observation_space": Box(0, 1, (5,))}, "default", "5 finite numbers"),
        ({"observation_space": Box(0, 1, (4000,))}, "ktd-q", "too many"),
        ({"info": {"action_mask": [0, 0, 0]}}, "default", "at least one"),
        ({"info": {"action_mask": [1, 1]}}, "default", "3 flags"),
        ({"step": lambda action: (np.zeros(4), np.nan, True, False, {})}, "default", "reward"),
    ],
)
def test_an_unsuitable_environment_is_refused_with_its_cause(change, learner, cause):
    env = Corridor()
    vars(env).update(change)
    with pytest.raises(InputError, match=cause):
        gym.train(gym.make_agent(env, learner), env, 1)


class Guess(gymnasium.Env):
    """Name one of three doors. With `hint`, the first numbers say which, among idle ones."""

    observation_space, action_space = Box(0, 1, (60,)), Discrete(3)

    def __init__(self, hint=False, prize=1.0):
        self.hint, self.prize = hint, prize

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.door, seen = self.np_random.integers(3), np.zeros(60)
        if self.hint:
            seen = np.concatenate((np.arange(3) == self.door, self.np_random.random(57)))
        return seen, {}

    def step(self, action):
        return np.zeros(60), self.prize * (action == self.door), True, False, {}


def test_a_random_policy_does_not_share_the_environments_stream():
    env = Guess()
    played = gym.evaluate(gym.random_policy(env, seed=0), env, 300, seed=0)
    assert fmean(episode.total for episode in played) == pytest.approx(1 / 3, abs=0.1)


@pytest.mark.parametrize("prize", [0.01, 1000])
def test_a_number_that_no_action_moves_is_kept_if_it_foretells_rewards_of_any_size(prize):
    env = Guess(hint=True, prize=prize)
    agent = gym.make_agent(env)
    gym.train(agent, env, 200, seed=0)
    assert fmean(episode.total for episode in gym.evaluate(agent, env, 50, seed=1)) > 0.9 * prize


def trained_with(**info):
    env = Corridor()
    env.info |= info
    gym.train(gym.make_agent(env), env, 1)


def loaded_from(learner, change):
    env = Corridor()
    arrays = gym.make_agent(env, learner).learner.dump()
    gym.make_agent(env, learner).learner.load(arrays | change)


def stepped(action):
    env = TownInfoEnv()
    env.reset(seed=0)
    env.step(action)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: trained_with(cue=np.nan), "cue"),
        (lambda: trained_with(cue=None), "cue"),
        (lambda: trained_with(cue=2), "from -1 to 1"),
        (lambda: stepped(-1), "action"),
        (lambda: stepped(1.5), "action"),
        (lambda: gym.evaluate(lambda *step: -1, Corridor(), 1), "action -1"),
        (lambda: gym.evaluate(lambda *step: 1, Corridor(), 1, discount=2), "discount"),
        (lambda: gym.train(gym.make_agent(Corridor()), Corridor(), 1, discount=2), "discount"),
        (lambda: gym.train(gym.make_agent(Corridor()), Corridor(), -1), "episodes"),
        (lambda: gym.train(gym.make_agent(Corridor()), Guess(), 1), "actions"),
        (lambda: gym.make_agent(Corridor(), prior_variance=-1), "prior_variance"),
        (lambda: gym.make_agent(Corridor(), "ktd-q", observation_noise=0), "observation_noise"),
        (lambda: gym.make_agent(Corridor(), reward_scale=np.nan), "reward_scale"),
        (lambda: gym.make_agent(Corridor(), boldnes=1), "Did you mean 'boldness'"),
        (lambda: loaded_from("default", {"mean": np.zeros((2, 2))}), "'mean' has the shape"),
        (lambda: loaded_from("default", {"cue_model": np.array("[")}), "cue_model"),
        (lambda: loaded_from("ktd-q", {"factor": np.eye(2)}), "'factor' has the shape"),
    ],
)
def test_a_bad_argument_is_named(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
