"""Planning for what a character wants, over only the facts that affect it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from dialogues.domain.acts import Heard, ask
from dialogues.domain.domain import Domain
from dialogues.domain.expressions import Term
from dialogues.domain.facts import Values
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import State
from learning.irl.wants import Graph, pursuit

MAX_STEPS = 30_000
"""How many steps from one state to another a plan explores."""
HORIZON = 14
"""How many changes ahead a plan looks, where facts can change for ever."""
ANSWER_CHANCE = 0.8
"""The chance that the player answers an open question."""
UNSEEN_LINE_CHANCE = 0.01
"""The chance of a player's act that no demonstration shows."""

Feature = tuple[str, str]
"""A fact and one of its named values, or the fact and "" for its being true or higher."""


class Want(NamedTuple):
    fact: str
    value: str
    worth: Annotated[float, Field(ge=-1e3, le=1e3)]
    """What making the feature true pays. Undoing it costs as much."""
    sure: float


class RelevantActs:
    """The acts that can change some facts, and all the acts and facts that those depend on."""

    def __init__(self, domain: Domain, facts: Iterable[str]) -> None:
        self.domain, positions = domain, domain.facts.positions
        terms = {Term("fact", positions[name], name) for name in facts if name in positions}
        known = -1
        while known != len(terms):
            known = len(terms)
            heard = [spec for spec in domain.hears.values() if _touches(spec, "asked", terms)]
            self.questions = {spec.subject for spec in heard if spec.kind == "answer"}
            asking = set(map(ask, self.questions))
            said = [
                s for s in domain.acts.values() if s.name in asking or _touches(s, "said", terms)
            ]
            terms = terms.union(*(spec.only_if.terms for spec in said + heard if spec.only_if))
        self.terms, self.moves, self.lines = sorted(terms), said, heard
        self.branches = len(said) + len(heard) + 2
        self.facts = {term.name for term in terms if term.kind == "fact"}

    def key(self, state: State) -> tuple:
        question = state.open_question if state.open_question in self.questions else ""
        return question, *[term.value(state) for term in self.terms]


def _touches(spec: ActSpec, side: str, terms: set[Term]) -> bool:
    changed = {effect.position for effect in spec.sets}
    told = spec.subject if (side, spec.kind) == ("said", "goal") else None
    return any(
        term.number in changed
        if term.kind == "fact"
        else term[::2] in ((side, spec.name), ("told", told))
        for term in terms
    )


