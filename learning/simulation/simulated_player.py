"""A simulated player for a story scene, who also wanders, refuses and asks twice."""

from collections.abc import Callable

import numpy as np

from dialogues.domain.acts import Heard
from dialogues.domain.domain import Domain
from dialogues.domain.state import State

PATIENCE = 3
"""How many turns running a request may go unanswered before the player walks away."""
MAX_TURNS = 30
_DETOURS = ("other", "help", "greet", "thanks", "repeat", "yes", "no", "bye")


def _indifferent(state: State, act: str) -> int:
    return 0


class SimulatedPlayer:
    """Wants the mandatory goals and some optional ones. `judge` gives its cues as a teacher."""

    def __init__(
        self,
        domain: Domain,
        rng: "np.random.Generator",
        judge: Callable[[State, str], int] = _indifferent,
        wandering: float = 0.25,
    ) -> None:
        self._domain, self._rng, self._wandering = domain, rng, wandering
        self.opinion = judge
        wanted = [g for g in domain.goals if g in domain.mandatory or rng.random() < 0.4]
        self.card = tuple(wanted[index] for index in rng.permutation(len(wanted)))
        self._turns = self._ignored = 0
        self.begin()

    def begin(self) -> None:
        """A subclass sets up its own state here."""

    def satisfied(self, state: State) -> bool:
        return state.done and state.told.issuperset(self.card)

    def speak(self, state: State) -> Heard | None:
        self._turns += 1
        wanted = [goal for goal in self.card if goal not in state.told]
        ignored = state.pending or (state.heard == "bye" and not wanted)
        self._ignored = self._ignored + 1 if ignored else 0
        if self._ignored >= PATIENCE or self._turns > MAX_TURNS:
            return None
        return self._next_request(state, wanted)

    def _next_request(self, state: State, wanted: list[str]) -> Heard:
        if state.question == "clarify" and state.options:
            return Heard.exactly("yes" if state.options[0] in wanted else "no")
        if state.question == "offer" and state.options and self._chance(0.6):
            return Heard.exactly("yes" if state.options[0] in wanted or self._chance(0.3) else "no")
        if self._chance(self._wandering):
            return self._detour(state, wanted)
        if not wanted:
            return Heard.exactly("bye")
        if self._chance(0.1):
            return Heard.exactly(wanted[0], unsure=True)
        return Heard.exactly(*wanted[: 2 if self._chance(0.15) else 1])

    def _detour(self, state: State, wanted: list[str]) -> Heard:
        if state.told and self._chance(0.25):
            return Heard.exactly(str(self._rng.choice(sorted(state.told))))
        # With only optional goals left, a goodbye would end the scene before they were asked for.
        may_leave = not wanted or self._domain.missing(state.told)
        detours = _DETOURS if may_leave else [a for a in _DETOURS if a not in ("bye", "thanks")]
        return Heard.exactly(str(self._rng.choice(detours)))

    def _chance(self, probability: float) -> bool:
        return bool(self._rng.random() < probability)
