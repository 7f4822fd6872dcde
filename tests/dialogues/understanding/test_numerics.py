import numpy as np
import pytest

from dialogues.understanding import features, ridge
from dialogues.understanding.language import language_of
from dialogues.understanding.pools import pool
from dialogues.understanding.text import spoken, tokens


def problem(size):
    rng = np.random.default_rng(0)
    labels = np.arange(size) % 3
    points = rng.normal(size=(size, 6)) + 2 * np.eye(6)[labels]
    return (points @ points.T + 1).astype(np.float32), labels


def test_held_out_scores_equal_a_fit_without_the_example():
    kernel, labels = problem(300)
    _, held_out = ridge.fit(lambda some: kernel[some, some].copy(), labels, 3, 0.5)
    weights = np.linalg.solve(kernel[1:, 1:] + 0.5 * np.eye(299), np.eye(3)[labels[1:]])
    assert held_out[0] == pytest.approx(kernel[0, 1:] @ weights, abs=1e-3)


def test_many_examples_are_dealt_into_fits_that_agree_with_one(monkeypatch):
    kernel, labels = problem(600)
    whole, _ = ridge.fit(lambda some: kernel[some, some].copy(), labels, 3, 0.5)
    monkeypatch.setattr(ridge, "MAX_EXAMPLES", 300)
    dealt, _ = ridge.fit(lambda some: kernel[some, some].copy(), labels, 3, 0.5)
    assert kernel @ dealt == pytest.approx(kernel @ whole, abs=0.1)


def test_calibration_recovers_the_true_slope():
    rng = np.random.default_rng(0)
    evidence = rng.normal(size=(4000, 3, 1))
    labels = (2 * evidence[..., 0] + rng.gumbel(size=(4000, 3))).argmax(axis=1)
    mix = ridge.calibrate(evidence, labels, np.ones(4000), np.array([9.0]))
    assert mix == pytest.approx([2], abs=0.15)


def test_a_line_and_the_examples_are_compared_alike():
    texts = pool("en", "help")
    lines = [features.features(spoken(tokens(text)), language_of("en")) for text in texts]
    indexed = features.index(lines)
    one_by_one = np.array([features.cosines(line, indexed) for line in lines])
    assert np.allclose(features.all_cosines(indexed), one_by_one, atol=1e-5)
