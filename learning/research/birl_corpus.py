"""The corpus of the Bayesian IRL experiment: simulated at Table 2's sizes, or the user's."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import Demonstration, own_demonstrations, traced
from learning.offline.plain_scene import plain_scene
from learning.research.runner import seed_for
from learning.research.simulated_wizard import SimulatedWizard

TABLE_2_DIALOGUES = (105, 112, 113, 106, 107, 102, 105, 105, 104, 93, 115, 82)


class CorpusDialogue(NamedTuple):
    demonstration: Demonstration
    chances: Sequence[dict[str, float]] = ()
    """For each decision, the simulated wizard's chance of each act."""


def simulated_corpus(
    game: Game, scene_id: str, seed: int, size: int | None = None
) -> list[CorpusDialogue]:
    """The wizard offers more, and asks for the task, where the game's own demonstrations do."""
    domain = plain_scene(game.scene(scene_id).domain)
    acts = {
        decision.act for one in own_demonstrations(game, scene_id) for decision in one.decisions
    }
    wizard = SimulatedWizard(
        domain, chatty="offer" in acts, asks_task="ask_task" in acts or not acts
    )
    size = size or TABLE_2_DIALOGUES[game.file.scenes.index(scene_id) % len(TABLE_2_DIALOGUES)]
    rng = np.random.default_rng(seed_for("corpus", seed, scene_id))
    played = (wizard.demonstrate(f"{scene_id}-{n + 1}", scene_id, rng) for n in range(size))
    return [CorpusDialogue(traced(transcript, domain), chances) for transcript, chances in played]


def best_possible_loss(dialogues: Sequence[CorpusDialogue], alike: Callable[[str], str]) -> float:
    """The loss of always taking the wizard's likeliest act, knowing all that the wizard knows."""
    misses = []
    for demonstration, odds in dialogues:
        for decision, chances in zip(demonstration.decisions, odds, strict=True):
            merged: Counter[str] = Counter()
            for act, chance in chances.items():
                merged.update({alike(act): chance})
            misses.append(merged.most_common(1)[0][0] != alike(decision.act))
    return float(np.mean(misses))