class ReachableStates:
    """The states within reach of some roots, breadth first, as a graph."""

    def __init__(
        self,
        relevant: RelevantActs,
        roots: Iterable[State],
        features: Sequence[Feature],
        lines: Mapping[str, float],
        limit: int,
    ) -> None:
        """`lines` has the chance of each of the player's acts."""
        self._relevant, self._lines, self._limit = relevant, lines, limit
        self.index: dict[tuple, int] = {}
        self.depths: list[int] = []
        self._states: list[State] = []
        self.complete = True
        for root in roots:
            self._number(root._replace(pending=(), unsure=False, question="", options=()), 0)
        moves, replies = [], []
        for at, state in enumerate(self._states):  # `_number` appends to the list.
            moves.append([at, *(self._move(state, at, spec) for spec in relevant.moves)])
            replies.append(self._replies(state, at))
        self.graph = self._graph(np.array(moves), np.array(replies), features)

    def _number(self, state: State, depth: int) -> int:
        key = self._relevant.key(state)
        if key not in self.index:
            if depth and (len(self._states) >= self._limit or depth > HORIZON):
                self.complete = False
                return -1
            self.index[key] = len(self._states)
            self._states.append(state._replace(done=False))
            self.depths.append(depth)
        return self.index[key]

    def _move(self, state: State, at: int, spec: ActSpec) -> int:
        if spec.only_if and not spec.only_if.holds(state):
            return -1
        following = self._relevant.domain.after_character(state, spec.name)
        return self._number(following, self.depths[at] + 1)

    def _replies(self, state: State, at: int) -> list[tuple[float, float]]:
        """Each next state with its chance. The last is for the lines that change nothing."""
        domain, found = self._relevant.domain, []
        answers = {
            name: self._lines.get(name, UNSEEN_LINE_CHANCE)
            for name, spec in (domain.hears.items() if state.open_question else ())
            if spec.kind == "answer" and spec.subject == state.open_question
        }
        for spec in self._relevant.lines:
            chance, to = self._lines.get(spec.name, UNSEEN_LINE_CHANCE), -1
            if answers:
                answering = spec.name in answers
                chance *= ANSWER_CHANCE / sum(answers.values()) if answering else 1 - ANSWER_CHANCE
            if domain.can_hear(state, spec.name):
                following = domain.after_player(state, Heard((spec.name,)))
                to = self._number(following._replace(pending=()), self.depths[at] + 1)
            found.append((to, chance) if to >= 0 else (at, 0.0))
        return [*found, (at, max(1 - sum(chance for _, chance in found), 0.0))]

    def _graph(self, moves: np.ndarray, replies: np.ndarray, features: Sequence[Feature]) -> Graph:
        relevant, facts = self._relevant, self._relevant.domain.facts
        tracked = np.array([name in relevant.facts for name, _ in features])
        held = levels(relevant.domain, features, [state.facts for state in self._states]) * tracked
        gains = np.sign(held[moves] - held[:, None])
        # A fact that no plan depends on is not in the state, so measure its change from its start.
        changed = [facts.start, *(facts.applied(facts.start, spec.sets) for spec in relevant.moves)]
        aside = levels(relevant.domain, features, changed) * ~tracked
        gains += np.sign(aside - aside[0])
        ending = np.array([False, *(spec.ends for spec in relevant.moves)]) & (moves >= 0)
        to, chances = replies[..., 0].astype(int), replies[..., 1]
        chances = chances / chances.sum(axis=1, keepdims=True)
        reply_gains = np.einsum("sp,spf->sf", chances, np.sign(held[to] - held[:, None]))
        return Graph(np.where(ending, len(moves), moves), gains, to, chances, reply_gains)


def levels(domain: Domain, features: Sequence[Feature], facts: Sequence[Values]) -> np.ndarray:
    """(len(facts), F) The value of each feature, which is 0 where the scene lacks its fact."""
    found = np.zeros((len(facts), len(features)))
    for column, (name, value) in enumerate(features):
        if (position := domain.facts.positions.get(name)) is not None:
            fact, kept = domain.facts.all[position], [one[position] for one in facts]
            values, held = fact.values, np.array([*map(bool, kept)] if fact.is_text else kept)
            if bool(value) == bool(values) and value in (values or [""]):
                found[:, column] = held == values.index(value) if values else held
    return found


class WantPlanner:
    """Plans when first asked about a state, since an engine may set the facts to anything."""

    def __init__(self, domain: Domain, wants: Sequence[Want], lines: Mapping[str, float]) -> None:
        self._wants, self._lines = wants, lines
        self._relevant = RelevantActs(domain, (want.fact for want in wants))
        self._steps: dict[tuple, dict[str, float]] = {}

    def steps(self, state: State) -> dict[str, float]:
        """The acts that bring the character nearer to what it wants, with the chance of each."""
        if not self._relevant.moves:
            return {}
        if (key := self._relevant.key(state)) not in self._steps:
            self._plan(state)
        return self._steps[key]

    def _plan(self, state: State) -> None:
        features, limit = [want[:2] for want in self._wants], MAX_STEPS // self._relevant.branches
        found = ReachableStates(self._relevant, [state], features, self._lines, limit)
        worths = np.array([[want.worth] for want in self._wants])
        chances = pursuit(found.graph.advantages(worths))[:, 1:, 0].round(3).tolist()
        # Keep no plan for states near the edge of the search, as it cannot see far enough there.
        trusted = HORIZON if found.complete else max(found.depths) // 3
        for key, at in found.index.items():
            if found.depths[at] <= trusted:
                pairs = zip(self._relevant.moves, chances[at], strict=True)
                self._steps.setdefault(key, {spec.name: p for spec, p in pairs if p})
