"""What an author's bonus on one goal does to a character that plans, and to one that clones."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from dialogues.domain.acts import inform
from dialogues.domain.domain import Domain
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import Decision, own_demonstrations
from learning.offline.playtest import played
from learning.offline.training import METHODS, decisions_of
from learning.research.runner import Row

BONUSES = (0, 2, 4, 6, 8, 10, 12, 20)
PLAYERS = 500


def run_bonuses(game: str, scene: str, goal: str, seed: int) -> list[Row]:
    """From the game's own demonstrations."""
    loaded = Game(Path(game))
    domain = loaded.scene(scene).domain
    decisions = decisions_of(loaded, scene, own_demonstrations(loaded, scene))
    return [
        {"table": "bonus", "scene": scene}
        | bonus_effect(domain, decisions, method, goal, size, seed)
        for method in ("default", "cloning")
        for size in BONUSES
    ]


def bonus_effect(
    domain: Domain, decisions: Sequence[Decision], method: str, goal: str, bonus: float, seed: int
) -> Row:
    """The share of simulated players who hear about the goal, and of those who win."""
    rng = np.random.default_rng(seed)
    with_bonus = replace(domain, bonus=((inform(goal), float(bonus)),))
    behaviour = METHODS[method](with_bonus, decisions, rng).bind(with_bonus)
    ends = [dialogue[-1].after for dialogue in played(behaviour, PLAYERS, rng)]
    told = sum(goal in state.told for state in ends)
    won = sum(with_bonus.succeeded(state) for state in ends)
    shares = {"told": told / PLAYERS, "success": won / PLAYERS}
    return {"goal": goal, "method": method, "bonus": bonus, **shares}
