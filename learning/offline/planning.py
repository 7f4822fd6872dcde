"""Planning for what a character wants. Each aim has a small plan of its own, and they go in order.

The reward is the aim, less the cost of each move, plus what cues have said of the moves.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import copysign
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from dialogues.domain.acts import ask, kind_of
from dialogues.domain.domain import Domain
from dialogues.domain.facts import Values
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import State, times
from learning.irl.rule_evidence import Array, Integers
from learning.irl.wants import AIM_WORTH, LEAST_GAIN, REPETITION_COST, Flags, choice_chances
from learning.offline.fact_use import set_facts
from learning.offline.means import with_set_replies
from learning.offline.plan_graph import (
    HORIZON,
    ReachableStates,
    RelevantActs,
    between_turns,
    fact_terms,
    needed_to_finish,
)
from learning.simulation.player_model import PlayerModel

MAX_STEPS = 30_000
"""How many steps from one state to another a plan explores."""
MAX_KEPT = 20_000
"""The states of a plan that are kept, where facts can change for ever."""
DISLIKE_COST = 8.0
"""The cost of a move whose cues are just short of ruling it out."""
LEAST_LIKING = 0.5
OUT_OF_ORDER = 0.3
"""The weight of a step towards a later aim, while an earlier one is open."""

_Cost = Annotated[float, Field(ge=0, le=1e3)]


class Want(NamedTuple):
    fact: str
    value: str
    """One of its named values, or "" for its being true or higher."""
    worth: Annotated[float, Field(ge=-1e3, le=1e3)]
    """What bringing that about pays. Undoing it costs as much."""
    sure: float
    stated: bool = False
    costs: dict[str, _Cost] = {}  # noqa: RUF012
    """What each means costs her, beyond the cost of any move. They are in the order shown."""
    repetition: _Cost = REPETITION_COST
    """What a help or a question costs more for each time that she has used it."""
    repeats: int = 1
    """How often she uses one of those in a visit, at most. 0 sets no limit."""
    tries: int = 0
    """After how many questions she lets the aim go. 0 sets no limit."""

    @property
    def is_aim(self) -> bool:
        """Any other want is only a cost of the moves that go against it."""
        return self.stated or abs(self.worth) >= AIM_WORTH

    def level(self, domain: Domain, facts: Values) -> float:
        """It rises as the want is met."""
        position = domain.facts.positions[self.fact]
        held, values = facts[position], domain.facts.all[position].values
        return copysign(1, self.worth) * (values[held] == self.value if values else held)


class AimPlan:
    """Plans when first asked about a state, since an engine may set the facts to anything."""

    def __init__(
        self, relevant: RelevantActs, want: Want, paid_by: Collection[str], harmed: Sequence[Want]
    ) -> None:
        """The aim is met once one of the answers `paid_by` is heard. `harmed` are other wants."""
        self.want, self.relevant, self._domain = want, relevant, relevant.domain
        self.moves = [spec.name for spec in relevant.moves]
        self._paid_by, self._fact = paid_by, self._domain.facts.fact(want.fact)
        changed = {spec.name: set_facts(self._domain, spec) for spec in relevant.moves}
        positions = self._domain.facts.positions
        self._harms = [
            (at, spec, other)
            for at, spec in enumerate(relevant.moves)
            for other in harmed
            if positions.get(other.fact) in changed[spec.name]
        ]
        # A question that has helps is limited through them.
        once = relevant.helps | relevant.questions.difference(relevant.subjects)
        self.wearing = np.array([move in once for move in self.moves])
        self._helps = np.array([move in relevant.helps for move in self.moves])
        self._asks = np.array([move in relevant.questions for move in self.moves])
        alike = np.array([[bool(changed[a] & changed[b]) for b in changed] for a in changed], bool)
        self._rivals = alike | np.outer(self.wearing, self.wearing)
        self._costs = np.array([want.costs.get(move, 0.0) for move in self.moves])
        self._graphs: dict[tuple, tuple[ReachableStates, int]] = {}
        self._solved = lru_cache(256)(self._solve)
        self._costs_to_try = lru_cache(64)(self._find_costs_to_try)

    def met(self, state: State) -> bool:
        if any((answer, 1) in state.times_heard for answer in self._paid_by):
            return True
        two_valued = self._fact.boolean or self._fact.values
        return bool(two_valued) and self.want.level(self._domain, state.facts) >= (
            self.want.worth > 0
        )

    def key(self, state: State) -> tuple:
        return self.met(state), *self.relevant.key(between_turns(state))

    def explored(self, roots: Iterable[State], steps: int = MAX_STEPS) -> ReachableStates:
        def level(state: State) -> float:
            return self.want.level(self._domain, state.facts)

        limit = steps // self.relevant.branches
        return ReachableStates(self.relevant, roots, level, self.met, limit)

    def uses(self, state: State) -> tuple[int, ...]:
        return tuple([times(state.times_said, move) for move in self.moves])

    def spent(self, uses: Integers) -> Flags:
        """The moves that she has made as often as she ever does."""
        want, asked = self.want, uses[self._asks].sum()
        if want.tries and asked >= want.tries:
            return np.ones(len(uses), bool)
        # It may take a help several times to make its question possible at all.
        unasked = self._helps & (self._asks.any() and not asked)
        return self.wearing & ~unasked & (uses >= (want.repeats or np.inf))

    def harm(self, state: State) -> tuple[float, ...]:
        """What each move would cost her other wants, where the aim is worth `AIM_WORTH`."""
        domain, costs = self._domain, [0.0] * len(self.moves)
        for at, spec, other in self._harms:
            after = domain.facts.applied(state.facts, spec.sets)
            if other.level(domain, after) < other.level(domain, state.facts):
                costs[at] += AIM_WORTH * abs(other.worth / self.want.worth)
        return tuple(costs)

    def gains(
        self, state: State, cues: Mapping[str, float] = {}, needed: bool = False
    ) -> Array | None:
        """What each move gains over doing nothing, or None if none gains anything.

        `cues` are what cues have said of each move, and at −1 they rule it out.
        A liked move rules out its rivals, if the aim can be reached without them. An aim that is
        `needed` is never let go, and is reached by the least disliked way.
        """
        if self.met(state):
            return None
        liking = tuple([cues.get(move, 0.0) for move in self.moves])
        tried = self._costs_to_try(self.uses(state), self.harm(state), liking, needed)
        graph, at = self._place(state)
        for costs in tried:
            gains = self._solved(graph, costs)[at]
            if gains.max() > LEAST_GAIN:
                return gains
        return None

    def _find_costs_to_try(
        self, used: tuple[int, ...], harm: tuple[float, ...], cues: tuple[float, ...], needed: bool
    ) -> list[tuple[float, ...]]:
        """Each move's cost: with her preferred moves alone, then with more and more of the rest."""
        uses, liking = np.array(used), np.array(cues)
        dislike, worn = (-liking).clip(0), uses * self.wearing
        costs = self._costs + self.want.repetition * worn + harm + DISLIKE_COST * dislike
        barred = self.spent(uses) | (dislike >= 1)
        tried = [np.where(barred, np.inf, costs)]
        if liking.max() > LEAST_LIKING:
            outdone = (self._rivals & (liking - liking[:, None].clip(0) > LEAST_LIKING)).any(axis=1)
            tried.insert(0, np.where(barred | outdone, np.inf, costs))
        if needed:
            tried.append((self._costs + worn + harm + DISLIKE_COST * dislike) / AIM_WORTH)
        return [tuple(costs.round(2).tolist()) for costs in tried]

    def _place(self, state: State) -> tuple[ReachableStates, int]:
        if (key := self.key(state)) not in self._graphs:
            found = self.explored([state])
            # Keep no plan for states near the edge of the search, as it cannot see far enough.
            trusted = HORIZON if found.complete else max(found.depths) // 3
            near = {k: (found, at) for k, at in found.index.items() if found.depths[at] <= trusted}
            self._graphs = near | (self._graphs if len(self._graphs) < MAX_KEPT else {})
        return self._graphs[key]

    def _solve(self, found: ReachableStates, costs: tuple[float, ...]) -> Array:
        return found.graph.advantages(np.array(costs)[:, None])[:, 1:, 0]


