"""What a trained character does and wants, and where it is unsure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from dialogues.domain.domain import Domain
from dialogues.transcripts.demonstrations import Decision
from learning.offline.listed_rules import ListedRule, listed_rules
from learning.offline.planning import AimPlan, Want
from learning.offline.policy_graph import Exchange, exchanges
from learning.offline.rule_fitting import random_states
from learning.offline.rule_learning import learn_rules
from learning.offline.rule_policy import BoundRulePolicy
from learning.offline.uncertainty import UncertainTurn, UncertaintyFinder
from learning.offline.variables import phase_of

RANDOM_DIALOGUES = 200
"""In how many the listed rules are checked, besides those that look for uncertain turns."""


@dataclass(frozen=True)
class Inspection:
    rules: list[ListedRule]
    wants: list[Want]
    plans: list[AimPlan]
    doubts: list[UncertainTurn]
    doubt: float
    """The mean, over simulated turns."""
    exchanges: list[Exchange]
    draws: int


def unsure_situations(
    domain: Domain, decisions: Sequence[Decision], seed: int = 0
) -> list[UncertainTurn]:
    """One state of each kind that a player can reach from the opening, the least sure first.

    `decisions` may be empty.
    """
    rng = np.random.default_rng(seed)
    behaviour = learn_rules(domain, decisions, rng).bind(domain)
    finder = UncertaintyFinder(behaviour, decisions, rng)
    return _of_each_kind(behaviour, finder.turns(with_given=False))


def inspect_scene(
    behaviour: BoundRulePolicy, decisions: Sequence[Decision], seed: int = 0
) -> Inspection:
    """`decisions` are those that the policy was learned from."""
    rng, policy = np.random.default_rng(seed), behaviour.policy
    finder = UncertaintyFinder(behaviour, decisions, rng)
    turns = list(finder.turns())
    openings = (behaviour.domain.opening(finder.random_given()) for _ in range(RANDOM_DIALOGUES))
    states = [state for one in turns for state in one.turn.states]
    states += random_states(behaviour, openings, rng)
    return Inspection(
        rules=listed_rules(behaviour, decisions, states),
        wants=[want for want in policy.wants if want.fact in behaviour.domain.facts.positions],
        plans=behaviour.planner.plans,
        doubts=_of_each_kind(behaviour, turns),
        doubt=fmean(turn.doubt for turn in turns),
        exchanges=exchanges(behaviour),
        draws=max(len(posterior.draws) for posterior in policy.usual.values()),
    )


def _of_each_kind(
    behaviour: BoundRulePolicy, turns: Iterable[UncertainTurn]
) -> list[UncertainTurn]:
    """The least sure turn for each request or group, with a small preference for short paths."""
    kinds: dict[object, UncertainTurn] = {}
    for turn in sorted(turns, key=lambda turn: 0.03 * len(turn.lines) - turn.doubt):
        variables = behaviour.rule_input(turn.weakest).variables
        asked = variables["request"] if phase_of(turn.weakest) == "reply" else ""
        kinds.setdefault((asked, variables["group"]), turn)
    return sorted(kinds.values(), key=lambda turn: -turn.doubt)
