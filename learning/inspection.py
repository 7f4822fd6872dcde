"""What the posterior says of a character: her rules, what she wants, and where she is unsure."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np

from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.transcripts.demonstrations import Decision
from learning.irl.rule_lists import DRAWS
from learning.offline.doubts import Doubt, DoubtFinder
from learning.offline.manner import RuleDraws
from learning.offline.planning import Want
from learning.offline.policy_graph import Exchange, exchanges
from learning.offline.readings import Phase, Test, phase_of
from learning.offline.rule_learning import learn_rules
from learning.offline.rule_policy import RuleBehaviour
from learning.offline.want_learning import Shown

SETTLED = 0.95
"""A rule that the draws uphold less often than this is a guess, as is one shown only once."""


class Rule(NamedTuple):
    phase: Phase
    occasional: bool
    """It says how often a `sometimes` act takes the place of her usual one."""
    tests: list[Test]
    group: str | None
    """For a default, which has no tests, the lines or acts that it follows."""
    chances: dict[str, float]
    """Of each action or role, likeliest first."""
    support: int
    sure: float
    """How often the other draws agree with her in the situations that it decides."""

    @property
    def is_guess(self) -> bool:
        return self.support < 2 or self.sure < SETTLED


@dataclass(frozen=True)
class Inspection:
    rules: list[Rule]
    """The most probable lists, each in order."""
    wants: list[Want]
    doubts: list[Doubt]
    doubt: float
    """The mean, over simulated turns."""
    exchanges: list[Exchange]
    draws: int


def unsure_situations(domain: Domain, decisions: Sequence[Decision], seed: int = 0) -> list[Doubt]:
    """One state of each kind that a player can reach from the opening, the least sure first.

    It needs no decisions.
    """
    rng = np.random.default_rng(seed)
    behaviour = learn_rules(domain, decisions, rng).bind(domain)
    return _of_each_kind(behaviour, DoubtFinder(behaviour, decisions, rng).turns(with_given=False))


def inspect_scene(
    domain: Domain,
    decisions: Sequence[Decision],
    seed: int = 0,
    draws: int = DRAWS,
    others: Sequence[Shown] = (),
) -> Inspection:
    """With this many draws in each chain."""
    rng = np.random.default_rng(seed)
    policy = learn_rules(domain, decisions, rng, others, draws=draws)
    behaviour = policy.bind(domain)
    turns = list(DoubtFinder(behaviour, decisions, rng).turns())
    met = {state for turn in turns for state, _ in behaviour.turn(turn.state).decisions}
    rules = [
        rule
        for occasional, manners in enumerate((policy.usual, policy.occasional))
        for phase, manner in manners.items()
        for rule in _rules(behaviour, manner, phase, bool(occasional), met)
    ]
    return Inspection(
        rules=rules,
        wants=policy.wants,
        doubts=_of_each_kind(behaviour, turns),
        doubt=fmean(turn.doubt for turn in turns),
        exchanges=exchanges(behaviour),
        draws=max(len(manner.draws) for manner in policy.usual.values()),
    )


def _of_each_kind(behaviour: RuleBehaviour, turns: Iterable[Doubt]) -> list[Doubt]:
    kinds: dict[object, Doubt] = {}
    for turn in sorted(turns, key=lambda turn: 0.03 * len(turn.lines) - turn.doubt):
        reading = behaviour.situation(turn.weakest).reading
        asked = reading["request"] if phase_of(turn.weakest) == "reply" else ""
        kinds.setdefault((asked, reading["group"]), turn)
    return sorted(kinds.values(), key=lambda turn: -turn.doubt)


def _rules(
    behaviour: RuleBehaviour,
    manner: RuleDraws,
    phase: Phase,
    occasional: bool,
    met: Iterable[State],
) -> Iterator[Rule]:
    if not manner.draws:
        return
    listed, defaults = manner.draws[0]
    tests = [[manner.tests[number] for number in numbers] for numbers, _ in listed]
    agreement: dict[int | str, list[float]] = defaultdict(list)
    for state in met:
        if phase_of(state) == phase and not occasional:
            reading, verdict = behaviour.situation(state).reading, behaviour.verdict(state)
            matching = (at for at, rule in enumerate(tests) if all(t.holds(reading) for t in rule))
            agreement[next(matching, reading["group"])].append(verdict.votes.get(verdict.best, 0))

    def rule(key: int | str, outcome: int) -> Rule:
        tested, group = (tests[key], None) if isinstance(key, int) else ([], key)
        sure = round(fmean(agreement[key] or [1.0]), 3)
        return Rule(phase, occasional, tested, group, *manner.outcomes[outcome], sure)

    yield from (rule(at, outcome) for at, (_, outcome) in enumerate(listed))
    yield from (rule(*pair) for pair in sorted(defaults.items()))
