"""The first paper's five state variables and its actions (section 4.2), and ours mapped on them."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from dialogues.domain.acts import WAIT, goal_of, inform
from dialogues.domain.state import State

_GENERAL = {"help": 1, "ask_task": 2}
_NEAREST = {"offer": "ask_task", "clarify": "other", "repeat": "other", "greet": "ack"}


class PaperState(NamedTuple):
    """Goals are numbered from 1, and 0 is none."""

    ended: int
    informed: int
    asked: int
    general: int
    wants_help: int


@dataclass(frozen=True)
class PaperScene:
    goals: tuple[str, ...]
    asks_task: bool

    @cached_property
    def actions(self) -> tuple[str, ...]:
        """In the paper's order, which settles ties: in a terminal state the first is `quit`."""
        asking = ("ask_task",) if self.asks_task else ()
        return ("quit", *map(inform, self.goals), "help", *asking, WAIT, "ack", "other")

    @cached_property
    def states(self) -> dict[PaperState, int]:
        """Each state's number."""
        sizes = (2, len(self.goals) + 1, len(self.goals) + 1, 2 + self.asks_task, 2)
        return {PaperState(*values): i for i, values in enumerate(product(*map(range, sizes)))}

    def action_of(self, act: str) -> str:
        """The paper's nearest action to one of our acts."""
        nearest = _NEAREST.get(act, act)
        return nearest if nearest in self.actions else "other"

    def project(self, state: State) -> PaperState:
        """Our state keeps no order among earlier turns' goals, so the scene's order stands in."""
        request = state.pending[0] if state.pending else ""
        just = self._number(goal_of(state.last))
        heard = self._number(state.heard)
        earlier = [self._number(goal) for goal in state.told]
        answered = just if heard or state.heard == "yes" else 0
        before = max((goal for goal in earlier if goal != just), default=0)
        return PaperState(
            ended=int(state.done or request == "bye"),
            informed=just or (heard if heard in earlier and not request else before),
            asked=self._number(request) or answered or heard or before,
            general=_GENERAL.get(self.action_of(state.last), 0),
            wants_help=int("help" in (state.heard, request)),
        )

    def after_action(self, state: PaperState, action: str) -> PaperState:
        """next_s, for any action but `wait`."""
        informed = self._number(goal_of(action)) or state.informed
        ended, general = int(action == "quit"), _GENERAL.get(action, 0)
        return PaperState(ended, informed, state.asked, general, state.wants_help)

    def after_line(self, state: PaperState, act: str) -> PaperState:
        """The state once the player has answered a `wait`."""
        asked = self._number(act) or state.asked
        return PaperState(int(act == "bye"), state.informed, asked, 0, int(act == "help"))

    def _number(self, goal: str) -> int:
        return self.goals.index(goal) + 1 if goal in self.goals else 0
