import numpy as np
import pytest
from scipy.stats import norm

from learning.ktd.default import KalmanLearner, Settings
from learning.ktd.habits import CUE_NOISE, Habits
from learning.ktd.learner import Indicators, Transition, View
from learning.ktd.social import potential
from learning.ktd.weights import IndicatorWeights, VectorWeights
from learning.turn import Step, learn_turn


def view(*vector, prior=(0.0, 0.0), context="here"):
    keys = ("", "kind", context, "always", "exactly")
    rows = [Indicators(str(action), keys) for action in range(len(prior))]
    return View(np.ones(len(prior), bool), np.array(prior), np.array(vector, float), rows, rows)


def test_terminal_transitions_give_bayesian_linear_regression():
    rng = np.random.default_rng(0)
    inputs, targets = rng.normal(size=(30, 3)), rng.normal(size=30)
    learner = KalmanLearner(VectorWeights(2, 3, 4.0), Settings(observation_noise=2.0, drift=0.0))
    for vector, target in zip(inputs, targets, strict=True):
        learner.learn(Transition(view(*vector), 0, target, 0.0, view(*vector)))
    exact = np.linalg.solve(inputs.T @ inputs / 2 + np.eye(3) / 4, inputs.T @ targets / 2)
    assert learner.values(view(1, 2, 3))[0] == pytest.approx(exact @ [1, 2, 3])


def test_named_weights_equal_dense_ones_on_the_same_features():
    settings = Settings(drift=0.0)
    named = KalmanLearner(IndicatorWeights([3.0] * 3), settings)
    dense = KalmanLearner(VectorWeights(2, 4, 3.0), settings)
    states, rng = (
        [view(1, 1, 1, 0, context="a"), view(1, 1, 0, 1, context="b")],
        np.random.default_rng(1),
    )
    for _ in range(50):
        here, action, there = rng.integers(2, size=3)
        transition = Transition(states[here], action, rng.normal(), 0.9, states[there])
        named.learn(transition)
        dense.learn(transition)
    assert np.allclose(named.estimate(states[0]), dense.estimate(states[0]))


def test_the_update_is_unbiased_when_transitions_are_random():
    start, rich, poor = (view(*row, prior=(0.0,)) for row in np.eye(3))
    learner, rng = (
        KalmanLearner(VectorWeights(1, 3, 100.0), Settings(drift=0.0)),
        np.random.default_rng(2),
    )
    for _ in range(3000):
        following, reward = (rich, 10.0) if rng.random() < 0.5 else (poor, 0.0)
        learn_turn(learner, [Step(following, 0, reward)], None)
        learn_turn(learner, [Step(start, 0)], following)
    assert learner.values(start)[0] == pytest.approx(0.95 * 5, abs=0.25)


@pytest.mark.parametrize("liked", [True, False])
def test_a_cue_matches_the_moments_of_the_exact_posterior(liked):
    habits, state, lead, error = Habits([4.0, 3.0, 2.0], True), view(), 1.0, 0.1
    habits.observe(state, 0, lead, liked, error)
    grid = np.linspace(-30, 30, 20_001)
    was_best = norm.cdf((lead + grid) / CUE_NOISE)
    weights = norm.pdf(grid / 3) * (error + (1 - 2 * error) * (was_best if liked else 1 - was_best))
    mean = np.average(grid, weights=weights)
    assert habits.means(state)[0] == pytest.approx(mean, abs=1e-4)
    variance = np.average((grid - mean) ** 2, weights=weights)
    assert habits.variance(state, 0) == pytest.approx(variance, abs=1e-3)


@pytest.mark.parametrize("margin", [0.5, 5.0, 500.0])
def test_three_frowns_overturn_a_habit_of_any_strength(margin):
    learner = KalmanLearner(IndicatorWeights([0.03]), Settings(), Habits([24.0, 12.0, 16.0], False))
    state = view(prior=(margin, 0.0))
    for _ in range(3):
        learner.cue(state, 0, -1.0)
    assert learner.values(state).argmax() == 1


@pytest.mark.parametrize(("updates", "noise"), [(100_000, 1.0), (2_000, 1e-300)])
def test_the_covariance_stays_symmetric_and_positive(updates, noise):
    weights, rng = IndicatorWeights([3.0] * 3), np.random.default_rng(3)
    learner = KalmanLearner(weights, Settings(observation_noise=noise))
    states = [view(prior=(0.0,), context=str(context)) for context in range(4)]
    for state, reward in zip(rng.integers(4, size=updates), rng.normal(size=updates), strict=True):
        learner.learn(Transition(states[state], 0, reward, 0.0, states[0]))
    covariance = weights.blocks["0"].covariance
    assert np.array_equal(covariance, covariance.T)
    assert np.linalg.eigvalsh(covariance).min() > 0


def test_the_five_point_scale():
    scores = (-0.31, -0.3, -0.01, 0, 0.01, 0.3, 0.31)
    assert [potential(score) for score in scores] == [-1, -0.5, -0.5, 0, 0.5, 0.5, 1]