def plans_for(
    domain: Domain, want: Want, players: PlayerModel, others: Sequence[Want] = ()
) -> list[AimPlan]:
    """A score that several questions add to gets a plan for each, which ends once it has paid."""
    fact, terms = domain.facts.fact(want.fact), fact_terms(domain, [want.fact])
    paying: dict[str, list[str]] = {}
    if not (fact.boolean or fact.values or fact.high - fact.low <= 1):
        for spec in domain.hears.values():
            if spec.kind == "answer" and _advances(domain, spec, want):
                paying.setdefault(spec.subject, []).append(spec.name)
    # What another aim's questions would bring is left to that aim's plan.
    theirs = {domain.facts.positions.get(other.fact) for other in others if other.is_aim}
    own = domain.facts.positions[want.fact]
    answers = [(n, set_facts(domain, s)) for n, s in domain.hears.items() if s.kind == "answer"]
    elsewhere = [name for name, facts in answers if own not in facts and facts & theirs]
    shown = {act: at for at, act in enumerate(want.costs)}
    plans = []
    for question in (*sorted(paying, key=lambda one: shown.get(ask(one), len(shown))), ""):
        left_out = [act for one in paying if one != question for act in domain.answers(one)]
        relevant = RelevantActs(domain, terms, players, left_out + elsewhere)
        if relevant.moves:
            paid_by = paying.get(question, []) if want.repeats else []
            plans.append(AimPlan(relevant, want, paid_by, others))
    return plans


