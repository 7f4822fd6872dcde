"""A scene and its demonstrations as the arrays that reward learning needs."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from dialogues.acts import WAIT
from dialogues.demonstrations import Decision
from dialogues.errors import InputError
from dialogues.state import Goals, State, after_character
from learning.irl.soft import PRIOR_DEVIATION, Array, Choices, Planner, Posterior
from learning.irl.tabular import sparse_rows
from learning.policies import RewardPolicy, bonus_for
from learning.tasks.features import IN_KIND, Moment, features, role
from learning.tasks.outline import Outlines
from learning.tasks.player_model import PlayerModel

MAX_STAGES = 400
IN_KIND_DEVIATION = 3.0
"""Wide, so that a few answered requests carry over to the acts that no demonstration shows."""
STOCK_DEVIATION = 8.0
"""Wide, so that a stock answer shown once is learned as such and not as a quirk of its moment."""
CONSISTENT = 0.85
"""Demonstrations that agree this often are trusted in full."""
BENEFIT_OF_DOUBT = 10.0
"""How many agreeing decisions are assumed before any is seen."""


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
        ).reshape(-1, len(goals.actions))
        # The more the demonstrations contradict each other, the likelier that a narrow feature
        # only fits a slip.
        trust = min(consistency(shown, goals) / CONSISTENT, 1.0)
        widths = (PRIOR_DEVIATION * trust, PRIOR_DEVIATION * trust**3, STOCK_DEVIATION * trust**9)
        deviations = {IN_KIND: IN_KIND_DEVIATION}
        for state, act in shown:
            narrow = features(state, Moment.of(state, goals), act, goals)[1:]
            for names, width in zip(narrow, widths, strict=True):
                deviations |= dict.fromkeys(names, width)
        self._columns = {name: column for column, name in enumerate(deviations)}
        planned, observed = self._rows(self.states, False), self._rows(self.observed_states, True)
        self.planned = self._choices(self.states, planned)
        self.observed = self._choices(self.observed_states, observed)
        self._deviation = np.array([deviations.get(n, PRIOR_DEVIATION) for n in self._columns])

    @property
    def feature_names(self) -> list[str]:
        return list(self._columns)

    def posterior(self, discount: float) -> Posterior:
        return Posterior(self.planned, self.observed, self.counts, discount, self._deviation)

    def choices(self, states: Sequence[State]) -> Choices:
        """Any states, with those of their features that the model has."""
        return self._choices(states, self._rows(states, detailed=True, growing=False))

    def bonuses(self, states: Sequence[State]) -> Array:
        """(states·A,) The author's extra reward."""
        goals = self.goals
        return np.array([bonus_for(state, act, goals) for state in states for act in goals.actions])

    def policy(self, weights: Array, discount: float) -> RewardPolicy:
        """Plan on a learned reward, with the author's bonus added."""
        planner = Planner(self.planned, discount)
        planner.solve(self.planned.features @ weights + self.bonuses(self.states))
        waits = (self.planned.successors @ planner.values)[:: len(self.goals.actions)]
        pairs = np.column_stack([planner.values, waits]).round(3).tolist()
        return RewardPolicy(
            discount=discount,
            weights=dict(sorted(zip(self._columns, weights.round(3).tolist(), strict=True))),
            values=dict(zip(self._index, map(tuple, pairs), strict=True)) if discount else {},
        )

    def _rows(
        self, states: Sequence[State], detailed: bool, growing: bool = True
    ) -> list[list[int]]:
        columns, rows = self._columns, []
        for state in states:
            moment = Moment.of(state, self.goals)
            for act in self.goals.actions:
                general, habits, details, stock = features(state, moment, act, self.goals)
                for name in general if growing else ():
                    columns.setdefault(name, len(columns))
                names = general + habits + details + stock if detailed else general + habits
                rows.append([columns[name] for name in names if name in columns])
        return rows

    def _choices(self, states: Sequence[State], rows: list[list[int]]) -> Choices:
        moves = [self._successors(state, act) for state in states for act in self.goals.actions]
        return Choices(
            sparse_rows([dict.fromkeys(row, 1.0) for row in rows], len(self._columns)),
            sparse_rows(moves, len(self.states)),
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


def consistency(shown: Counter[tuple[State, str]], goals: Goals) -> float:
    """The chance that a decision agrees with another one shown at the same kind of moment."""
    alike: dict[Moment, Counter[str]] = defaultdict(Counter)
    for (state, act), times in shown.items():
        alike[Moment.of(state, goals)][role(state, act, goals)] += times
    agreeing = total = BENEFIT_OF_DOUBT
    for roles in alike.values():
        if (size := roles.total()) > 1:
            agreeing += sum(times * (times - 1) for times in roles.values()) / (size - 1)
            total += size
    return agreeing / total
