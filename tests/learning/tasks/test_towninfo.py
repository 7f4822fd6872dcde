import json
from random import Random
from statistics import fmean

import numpy as np
import pytest

from dialogues.domain.acts import Guess, Heard
from dialogues.errors import InputError
from dialogues.towninfo.summary import ACTIONS
from dialogues.towninfo.venues import Town, shipped_town
from learning import gym
from learning.ktd.learner import best
from learning.ktd.social import DISCOUNT, SHAPING_WEIGHT
from learning.simulation.agenda import Manner
from learning.tasks import towninfo_training
from learning.tasks.towninfo_baselines import Handcrafted
from learning.tasks.towninfo_env import MAX_TURNS, TownInfoEnv
from learning.towninfo import model as towninfo_model
from learning.towninfo.features import RICH_NAMES
from learning.towninfo.town_problem import TownProblem

WEIGHTS = towninfo_model.load(towninfo_model.SHIPPED_MODEL).weights


@pytest.fixture(scope="module")
def task():
    return TownProblem(shipped_town())


def reply(task, state):
    view = task.view(state, blank=False)
    return task.act(state, task.actions[best(view, view.prior)])


def success(policy, env, dialogues=200):
    return fmean(episode.success for episode in gym.evaluate(policy, env, dialogues, seed=1))


def shipped_policy(observation, info):
    return int(np.where(info["action_mask"], WEIGHTS @ observation, -np.inf).argmax())


def test_the_task_is_solvable_and_not_trivial():
    env = TownInfoEnv()
    assert success(gym.random_policy(env, 0), env) < 0.2
    assert success(Handcrafted(), env) > 0.9
    assert success(shipped_policy, env) > 0.9


def test_the_discounted_shaping_of_a_finished_dialogue_is_minus_the_first_psi():
    env, rewards = TownInfoEnv(cer=0.2, srer=0.2), []
    agent = gym.make_agent(env, shaped=True)
    agent.learner.learn = lambda transition: rewards.append(transition.reward)
    for seed in range(20):
        rewards.clear()
        first_psi = env.reset(seed=seed)[1]["cue"]
        (episode,) = gym.train(agent, env, 1, seed)
        shaped = sum(reward * DISCOUNT**turn for turn, reward in enumerate(rewards))
        assert first_psi
        assert (shaped - episode.reward) / SHAPING_WEIGHT == pytest.approx(-first_psi)


def test_the_turn_cap_truncates_and_hanging_up_terminates():
    env = TownInfoEnv(manner=Manner(patience=(99, 99)))
    env.reset(seed=0)
    ends = [env.step(ACTIONS.index("greet"))[1:4] for _ in range(MAX_TURNS - 1)]
    assert ends == [(-1, False, False)] * (MAX_TURNS - 2) + [(-1, False, True)]
    env.reset()
    assert env.step(ACTIONS.index("bye"))[1:4] == (-1, True, False)


def test_a_wrong_final_reward_leaves_the_true_outcome_alone():
    for episode in gym.evaluate(Handcrafted(), TownInfoEnv(cer=0.4, erer=1.0), 30, seed=0):
        assert episode.total + episode.steps == (0 if episode.success else 20)


