"""A story scene as a Gymnasium environment, with a simulated player."""

import warnings
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from dialogues.domain.acts import WAIT
from dialogues.game.loading import Game, game_folder
from learning.ktd.learner import Array
from learning.story.models import find_model
from learning.story.simulated_player import MAX_TURNS
from learning.story.task import SceneTask, observation
from learning.task import task_reward

Info = dict[str, Any]


class SceneEnv(gymnasium.Env[Array, np.int64]):
    """One step is one act of the character; after `wait`, the player speaks.

    `info` holds `action_mask`, `cue` (ψ of a simulated teacher, for the last act) and `is_success`.
    Once a turn has reached its cap on acts, any action is played as `wait`.
    """

    def __init__(self, scene: str, game: str | Path | None = None) -> None:
        opened = Game(game_folder(game))
        domain, model = opened.scene(scene).domain, find_model(opened, scene, None, warnings.warn)
        self.task = SceneTask(scene, domain, model.policy.bind(domain))
        size = len(observation(self.task.opening(), domain))
        self.observation_space = gymnasium.spaces.Box(0.0, 1.0, (size,), np.float64)
        self.action_space = gymnasium.spaces.Discrete(len(domain.actions))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        self.player = self.task.visitor(self.np_random)
        self.state, self._acts, self._turns = self.task.opening(), 0, 0
        return self._observe(0.0)

    def step(self, action: np.int64) -> tuple[Array, float, bool, bool, Info]:
        act = self.task.actions[action] if self._acts < self.task.max_acts else WAIT
        psi = self.player.opinion(self.state, act) / 2
        self.state, self._acts = self.task.act(self.state, act), self._acts + 1
        ended = self.state.done
        if act == WAIT:
            heard, self._acts, self._turns = self.player.speak(self.state), 0, self._turns + 1
            self.state = self.task.hear(self.state, heard) if heard else self.state
            ended = heard is None
        seen, info = self._observe(psi)
        reward = task_reward(ended or act == WAIT, info["is_success"])
        return seen, reward, ended, not ended and self._turns >= MAX_TURNS, info

    def _observe(self, psi: float) -> tuple[Array, Info]:
        may_speak = self._acts < self.task.max_acts
        return observation(self.state, self.task.domain), {
            "action_mask": np.array([may_speak or a == WAIT for a in self.task.actions], np.int8),
            "cue": psi,
            "is_success": self.player.satisfied(self.state),
        }
