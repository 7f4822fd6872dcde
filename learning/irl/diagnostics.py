"""Whether Markov chains have converged: rank-normalised split R-hat and bulk effective size.

Draws have the axes (chains, draws, quantities), and each result has one number for each quantity.
"""

import numpy as np
from scipy.special import ndtri

from learning.irl.soft import Array


def _split_scores(draws: Array) -> Array:
    """Each half of a chain as a chain, with every draw replaced by the normal score of its rank."""
    half = draws.shape[1] // 2
    halves = np.concatenate([draws[:, :half], draws[:, -half:]])
    pooled = halves.reshape(-1, draws.shape[2])
    ordered = np.sort(pooled, axis=0)
    # A refused move repeats a draw, and equal draws share their mean rank.
    ranks = [
        (row.searchsorted(values) + row.searchsorted(values, "right") + 1) / 2
        for row, values in zip(ordered.T, pooled.T, strict=True)
    ]
    return ndtri((np.transpose(ranks) - 3 / 8) / (len(pooled) + 1 / 4)).reshape(halves.shape)


def _variances(chains: Array) -> tuple[Array, Array]:
    """Within the chains, and in all."""
    length = chains.shape[1]
    within = np.maximum(chains.var(axis=1, ddof=1).mean(axis=0), 1e-12)
    return within, within * (length - 1) / length + chains.mean(axis=1).var(axis=0, ddof=1)


def r_hat(draws: Array) -> Array:
    within, overall = _variances(_split_scores(draws))
    return np.sqrt(overall / within)


def effective_size(draws: Array) -> Array:
    chains = _split_scores(draws)
    count, length, _ = chains.shape
    within, overall = _variances(chains)
    spectrum = np.fft.rfft(chains - chains.mean(axis=1, keepdims=True), 2 * length, axis=1)
    covariance = np.fft.irfft(np.abs(spectrum) ** 2, axis=1)[:, :length].mean(axis=0) / length
    correlation = 1 - (within - covariance) / overall
    correlation[0] = 1
    # Geyer's rule: sums of neighbouring lags count while they stay positive, and never rise.
    pairs = correlation[: length - 1 : 2] + correlation[1::2]
    delay = 2 * np.minimum.accumulate(pairs).clip(0).sum(axis=0) - 1
    return count * length / np.maximum(delay, 1 / np.log10(count * length))
