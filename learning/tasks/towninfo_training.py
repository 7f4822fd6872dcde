"""Training the TownInfo policy that people play against."""

from collections.abc import Callable

import numpy as np

from dialogues.towninfo.summary import ACTIONS
from dialogues.towninfo.venues import Town
from learning import gym
from learning.simulation.agenda import Manner
from learning.tasks.towninfo_env import TownInfoEnv
from learning.towninfo.features import PHASES, RICH_NAMES
from learning.towninfo.listening_learner import ListeningLearner
from learning.towninfo.model import TownModel

DIALOGUES = 8000
_BATCH = 20
_VISITORS = ((0.0, "none"), (0.1, "average"), (0.0, "none"), (0.2, "none"))
"""Concept error rates and faces. Typed lines are mostly understood, and mostly come with no cue."""
_PEOPLE = Manner(patience=(3, 6), fussy=0.4, polite=0.5, distracted=0.06)
"""Closer to real players than the experiments' users: fussier, politer and less patient."""


def train(
    town: Town,
    seed: int = 0,
    progress: Callable[[int, int], None] | None = None,
    dialogues: int = DIALOGUES,
) -> TownModel:
    """`progress` is told the dialogues done and in all."""
    envs = [TownInfoEnv(town, cer=cer, profile=face, manner=_PEOPLE) for cer, face in _VISITORS]
    learner = ListeningLearner(len(ACTIONS), len(RICH_NAMES), boldness=3.0)
    agent, rng = gym.Agent(learner, envs[0], shaped=False), np.random.default_rng(seed)
    for batch, done in enumerate(range(0, dialogues, _BATCH)):
        count = min(_BATCH, dialogues - done)
        gym.train(agent, envs[batch % len(envs)], count, int(rng.integers(2**63)))
        if progress:
            progress(done + count, dialogues)
    weights = learner.mean_weights()
    # Exactly one phase is on in every state, so the phases can carry the constant.
    weights[:, : len(PHASES)] += weights[:, -1:]
    return TownModel(weights[:, : len(RICH_NAMES)], learner.cue_model)
