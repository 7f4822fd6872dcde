from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import log_softmax, softmax

from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.irl.incremental import IncrementalSolver
from learning.irl.tabular import TabularMDP, greedy, smoothed
from learning.irl.walk import (
    CHAINS,
    CONFIDENCE,
    ChainSettings,
    DemonstratedMDP,
    relevance,
    state_reward,
    walk,
)
from learning.research.paper_mdp import PaperMDP


def dense_q(mdp, reward):
    """Policy iteration from scratch on full matrices, sharing no code with the product."""
    moves = mdp.outcomes.toarray()[mdp.leads]
    states, policy = np.arange(len(reward)), np.zeros(len(reward), dtype=int)
    while True:
        values = np.linalg.solve(np.eye(len(reward)) - 0.9 * moves[states, policy], reward)
        q = reward[:, None] + 0.9 * moves @ values
        if (q.max(axis=1) <= values + 1e-11).all():
            return q
        policy = np.where(q.max(axis=1) > values + 1e-11, q.argmax(axis=1), policy)


def log_posterior(evidence, reward, normalised=True):
    """Eq. 4 and Eq. 5, with section 6.3's prior."""
    scores = CONFIDENCE * dense_q(evidence.mdp, reward)
    fit = (evidence.counts * (log_softmax(scores, axis=1) if normalised else scores)).sum()
    return fit - 0.5 * np.log((reward + 6) / 12 * (6 - reward) / 12).sum()


def naive_moves(evidence, settings, rng):
    size, iterations = len(evidence.counts), settings.iterations
    chances = relevance(evidence, settings.kernel_width) if settings.modified else None
    states = rng.choice(size, iterations, p=chances)
    steps = rng.choice([-settings.step, settings.step], iterations)
    uniform = np.exp(-rng.standard_exponential(iterations))
    reward, moves = np.zeros(size), np.zeros(iterations)
    current = log_posterior(evidence, reward, settings.normalised)
    for i in range(iterations):
        proposal = reward + steps[i] * (np.arange(size) == states[i])
        if np.abs(proposal).max() < 6:
            proposed = log_posterior(evidence, proposal, settings.normalised)
            coldness = 25 + i / 50 if settings.modified else 1
            if uniform[i] < np.exp(min(coldness * (proposed - current), 0)):
                reward, current, moves[i] = proposal, proposed, steps[i]
    return moves


@pytest.mark.parametrize("method", CHAINS)
def test_the_fast_chain_equals_the_naive_one(method):
    game = Game(game_folder(None))
    decisions = [d for one in own_demonstrations(game, "7") for d in one.decisions]
    evidence = PaperMDP(game.scene("7").domain, decisions).evidence
    settings = replace(CHAINS[method], iterations=500)
    fast = walk(evidence, settings, np.random.default_rng(0)).moves
    assert 50 < np.count_nonzero(fast) < 480
    assert fast.tolist() == naive_moves(evidence, settings, np.random.default_rng(0)).tolist()


@given(st.integers(0, 2**32))
def test_incremental_values_stay_exact_whatever_is_kept(seed):
    rng = np.random.default_rng(seed)
    rows = [[{int(rng.integers(10)): 0.5, 10: 0.5} for _ in range(2)] for _ in range(4)]
    mdp = TabularMDP.of([[*rows[s % 4], {s // 2: 1.0}] for s in range(10)] + [[{}] * 3])
    solver, reward = IncrementalSolver(mdp), np.zeros(11)
    for _ in range(25):
        state, step = int(rng.integers(11)), rng.normal()
        proposal = reward + step * (np.arange(11) == state)
        q = proposal[:, None] + solver.propose(state, step)[mdp.leads]
        assert np.abs(q - dense_q(mdp, proposal)).max() < 1e-7
        if rng.random() < 0.5:
            solver.accept()
            reward = proposal


def test_policy_iteration_is_optimal(random_mdp):
    rng = np.random.default_rng(1)
    mdp, reward = random_mdp(rng, 30, 4), rng.uniform(-6, 6, 30)
    assert mdp.solve(reward) == pytest.approx(dense_q(mdp, reward))


def test_policywalk_samples_the_enumerated_posterior():
    mdp = TabularMDP.of([[{1: 1.0}, {2: 0.7, 0: 0.3}], [{0: 1.0}, {2: 1.0}], [{}, {}]])
    evidence = DemonstratedMDP(
        mdp, np.array([[1.0, 2.0], [0.0, 2.0], [0.0, 0.0]]), np.zeros((3, 1))
    )
    grid = np.array(list(product([-4.0, -2.0, 0.0, 2.0, 4.0], repeat=3)))
    exact = softmax([log_posterior(evidence, reward) for reward in grid]) @ grid
    chain = walk(
        evidence, ChainSettings(25_000, step=2.0, modified=False), np.random.default_rng(2)
    )
    assert np.abs(exact).max() > 1
    assert chain.mean() == pytest.approx(exact, abs=0.25)


def test_mbirl_recovers_a_known_rewards_policy(random_mdp):
    rng = np.random.default_rng(3)
    mdp = random_mdp(rng, 20, 4)
    expert = greedy(mdp.solve(rng.uniform(-6, 6, 20)))
    evidence = DemonstratedMDP(mdp, 20 * np.eye(4)[expert], rng.random((20, 2)))

    def agreement(method):
        return (greedy(mdp.solve(state_reward(method, evidence, rng))) == expert).mean()

    assert agreement("mbirl") >= 0.85
    assert agreement("random") < 0.6


def test_the_papers_kernel_is_flat_and_a_narrow_one_is_not(random_mdp):
    counts = np.zeros((5, 2))
    counts[0, 0] = 3
    evidence = DemonstratedMDP(
        random_mdp(np.random.default_rng(0), 5, 2), counts, np.arange(5.0)[:, None]
    )
    assert relevance(evidence, 100) == pytest.approx([0.2] * 5, abs=1e-4)
    assert relevance(evidence, 0.3)[0] > 0.99


def test_smoothing_spreads_over_legal_successors_only():
    assert smoothed({"a": 3, "z": 9}, "ab") == pytest.approx({"a": 3.1 / 3.2, "b": 0.1 / 3.2})
