"""A simulated player who tries all that a scene offers, and looks for a way past a refusal."""

from collections import Counter
from collections.abc import Sequence

from dialogues.domain.acts import BYE, MORE, Heard, about
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.simulation.simulated_player import MAX_TURNS, PATIENCE, SimulatedPlayer

ANSWER_CHANCE = 0.85
_TURNS_PER_ACT = 4
_BROWSING_TURNS = 8
"""For this many turns, a player with nothing left to ask is in no hurry to leave."""
_OPTIONAL_TRIES = 4
"""How often a player asks for an optional goal before doing without."""


def turn_limit(domain: Domain) -> int:
    """How long a player stays, which grows with what there is to try."""
    return MAX_TURNS + _TURNS_PER_ACT * sum(s.kind != "general" for s in domain.hears.values())


class CuriousPlayer(SimulatedPlayer):
    def begin(self) -> None:
        self._tried: Counter[str] = Counter()
        self._refused: set[str] = set()
        self._limit = turn_limit(self._domain)
        self._own = [name for name, spec in self._domain.hears.items() if spec.kind == "own"]

    def satisfied(self, state: State) -> bool:
        return self._domain.succeeded(state)

    def speak(self, state: State) -> Heard | None:
        self._turns += 1
        self._refused.update(goal for goal in state.pending if goal in self._domain.goals)
        wanted = self._wanted(state)
        finished = not wanted and self._domain.won(state)
        ignored = not state.last or (state.heard == BYE and finished and not state.open_question)
        self._ignored = self._ignored + 1 if ignored else 0
        if self._ignored >= PATIENCE or self._turns > self._limit:
            return None
        heard = self._aside(state, wanted, finished) or self._next_request(state, wanted)
        self._tried.update(heard.acts)
        return heard

    def _wanted(self, state: State) -> list[str]:
        """The goals still to ask for, with those that the character has refused last."""
        mandatory = self._domain.mandatory
        untold = (goal for goal in self.card if goal not in state.told)
        kept = (goal for goal in untold if goal in mandatory or self._tried[goal] < _OPTIONAL_TRIES)
        return sorted(kept, key=lambda goal: self._tried[goal] * (goal in self._refused))

    def _aside(self, state: State, wanted: list[str], finished: bool) -> Heard | None:
        domain = self._domain
        if state.question:
            return None
        if state.open_question and self._chance(ANSWER_CHANCE):
            return self._least_tried(
                state, [n for n, s in domain.hears.items() if s.kind == "answer"]
            )
        stuck = not finished and (not wanted or wanted[0] in self._refused)
        if stuck and (not wanted or self._chance(0.6)):
            untold = [goal for goal in domain.goals if goal not in state.told]
            return self._least_tried(state, [*self._own, *untold]) or self._detour(state, [BYE])
        if self._own and self._chance(0.7 if finished and self._turns < _BROWSING_TURNS else 0.15):
            return self._least_tried(state, self._own)
        if state.subject and self._chance(0.05):
            return Heard.exactly(MORE)
        if self._chance(0.05) and domain.topics:
            return Heard.exactly(about(self._pick(list(domain.topics))))
        return None

    def _least_tried(self, state: State, acts: Sequence[str]) -> Heard | None:
        """One of these acts that can be said here, most often one that has been tried least."""
        if not (possible := [act for act in acts if self._domain.can_hear(state, act)]):
            return None
        fewest = min(self._tried[act] for act in possible)
        rare = [act for act in possible if self._tried[act] == fewest]
        return Heard.exactly(self._pick(rare if self._chance(0.7) else possible))

    def _pick(self, names: Sequence[str]) -> str:
        return names[int(self._rng.integers(len(names)))]
