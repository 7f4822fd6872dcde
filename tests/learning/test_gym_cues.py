"""The default agent's use of cues, through the documented calls."""

from statistics import fmean

import numpy as np
import pytest

from learning import gym
from learning.research.social_runs import IrrelevantNumbers
from learning.tasks.towninfo_baselines import Handcrafted
from learning.tasks.towninfo_env import TownInfoEnv


def reward(policy, env, dialogues=200):
    return fmean(episode.reward for episode in gym.evaluate(policy, env, dialogues, seed=1))


@pytest.fixture(scope="module")
def agent():
    env = TownInfoEnv(cer=0.4)
    agent = gym.make_agent(env)
    gym.train(agent, env, 200, seed=0)
    return agent


def test_cues_pay_on_another_environment_even_when_its_users_invert_them(agent):
    with_cues = reward(agent, TownInfoEnv(cer=0.4))
    assert with_cues > reward(Handcrafted(), TownInfoEnv(cer=0.4)) + 1
    assert with_cues > reward(agent, TownInfoEnv(cer=0.4, profile="none")) + 0.5
    assert reward(agent, TownInfoEnv(cer=0.4, srer=1.0)) == pytest.approx(with_cues, abs=0.3)


def test_testing_changes_neither_the_agent_nor_the_environment(agent):
    env, before = TownInfoEnv(cer=0.4, srer=1.0), agent.learner.dump()
    plain = reward(Handcrafted(), env, 20)
    assert reward(agent, env, 20) == reward(agent, env, 20)
    assert reward(Handcrafted(), env, 20) == plain
    assert all(np.array_equal(array, before[name]) for name, array in agent.learner.dump().items())


def test_a_loaded_agent_hears_as_well_in_a_loop_of_ones_own(agent, tmp_path):
    env = TownInfoEnv(cer=0.4)
    np.savez(tmp_path / "agent.npz", **agent.learner.dump())
    again = gym.make_agent(env)
    again.learner.load(dict(np.load(tmp_path / "agent.npz")))
    assert reward(lambda *step: again(*step), env, 30) == reward(agent, env, 30)


def test_irrelevant_numbers_are_dropped():
    env = IrrelevantNumbers(TownInfoEnv(cer=0.2), 250)
    agent = gym.make_agent(env)
    gym.train(agent, env, 100, seed=0)
    used = agent.learner.mean_weights().any(axis=0)
    assert used[:18].sum() >= 12
    assert used[18:268].sum() < 20
    assert reward(agent, env, 100) > 5


def test_an_agent_saved_in_format_1_is_learned_again_from_its_transitions():
    env, count = TownInfoEnv(), 60
    states = np.tile(np.append(0.5 * env.reset(seed=0)[0], 0.5), (count, 1))
    actions = np.arange(count) % 11
    agent = gym.make_agent(env)
    agent.learner.load(
        {"mean": np.zeros((11, 19)), "shrink": np.array(0.5), "counts": np.array([count, 0])}
        | {"states": states, "following": states, "actions": actions}
        | {"rewards": 20.0 * (actions == 9), "discounts": np.zeros(count)}
        | {"priors": np.zeros(count), "following_priors": np.zeros((count, 11))}
    )
    assert agent(*env.reset(seed=0)) == 9


def test_once_a_face_means_nothing_the_usual_cue_stands_in_for_it(agent):
    learner = agent.for_testing().learner
    learner.cue_model.trust = (0.0, 0.0, 0.0, 1.0)
    goodbye = np.eye(18)[3]
    assert not learner.with_cue(goodbye, -1.0, learning=True)[18:].any()
    assert learner.with_cue(goodbye, -1.0, learning=False)[-1] > 0.2
