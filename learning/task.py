"""What a conversation needs from a game, at the level of acts. States are immutable."""

from typing import Protocol, TypeVar

import numpy as np

from dialogues.domain.acts import Heard
from learning.ktd.learner import View
from learning.ktd.weights import Weights
from learning.turn import Rules

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)

TURN_COST = 1.0
ACT_COST = 0.1
SUCCESS_REWARD = 20.0


def task_reward(ends_turn: bool, success: bool) -> float:
    """The reward of one decision when learning from blank."""
    return SUCCESS_REWARD * success - (TURN_COST if ends_turn else ACT_COST)


class Visitor(Protocol[S_contra]):
    """A simulated player with one errand."""

    @property
    def card(self) -> tuple[str, ...]:
        """The errand, as the player acts that carry it out."""

    def speak(self, state: S_contra) -> Heard | None:
        """The next line, given the state after the character's turn. None walks away."""

    def opinion(self, before: S_contra, action: str) -> int:
        """The cue, from -2 to 2, that a teacher with this errand would give an act."""

    def satisfied(self, state: S_contra) -> bool: ...


class Task(Rules[S], Protocol[S]):
    @property
    def actions(self) -> tuple[str, ...]:
        """The names of a view's actions."""

    def opening(self) -> S:
        """The state after the greeting."""

    def speaks_on(self, state: S) -> bool:
        """Whether the character decides again in the opening turn, after its greeting."""

    def hear(self, state: S, heard: Heard) -> S: ...

    def succeeded(self, state: S) -> bool: ...

    def told(self, state: S) -> list[str]: ...

    def situation(self, state: S) -> str:
        """All that learning needs of a state, as JSON that names things and so outlives edits."""

    def view(self, state: S, blank: bool) -> View:
        """The state as learners see it. From blank, Q₀ is zero rather than the trained values."""

    def stored_view(self, situation: str, blank: bool) -> View | None:
        """The view of a stored situation, or None if it names what the game no longer has."""

    def task_weights(self, blank: bool) -> Weights:
        """Fresh task weights θ that suit this game's views."""

    def rescue(self, state: S, action: str, unanswered: int) -> str | None:
        """The act that keeps the game winnable, if the chosen one would not.

        `unanswered` counts the turns in a row that have ignored the same request.
        """

    def visitor(self, rng: "np.random.Generator") -> Visitor[S]: ...
