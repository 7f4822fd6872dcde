"""What players say next, from smoothed counts: the transitions that follow `wait`."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from dialogues.domain.acts import PLAYER_ACTS, WAIT, kind_of
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.transcripts.demonstrations import Decision
from learning.irl.tabular import SMOOTHING

BACK_OFF = 2.0
"""How many observations the scene's overall counts are worth in each context."""


class PlayerModel:
    def __init__(self, decisions: Iterable[Decision], domain: Domain) -> None:
        self._domain = domain
        self._counts: dict[tuple[str, bool], Counter[str]] = defaultdict(Counter)
        self._overall: Counter[str] = Counter()
        for state, act, following, _ in decisions:
            if act == WAIT and not following.last and following.pending:
                move = "unsure" if following.unsure else self._move(state, following.pending[0])
                self._counts[self._context(state)][move] += 1
                self._overall[move] += 1

    def replies(self, state: State) -> list[tuple[State, float]]:
        """Each possible next state, with its probability."""
        by_move = {"unsure": [State(state.told, ("other",), unsure=True)]}
        for act in self._domain.player_acts:
            by_move.setdefault(self._move(state, act), []).append(State(state.told, (act,)))
        overall = {move: self._overall[move] + SMOOTHING for move in by_move}
        seen, scale = self._counts[self._context(state)], BACK_OFF / sum(overall.values())
        weights = {move: seen[move] + scale * overall[move] for move in by_move}
        total = sum(weights.values())
        return [
            (following, weights[move] / total / len(states))
            for move, states in by_move.items()
            for following in states
        ]

    def _context(self, state: State) -> tuple[str, bool]:
        return kind_of(state.last), self._domain.met(state.told)

    def _move(self, state: State, act: str) -> str:
        if act in PLAYER_ACTS:
            return act
        if act in state.told:
            return "asks again"
        if state.last == "offer" and act == self._domain.offers(state)[0]:
            return "takes the offer"
        return "asks mandatory" if act in self._domain.mandatory else "asks optional"