@pytest.mark.parametrize("settings", [{"cer": 10}, {"features": "x"}, {"profile": "grumpy"}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(InputError):
        TownInfoEnv(**settings)


def other_town(size):
    rng = Random(size)
    slots = {"cuisine": 25, "district": 8, "terrace": 2}
    return Town(
        [
            {"name": f"Place {n}", "phone": str(n)}
            | {slot: f"v{rng.randrange(k)}" for slot, k in slots.items() if rng.random() < 0.9}
            for n in range(size)
        ]
    )


@pytest.mark.parametrize("size", [1, 3, 3000])
def test_the_shipped_policy_serves_other_towns(size):
    env = TownInfoEnv(other_town(size), cer=0.1)
    assert success(shipped_policy, env, 100) > 0.8
    assert (
        len(gym.evaluate(gym.random_policy(env, 0), TownInfoEnv(env.town, cer=0.5), 100, 0)) == 100
    )


def test_the_shipped_policy_answers_a_person(task):
    exchanges = [
        ("hello", "request"),
        ("inform(food=eritrean)", "nomatch"),
        ("inform(food=italian,area=north,pricerange=dontcare)", "offer"),
        ("reqalts", "offer"),
        ("request(phone,address)", "inform"),
        ("repeat", "inform"),
        ("confirm(area=south)", "inform"),
        ("request(phone,name=The Ferryman)", "inform"),
        ("thanks", "reqmore"),
        ("negate", "bye"),
    ]
    state = task.opening()
    for act, answer in exchanges:
        assert not task.done(state)
        state = reply(task, task.hear(state, Heard((act,), (Guess(act, 0.97),))))
        assert state.system.kind == answer, act
    assert task.succeeded(state)
    assert task.told(state) == ["name", "phone", "address", "area"]


def test_leaving_at_once_ends_the_dialogue_without_success(task):
    state = reply(task, task.hear(task.opening(), Heard.exactly("bye")))
    assert task.done(state)
    assert not task.succeeded(state)


def test_visitors_get_what_their_card_asks_for(task):
    rng, outcomes = np.random.default_rng(0), []
    for _ in range(30):
        visitor, state = task.visitor(rng), task.opening()
        assert visitor.card[0].startswith("inform(")
        while not task.done(state) and (heard := visitor.speak(state)):
            before = task.hear(state, heard)
            state = reply(task, before)
            assert visitor.opinion(before, "bye") == (2 if task.done(state) else -2)
        outcomes.append(visitor.satisfied(state))
    assert fmean(outcomes) > 0.8


def test_a_foreign_situation_has_no_view(task):
    situation = task.situation(task.opening())
    assert len(set(task.stored_view(situation, True).prior)) == 1
    for foreign in ("[]", "{}", situation.replace('"initial"', '"renamed"')):
        assert task.stored_view(foreign, False) is None


def test_training_is_seeded_and_a_saved_model_loads(tmp_path):
    steps = []
    model = towninfo_training.train(shipped_town(), 3, lambda *step: steps.append(step), 30)
    again = towninfo_training.train(shipped_town(), 3, dialogues=30)
    assert np.array_equal(model.weights, again.weights)
    assert steps[-1] == (30, 30)
    towninfo_model.save(model, tmp_path)
    loaded = TownProblem(shipped_town(), tmp_path)
    assert loaded.weights == pytest.approx(model.weights, abs=1e-4)
    assert loaded.cue_model.faces == model.cue_model.faces != {}


def test_a_model_of_format_1_keeps_its_weights_and_gets_the_shipped_cue_model(task, tmp_path):
    weights = {action: dict.fromkeys(RICH_NAMES, 1.5) for action in ACTIONS}
    (tmp_path / "town.json").write_text(json.dumps({"format": 1, "weights": weights}))
    loaded = TownProblem(shipped_town(), tmp_path)
    assert (loaded.weights == 1.5).all()
    assert loaded.cue_model.faces == task.cue_model.faces


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "Invalid JSON"),
        (json.dumps({"format": 3, "weights": {}}), "format"),
        (json.dumps({"format": 1, "weights": {"offer": {"doubt": 1}}}), "other actions"),
        ('{"format": 1, "weights": {"offer": {"doubt": NaN}}}', "offer: doubt"),
    ],
)
def test_a_damaged_model_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "town.json").write_text(content)
    with pytest.raises(InputError, match=cause):
        TownProblem(shipped_town(), tmp_path)


@pytest.mark.parametrize("action", ["confirm", "confirm_request", "offer"])
def test_a_frown_at_a_guess_lowers_its_belief_at_once(task, action):
    state = task.act(task.hear(task.opening(), Heard.exactly("inform(food=indian)")), action)
    chances = [task.notice(state, psi).beliefs.chance(("food", "indian")) for psi in (1, -0.5, -1)]
    assert chances[0] > 0.99 > 0.85 > chances[1] > chances[2]
    agreed = task.hear(task.notice(state, -1), Heard.exactly("inform(food=indian)"))
    assert agreed.beliefs.chance(("food", "indian")) > 0.95


def test_a_face_at_a_plain_question_changes_no_belief(task):
    state = task.act(task.hear(task.opening(), Heard.exactly("inform(type=bar)")), "bold_request")
    assert task.notice(state, -1) is state


def test_frowns_that_the_visitors_words_belie_count_for_less(task):
    state, chances = task.hear(task.opening(), Heard.exactly("inform(food=indian)")), []
    for _ in range(5):
        state = task.notice(task.act(state, "confirm"), -1)
        chances.append(state.beliefs.chance(("food", "indian")))
        state = task.hear(state, Heard.exactly("affirm()"))
    assert chances[0] < 0.5 < chances[-1]


def test_a_teacher_from_blank_trains_the_reported_learner(task):
    env = TownInfoEnv(profile="none")
    taught = gym.Agent(task.outcome_learner(), env, shaped=False)
    reported = gym.make_agent(env)
    reported.listen = lambda info, learning: None
    assert gym.train(reported, env, 20, seed=0) == gym.train(taught, env, 20, seed=0)


def test_the_handcrafted_policy_scores_as_it_always_has():
    played = gym.evaluate(Handcrafted(), TownInfoEnv(cer=0.3), 200, seed=0)
    assert sum(episode.reward for episode in played) == pytest.approx(853.5424)
