"""The default learner of `learning.gym`: the values of actions, and what a user's cues mean."""

import json

import numpy as np
from numpy.typing import NDArray

from dialogues.errors import InputError
from dialogues.towninfo.cue_model import LEVELS, USERS, CueModel
from learning.ktd.learner import Array, stored
from learning.ktd.memory import Memory
from learning.ktd.replay import BOLDNESS, PRIOR_VARIANCE, ReplayLearner

FORMAT = 2


class ListeningLearner(ReplayLearner):
    """Its views hold the observation and then `cue_model.felt`, which is 0 without a cue."""

    def __init__(
        self,
        actions: int,
        size: int,
        reward_scale: float | None = None,
        prior_variance: float = PRIOR_VARIANCE,
        boldness: float = BOLDNESS,
    ) -> None:
        super().__init__(actions, size + len(LEVELS), reward_scale, prior_variance, boldness)
        self.cue_model = CueModel()
        self._shape = actions, size
        self._usual: tuple[Memory, Array] | None = None

    def with_cue(self, observation: Array, psi: float, learning: bool) -> Array:
        """The observation, then the cue's features.

        The weights were learned with cues present, and depend on them. So if a user's cues turn out
        to be random, a trained learner substitutes the cue that was usual for such an observation.
        """
        if not learning and psi and self.cue_model.trust[USERS.index("random")] > 0.5:
            return np.append(observation, np.append(observation, 1.0) @ self._usual_cues())
        return np.concatenate((observation, self.cue_model.felt(psi)))

    def _usual_cues(self) -> Array:
        """(D + 1, levels) The regression of the cue's features on the numbers that matter."""
        if not (self._usual and self._usual[0] is self._memory):
            states, size = self._memory.states, self._shape[1]
            kept = self._kept[self._kept < size]
            known = np.column_stack((states[:, kept], np.ones(len(states))))
            weights = np.zeros((size + 1, len(LEVELS)))
            weights[[*kept, size]] = np.linalg.lstsq(known, states[:, size:], rcond=None)[0]
            self._usual = self._memory, weights
        return self._usual[1]

    def dump(self) -> dict[str, NDArray]:
        counts = np.array(json.dumps(vars(self.cue_model)))
        return super().dump() | {"format": np.array(FORMAT), "cue_model": counts}

    def load(self, arrays: dict[str, NDArray]) -> None:
        if "shrink" in arrays:
            self._load_format_1(arrays)
            return
        if stored(arrays, "format") != FORMAT:
            raise InputError("These arrays are from a newer cuetalk. Upgrade it to load them.")
        try:
            model = CueModel(**json.loads(str(arrays.get("cue_model"))))
        except (TypeError, ValueError):
            raise InputError("The array 'cue_model' is missing or damaged.") from None
        super().load(arrays)
        self.cue_model = model

    def _load_format_1(self, arrays: dict[str, NDArray]) -> None:
        """Its transitions were stored scaled, with a constant after each observation."""
        actions, size = self._shape
        stored(arrays, "mean", actions, size + 1)
        old = Memory.empty(actions, size + 1)
        old = old.loaded(arrays) if "actions" in arrays else old
        states, following = (
            np.pad(column[:, :-1] / stored(arrays, "shrink"), ((0, 0), (0, len(LEVELS))))
            for column in (old.states, old.following)
        )
        rewards = old.rewards * (self._scale / 20 if self._scale else 1)
        memory = old._replace(states=states, following=following, rewards=rewards)
        self.relearn(memory, int(stored(arrays, "counts", 2)[0]))
        self.cue_model = CueModel()
