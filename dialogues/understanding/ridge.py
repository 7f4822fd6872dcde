"""Kernel ridge regression, and calibrated probabilities from its leave-one-out scores."""

import numpy as np

SMALL_BLOCK = 96
NEWTON_STEPS = 12


def invert(matrix: np.ndarray) -> None:
    """Invert a positive definite matrix in place, by halves.

    `numpy.linalg.inv` works in double precision and ignores symmetry, which is six times slower.
    """
    if len(matrix) <= SMALL_BLOCK:
        matrix[:] = np.linalg.inv(matrix)
        return
    half = len(matrix) // 2
    first, between, second = matrix[:half, :half], matrix[:half, half:], matrix[half:, half:]
    invert(first)
    solved = first @ between
    second -= between.T @ solved
    invert(second)
    between[:] = -solved @ second
    first -= between @ solved.T
    matrix[half:, :half] = between.T


def fit(kernel: np.ndarray, targets: np.ndarray, noise: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each example's weights, and the scores it would get if it were left out.

    `kernel` [example, example] is overwritten. The rest is [example, act].
    """
    kernel[np.diag_indices_from(kernel)] += noise
    invert(kernel)
    weights = kernel @ targets
    return weights, targets - weights / kernel.diagonal()[:, None]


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
