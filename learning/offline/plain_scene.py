"""A scene cut down to its visible goals and the general acts of version 1.

The first paper's methods, its corpus and version 1 models know nothing else.
"""

from collections.abc import Callable

import numpy as np

from dialogues.domain import acts
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.game.domains import plain_domain
from learning.irl.rule_evidence import Array
from learning.offline.bound_policy import FORBIDDEN, BoundPolicy, Values


def plain_scene(domain: Domain) -> Domain:
    goals = [goal for goal in domain.goals if not domain.hears[goal].hidden]
    plain = plain_domain(goals, domain.mandatory.intersection(goals))
    said = {name: spec for name, spec in plain.acts.items() if name != acts.ELABORATE}
    heard = {n: spec for n, spec in plain.hears.items() if n != acts.MORE or spec.kind == "goal"}
    bonus = tuple(pair for pair in domain.bonus if pair[0] in said)
    return Domain(said, heard, plain.mandatory, bonus=bonus)


class BoundPlainPolicy(BoundPolicy):
    """Plays a policy for the plain scene in the whole scene, taking other lines as off topic."""

    def __init__(
        self, bind: Callable[[Domain], BoundPolicy], domain: Domain, plain: Domain, q: Values
    ) -> None:
        super().__init__(bind, domain)
        self._plain, self._q = plain, q
        self._columns = [domain.actions.index(action) for action in plain.actions]

    def values(self, state: State) -> Array:
        domain, known = self.domain, self._q(self._reduced(state))
        q = np.full(len(domain.actions), known.min() - 1)
        q[self._columns] = known
        allowed = [domain.allows(state, action) for action in domain.actions]
        return np.where(allowed, q, q.min() + FORBIDDEN)

    def _reduced(self, state: State) -> State:
        plain = self._plain

        def heard(act: str) -> str:
            return act if not act or act in plain.hears else acts.OTHER

        # Drop an unknown request once it has had a reply, or it would get another as off topic.
        pending = (a for a in state.pending if a in plain.hears or not state.addressed)
        return State(
            told=state.told.intersection(plain.goals),
            pending=tuple(map(heard, pending)),
            heard=heard(state.heard),
            last=state.last if not state.last or state.last in plain.acts else acts.OTHER,
            question=state.question if state.question in (acts.OFFER, acts.CLARIFY) else "",
            unsure=state.unsure,
            declined=state.declined,
            done=state.done,
        )
