import numpy as np
import pytest
from scipy import sparse

from learning.irl.soft import Choices
from learning.irl.tabular import TabularMDP


@pytest.fixture
def random_mdp():
    """Some actions are sure, some are not, and the last state is terminal."""

    def make(rng, states, actions):
        def outcome():
            targets = rng.choice(states, rng.integers(1, 4), replace=False).tolist()
            return dict(zip(targets, rng.dirichlet(np.ones(len(targets))), strict=True))

        live = [[outcome() for _ in range(actions)] for _ in range(states - 1)]
        return TabularMDP.of([*live, [{}] * actions])

    return make


@pytest.fixture
def random_choices(random_mdp):
    def make(rng, states, actions, features):
        mdp = random_mdp(rng, states, actions)
        on = rng.random((states * actions, features)) < 0.4
        return Choices(sparse.csr_array(on.astype(float)), mdp.outcomes[mdp.leads.ravel()], actions)

    return make
