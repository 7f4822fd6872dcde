"""Simulated players for a story scene, who also wander, refuse and ask twice."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from dialogues.domain.acts import BYE, MORE, Heard, about, ask
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.simulation.player_model import PlayerModel, awaits_answer
from learning.simulation.random_values import with_random_values

PATIENCE = 3
"""How many turns running a request may go unanswered before the player walks away."""
MAX_TURNS = 30
WANDERING = 0.25
_DETOURS = ("other", "help", "greet", "thanks", "repeat", "yes", "no", "bye")

ANSWER_CHANCE = 0.85
_TURNS_PER_ACT = 4
_BROWSING_TURNS = 8
"""For this many turns, a player with nothing left to ask is in no hurry to leave."""
_OPTIONAL_TRIES = 4
"""How often a player asks for an optional goal before doing without."""


def _indifferent(state: State, act: str) -> int:
    """Not a lambda, so that environments can be pickled."""
    return 0


class SimulatedPlayer:
    """Wants the mandatory goals and some optional ones. `judge` gives its cues as a teacher."""

    def __init__(
        self,
        domain: Domain,
        rng: "np.random.Generator",
        judge: Callable[[State, str], int] = _indifferent,
        wandering: float = WANDERING,
    ) -> None:
        self._domain, self._rng, self._wandering = domain, rng, wandering
        self.opinion = judge
        wanted = [g for g in domain.goals if g in domain.mandatory or rng.random() < 0.4]
        self.card = tuple(wanted[index] for index in rng.permutation(len(wanted)))
        self._turns = self._ignored = 0

    def satisfied(self, state: State) -> bool:
        return state.done and state.told.issuperset(self.card)

    def speak(self, state: State) -> Heard | None:
        self._turns += 1
        wanted = [goal for goal in self.card if goal not in state.told]
        ignored = state.pending or (state.heard == "bye" and not wanted)
        self._ignored = self._ignored + 1 if ignored else 0
        if self._ignored >= PATIENCE or self._turns > MAX_TURNS:
            return None
        return with_random_values(self._domain, self._next_request(state, wanted), self._rng)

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


def turn_limit(domain: Domain) -> int:
    """How long a player stays, which grows with what there is to try."""
    return MAX_TURNS + _TURNS_PER_ACT * sum(s.kind != "general" for s in domain.hears.values())


class CuriousPlayer(SimulatedPlayer):
    """Tries all that a scene offers, and looks for a way past a refusal."""

    def __init__(
        self, domain: Domain, rng: "np.random.Generator", wandering: float = WANDERING
    ) -> None:
        super().__init__(domain, rng, wandering=wandering)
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
        return with_random_values(self._domain, heard, self._rng)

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


class ModelledPlayer(CuriousPlayer):
    """Responds, and stays or leaves, as a model of the player says. Else it is curious."""

    def __init__(self, domain: Domain, rng: "np.random.Generator", model: PlayerModel) -> None:
        super().__init__(domain, rng)
        self._model = model

    def _aside(self, state: State, wanted: list[str], finished: bool) -> Heard | None:
        domain, model = self._domain, self._model
        chances = {act: model.line_chance(state, act) for act in model.helps if act in domain.hears}
        if ask(state.open_question) in model.responses and awaits_answer(state):
            chances |= model.answer_chances(domain, state)
            state, asked = state._replace(open_question=""), state
        else:
            asked = state
        if response := self._drawn(asked, chances):
            return response
        if finished and not (state.question or state.open_question) and BYE in model.lines:
            lines = {act: p for act, p in model.lines.items() if act not in model.helps}
            lines = {act: p for act, p in lines.items() if domain.can_hear(state, act)}
            return self._drawn(state, {act: p / sum(lines.values()) for act, p in lines.items()})
        return super()._aside(state, wanted, finished)

    def _drawn(self, state: State, chances: Mapping[str, float]) -> Heard | None:
        """None, with the chance that is left."""
        left = self._rng.random()
        for act, chance in chances.items():
            if self._domain.can_hear(state, act) and (left := left - chance) < 0:
                return Heard.exactly(act)
        return None
