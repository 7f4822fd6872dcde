"""The default learner's policy: her manner, what she wants, and the author's bonus."""

from dataclasses import replace
from functools import lru_cache
from math import log
from typing import Literal, NamedTuple

import numpy as np
from pydantic import BaseModel

from dialogues.domain.acts import OTHER, WAIT
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.irl.rule_evidence import Array
from learning.offline.behaviour import FORBIDDEN, REMEMBERED, Behaviour, bonus_for
from learning.offline.manner import Chance, Matcher, RuleDraws
from learning.offline.planning import Planner, Want
from learning.offline.readings import ANSWER, PURSUE, ROLES, Phase, Reader, Reading, phase_of
from learning.turn import TurnLoop

STOCK: dict[Phase, dict[str, float]] = {
    "reply": {ANSWER: 0.55, PURSUE: 0.08, OTHER: 0.02},
    "later": {WAIT: 0.55, PURSUE: 0.05, ANSWER: 0.03},
}
"""What she is expected to do before any demonstration. The other acts share the rest."""
FLOOR = 0.005
"""Added to every chance, so that a sure act leads the others by about 5."""
REMEMBERED_GROUNDS = 256


class RulePolicy(BaseModel):
    kind: Literal["rules"] = "rules"
    plans: bool
    """False for cloning, which has only the manner."""
    usual: dict[Phase, RuleDraws]
    occasional: dict[Phase, RuleDraws] = {}
    wants: list[Want] = []
    lines: dict[str, Chance] = {}
    """How often players make each act, for planning."""
    volunteered: list[str] = []
    """The topics that she explains unasked."""

    def bind(self, domain: Domain) -> "RuleBehaviour":
        return RuleBehaviour(self, domain)


class Verdict(NamedTuple):
    """What the draws of her manner say of a state."""

    chances: dict[str, float]
    """Of each action."""
    votes: dict[str, float]
    """The share of the draws that put each action first."""

    @property
    def best(self) -> str:
        return max(self.chances, key=self.chances.__getitem__)


class Situation(NamedTuple):
    phase: Phase
    reading: Reading
    meanings: dict[str, dict[str, float]]
    """The allowed actions that each role stands for."""


class Grounds(NamedTuple):
    """All that a verdict rests on. States seldom come back, but many have the same grounds."""

    phase: Phase
    matching: int | None
    """From the `Matcher`, or None where her rules give way to the stock answer."""
    meanings: tuple[tuple[str, tuple[tuple[str, float], ...]], ...]
    forbidden: frozenset[str]


