"""The corpus of the Bayesian IRL experiment, from a simulated Wizard of Oz at Table 2's sizes.

The wizard plays a character by a few rules of thumb, with much noise, and shares nothing with the
learners. It has no reward, and it depends on things that their states do not hold, such as how long
the dialogue has run and how much it has said in this turn.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dialogues.domain.acts import WAIT, inform
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import Demonstration, own_demonstrations, traced
from dialogues.transcripts.transcript import Transcript, Turn
from learning.offline.plain_scene import plain_scene
from learning.research.runner import seed_for
from learning.simulation.simulated_player import SimulatedPlayer

SLIP_CHANCE = 0.1
"""The chance of an act drawn at random, as from a wrong click or a wrong label."""
TIRED_AFTER = 6
"""From this many player lines on, the wizard is half as keen to offer more."""
LONG_TURN = 3
_REACTIONS = {
    "greet": {"greet": 0.6, "ask_task": 0.25, "ack": 0.15},
    "help": {"help": 0.75, "tell": 0.15, "ask_task": 0.1},
    "yes": {"ack": 0.65, "ask_task": 0.15, WAIT: 0.2},
    "no": {"ack": 0.65, "help": 0.2, WAIT: 0.15},
    "thanks": {"ack": 0.7, "offer": 0.15, WAIT: 0.15},
    "repeat": {"repeat": 0.75, "help": 0.15, "other": 0.1},
    "other": {"other": 0.65, "help": 0.2, "ack": 0.15},
}

TABLE_2_DIALOGUES = (105, 112, 113, 106, 107, 102, 105, 105, 104, 93, 115, 82)


@dataclass(frozen=True)
class SimulatedWizard:
    domain: Domain
    """A plain scene: it knows only goals and the first general acts."""
    chatty: bool
    """It usually offers more after an answer, where a brisk one usually waits."""
    asks_task: bool = True

    def chances(self, state: State, lines: int, said: int) -> dict[str, float]:
        """The chance of each act, after `lines` player lines and `said` acts in this turn."""
        missing = self.domain.missing(state.told)
        untold = [*self.domain.offers(state), *self.domain.goals]
        stand_ins = {"tell": inform(untold[0])} | ({} if self.asks_task else {"ask_task": "help"})
        slips = [act for act in self.domain.actions if act not in ("quit", *stand_ins)]
        chances = dict.fromkeys(slips, SLIP_CHANCE / len(slips)) | {"quit": 0.0}
        for act, chance in self._intended(state, bool(missing), lines, said).items():
            chances[stand_ins.get(act, act)] += (1 - SLIP_CHANCE) * chance
        return chances

    def _intended(self, state: State, missing: bool, lines: int, said: int) -> dict[str, float]:
        if state.unsure:
            return {"clarify": 0.7, "other": 0.15, "help": 0.15}
        if not state.pending:
            return self._afterwards(state, missing, lines, said)
        asked = state.pending[0]
        if asked in self.domain.goals:
            return {inform(asked): 0.95, WAIT: 0.05} if said else {inform(asked): 0.8, "ack": 0.2}
        if asked == "bye":
            return {"help": 0.7, "tell": 0.2, "quit": 0.1} if missing else {"quit": 0.9, "ack": 0.1}
        return _REACTIONS[asked]

    def _afterwards(self, state: State, missing: bool, lines: int, said: int) -> dict[str, float]:
        if not lines and not said:
            return {"ask_task": 0.7, WAIT: 0.3}
        if state.question or state.last == "ask_task" or said >= LONG_TURN:
            return {WAIT: 1.0}
        if state.last.startswith("inform") and len(state.told) < len(self.domain.goals):
            offer = (0.75 if self.chatty else 0.15) / (2 if lines >= TIRED_AFTER else 1)
            return {"offer": offer, WAIT: 0.9 - offer, "help" if missing else "ack": 0.1}
        return {WAIT: 0.8, "help": 0.1, "ask_task": 0.1} if missing else {WAIT: 0.9, "quit": 0.1}

    def demonstrate(
        self, name: str, scene_id: str, rng: np.random.Generator
    ) -> tuple[Transcript, list[dict[str, float]]]:
        """One dialogue with a simulated player, and the chances behind each of its decisions."""
        transcript = Transcript(name, scene_id, "simulated", [Turn("character", ("greet",))])
        player, state = SimulatedPlayer(self.domain, rng), self.domain.opening()
        odds: list[dict[str, float]] = []
        lines = said = 0
        while not state.done:
            chances = self.chances(state, lines, said)
            act = list(chances)[np.searchsorted(np.cumsum([*chances.values()])[:-1], rng.random())]
            state, said = self.domain.after_character(state, act), said + 1
            if act != WAIT:
                transcript.entries.append(Turn("character", (act,)))
            elif heard := player.speak(state):
                transcript.entries.append(Turn("player", heard.acts, unsure=heard.unsure))
                state, lines, said = self.domain.after_player(state, heard), lines + 1, 0
            else:
                break
            odds.append(chances)
        return transcript, odds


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
