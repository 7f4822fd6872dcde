"""A character's turn: the loop of deciding until it waits, and learning from that turn."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

import numpy as np

from dialogues.domain.acts import WAIT
from learning.ktd.learner import Learner, Transition, View, best
from learning.ktd.social import DISCOUNT, SHAPING_WEIGHT, shaping

S = TypeVar("S")

MAX_ACTS = 5
"""The cap on a story character's acts in one turn."""


class Rules(Protocol[S]):
    """How a character's acts change an immutable state."""

    @property
    def max_acts(self) -> int: ...

    def act(self, state: S, action: str) -> S: ...

    def done(self, state: S) -> bool: ...


class TurnLoop(Generic[S]):
    """A turn in progress. It is over once the character waits, ends the dialogue or hits the cap.

    A policy drives it with `play`. A wizard or an environment, whose acts come from outside, calls
    `take` until it is `over`.
    """

    def __init__(self, rules: Rules[S], state: S, spoken: int = 0) -> None:
        """`spoken` counts the acts already taken, when a turn is taken up in the middle."""
        self._rules, self._room = rules, rules.max_acts - spoken
        self.state = state
        self.decisions: list[tuple[S, str]] = []
        """Each state in which the character decided, and its act there, `wait` included."""

    @property
    def acts(self) -> tuple[str, ...]:
        """What the character has said."""
        return tuple(act for _, act in self.decisions if act != WAIT)

    @property
    def waited(self) -> bool:
        return bool(self.decisions) and self.decisions[-1][1] == WAIT

    @property
    def capped(self) -> bool:
        return len(self.decisions) >= self._room and not self.waited

    @property
    def over(self) -> bool:
        return self.waited or self.capped or self._rules.done(self.state)

    def take(self, act: str) -> None:
        self.decisions.append((self.state, act))
        if act != WAIT:
            self.state = self._rules.act(self.state, act)

    def steps(self, choose: Callable[[S], str]) -> Iterator[tuple[S, str]]:
        """Decide until the turn is over, yielding each decision as soon as it is taken."""
        while not self.over:
            self.take(choose(self.state))
            yield self.decisions[-1]

    def play(self, choose: Callable[[S], str]) -> Self:
        for _ in self.steps(choose):
            pass
        return self

    def handed_over(self) -> S:
        """The state in which the player speaks next."""
        return self._rules.act(self.state, WAIT)


class Step(NamedTuple):
    """One decision, and the environment's reward for it."""

    view: View
    action: int
    reward: float = 0.0


def decide(learner: Learner, view: View, explore: "np.random.Generator | None" = None) -> int:
    """The greedy action, or an exploring one when given a source of randomness."""
    return best(view, learner.exploring_values(view, explore) if explore else learner.values(view))


def learn_turn(
    learner: Learner,
    steps: Sequence[Step],
    following: View | None,
    psi_before: float = 0.0,
    psi: float = 0.0,
) -> None:
    """Learn from one turn's decisions, last first. `following` is None once the dialogue is over.

    Time passes only between turns, so the discount and Eq. 1 apply to the turn's last decision.
    """
    discount = 0.0 if following is None else DISCOUNT
    social = SHAPING_WEIGHT * shaping(psi_before, psi, discount)
    for view, action, reward in reversed(steps):
        learner.learn(Transition(view, action, reward + social, discount, following or view))
        following, discount, social = view, 1.0, 0.0
