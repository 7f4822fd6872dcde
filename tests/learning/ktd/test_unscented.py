from dataclasses import replace

import numpy as np
import pytest
from filterpy.kalman import JulierSigmaPoints, UnscentedKalmanFilter

from learning.ktd.learner import Transition, View
from learning.ktd.unscented import Factor, UnscentedLearner
from learning.turn import decide


def transitions(rng, actions, size, count):
    def view():
        legal = rng.random(actions) < 0.7
        legal[rng.integers(actions)] = True
        return View(legal, rng.normal(size=actions), rng.random(size))

    for _ in range(count):
        discount = rng.choice([0.0, 0.95, 0.95, 1.0])
        yield Transition(view(), int(rng.integers(actions)), rng.normal(), discount, view())


@pytest.mark.parametrize("size", [1, 5, 16, 17, 50])
def test_downdating_the_factor_equals_downdating_the_covariance(size):
    rng = np.random.default_rng(size)
    factor = Factor(np.triu(rng.random((size, size))) + np.eye(size))
    for _ in range(4):
        upper, slopes = factor.upper.copy(), rng.normal(size=size)
        cross = factor.downdate(slopes, 0.5, scale=1.1)
        expected = 1.21 * (upper.T @ upper - np.outer(cross, cross) / (0.5 + slopes @ slopes))
        assert cross == pytest.approx(upper.T @ slopes)
        assert factor.upper == pytest.approx(np.linalg.cholesky(expected).T)


@pytest.mark.parametrize("kappa", [0.0, 2.0])
@pytest.mark.parametrize("on_policy", [False, True])
def test_the_update_equals_filterpys(on_policy, kappa):
    actions, size, rng = 4, 9, np.random.default_rng(0)
    weights = actions * size
    ours = UnscentedLearner(actions, size, on_policy, 2.0, 0.7, drift=1e-3, kappa=kappa)
    points = JulierSigmaPoints(weights, kappa)
    theirs = UnscentedKalmanFilter(weights, 1, 1.0, None, lambda theta, dt: theta, points)
    theirs.P, theirs.R = 2.0 * np.eye(weights), np.array([[0.7]])

    def bellman(theta, transition, successors):
        view, action, _, discount, following = transition
        theta = theta.reshape(actions, size)
        later = (following.prior + theta @ following.vector)[successors].max()
        return [view.prior[action] + theta[action] @ view.vector - discount * later]

    for transition in transitions(rng, actions, size, 40):
        following = transition.following
        successors = [decide(ours, following, rng)] if on_policy else following.legal
        theirs.Q = 1e-3 * theirs.P
        theirs.predict()
        theirs.update([transition.reward], hx=bellman, transition=transition, successors=successors)
        ours.learn(transition)
        assert np.abs(ours.mean.ravel() - theirs.x).max() < 1e-9
        assert np.abs(ours.factor.upper.T @ ours.factor.upper - theirs.P).max() < 1e-9
        afresh = ours.exploring_values(replace(following), rng)
        assert ours.exploring_values(following, rng) == pytest.approx(afresh)


def test_the_covariance_stays_positive_under_tiny_noise():
    learner = UnscentedLearner(3, 4, observation_noise=1e-12)
    for transition in transitions(np.random.default_rng(1), 3, 4, 2000):
        learner.learn(transition)
    assert np.isfinite(learner.mean).all()
    assert (np.diag(learner.factor.upper) > 0).all()


def test_bonus_greedy_adds_the_papers_bonus():
    view = View(np.ones(2, bool), np.array([1.0, 2.0]), np.array([3.0, 4.0]))
    scores = UnscentedLearner(2, 2).exploring_values(view, np.random.default_rng(0))
    assert scores == pytest.approx(view.prior + 1000 * 25 / (100 + 25))


def test_a_loaded_learner_goes_on_exactly_as_the_dumped_one():
    steps = list(transitions(np.random.default_rng(2), 3, 7, 20))
    first, second = UnscentedLearner(3, 7), UnscentedLearner(3, 7)
    for transition in steps[:11]:
        first.learn(transition)
    second.load(first.dump())
    for transition in steps[11:]:
        first.learn(transition)
        second.learn(transition)
    assert np.array_equal(first.estimate(steps[0].view), second.estimate(steps[0].view))
