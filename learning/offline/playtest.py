"""Playing a policy against simulated players. A low loss does not show that it works."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from dialogues.domain.acts import WAIT, goal_of
from dialogues.domain.domain import Domain
from learning.offline.bound_policy import BoundPolicy
from learning.offline.policy_graph import Exchange, reply
from learning.offline.under_rules import stated_reply
from learning.simulation.simulated_player import CuriousPlayer, SimulatedPlayer

Given = Mapping[str, object]
PlayerKind = Callable[[Domain, np.random.Generator], SimulatedPlayer]


@dataclass
class Playtest:
    dialogues: int = 0
    successes: int = 0
    requests: int = 0
    answered: int = 0
    """Requests for a goal that were told in the same turn, or that a stated rule replied to."""
    unasked_repeats: int = 0
    capped_turns: int = 0
    aims: int = 0
    reached: int = 0
    """Of the character's aims that were unmet as a dialogue began, those that it came nearer."""

    @property
    def success_rate(self) -> float:
        return self.successes / self.dialogues

    @property
    def answer_rate(self) -> float:
        return self.answered / self.requests if self.requests else 1.0


def played(
    behaviour: BoundPolicy,
    players: int,
    rng: np.random.Generator,
    givens: Sequence[Given] = (),
    kind: PlayerKind = CuriousPlayer,
) -> Iterator[list[Exchange]]:
    """One dialogue with each simulated player, with no guard. They take the `givens` in turn."""
    domain = behaviour.domain
    for number in range(players):
        opening = domain.opening(givens[number % len(givens)] if givens else {})
        player, dialogue = kind(domain, rng), [reply(behaviour, opening, (), rng)]
        while not (state := dialogue[-1].after).done and (heard := player.speak(state)):
            dialogue.append(reply(behaviour, state, (heard,), rng))
        yield dialogue


def playtest(
    behaviour: BoundPolicy,
    players: int,
    rng: np.random.Generator,
    givens: Sequence[Given] = (),
    kind: PlayerKind = CuriousPlayer,
) -> Playtest:
    tally, domain = Playtest(dialogues=players), behaviour.domain
    plans = behaviour.planner.plans if behaviour.planner else []
    for dialogue in played(behaviour, players, rng, givens, kind):
        tally.successes += domain.succeeded(dialogue[-1].after)
        first, last = dialogue[0].before, dialogue[-1].after
        for plan in (plan for plan in plans if not plan.met(first)):
            level = partial(plan.want.level, domain)
            tally.aims += 1
            tally.reached += plan.met(last) or level(last.facts) > level(first.facts)
        for exchange in dialogue:
            start, after, said = exchange.states[0], exchange.after, [*map(goal_of, exchange.acts)]
            asked = set() if start.unsure else set(start.pending).intersection(domain.goals)
            tally.requests += len(asked)
            by_rule = (s.pending[0] for s in exchange.states if stated_reply(domain, s))
            tally.answered += len(asked.intersection([*said, *by_rule]))
            for state, goal in zip(exchange.states, said, strict=False):
                tally.unasked_repeats += goal in state.told and goal not in state.pending
            if len(said) == behaviour.max_acts and not after.done:
                tally.capped_turns += behaviour.choose(after) != WAIT
    return tally
