"""A scene and its demonstrations as the arrays that reward learning needs."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache

import numpy as np
from scipy import sparse

from dialogues.domain.acts import WAIT
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.errors import InputError
from dialogues.transcripts.demonstrations import Decision
from learning.irl.soft import PRIOR_DEVIATION, Array, Choices, Planner, Posterior
from learning.irl.tabular import sparse_rows
from learning.story.feature_policy import FeaturePolicy as RewardPolicy
from learning.story.features import IN_KIND, Moment, features, outlook, role
from learning.story.outline import Outlines
from learning.story.player_model import PlayerModel
from learning.story.tally import consistency, tally

MAX_STAGES = 400
IN_KIND_DEVIATION = 3.0
"""Wide, so that a few answered requests carry over to the acts that no demonstration shows."""
STOCK_DEVIATION = 8.0
"""Wide, so that a stock answer shown once is learned as such and not as a quirk of its moment."""
CONSISTENT = 0.85
"""Demonstrations that agree this often are trusted in full."""

_Rows = tuple[list[dict[int, float]], list[int]]
"""The distinct rows of features, and which of them each state and action has."""


class SceneMDP:
    def __init__(self, domain: Domain, decisions: Sequence[Decision]) -> None:
        self.domain, self._outlines = domain, Outlines(domain)
        if self._outlines.stages > MAX_STAGES:
            raise InputError("Too many goals have different bonuses. Give several the same one.")
        self.states = list(self._outlines.examples())
        self._index = {self._outlines.of(state): i for i, state in enumerate(self.states)}
        self._outcomes = self._all_outcomes(PlayerModel(decisions, domain))

        shown = tally(decisions, domain)
        self.observed_states = list(dict.fromkeys(state for state, _ in shown))
        row_of = {state: row for row, state in enumerate(self.observed_states)}
        self.counts = np.zeros((len(row_of), len(domain.actions)))
        for (state, act), times in shown.items():
            self.counts[row_of[state], domain.actions.index(act)] = times
        # The more the demonstrations contradict each other, the likelier that a narrow feature
        # only fits a slip.
        trust = min(consistency(shown, domain) / CONSISTENT, 1.0)
        widths = (PRIOR_DEVIATION * trust, PRIOR_DEVIATION * trust**3, STOCK_DEVIATION * trust**9)
        deviations = {IN_KIND: IN_KIND_DEVIATION}
        for state, act in shown:
            narrow = features(state, Moment.of(state, domain), act, domain)[1:]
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

    def policy(self, weights: Array, discount: float) -> RewardPolicy:
        """Plan on a learned reward, with the author's bonus added."""
        planner = Planner(self.planned, discount)
        # Planning on a bonus that can be earned for ever would keep the dialogue from ending.
        bonus = [0.0 for state in self.states for act in self.domain.actions]
        planner.solve(self.planned.features @ weights + np.array(bonus))
        # `wait` is each state's first action.
        waits = (self.planned.successors @ planner.values)[:: len(self.domain.actions)]
        pairs = np.column_stack([planner.values, waits]).round(3).tolist()
        return RewardPolicy(
            discount=discount,
            weights=dict(sorted(zip(self._columns, weights.round(3).tolist(), strict=True))),
            values=dict(zip(self._index, map(tuple, pairs), strict=True)) if discount else {},
        )

    def _rows(self, states: Sequence[State], detailed: bool, growing: bool = True) -> _Rows:
        domain, columns = self.domain, self._columns
        distinct: list[dict[int, float]] = []
        known: dict[Hashable, dict[tuple[str, str], int]] = defaultdict(dict)
        picks = []
        for state in states:
            moment = Moment.of(state, domain)
            alike = known[outlook(state, moment, domain)]
            for act in domain.actions:
                if (key := (act, role(state, act, domain))) not in alike:
                    general, habits, details, stock = features(state, moment, act, domain)
                    for name in general if growing else ():
                        columns.setdefault(name, len(columns))
                    names = general + habits + details + stock if detailed else general + habits
                    alike[key] = len(distinct)
                    distinct.append({columns[name]: 1.0 for name in names if name in columns})
                picks.append(alike[key])
        return distinct, picks

    def _choices(self, states: Sequence[State], rows: _Rows) -> Choices:
        distinct, picks = rows
        leads = [lead for state in states for lead in self._leads(state)]
        return Choices(
            sparse_rows(distinct, len(self._columns))[np.array(picks, dtype=int)],
            self._outcomes[np.array(leads, dtype=int)],
            len(self.domain.actions),
        )

    def _leads(self, state: State) -> Iterator[int]:
        """Each action's row of the outcomes."""
        index, outline, size = self._index, self._outlines.of, len(self.states)
        for act in self.domain.actions:
            if act == WAIT:
                yield size + index[outline(state)]
            else:
                following = self.domain.after_character(state, act)
                yield 2 * size if following.done else index[outline(following)]

    def _all_outcomes(self, players: PlayerModel) -> sparse.csr_array:
        """Being in each outline, then waiting in each, then the end."""

        @cache
        def waiting(told: frozenset[str], last: str) -> dict[int, float]:
            chances: dict[int, float] = defaultdict(float)
            for following, chance in players.replies(State(told, last=last)):
                chances[self._index[self._outlines.of(following)]] += chance
            return chances

        being = [{index: 1.0} for index in range(len(self.states))]
        return sparse_rows(
            [*being, *(waiting(s.told, s.last) for s in self.states), {}], len(being)
        )
