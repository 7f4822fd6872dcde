"""What an author's bonus on one goal does to a character that plans, and to one that clones."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from dialogues.acts import inform
from dialogues.demonstrations import Decision, own_demonstrations
from dialogues.game import Game
from dialogues.state import OPENING, Goals, succeeded
from learning.experiments.runner import Row
from learning.simulation.players import SimulatedPlayer
from learning.tasks.policy_graph import reply
from learning.training import METHODS, decisions_of

BONUSES = (0, 2, 4, 6, 8, 10, 12, 20)
PLAYERS = 500


def run_bonuses(game: str, scene: str, goal: str, seed: int) -> list[Row]:
    """From the game's own demonstrations."""
    loaded = Game(Path(game))
    goals = loaded.scene(scene).goals
    decisions = decisions_of(loaded, scene, own_demonstrations(loaded, scene))
    return [
        {"table": "bonus", "scene": scene}
        | bonus_effect(goals, decisions, method, goal, size, seed)
        for method in ("default", "cloning")
        for size in BONUSES
    ]


def bonus_effect(
    goals: Goals, decisions: Sequence[Decision], method: str, goal: str, bonus: float, seed: int
) -> Row:
    """The share of simulated players who hear about the goal, and of those who win."""
    rng = np.random.default_rng(seed)
    keen = replace(goals, bonus=((inform(goal), float(bonus)),))
    q = cache(METHODS[method](keen, decisions, rng).bind(keen))
    told = won = 0
    for _ in range(PLAYERS):
        player, state = SimulatedPlayer(keen, rng), reply(q, keen, OPENING).after
        while not state.done and (heard := player.speak(state)):
            state = reply(q, keen, state, (heard,)).after
        told += goal in state.told
        won += succeeded(state, keen)
    shares = {"told": told / PLAYERS, "success": won / PLAYERS}
    return {"goal": goal, "method": method, "bonus": bonus, **shares}
