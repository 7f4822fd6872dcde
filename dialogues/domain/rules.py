"""What an author states: rules, which decide before anything that was learned, and wants."""

from typing import NamedTuple

from dialogues.domain.acts import TURN, kind_of
from dialogues.domain.expressions import Condition
from dialogues.domain.state import State


class StatedRule(NamedTuple):
    say: str
    when: frozenset[str] = frozenset()
    """The player's acts that it replies to. `about` stands for every topic."""
    after: frozenset[str] = frozenset()
    """The character's acts that it follows. `inform`, `explain` and `ask` stand for all such."""
    condition: Condition | None = None

    def holds(self, state: State) -> bool:
        """A rule that only adds an act never does so twice in a turn."""
        replying = bool(state.pending) and not state.addressed
        if self.after:
            due = _names(self.after, state.last) and (
                not self.when or _names(self.when, state.heard)
            )
            due = due and self.say not in state.said_this_turn
        elif not self.when:
            due = not replying and self.say not in state.said_this_turn
        elif replying:
            due = not state.unsure and _names(self.when, state.pending[0])
        else:
            due = TURN in self.when and state.heard == TURN and not state.last
        return due and (self.condition is None or self.condition.holds(state))


class StatedWant(NamedTuple):
    fact: str
    value: str
    """One of its named values, or "" for its being true or higher."""
    worth: float


def _names(patterns: frozenset[str], act: str) -> bool:
    return act in patterns or kind_of(act) in patterns
