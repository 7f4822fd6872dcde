"""One contract for every Gymnasium environment."""

import pickle

import gymnasium
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env

from dialogues.errors import InputError
from learning import gym

TOWN, SCENE = "learning.tasks.towninfo_env:TownInfoEnv", "learning.tasks.scene_env:SceneEnv"
NOISY = {"cer": 0.4, "erer": 0.1, "srer": 0.1, "profile": "random"}
ENVIRONMENTS = {
    "towninfo": (TOWN, {}),
    "towninfo, the paper's features and psi": (TOWN, {"features": "paper-psi", **NOISY}),
    "mission, scene 1": (SCENE, {"scene": "1"}),
    "mission, scene 3": (SCENE, {"scene": "3"}),
}


@pytest.fixture(params=ENVIRONMENTS)
def made(request):
    entry_point, arguments = ENVIRONMENTS[request.param]
    return gymnasium.make(EnvSpec("Test-v0", entry_point), render_mode=None, **arguments)


@pytest.fixture
def env(made):
    return made.unwrapped


@pytest.mark.filterwarnings("error")
def test_it_works_inside_gymnasiums_wrappers(made):
    agent = gym.make_agent(made)
    gym.train(agent, made, 3, seed=0)
    assert gym.evaluate(agent, made, 3, seed=1) == gym.evaluate(agent, made.unwrapped, 3, seed=1)


def test_a_pickled_copy_goes_on_alike(env):
    agent = gym.make_agent(env)
    action = agent(*env.reset(seed=0))
    twin = pickle.loads(pickle.dumps(env))
    ours, theirs = env.step(action), twin.step(action)
    assert (ours[0].tolist(), *ours[1:4]) == (theirs[0].tolist(), *theirs[1:4])


@pytest.mark.parametrize("action", [-1, 999, None])
def test_an_action_outside_the_space_is_named(env, action):
    env.reset(seed=0)
    with pytest.raises(InputError, match="action"):
        env.step(action)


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


def test_a_scene_is_made_by_gymnasium_and_pickles_in_the_middle_of_a_dialogue():
    spec = gymnasium.envs.registration.EnvSpec("Scene-v0", "learning.tasks.scene_env:SceneEnv")
    env = gymnasium.make(spec, scene="shop", game="detective", render_mode=None).unwrapped
    env.reset(seed=1)
    env.step(0)
    copy = pickle.loads(pickle.dumps(env))
    for _ in range(4):
        assert (env.step(0)[0] == copy.step(0)[0]).all()
    with pytest.raises(InputError, match="An action is a number"):
        env.step(-1)
