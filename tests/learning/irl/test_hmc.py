import numpy as np
import pytest
from scipy.signal import lfilter
from scipy.special import softmax

from learning.irl import hmc
from learning.irl.diagnostics import effective_size, r_hat
from learning.irl.soft import Posterior


def test_draws_match_a_posterior_enumerated_on_a_grid(random_choices):
    rng = np.random.default_rng(0)
    choices = random_choices(rng, 5, 2, 2)
    # Perfectly consistent demonstrations make the posterior skewed, unlike the preconditioner.
    shown = Posterior(choices, choices, np.zeros((5, 2))).q(np.array([2.0, -1.0]), choices)
    posterior = Posterior(choices, choices, 4 * np.eye(2)[shown.argmax(axis=1)])
    axis = np.linspace(-7, 7, 29)
    grid = np.array([(x, y) for x in axis for y in axis])
    mass = softmax([-posterior.energy(point)[0] for point in grid])
    mean = mass @ grid
    deviation = np.sqrt(mass @ (grid - mean) ** 2)

    drawn = hmc.sample(posterior.energy, posterior.precision, posterior.mode(), rng, 250)
    assert drawn.draws.mean(axis=(0, 1)) == pytest.approx(mean, abs=0.1 * deviation.max())
    assert drawn.draws.std(axis=(0, 1)) == pytest.approx(deviation, rel=0.12)
    assert drawn.acceptance > 0.6


def test_a_poor_preconditioner_does_not_bias_the_draws():
    def energy(x):
        return float(x @ x / 8), x / 4

    draws = hmc.sample(
        energy, lambda _: np.eye(3), np.zeros(3), np.random.default_rng(1), 1500
    ).draws
    assert draws.std(axis=(0, 1)) == pytest.approx([2, 2, 2], rel=0.08)


@pytest.mark.parametrize("memory", [0.0, 0.5, 0.8])
def test_effective_size_matches_that_of_an_autoregression(memory):
    noise = np.random.default_rng(2).normal(size=(4, 2000, 10))
    draws = lfilter([1], [1, -memory], noise, axis=1)
    expected = 8000 * (1 - memory) / (1 + memory)
    assert np.median(effective_size(draws)) == pytest.approx(expected, rel=0.1)
    assert r_hat(draws).max() < 1.02


def test_r_hat_sees_a_stray_chain_and_a_shared_drift():
    draws = np.random.default_rng(3).normal(size=(4, 200, 2))
    draws[0, :, 0] += 2
    draws[:, :, 1] += np.linspace(0, 4, 200)
    assert r_hat(draws).min() > 1.2
    assert effective_size(draws).max() < 50
