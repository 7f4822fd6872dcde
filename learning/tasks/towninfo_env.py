"""TownInfo as a Gymnasium environment: the simulated user, the error channel and the tracker."""

from operator import gt
from random import Random
from typing import Any

import gymnasium
import numpy as np

from dialogues.errors import InputError, unknown
from dialogues.towninfo import tracker
from dialogues.towninfo.acts import NBest
from dialogues.towninfo.cue_model import Weigh, weighed
from dialogues.towninfo.summary import ACTIONS, Summary, full_act, summarise
from dialogues.towninfo.venues import Town, shipped_town
from learning.ktd.learner import Array
from learning.online.decision_problem import SUCCESS_REWARD, TURN_COST
from learning.simulation.agenda import AgendaUser, Manner, draw_goal
from learning.simulation.channel import ErrorChannel
from learning.simulation.town_cues import PROFILES, Cues, appraisal
from learning.towninfo.features import FEATURES

MAX_TURNS = 30

Info = dict[str, Any]


class TownInfoEnv(gymnasium.Env[Array, np.int64]):
    """One step is a system turn and the user's answer. The opening greeting is given.

    `cer`, `erer` and `srer` are the concept, environment reward and social reward error rates.
    `info` holds `action_mask`, `cue` (ψ), `summary`, and `is_success`, which `erer` never changes.
    An action that the mask forbids is played as `greet`.

    The first `info` also has `hear_with`. A policy that calls it with a cue model's `weigh` has
    the readings of that dialogue weighed by the model before the tracker hears them.
    """

    _summary: Summary

    def __init__(
        self,
        town: Town | None = None,
        features: str = "rich",
        cer: float = 0.1,
        erer: float = 0.0,
        srer: float = 0.0,
        profile: str | Cues = "average",
        manner: Manner | None = None,
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise InputError("This environment draws nothing, so `render_mode` must be None.")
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
        size, self._features, self._shows_cue = FEATURES[features]
        lowest = np.array([0.0] * size + ([-1.0] if self._shows_cue else []))
        self.observation_space = gymnasium.spaces.Box(lowest, 1.0, dtype=np.float64)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        # The n-th dialogue of a seed has the same goal, whatever happened in the earlier ones.
        self._rng = Random(self.np_random.random())
        self.user = AgendaUser(self.town, draw_goal(self.town, self._rng), self._rng, self.manner)
        self.state = tracker.TownState()
        self._weigh: Weigh | None = None
        self.user.hear(self.state.system)
        observation, info = self._answer()
        return observation, info | {"hear_with": self._hear_with}

    def step(self, action: int | np.int64) -> tuple[Array, float, bool, bool, Info]:
        usual = isinstance(action, int | np.integer) and 0 <= action < len(ACTIONS)
        if not usual and action not in self.action_space:  # The space's own check is slow.
            last = len(ACTIONS) - 1
            raise InputError(f"An action is a whole number from 0 to {last}, not {action!r}.")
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

    def _hear_with(self, weigh: Weigh) -> None:
        """The user's first line has been heard by now, so it is heard again."""
        if self._weigh or self.user.turns > 1:
            return
        self._weigh, plain = weigh, (self.state, self._summary)
        readings = weighed(self._readings, weigh, self.state.system, self._psi)
        if readings is not self._readings:
            self._hear(tracker.TownState(), readings)
        # The policy chooses among the actions that it was shown, so they must stay possible.
        if any(map(gt, plain[1].legal, self._summary.legal)):
            self.state, self._summary = plain

    def _answer(self) -> tuple[Array, Info]:
        self._psi = appraisal(self.user, self.profile, self.srer, self._rng)
        readings = self._readings = self.channel.transmit(self.user.speak(), self._rng)
        if self._weigh:
            readings = weighed(readings, self._weigh, self.state.system, self._psi)
        self._hear(self.state, readings)
        return self._observe(self._psi)

    def _hear(self, state: tracker.TownState, readings: NBest) -> None:
        self.state = tracker.hear(self.town, state, readings)
        self._summary = summarise(self.town, self.state)

    def _observe(self, psi: float) -> tuple[Array, Info]:
        vector = self._features(self._summary)
        return np.append(vector, psi) if self._shows_cue else vector, {
            "action_mask": np.array(self._summary.legal, np.int8),
            "cue": psi,
            "summary": self._summary,
            "is_success": self.user.satisfied,
        }
