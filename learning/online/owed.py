"""The acts that a game cannot be won or ended without. No frown takes one away."""

from collections.abc import Callable
from functools import cached_property

from dialogues.domain.acts import BYE, Heard
from dialogues.domain.domain import Domain
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import State
from learning.offline.bound_policy import BoundPolicy
from learning.offline.fact_use import set_facts
from learning.offline.plan_graph import RelevantActs, needed_to_finish
from learning.turn import MAX_ACTS


class OwedActs:
    def __init__(self, behaviour: BoundPolicy, needed_elsewhere: Callable[[str], bool]) -> None:
        self._behaviour, self._domain = behaviour, behaviour.domain
        self._needed_elsewhere = needed_elsewhere

    def is_owed(self, act: str) -> bool:
        domain = self._domain
        spec = domain.spec(act)
        assert spec
        # Only a game engine knows whether its game can go on without an event.
        if spec.event or any(act == needed.name for needed in self._stated.moves):
            return True
        asked = domain.answers(spec.subject) if spec.kind == "question" else ()
        specs = spec, *map(domain.hears.__getitem__, asked)
        changed = (domain.facts.all[at].name for one in specs for at in set_facts(domain, one))
        counts = has_effects(spec) and not spec.ends and self._withholds
        return counts or any(map(self.needed_later, changed))

    def needed_later(self, fact: str) -> bool:
        return self._domain.facts.fact(fact).lasting and self._needed_elsewhere(fact)

    def needs(self, fact: str) -> bool:
        """Whether winning this scene may depend on a story fact."""
        return fact in self._stated.facts or (self._withholds and may_need(self._domain, fact))

    @cached_property
    def _stated(self) -> RelevantActs:
        return needed_to_finish(self._domain)

    @cached_property
    def _withholds(self) -> bool:
        """Whether winning or ending takes more of her than plain answers and her plan.

        Then her rules decide when she goes on, and they may wait for any act with effects.
        """
        domain, state = self._domain, self._domain.opening()
        for goal in domain.missing(state.told):
            state = self._after_reply(state, goal)
            if goal not in state.told:
                return True
        return not self._after_reply(state, BYE).done if domain.won(state) else self.is_scripted

    @cached_property
    def is_scripted(self) -> bool:
        """Whether winning takes acts of hers that her rules lead up to, and no plan sees to."""
        stated, planner = self._stated, self._behaviour.planner
        plans = [p for p in planner.plans if p.want.fact in stated.facts] if planner else []
        return any(all(spec.name not in plan.moves for plan in plans) for spec in stated.moves)

    def _after_reply(self, state: State, line: str) -> State:
        state = self._domain.after_player(state, Heard.exactly(line))
        for _ in range(MAX_ACTS):
            if state.pending and not state.done:
                state = self._domain.after_character(state, self._behaviour.choose(state))
        return state


def may_need(domain: Domain, fact: str) -> bool:
    """False where a scene's files show that winning it does not depend on a story fact."""
    by_rules = (
        term.name for rule in domain.rules if rule.condition for term in rule.condition.terms
    )
    named = domain.uses is None or fact in domain.uses or fact in by_rules
    return named or fact in needed_to_finish(domain).facts


def has_effects(spec: ActSpec) -> bool:
    return bool(spec.sets or spec.event or spec.ends or spec.hidden or spec.kind == "question")