class RuleBehaviour(Behaviour):
    def __init__(self, policy: RulePolicy, domain: Domain) -> None:
        super().__init__(policy.bind, replace(domain, volunteered=tuple(policy.volunteered)))
        self.policy, self._reader = policy, Reader(self.domain)
        self.planner = Planner(self.domain, policy.wants, policy.lines)
        usual = {phase: policy.usual.get(phase, RuleDraws()) for phase in STOCK}
        self._usual = {phase: Matcher(manner) for phase, manner in usual.items()}
        self._outcomes = {phase: manner.outcomes for phase, manner in usual.items()}
        self._seen = set(usual["reply"].seen)
        self._occasional = {phase: Matcher(manner) for phase, manner in policy.occasional.items()}
        self._number = {action: at for at, action in enumerate(self.domain.actions)}
        self._bonus = dict(domain.bonus) if policy.plans else {}
        self.situation = lru_cache(REMEMBERED)(self._situation)
        self._grounds = lru_cache(REMEMBERED)(self._find_grounds)
        self._judged = lru_cache(REMEMBERED_GROUNDS)(self._judge)
        self._unplanned = lru_cache(REMEMBERED)(self._manner_and_bonus)

    def values(self, state: State) -> Array:
        q = self._unplanned(state)
        if q.argmax() != self._number[WAIT] and self._should_stop(state):
            q = q.copy()
            q[self._number[WAIT]] = q.max() + 1
        return q

    def rates(self, state: State) -> dict[str, float]:
        # A few draws will put an act anywhere. It is said only where most of them do.
        return {act: rate for act, rate, share in self.occasions(state) if share > 0.5}

    def occasions(self, state: State) -> list[tuple[str, float, float]]:
        """Each `sometimes` act, its rate in the draws that say it here, and their share."""
        if (phase := phase_of(state)) not in self._occasional:
            return []
        outcomes = self.policy.occasional[phase].outcomes
        means, shares = dict[str, float](), dict[str, float]()
        matcher = self._occasional[phase]
        for first, share in matcher.firsts(
            matcher.matching(self.situation(state).reading), _always
        ):
            for action, chance in outcomes[first].chances.items() if first is not None else ():
                means[action] = means.get(action, 0) + share * chance
                shares[action] = shares.get(action, 0) + share
        return [
            (action, means[action] / share, share)
            for action, share in shares.items()
            if action != state.last and self._allows(state, action)
        ]

    def reasons(self, state: State, action: str, rival: str) -> list[str]:
        meanings = self.situation(state).meanings
        found = [role for role in (ANSWER, PURSUE) if action in meanings.get(role, ())]
        ours, theirs = (bonus_for(state, act, self._bonus.get(act, 0)) for act in (action, rival))
        return found + ["bonus"] * (ours > theirs)

    def _allows(self, state: State, action: str) -> bool:
        return action in self._number and action not in self.domain.forbidden(state)

    def _situation(self, state: State) -> Situation:
        roles, steps = self._reader.roles(state), self.planner.steps(state)
        meanings = {role: {act: 1.0} for role, act in roles.items() if self._allows(state, act)}
        reading = self._reader.read(state, roles, bool(steps))
        return Situation(phase_of(state), reading, meanings | ({PURSUE: steps} if steps else {}))

    def verdict(self, state: State) -> Verdict:
        return self._judged(self._grounds(state))[0]

    def _find_grounds(self, state: State) -> Grounds:
        phase, reading, meanings = self.situation(state)
        # A broad rule has never been put to the test on a kind of line that no dialogue holds.
        untested = self._seen and self._seen.isdisjoint((reading["group"], reading["request"]))
        stock = phase == "reply" and untested and ANSWER in meanings
        return Grounds(
            phase,
            None if stock else self._usual[phase].matching(reading),
            tuple([(role, tuple(actions.items())) for role, actions in meanings.items()]),
            self.domain.forbidden(state),
        )

    def _judge(self, grounds: Grounds) -> tuple[Verdict, Array]:
        """A verdict, and the values that it gives before any bonus."""
        verdict = self._verdict(grounds)
        q = np.full(len(self._number), log(FLOOR))
        # Where a bonus rules her act out, a line is better than silence.
        q[self._number[OTHER if grounds.phase == "reply" else WAIT]] = log(2 * FLOOR)
        for action, chance in verdict.chances.items():
            q[self._number[action]] = max(log(FLOOR + chance), q[self._number[action]])
        q[[self._number[action] for action in grounds.forbidden]] = FORBIDDEN
        return verdict, q

    def _verdict(self, grounds: Grounds) -> Verdict:
        phase, matching, roles, forbidden = grounds
        meanings = {role: dict(actions) for role, actions in roles}
        outcomes, applied = self._outcomes[phase], dict[int | None, dict[str, float]]()

        def resolved(labels: dict[str, float]) -> dict[str, float]:
            found: dict[str, float] = {}
            for label, chance in labels.items():
                allowed = label in self._number and label not in forbidden
                for action, share in ({label: 1} if allowed else meanings.get(label, {})).items():
                    found[action] = found.get(action, 0) + chance * share
            return found

        def usable(outcome: int) -> bool:
            """A rule whose act is impossible gives way to her plan, or else to the next rule."""
            labels = outcomes[outcome].chances
            if sum((found := resolved(labels)).values()) > sum(labels.values()) / 3:
                applied[outcome] = found
            elif PURSUE in meanings and next(iter(labels), ANSWER) not in ROLES:
                applied[outcome] = meanings[PURSUE]
            return outcome in applied

        chances, votes = dict[str, float](), dict[str, float]()
        for outcome, share in (
            [(None, 1.0)] if matching is None else self._usual[phase].firsts(matching, usable)
        ):
            found = applied.get(outcome) or resolved(STOCK[phase]) or {WAIT: 1.0}
            scale, first = share / sum(found.values()), max(found, key=found.__getitem__)
            votes[first] = votes.get(first, 0) + share
            for action, chance in found.items():
                chances[action] = chances.get(action, 0) + scale * chance
        return Verdict(chances, votes)

    def _manner_and_bonus(self, state: State) -> Array:
        grounds = self._grounds(state)
        verdict, shared = self._judged(grounds)
        q = shared.copy()
        for action, bonus in self._bonus.items():
            if action in grounds.forbidden:
                continue
            asked = action == self.domain.answer_to(state)
            if bonus < 0 or asked or self._is_moment_to_add(state, verdict.best):
                q[self._number[action]] += bonus_for(state, action, bonus)
        return q

    def _is_moment_to_add(self, state: State, usual: str) -> bool:
        """A bonus keeps, so she earns it where it puts nobody off, or at her last chance."""
        spec = self.domain.acts.get(usual)
        free = not (state.pending or state.question or state.open_question) and bool(state.heard)
        return free or bool(spec and spec.ends)

    def _should_stop(self, state: State) -> bool:
        """A turn that would run to the cap ends where waiting loses least, which may be here."""
        if phase_of(state) == "reply":
            return False
        losses, wait = [], self._number[WAIT]

        def usual(now: State) -> str:
            q = self._unplanned(now)
            losses.append(q.max() - q[wait] if phase_of(now) == "later" else np.inf)
            return self.domain.actions[q.argmax()]

        ahead = TurnLoop(self, state).play(usual)
        return ahead.capped and not ahead.state.done and losses[0] <= min(losses[:3]) + 0.01


def _always(outcome: int) -> bool:
    return True
