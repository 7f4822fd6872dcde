"""One contract for every Gymnasium environment."""

import pytest
from gymnasium.utils.env_checker import check_env

from learning import gym
from learning.tasks.scene_env import SceneEnv
from learning.tasks.towninfo_env import TownInfoEnv

ENVIRONMENTS = {
    "towninfo": TownInfoEnv,
    "towninfo, the paper's features": lambda: TownInfoEnv(None, "paper", 0.4, 0.1, 0.1, "random"),
    "mission, scene 1": lambda: SceneEnv("1"),
    "mission, scene 3": lambda: SceneEnv("3"),
}


@pytest.fixture(params=ENVIRONMENTS)
def env(request):
    return ENVIRONMENTS[request.param]()


def test_it_passes_gymnasiums_checker(env):
    check_env(env, skip_render_check=True)


def test_every_step_keeps_the_contract_and_a_seed_replays(env):
    def play():
        choose = gym.random_policy(env, 0)

        def checked(observation, info):
            assert observation in env.observation_space
            assert info["action_mask"][env.action_space.sample(info["action_mask"])]
            assert info["cue"] in (-1, -0.5, 0, 0.5, 1)
            return choose(observation, info)

        return gym.evaluate(checked, env, 30, seed=3)

    first = play()
    assert first == play()
    assert all(episode.success in (True, False) for episode in first)


@pytest.mark.parametrize("learner", gym.AGENT_LEARNERS)
def test_every_learner_trains_on_it(env, learner):
    agent = gym.make_agent(env, learner)
    gym.train(agent, env, 2, seed=0)
    assert agent.learner.dump()["mean"].any()
