"""The part of a scene that bears on some facts, and its states as a graph to plan on."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

import numpy as np

from dialogues.domain.acts import Heard, ask
from dialogues.domain.domain import Domain
from dialogues.domain.expressions import Term
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import State
from learning.irl.wants import Graph
from learning.offline.fact_use import (
    FACT_TERMS,
    positions_of,
    set_facts,
    visible_facts,
    with_inputs,
)
from learning.simulation.player_model import PlayerModel

HORIZON = 20
"""How many changes ahead a plan looks, where facts can change for ever."""
_NO_PLAYERS = PlayerModel()


def fact_terms(domain: Domain, names: Iterable[str]) -> set[Term]:
    positions = domain.facts.positions
    return {Term("fact", positions[name], name) for name in names if name in positions}


class RelevantActs:
    """The acts that can change some terms, and all the acts and facts that those depend on."""

    def __init__(
        self,
        domain: Domain,
        terms: set[Term],
        players: PlayerModel = _NO_PLAYERS,
        left_out: Collection[str] = (),
    ) -> None:
        """`left_out` are acts of either side that are not to be counted on."""
        self.domain, self.players, known = domain, players, -1
        wanted = positions_of(terms)
        hears = [spec for spec in domain.hears.values() if spec.name not in left_out]
        while known != len(terms):
            known, needed = len(terms), positions_of(terms)
            heard = [spec for spec in hears if self._touches(spec, "asked", terms, needed)]
            self.questions = {ask(spec.subject) for spec in heard if spec.kind == "answer"}
            direct = (spec.name for spec in heard if wanted & set_facts(domain, spec))
            self.subjects = sorted(players.helps.keys() & {*self.questions, *direct})
            self.helps = {act for subject in self.subjects for act in players.helps[subject]}
            topics = filter(None, map(domain.spec, sorted(self.helps.difference(domain.acts))))
            said = [
                spec
                for spec in (*domain.acts.values(), *topics)
                if spec.name in self.questions | self.helps
                or (spec.name not in left_out and self._touches(spec, "said", terms, needed))
            ]
            limits = [spec.only_if for spec in said + heard if spec.only_if]
            amounts = (e.amount for s in said + heard for e in s.sets if e.position in needed)
            sums = (amount.terms for amount in amounts if not isinstance(amount, int | str))
            terms = with_inputs(domain, terms.union(*(one.terms for one in limits), *sums))
        # The key leaves out a list's many parts, and holds whether the limits on them are met.
        parts = positions_of(terms).difference(visible_facts(domain))
        self._limits = [one for one in limits if not parts.isdisjoint(positions_of(one.terms))]
        self.terms = sorted(t for t in terms if not (t.kind in FACT_TERMS and t.number in parts))
        # Any answer uses up the help that came before it, so all of them matter.
        answers = [s for s in hears if s.kind == "answer" and ask(s.subject) in self.subjects]
        self.moves, self.lines = said, heard + [spec for spec in answers if spec not in heard]
        self.branches = len(self.moves) + len(self.lines) + 2
        self.facts = {term.name for term in self.terms if term.kind == "fact"}
        lines = (players.helps[subject] for subject in self.subjects if subject in domain.hears)
        self.prompts = self.questions.union(*lines)
        """The moves that change what the player says next."""

    def key(self, state: State) -> tuple:
        prompt = state.last if state.last in self.prompts else ""
        prepared = [self.players.preparation(state, subject) for subject in self.subjects]
        return prompt, *prepared, *[one.value(state) for one in (*self.terms, *self._limits)]

    def _touches(self, spec: ActSpec, side: str, terms: set[Term], needed: set[int]) -> bool:
        told = spec.subject if (side, spec.kind) == ("said", "goal") else None
        counted = any(term[::2] in ((side, spec.name), ("told", told)) for term in terms)
        return counted or not needed.isdisjoint(set_facts(self.domain, spec))


def between_turns(state: State) -> State:
    return state._replace(pending=(), unsure=False, question="", options=(), last="", done=False)


class ReachableStates:
    """The states within reach of some roots, breadth first, as a graph."""

    def __init__(
        self,
        relevant: RelevantActs,
        roots: Iterable[State],
        level: Callable[[State], float],
        met: Callable[[State], bool],
        limit: int,
    ) -> None:
        """`level` rises as the aim is reached, and nothing follows a state in which it is `met`."""
        self._relevant, self._limit, self._met = relevant, limit, met
        self.index: dict[tuple, int] = {}
        self.depths: list[int] = []
        self._states: list[State] = []
        self.complete = True
        for root in roots:
            self._number(between_turns(root), 0)
        moves, replies = [], []
        for at, state in enumerate(self._states):  # `_number` appends to the list.
            over = met(state)
            idle = over or state.last in relevant.prompts
            moves.append([at, *(-1 if idle else self._move(state, at, s) for s in relevant.moves)])
            still = [(at, 1.0)] * (len(relevant.lines) + 1)
            replies.append(still if over else self._replies(state, at))
        levels = np.array([level(state) for state in self._states])
        self.graph = self._graph(np.array(moves), np.array(replies), levels)

    def key(self, state: State) -> tuple:
        return self._met(state), *self._relevant.key(state)

    def _number(self, state: State, depth: int) -> int:
        key = self.key(state)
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
        """Each next state with its chance. The last is for the lines that change nothing.

        She counts on an answer only straight after her question.
        """
        relevant, depth, found = self._relevant, self.depths[at] + 1, []
        domain, players = relevant.domain, relevant.players
        answers = players.answer_chances(domain, state) if state.last in relevant.questions else {}
        for spec in relevant.lines:
            if spec.kind == "answer":
                chance = answers.get(spec.name, 0.0)
            else:
                chance = players.line_chance(state, spec.name) * (1 - sum(answers.values()))
            to = -1
            if chance and domain.can_hear(state, spec.name):
                following = domain.after_player(state, Heard((spec.name,)))
                to = self._number(between_turns(following), depth)
            found.append((to, chance) if to >= 0 else (at, 0.0))
        unchanged = self._number(between_turns(state), depth)
        rest = max(1 - sum(chance for _, chance in found), 1e-9)
        return [*found, (unchanged if unchanged >= 0 else at, rest)]

    def _graph(self, moves: np.ndarray, replies: np.ndarray, levels: np.ndarray) -> Graph:
        gains = np.sign(levels[moves] - levels[:, None])
        ending = np.array([False, *(spec.ends for spec in self._relevant.moves)]) & (moves >= 0)
        to, chances = replies[..., 0].astype(int), replies[..., 1]
        chances = chances / chances.sum(axis=1, keepdims=True)
        reply_gains = (chances * np.sign(levels[to] - levels[:, None])).sum(axis=1)
        return Graph(np.where(ending, len(moves), moves), gains, to, chances, reply_gains)


@lru_cache(256)
def needed_to_finish(domain: Domain) -> RelevantActs:
    """What the scene's files say that it cannot be won or ended without."""
    told = (spec for spec in domain.acts.values() if spec.kind == "goal")
    specs = [spec for spec in told if spec.subject in domain.mandatory]
    specs += [spec for spec in domain.acts.values() if spec.ends]
    limits = filter(None, [domain.won_if, *(spec.only_if for spec in specs)])
    return RelevantActs(domain, {term for limit in limits for term in limit.terms})
