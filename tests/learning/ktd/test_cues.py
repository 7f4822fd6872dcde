from dataclasses import replace

import numpy as np
import pytest

from learning.ktd.cues import MARGIN, CueLearner
from learning.ktd.learner import Indicators, Transition, View
from learning.ktd.outcomes import OutcomeLearner
from learning.ktd.social import potential
from learning.ktd.weights import SparseWeights
from learning.online.decision_problem import agenda_values
from learning.turn import Step, learn_turn


def view(state, prior=(0.0, -MARGIN), prompted=False):
    """Each state has blocks of its own."""
    features = Indicators([10 * state + a for a in range(len(prior))], [0, 1], [40.0, 24.0])
    legal = np.ones(len(prior), bool)
    return View(legal, np.array(prior), task=features, habits=features, prompted=prompted)


def test_the_filter_is_bayesian_linear_regression():
    rng, weights, priors = np.random.default_rng(0), SparseWeights(), np.array([4.0, 3.0, 2.0, 1.0])
    inputs, targets = rng.random((40, 4)) < 0.6, rng.normal(size=40)
    inputs[:, 0] = True
    for on, target in zip(inputs, targets, strict=True):
        weights.observe(Indicators([7], on.nonzero()[0].tolist(), priors[on]), 0, target, 2.0)
    covariance = np.linalg.inv(inputs.T @ inputs.astype(float) / 2 + np.diag(1 / priors))
    asked = Indicators([7], [0, 2], priors[[0, 2]])
    assert weights.mean(asked, 0) == pytest.approx((covariance @ inputs.T @ targets / 2)[::2].sum())
    assert weights.variance(asked, 0) == pytest.approx(covariance[::2, ::2].sum())
    again = SparseWeights()
    again.load(weights.dump())
    assert (again.mean(asked, 0), again.variance(asked, 0)) == (
        weights.mean(asked, 0),
        weights.variance(asked, 0),
    )


@pytest.mark.parametrize(("updates", "noise"), [(10_000, 1.0), (2_000, 1e-300)])
def test_the_covariance_stays_symmetric_and_positive(updates, noise):
    weights, rng = SparseWeights(1e-4), np.random.default_rng(3)
    for context, reward in zip(
        rng.integers(4, size=updates), rng.normal(size=updates), strict=True
    ):
        weights.observe(Indicators([0], [4, 5, int(context)], [3.0] * 3), 0, reward, noise)
    covariance = weights.blocks[0].covariance
    assert np.array_equal(covariance, covariance.T)
    assert np.linalg.eigvalsh(covariance).min() > 0


def test_outcomes_are_unbiased_when_transitions_are_random():
    start, rich, poor = (view(state, prior=(0.0,)) for state in range(3))
    learner, rng = OutcomeLearner(drift=0.0), np.random.default_rng(2)
    for _ in range(3000):
        following, reward = (rich, 10.0) if rng.random() < 0.5 else (poor, 0.0)
        learn_turn(learner, [Step(following, 0, reward)], None)
        learn_turn(learner, [Step(start, 0)], following)
    assert learner.values(start)[0] == pytest.approx(0.95 * 5, abs=0.25)


@pytest.mark.parametrize(("psi", "needed"), [(-1.0, 1), (-0.5, 2)])
def test_a_frown_or_two_doubts_outweigh_the_demonstrations(psi, needed):
    learner, here = CueLearner(), view(0)
    for _ in range(needed):
        assert learner.values(here).argmax() == 0
        learner.cue(here.habits, 0, psi)
    assert learner.values(here).argmax() == 1


@pytest.mark.parametrize(
    ("carries", "prompted", "stops"),
    [(True, True, True), (False, True, False), (True, False, False)],
)
def test_a_reward_is_carried_back_to_the_act_that_prompted_it(carries, prompted, stops):
    learner, cause, speech = CueLearner(carries=carries), view(0), view(1, (0.0,), prompted)
    learner.cue(speech.habits, 0, -1.0)
    for _ in range(3):
        learner.carry(Transition(cause, 0, 0.0, 0.95, speech))
    assert (learner.values(cause).argmax() == 1) == stops


def test_smiles_at_what_follows_cannot_shield_an_act_from_a_frown():
    learner, cause, speech = CueLearner(), view(0), view(1, (0.0,), prompted=True)
    for _ in range(50):
        learner.cue(speech.habits, 0, 1.0)
        learner.carry(Transition(cause, 0, 0.0, 0.95, speech))
    assert learner.values(cause)[0] > 0
    learner.cue(cause.habits, 0, -1.0)
    assert learner.values(cause).argmax() == 1


def test_the_five_point_scale():
    scores = (-0.31, -0.3, -0.01, 0, 0.01, 0.3, 0.31)
    assert [potential(score) for score in scores] == [-1, -0.5, -0.5, 0, 0.5, 0.5, 1]


def test_an_untried_act_is_explored_but_not_played():
    learner, here = OutcomeLearner(), view(0, prior=(0.0, 0.0))
    learn_turn(learner, [Step(here, 0, -1.0)], None)
    assert learner.values(here).argmax() == 0
    rng = np.random.default_rng(0)
    assert np.mean([learner.exploring_values(here, rng).argmax() for _ in range(50)]) > 0.8


@pytest.mark.parametrize(("psi", "bound"), [(1.0, 2.0), (-1.0, -3.0)])
def test_cues_move_a_value_no_further_than_its_bounds(psi, bound):
    learner, free = CueLearner(), view(0)
    bounded = replace(free, cue_bounds=(np.array([-3.0, 0.0]), np.array([2.0, 0.0])))
    for action in (0, 1):
        learner.cue(free.habits, action, psi)
    assert (abs(learner.values(free) - free.prior) > 15).all()
    assert learner.values(bounded) - free.prior == pytest.approx([bound, 0])
    assert learner.estimate(bounded).social == pytest.approx([bound, 0])


@pytest.mark.parametrize(("psi", "chosen"), [(-1.0, 0), (1.0, 2)])
def test_no_cue_removes_the_last_act_of_an_agenda_or_promotes_it(psi, chosen):
    """Frowns at both acts leave the one that is owed. Smiles at both leave their order alone."""
    prior, bounds = agenda_values([2, 0], 3)
    learner, here = CueLearner(), replace(view(0, prior), cue_bounds=bounds)
    for action in (2, 0, 0, 0):
        learner.cue(here.habits, action, psi)
    assert learner.values(here).argmax() == chosen
    assert learner.values(here)[0] == prior[0]