def _advances(domain: Domain, spec: ActSpec, want: Want) -> bool:
    position = domain.facts.positions[want.fact]
    effects = (one for one in spec.sets if one.position == position and one.relative)
    return any(not isinstance(e.amount, int) or e.amount * want.worth > 0 for e in effects)


class WantPlanner:
    def __init__(
        self,
        domain: Domain,
        wants: Sequence[Want],
        players: PlayerModel,
        set_replies: Mapping[str, Sequence[str]] = {},
    ) -> None:
        wants = [want for want in wants if _fits(domain, want)]
        domain = with_set_replies(domain, set_replies) if wants else domain
        self.plans = [
            plan
            for want in wants
            if want.is_aim
            for plan in plans_for(domain, want, players, [w for w in wants if w is not want])
        ]
        self.means = {move for plan in self.plans for move in plan.moves}
        self.helps = {act for plan in self.plans for act in plan.relevant.helps}
        self._domain, self._needed = domain, needed_to_finish(domain).facts if wants else set()

    @property
    def subjects(self) -> set[str]:
        """The means, the answers to them, and the facts that they change."""
        specs = [spec for plan in self.plans for spec in plan.relevant.moves]
        specs += [s for plan in self.plans for s in plan.relevant.lines if s.kind == "answer"]
        facts = {at for spec in specs for at in set_facts(self._domain, spec)}
        named = {spec.name for spec in specs} | {plan.want.fact for plan in self.plans}
        return named | {self._domain.facts.all[at].name for at in facts}

    def open_plans(
        self,
        state: State,
        cues: Mapping[str, float] = {},
        needed: Callable[[str], bool] | None = None,
        first: str = "",
    ) -> Iterator[tuple[AimPlan, Array]]:
        """Those with a step to take, and what each move gains. A plan that has `first` leads.

        She never lets go of a fact that this scene needs, or that `needed` says another does.
        """
        if kind_of(state.last) == "ask":
            return  # The player has yet to answer.
        for plan in sorted(self.plans, key=lambda plan: first not in plan.moves):
            fact = plan.want.fact
            insists = fact in self._needed and not self._domain.won(state)
            insists = insists or bool(needed and needed(fact))
            if (gains := plan.gains(state, cues, insists)) is not None:
                yield plan, gains

    def step(
        self,
        state: State,
        cues: Mapping[str, float] = {},
        needed: Callable[[str], bool] | None = None,
        first: str = "",
    ) -> str:
        """Her best move towards the first aim that is open, or "" if there is none."""
        plans = self.open_plans(state, cues, needed, first)
        return next((plan.moves[gains.argmax()] for plan, gains in plans), "")

    def chance(self, state: State, act: str) -> float:
        """How likely she is to choose this act, if she takes a step at all."""
        for place, (plan, gains) in enumerate(self.open_plans(state) if act in self.means else ()):
            if act in plan.moves:
                return choice_chances(gains)[plan.moves.index(act)] * (OUT_OF_ORDER if place else 1)
        return 0.0


def _fits(domain: Domain, want: Want) -> bool:
    """A model may be older than the scene's facts."""
    if want.fact not in domain.facts.positions:
        return False
    fact = domain.facts.fact(want.fact)
    return want.value in (fact.values or [""]) and not fact.is_text and bool(want.worth)
