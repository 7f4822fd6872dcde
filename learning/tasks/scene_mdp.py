"""A scene and its demonstrations as the arrays that reward learning needs."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from dialogues.acts import WAIT
from dialogues.demonstrations import Decision
from dialogues.errors import InputError
from dialogues.state import Goals, State, after_character
from learning.irl.soft import Array, Choices, Planner, Posterior
from learning.policies import RewardPolicy, bonus_for
from learning.tasks.features import Moment, features
from learning.tasks.outline import Outlines
from learning.tasks.player_model import PlayerModel

MAX_STAGES = 400


class SceneMDP:
    def __init__(self, goals: Goals, decisions: Sequence[Decision]) -> None:
        self.goals, self._outlines = goals, Outlines(goals)
        if self._outlines.stages > MAX_STAGES:
            raise InputError("Too many goals have different bonuses. Give several the same one.")
        self.states = list(self._outlines.examples())
        self._index = {self._outlines.of(state): i for i, state in enumerate(self.states)}
        self._players = PlayerModel(decisions, goals)
        self._replies: dict[tuple[frozenset[str], str], dict[int, float]] = {}

        shown = Counter((decision.state, decision.act) for decision in decisions)
        self.observed_states = list(dict.fromkeys(state for state, _ in shown))
        self.counts = np.array(
            [[shown[state, act] for act in goals.actions] for state in self.observed_states], float
        )
        self._columns: dict[str, int] = {}
        for state, act in shown:
            _, habits, details = features(state, Moment.of(state, goals), act, goals)
            for name in (*habits, *details):
                self._columns.setdefault(name, len(self._columns))
        planned, observed = self._rows(self.states, False), self._rows(self.observed_states, True)
        self.planned = self._choices(self.states, planned)
        self.observed = self._choices(self.observed_states, observed)

    @property
    def feature_names(self) -> list[str]:
        return list(self._columns)

    def posterior(self, discount: float) -> Posterior:
        return Posterior(self.planned, self.observed, self.counts, discount)

    def policy(self, weights: Array, discount: float) -> RewardPolicy:
        """Plan on a learned reward, with the author's bonus added."""
        goals, planner = self.goals, Planner(self.planned, discount)
        bonus = [bonus_for(state, act, goals) for state in self.states for act in goals.actions]
        planner.solve(self.planned.features @ weights + np.array(bonus))
        waits = (self.planned.successors @ planner.values)[:: len(goals.actions)]
        pairs = np.column_stack([planner.values, waits]).round(3).tolist()
        return RewardPolicy(
            discount=discount,
            weights=dict(sorted(zip(self._columns, weights.round(3).tolist(), strict=True))),
            values=dict(zip(self._index, map(tuple, pairs), strict=True)) if discount else {},
        )

    def _rows(self, states: Sequence[State], detailed: bool) -> list[list[int]]:
        columns, rows = self._columns, []
        for state in states:
            moment = Moment.of(state, self.goals)
            for act in self.goals.actions:
                general, habits, details = features(state, moment, act, self.goals)
                row = [columns.setdefault(name, len(columns)) for name in general]
                optional = habits + details if detailed else habits
                rows.append(row + [columns[name] for name in optional if name in columns])
        return rows

    def _choices(self, states: Sequence[State], rows: list[list[int]]) -> Choices:
        moves = [self._successors(state, act) for state in states for act in self.goals.actions]
        return Choices(
            _sparse([dict.fromkeys(row, 1.0) for row in rows], len(self._columns)),
            _sparse(moves, len(self.states)),
            len(self.goals.actions),
        )

    def _successors(self, state: State, act: str) -> dict[int, float]:
        if act != WAIT:
            following = after_character(state, act, self.goals)
            return {} if following.done else {self._index[self._outlines.of(following)]: 1.0}
        example = self.states[self._index[self._outlines.of(state)]]
        key = (example.told, example.last)
        if key not in self._replies:
            chances = self._replies[key] = defaultdict(float)
            for following, chance in self._players.replies(example):
                chances[self._index[self._outlines.of(following)]] += chance
        return self._replies[key]


def _sparse(rows: Sequence[dict[int, float]], width: int) -> sparse.csr_array:
    starts = np.cumsum([0, *map(len, rows)])
    columns = [column for row in rows for column in row]
    data = [value for row in rows for value in row.values()]
    return sparse.csr_array((data, columns, starts), shape=(len(rows), width), dtype=float)
