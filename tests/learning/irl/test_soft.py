import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import approx_fprime
from scipy.special import logsumexp

from learning.irl.soft import Posterior, SoftValueIteration, for_each_action, soften


def test_planning_equals_plain_soft_value_iteration(random_choices):
    rng = np.random.default_rng(0)
    choices = random_choices(rng, 12, 3, 4)
    planner = SoftValueIteration(choices, 0.9)
    for scale in (1, 100, 0.1):
        reward, values = scale * rng.normal(size=36), np.zeros(12)
        for _ in range(400):
            values = logsumexp(choices.q(reward, values, 0.9), axis=1)
        planner.solve(reward)
        assert planner.values == pytest.approx(values, abs=1e-6)


@pytest.mark.parametrize("discount", [0.0, 0.9])
def test_the_gradient_matches_finite_differences(random_choices, discount):
    rng = np.random.default_rng(1)
    planned, observed = random_choices(rng, 9, 3, 5), random_choices(rng, 9, 3, 5)
    counts = rng.poisson(2, (9, 3)).astype(float)
    posterior = Posterior(planned, observed, counts, discount, rng.uniform(0.5, 2, 5))
    posterior.planner.tolerance = 1e-10
    weights = rng.normal(size=5)
    numeric = approx_fprime(weights, lambda w: posterior.energy(w)[0], 1e-6)
    assert posterior.energy(weights)[1] == pytest.approx(numeric, abs=1e-3)


def test_a_known_rewards_policy_is_recovered_even_in_states_never_shown(random_choices):
    rng = np.random.default_rng(3)
    choices, truth = random_choices(rng, 40, 4, 6), 1.5 * rng.normal(size=6)
    expert = soften(Posterior(choices, choices, np.zeros((40, 4))).q(truth, choices))[1]
    counts = rng.multinomial(400, expert).astype(float)
    counts[20:] = 0

    def error(discount):
        posterior = Posterior(choices, choices, counts, discount)
        return np.abs(soften(posterior.q(posterior.mode(), choices))[1] - expert)[20:].max()

    assert error(0.9) < 0.05
    assert error(0.0) > 0.2


def test_features_for_each_action_equal_the_kronecker_product():
    rng = np.random.default_rng(5)
    contexts, shared = rng.random((4, 3)), rng.random((8, 2))
    operator = for_each_action(sparse.csr_array(contexts), sparse.csr_array(shared), 2)
    spelt_out = np.hstack([np.kron(contexts, np.eye(2)), shared])
    vector = rng.normal(size=8)
    assert operator @ vector == pytest.approx(spelt_out @ vector)
    assert operator.T @ vector == pytest.approx(spelt_out.T @ vector)
