"""TownInfo as a Gymnasium environment: the simulated user, the error channel and the tracker."""

from random import Random
from typing import Any

import gymnasium
import numpy as np

from dialogues.errors import InputError, unknown
from dialogues.towninfo import tracker
from dialogues.towninfo.summary import ACTIONS, full_act, summarise
from dialogues.towninfo.venues import Town, shipped_town
from learning.ktd.learner import Array
from learning.simulation.agenda import AgendaUser, Manner
from learning.simulation.channel import ErrorChannel
from learning.simulation.town_cues import PROFILES, Cues, appraisal
from learning.simulation.town_goals import draw_goal
from learning.task import SUCCESS_REWARD, TURN_COST
from learning.towninfo.features import FEATURES

MAX_TURNS = 30

Info = dict[str, Any]


class TownInfoEnv(gymnasium.Env[Array, np.int64]):
    """One step is a system turn and the user's answer. The opening greeting is given.

    `cer`, `erer` and `srer` are the concept, environment reward and social reward error rates.
    `info` holds `action_mask`, `cue` (ψ), `summary`, and `is_success`, which `erer` never changes.
    An action that the mask forbids is played as `greet`.
    """

    def __init__(
        self,
        town: Town | None = None,
        features: str = "rich",
        cer: float = 0.1,
        erer: float = 0.0,
        srer: float = 0.0,
        profile: str | Cues = "average",
        manner: Manner | None = None,
    ) -> None:
        if features not in FEATURES:
            raise InputError(unknown("features", features, FEATURES))
        if isinstance(profile, str) and profile not in PROFILES:
            raise InputError(unknown("profile", profile, PROFILES))
        if not all(0 <= rate <= 1 for rate in (cer, erer, srer)):
            raise InputError("An error rate is a share from 0 to 1, such as 0.1 for 10%.")
        self.town, self.manner = town or shipped_town(), manner or Manner()
        self.erer, self.srer = erer, srer
        self.profile = PROFILES[profile] if isinstance(profile, str) else profile
        self.channel = ErrorChannel(self.town, cer)
        size, self._features = FEATURES[features]
        self.observation_space = gymnasium.spaces.Box(0.0, 1.0, (size,), np.float64)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        # The n-th dialogue of a seed has the same goal, whatever happened in the earlier ones.
        self._rng = Random(self.np_random.random())
        self.user = AgendaUser(self.town, draw_goal(self.town, self._rng), self._rng, self.manner)
        self.state = tracker.State()
        self.user.hear(self.state.system)
        return self._answer()

    def step(self, action: int | np.int64) -> tuple[Array, float, bool, bool, Info]:
        name = ACTIONS[action if self._summary.legal[action] else 0]
        act = full_act(self.town, self.state, name)
        self.state = tracker.speak(self.town, self.state, act)
        if act.kind != "bye":
            self.user.hear(act)
            observation, info = self._answer()
            if self.user.patience > 0:
                return observation, -TURN_COST, False, self.user.turns >= MAX_TURNS, info
        rewarded = self.user.satisfied != (self._rng.random() < self.erer)
        observation, info = self._observe(0.0)
        return observation, SUCCESS_REWARD * rewarded - TURN_COST, True, False, info

    def _answer(self) -> tuple[Array, Info]:
        psi = appraisal(self.user, self.profile, self.srer, self._rng)
        readings = self.channel.transmit(self.user.speak(), self._rng)
        self.state = tracker.hear(self.town, self.state, readings)
        self._summary = summarise(self.town, self.state)
        return self._observe(psi)

    def _observe(self, psi: float) -> tuple[Array, Info]:
        return self._features(self._summary), {
            "action_mask": np.array(self._summary.legal, np.int8),
            "cue": psi,
            "summary": self._summary,
            "is_success": self.user.satisfied,
        }
