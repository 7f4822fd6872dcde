"""The λ-returns of the default learner, and the weight of the paper's shaped reward."""

from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest

from learning import gym
from learning.ktd.learner import Transition, View
from learning.ktd.memory import carried_back
from learning.ktd.replay import ReplayLearner
from learning.turn import Step, learn_turn


def view(*vector):
    return View(np.ones(1, bool), np.zeros(1), np.array(vector, float))


def test_carrying_back_equals_the_recursion():
    rng = np.random.default_rng(0)
    steps, carried = rng.normal(size=50), np.append(rng.random(49), 0)
    expected = steps.copy()
    for t in reversed(range(49)):
        expected[t] += carried[t] * expected[t + 1]
    assert carried_back(steps, carried) == pytest.approx(expected, abs=1e-4)


def test_a_trace_credits_a_state_with_a_reward_that_comes_after_an_ambiguous_one():
    """Two starts lead through states that look the same, and only one of them then pays.

    One-step targets give both starts the same value. λ-returns part them by about λ of the prize.
    """
    learner, middle = ReplayLearner(1, 3, reward_scale=20), view(0, 0, 1)
    starts = {20.0: view(1, 0, 0), 0.0: view(0, 1, 0)}
    for _ in range(1_500):
        for prize, start in starts.items():
            learner.learn(Transition(start, 0, 0.0, 1.0, middle))
            learner.learn(Transition(middle, 0, prize, 0.0, middle))
    paying, idle = (learner.values(start)[0] for start in starts.values())
    assert paying - idle == pytest.approx(0.9 * 20, abs=1)


def test_a_turn_is_shaped_by_four_times_the_change_in_potential():
    learned = []
    steps = [Step(view(1), 0, -0.1), Step(view(2), 0, -1.0)]
    learn_turn(SimpleNamespace(learn=learned.append), steps, view(3), psi_before=-0.5, psi=1.0)
    assert [one.reward for one in learned] == pytest.approx([-1 + 4 * (0.95 + 0.5), -0.1])


class SmileThenEnd(gymnasium.Env):
    observation_space = gymnasium.spaces.Box(0.0, 1.0, (1,), np.float64)
    action_space = gymnasium.spaces.Discrete(1)

    def reset(self, *, seed=None, options=None):
        self.steps = 0
        return np.ones(1), {"cue": -0.5}

    def step(self, action):
        self.steps += 1
        return np.ones(1), -1.0, self.steps == 2, False, {"cue": 1.0}


def test_a_shaped_agent_is_rewarded_likewise(monkeypatch):
    env, learned = SmileThenEnd(), []
    agent = gym.make_agent(env, "ktd-q")
    monkeypatch.setattr(agent.learner, "learn", learned.append)
    gym.train(agent, env, 1, seed=0)
    assert [one.reward for one in learned] == pytest.approx([-1 + 4 * (0.95 + 0.5), -1 - 4])
