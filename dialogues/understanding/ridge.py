"""Kernel ridge regression, and calibrated probabilities from its leave-one-out scores."""

from collections.abc import Callable

import numpy as np

BALANCE = 0.5
MAX_EXAMPLES = 5_000
SMALL_BLOCK = 96
NEWTON_STEPS = 12


def invert_factor(matrix: np.ndarray) -> None:
    """Turn a positive definite matrix into the inverse of its Cholesky factor, by halves.

    NumPy has no triangular solver, and its general inverse is several times slower.
    """
    if len(matrix) <= SMALL_BLOCK:
        matrix[:] = np.linalg.inv(np.linalg.cholesky(matrix))
        return
    half = len(matrix) // 2
    first, between, second = matrix[:half, :half], matrix[half:, :half], matrix[half:, half:]
    invert_factor(first)
    factor = between @ first.T
    second -= factor @ factor.T
    invert_factor(second)
    between[:] = second @ (-factor @ first)
    matrix[:half, half:] = 0


def fit(
    kernel_of: Callable[[slice], np.ndarray], labels: np.ndarray, acts: int, noise: float
) -> tuple[np.ndarray, np.ndarray]:
    """Each example's weights, and the scores it would get if left out. Both are [example, act].

    `kernel_of` gives the kernel among some examples. Many examples are dealt into several
    regressions whose scores are averaged, so that the cost grows no faster than their number.
    """
    sizes = np.bincount(labels)
    targets = np.eye(acts, dtype=np.float32)[labels]
    # Each example of a small act is trusted more, or the large pools would drown it.
    noises = noise * (sizes[labels] / 100) ** BALANCE
    weights, held_out = np.empty_like(targets), np.empty_like(targets)
    hands = -(-len(labels) // MAX_EXAMPLES)
    for hand in (slice(first, None, hands) for first in range(hands)):
        factor = kernel_of(hand)
        factor[np.diag_indices_from(factor)] += noises[hand]
        invert_factor(factor)
        solved = factor.T @ (factor @ targets[hand])
        weights[hand] = solved / hands
        held_out[hand] = targets[hand] - solved / np.einsum("ij,ij->j", factor, factor)[:, None]
    return weights, held_out


def softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def calibrate(
    evidence: np.ndarray, labels: np.ndarray, importance: np.ndarray, prior: np.ndarray
) -> np.ndarray:
    """The mix of `evidence` [example, act, kind] whose softmax best predicts the labels.

    A unit Gaussian around `prior` keeps the mix sensible when the examples are few.
    """
    rows = np.arange(len(labels))

    def loss(mix: np.ndarray) -> float:
        likelihoods = softmax(evidence @ mix)[rows, labels]
        return np.sum((mix - prior) ** 2) / 2 - importance @ np.log(likelihoods + 1e-12)

    mix = prior
    for _ in range(NEWTON_STEPS):
        p = softmax(evidence @ mix)
        centred = evidence - p[:, None, :] @ evidence
        gradient = mix - prior - importance @ centred[rows, labels]
        flat = (centred * np.sqrt(importance[:, None] * p)[..., None]).reshape(-1, len(mix))
        step = np.linalg.solve(flat.T @ flat + np.eye(len(mix)), gradient)
        if gradient @ step < 0.01:
            break
        current = loss(mix)
        while loss(mix - step) > current:
            step /= 2
        mix = mix - step
    return mix
