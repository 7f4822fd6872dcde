"""Where a newly trained model decides otherwise than the last one did."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest
from typing import NamedTuple

import numpy as np

from dialogues.domain.acts import WAIT
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.transcripts.demonstrations import Decision
from learning.offline.bound_policy import BoundPolicy
from learning.offline.models import SceneModel
from learning.offline.openings import RandomOpenings
from learning.offline.plot_guesses import plot_effect
from learning.offline.rule_fitting import random_states
from learning.offline.situations import situation_of, state_of

DIALOGUES = 60
MAX_DEMONSTRATED = 1_000
MAX_RECORDED = 400


class ChangedDecision(NamedTuple):
    state: State
    was: str
    now: str


def recorded_choices(behaviour: BoundPolicy, decisions: Sequence[Decision]) -> dict[str, str]:
    """The action in a sample of situations that takes from each kind in turn."""
    kinds = defaultdict(list)
    for state in _tried_states(behaviour, decisions):
        kinds[_prompt(state), behaviour.choose(state)].append(state)
    sample = islice(filter(None, chain(*zip_longest(*kinds.values()))), MAX_RECORDED)
    return {
        situation_of(state, behaviour.domain, short=True): behaviour.choose(state)
        for state in sample
    }


def changed_decisions(
    old: SceneModel, new: SceneModel, domain: Domain, decisions: Sequence[Decision]
) -> list[ChangedDecision]:
    """One for each prompt and pair of acts, in its earliest state. Those of the plot come first."""
    if (old.policy, old.acts, old.goals) == (new.policy, new.acts, new.goals):
        return []
    behaviour, found = new.policy.bind(domain), dict[tuple, ChangedDecision]()
    earlier = _earlier_choices(old, new, behaviour, decisions)
    for state, was in sorted(earlier, key=lambda pair: _complexity(pair[0], domain)):
        if (now := behaviour.choose(state)) != was:
            found.setdefault((_prompt(state), was, now), ChangedDecision(state, was, now))
    return sorted(
        found.values(),
        key=lambda one: not (plot_effect(domain, one.was) or plot_effect(domain, one.now)),
    )


def _earlier_choices(
    old: SceneModel, new: SceneModel, behaviour: BoundPolicy, decisions: Sequence[Decision]
) -> Iterable[tuple[State, str]]:
    """A model holds no stated rules. Once they may have been edited, only its record can tell."""
    domain, edited = behaviour.domain, old.acts != new.acts
    if edited and old.choices:
        read = ((state_of(situation, domain), act) for situation, act in old.choices.items())
        return [(state, act) for state, act in read if state]
    before = old.policy.bind(replace(domain, rules=()) if edited else domain)
    states = chain(_tried_states(behaviour, decisions), _tried_states(before, decisions))
    return [(state, before.choose(state)) for state in dict.fromkeys(states)]


def _tried_states(behaviour: BoundPolicy, decisions: Sequence[Decision]) -> Iterator[State]:
    """Those of the demonstrations, of some random dialogues, and of turns given in them."""
    domain, rng = behaviour.domain, np.random.default_rng(0)
    yield from (one.state for one in decisions[:MAX_DEMONSTRATED])
    facts = RandomOpenings(domain, decisions, rng)
    openings = (domain.opening(facts.given() if number else {}) for number in range(DIALOGUES))
    for state in random_states(behaviour, openings, rng):
        yield state
        if behaviour.choose(state) == WAIT:
            given = domain.after_turn_given(domain.after_character(state, WAIT))
            yield from (one for one, _ in behaviour.turn(given).decisions)


def _prompt(state: State) -> tuple[str, ...]:
    """The player's act that is being replied to, or else what the character has just done."""
    if state.pending and not state.addressed:
        return "reply", "" if state.unsure else state.pending[0]
    return "later", state.last


def _complexity(state: State, domain: Domain) -> tuple[int, int, int]:
    unusual = sum(now != start for now, start in zip(state.facts, domain.facts.start, strict=True))
    return len(state.pending), unusual, len(state.times_heard)
