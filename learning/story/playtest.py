"""How usable a policy is: a low loss does not make a character that works."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from dialogues.domain.acts import PLAYER_ACTS, WAIT, goal_of
from dialogues.domain.domain import Domain
from learning.story.policies import Values
from learning.story.policy_graph import Exchange, reply
from learning.story.simulated_player import SimulatedPlayer
from learning.story.task import MAX_ACTS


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


def played(
    q: Values, domain: Domain, players: int, rng: np.random.Generator
) -> Iterator[list[Exchange]]:
    """The greedy policy's dialogue with each simulated player, with no guard."""
    turn = cache(partial(reply, cache(q), domain))
    for _ in range(players):
        player, dialogue = SimulatedPlayer(domain, rng), [turn(domain.opening())]
        while not (state := dialogue[-1].after).done and (heard := player.speak(state)):
            dialogue.append(turn(state, (heard,)))
        yield dialogue


def playtest(q: Values, domain: Domain, players: int, rng: np.random.Generator) -> Playtest:
    tally = Playtest(dialogues=players)
    for dialogue in played(q, domain, players, rng):
        tally.successes += domain.succeeded(dialogue[-1].after)
        for exchange in dialogue:
            start, after, said = exchange.states[0], exchange.after, [*map(goal_of, exchange.acts)]
            asked = set() if start.unsure else set(start.pending).difference(PLAYER_ACTS)
            tally.requests += len(asked)
            tally.answered += len(asked.intersection(said))
            for state, goal in zip(exchange.states, said, strict=False):
                tally.unasked_repeats += goal in state.told and goal not in state.pending
            if len(said) == MAX_ACTS and not after.done:
                tally.capped_turns += domain.actions[q(after).argmax()] != WAIT
    return tally
