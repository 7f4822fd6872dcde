"""A story scene as a Gymnasium environment, with a simulated player."""

import warnings
from pathlib import Path
from typing import Any, ClassVar

import gymnasium
import numpy as np

from dialogues.domain.acts import WAIT
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.errors import InputError
from dialogues.game.loading import Game, game_folder
from learning.irl.rule_evidence import Array
from learning.offline.model_to_play import find_model
from learning.online.decision_problem import task_reward
from learning.simulation.simulated_player import CuriousPlayer, turn_limit
from learning.turn import TurnLoop

Info = dict[str, Any]

NEAR_BEST = 1.0
"""To the simulated teacher, an act this close to the demonstrated best is as good."""


class SceneEnv(gymnasium.Env[Array, np.int64]):
    """One step is one act of the character; after `wait`, the player speaks.

    `info` holds `action_mask`, `cue` (ψ of a simulated teacher, for the last act) and `is_success`.
    An action that the mask rules out is played as `wait`.
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": []}  # type: ignore[misc]

    def __init__(
        self, scene: str, game: str | Path | None = None, render_mode: None = None
    ) -> None:
        opened = Game(game_folder(game))
        model = find_model(opened, scene, None, warnings.warn)
        self.behaviour = model.policy.bind(opened.scene(scene).domain)
        self.domain, self.render_mode = self.behaviour.domain, render_mode
        self.actions = self.domain.actions
        size = len(observation(self.domain.opening(), self.domain))
        self.observation_space = gymnasium.spaces.Box(0.0, 1.0, (size,), np.float64)
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))

    @property
    def state(self) -> State:
        return self._turn.state

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """`options` may hold `given`: the facts to start from, by name."""
        super().reset(seed=seed)
        self.player, self._turns = CuriousPlayer(self.domain, self.np_random), 0
        self._turn = TurnLoop(self.behaviour, self.domain.opening((options or {}).get("given", {})))
        return self._observe(0.0)

    def step(self, action: np.int64) -> tuple[Array, float, bool, bool, Info]:
        if not self.action_space.contains(action):
            raise InputError(
                f"An action is a number from 0 to {len(self.actions) - 1}: {action!r}."
            )
        act = self.actions[action] if self._is_possible(self.actions[action]) else WAIT
        q = self.behaviour(self.state)
        liked = q[self.actions.index(act)] >= q.max() - NEAR_BEST
        psi = 1.0 if liked or act in self.behaviour.rates(self.state) else -1.0
        self._turn.take(act)
        ended = self.state.done
        if act == WAIT:
            state, self._turns = self._turn.handed_over(), self._turns + 1
            heard = self.player.speak(state)
            following = self.domain.after_player(state, heard) if heard else state
            self._turn, ended = TurnLoop(self.behaviour, following), heard is None
        seen, info = self._observe(psi)
        reward = task_reward(ended or act == WAIT, info["is_success"])
        return seen, reward, ended, not ended and self._turns >= turn_limit(self.domain), info

    def _is_possible(self, act: str) -> bool:
        return act == WAIT or (not self._turn.capped and self.domain.allows(self.state, act))

    def _observe(self, psi: float) -> tuple[Array, Info]:
        return observation(self.state, self.domain), {
            "action_mask": np.array(list(map(self._is_possible, self.actions)), np.int8),
            "cue": psi,
            "is_success": self.player.satisfied(self.state),
        }


def observation(state: State, domain: Domain) -> Array:
    """Indicators of what is told, pending, last said, heard and open, flags, then the facts."""
    facts: list[float] = []
    for fact, value in zip(domain.facts, state.facts, strict=True):
        if fact.values:
            facts += [value == at for at in range(len(fact.values))]
        elif isinstance(fact.start, str):
            facts.append(bool(value))
        else:
            low, high = max(fact.low, fact.start - 100), min(fact.high, fact.start + 100)
            facts.append(min(max((value - low) / max(high - low, 1), 0), 1))
    questions = [spec.subject for spec in domain.acts.values() if spec.kind == "question"]
    return np.array(
        [goal in state.told for goal in domain.goals]
        + [act in state.pending[:1] for act in domain.player_acts]
        + [act == state.last for act in domain.actions[1:]]
        + [act == state.heard for act in domain.player_acts if act not in domain.goals]
        + [question == state.open_question for question in questions]
        + [state.unsure, state.declined, len(state.pending) > 1, domain.won(state)]
        + [state.addressed, bool(state.pending), True, *facts],
        dtype=float,
    )
