"""How usable a policy is: a low loss does not make a character that works."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from dialogues.acts import PLAYER_ACTS, WAIT, goal_of
from dialogues.state import OPENING, Goals, State, after_character, after_player, succeeded
from learning.policies import Values
from learning.simulation.players import SimulatedPlayer
from learning.tasks.mission import MAX_ACTS


@dataclass
class Playtest:
    dialogues: int = 0
    successes: int = 0
    requests: int = 0
    answered: int = 0
    """Requests for a goal that were answered in the same turn."""
    unasked_repeats: int = 0
    capped_turns: int = 0

    @property
    def success_rate(self) -> float:
        return self.successes / self.dialogues

    @property
    def answer_rate(self) -> float:
        return self.answered / max(self.requests, 1)


def playtest(q: Values, goals: Goals, players: int, rng: np.random.Generator) -> Playtest:
    """Play the greedy policy against simulated players, with no guard."""
    choose = cache(lambda state: goals.actions[q(state).argmax()])
    tally = Playtest(dialogues=players)

    def turn(state: State) -> State:
        asked = set() if state.unsure else set(state.pending).difference(PLAYER_ACTS)
        tally.requests += len(asked)
        for _ in range(MAX_ACTS):
            if state.done or (act := choose(state)) == WAIT:
                break
            goal = goal_of(act)
            tally.answered += goal in asked
            tally.unasked_repeats += goal in state.told and goal not in state.pending
            asked.discard(goal)
            state = after_character(state, act, goals)
        else:
            tally.capped_turns += not state.done and choose(state) != WAIT
        return after_character(state, WAIT, goals)

    for _ in range(players):
        player = SimulatedPlayer(goals, rng)
        state = turn(OPENING)
        while not state.done and (heard := player.speak(state)):
            state = turn(after_player(state, heard))
        tally.successes += succeeded(state, goals)
    return tally
