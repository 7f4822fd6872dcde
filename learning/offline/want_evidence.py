"""The moves that demonstrations show towards an aim, as evidence of what a character wants."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from dialogues.domain.acts import WAIT
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.transcripts.demonstrations import Decision
from learning.irl.wants import Observed
from learning.offline.means import MeansFinder, with_set_replies
from learning.offline.planning import AimPlan, Want, plans_for
from learning.offline.under_rules import open_decisions

MAX_TURNS = 600
"""The most turns of each scene from which wants are inferred."""
_STEPS_EACH = 15_000


class DemonstratedScene(NamedTuple):
    """A scene with the decisions that its demonstrations show."""

    domain: Domain
    decisions: Sequence[Decision]


class ShownMove(NamedTuple):
    state: State
    move: int
    """Its number in a plan, or 0 for a turn with no move."""
    line: str
    """What the player had said, or "" for a further move in the same turn."""
    turn: int


class SceneEvidence:
    def __init__(self, scene: DemonstratedScene) -> None:
        self.players, self.set_replies = MeansFinder(*scene).found()
        self.domain = with_set_replies(scene.domain, self.set_replies)
        self.decisions = scene.decisions
        self.turns = list(_turns(open_decisions(*scene)))[:MAX_TURNS]
        self.found: list[Want] = []
        self.explained: set[str] = set()
        """The moves towards the aims that have been found. They are no evidence of another."""

    def plans(self, want: Want) -> list[AimPlan]:
        known = want.fact in self.domain.facts.positions
        return plans_for(self.domain, want, self.players, self.found) if known else []

    def moves(self, plan: AimPlan) -> Iterator[ShownMove]:
        numbers = {act: at for at, act in enumerate(plan.moves, 1) if act not in self.explained}
        number, before = 0, None
        for turn in self.turns:
            number, before = (number + 1) * (turn[0].state == before), turn[-1].following
            own = (one for one in turn if one.act != self.domain.answer_to(one.state))
            made = [(one.state, numbers[one.act]) for one in own if one.act in numbers]
            heard = turn[0].state.heard
            line = heard.partition(".")[2] or heard
            # The reply may be what changes the facts, so a turn with no move is judged at its end.
            for at, (state, move) in enumerate(made or [(turn[-1].state, 0)]):
                yield ShownMove(state, move, "" if at else line, number)

    def observed(self, plan: AimPlan) -> Observed:
        key = plan.key
        shown = list(self.moves(plan))
        # Limit the roots, so that most of the search is left for the states that follow them.
        room = _STEPS_EACH // plan.relevant.branches // 4 + 1
        roots = dict(list({key(state): state for state, *_ in shown}.items())[:room])
        states, moves, lines, turns = zip(
            *(one for one in shown if key(one[0]) in roots), strict=True
        )
        found = plan.explored(roots.values(), _STEPS_EACH)
        uses = np.array([plan.uses(state) for state in states])
        over = [
            plan.spent(used) | plan.met(state) for state, used in zip(states, uses, strict=True)
        ]
        return Observed(
            graph=found.graph,
            states=np.array([found.index[key(state)] for state in states]),
            moves=np.array(moves),
            contexts=np.unique(lines, return_inverse=True)[1],
            turns=np.array(turns),
            uses=uses,
            possible=np.array([[self.domain.allows(s, act) for act in plan.moves] for s in states]),
            wearing=plan.wearing,
            extra_costs=np.where(over, np.inf, 0.0),
        )


def _turns(decisions: Sequence[Decision]) -> Iterator[list[Decision]]:
    """The character's turns. The opening turn counts only if she does something of her own."""
    turn: list[Decision] = []
    for decision in (*decisions, None):
        if turn and (not decision or turn[-1].act == WAIT or turn[-1].following != decision.state):
            start, end = turn[0].state, turn[-1].state
            if start.heard or (start.facts, start.recent) != (end.facts, end.recent):
                yield turn
            turn = []
        turn += [decision] if decision else []
