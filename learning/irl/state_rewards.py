"""The first paper's learners and baselines, each of which gives a reward for every state."""

from collections.abc import Callable

import numpy as np

from learning.irl.soft import Array
from learning.irl.walk import MAX_REWARD, ChainSettings, DemonstratedMDP, walk

CHAINS = {
    "policywalk": ChainSettings(modified=False),
    "mbirl": ChainSettings(),
    "mbirl-literal": ChainSettings(normalised=False),
}
BASELINES: dict[str, Callable[[DemonstratedMDP, np.random.Generator], Array]] = {
    "local": lambda evidence, _: evidence.counts.sum(axis=1) / evidence.counts.sum(),
    "random": lambda evidence, rng: rng.uniform(-MAX_REWARD, MAX_REWARD, len(evidence.counts)),
}
"""Section 6.1."""


def state_reward(method: str, evidence: DemonstratedMDP, rng: np.random.Generator) -> Array:
    """(S,) The reward that a method learns with its default settings."""
    if method in BASELINES:
        return BASELINES[method](evidence, rng)
    return walk(evidence, CHAINS[method], rng).mean()
