"""What a conversation needs from a game, at the level of acts. States are immutable."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from typing import Protocol, TypeVar

import numpy as np

from dialogues.domain.acts import Heard
from learning.ktd.cues import MARGIN
from learning.ktd.learner import Array, Indicators, Learner, Mask, View
from learning.turn import Rules

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)

TURN_COST = 1.0
ACT_COST = 0.1
SUCCESS_REWARD = 20.0
UNSAID = -MARGIN - 0.5
"""Q₀ of an optional extra act. It is below the whole agenda, so no frown promotes it."""
UNSUPPORTED = -10_000.0
"""Q₀ of an act that training gives no support here. Only a teacher's lesson brings one in."""


def task_reward(ends_turn: bool, success: bool) -> float:
    """The reward of one decision when learning from blank."""
    return SUCCESS_REWARD * success - (TURN_COST if ends_turn else ACT_COST)


@lru_cache(65_536)
def feature_number(name: str) -> int:
    """The same in every process, so that stored weights keep their meaning."""
    return int.from_bytes(blake2b(name.encode(errors="replace"), digest_size=7).digest())


def indicators(blocks: Sequence[str], contexts: Mapping[str, float]) -> Indicators:
    """From each action's block, and each context with its prior variance."""
    numbers = [*map(feature_number, blocks)], [*map(feature_number, contexts)]
    return Indicators(*numbers, [*contexts.values()])


def agenda_values(agenda: Sequence[int], actions: int) -> tuple[Array, tuple[Array, Array]]:
    """The `prior` and `cue_bounds` of a trained character's view.

    The agenda is the act that the character was trained to take, then the act that would follow if
    that were left out, and so on up to the first act that cannot be left out. Cues can only make it
    skip acts: they never lower the last one, and never raise any.
    """
    prior, least = np.full(actions, UNSUPPORTED), np.zeros(actions)
    for place, action in enumerate(agenda):  # On so few items, a loop is fastest.
        prior[action] = -MARGIN - 0.05 * (place - 1) if place else 0.0
    for action in agenda[:-1]:
        least[action] = -np.inf
    return prior, (least, np.zeros(actions))


@dataclass(frozen=True, slots=True, kw_only=True)
class DecisionView(View):
    """A view, with what lessons, the guard and explanations need besides the arrays."""

    acts: Sequence[str]
    """(A,) The names of the actions."""
    endings: frozenset[str]
    """The acts that end the dialogue."""
    agenda: Sequence[int] = ()
    """As `agenda_values` describes. It is empty from blank."""
    rates: Mapping[int, float] = field(default_factory=dict)
    """How often the demonstrations take each `sometimes` action here."""
    detail: int | None = None
    """The action that adds a detail unasked, if that is possible here."""
    needed_to_finish: bool = False
    """The player is waiting for an act without which the dialogue cannot be won or ended."""
    won: bool = True
    traits: Callable[[], Mapping[str, str]]
    """What a lesson's scope can ask of the situation. `learning.online.lessons` has the keys."""

    @property
    def supported(self) -> Mask:
        """(A,) The legal actions that the character may choose without a lesson."""
        return self.legal & (self.prior > UNSUPPORTED)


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


class DecisionProblem(Rules[S], Protocol[S]):
    @property
    def actions(self) -> tuple[str, ...]:
        """The names of a view's actions."""

    def opening(self) -> S:
        """The state after the greeting."""

    def speaks_on(self, state: S) -> bool:
        """Whether the character decides again in the opening turn, after its greeting."""

    def hear(self, state: S, heard: Heard, forbidden: Collection[str] | None = None) -> S:
        """`forbidden` are the line's impossible acts, where they are already known."""

    def give_turn(self, state: S) -> S | None:
        """The state in which the character speaks unprompted, or None if it never does."""

    def notice(self, state: S, psi: float) -> S:
        """The state after a cue, which may show whether the last line got the player's wishes
        right."""

    def assent(self, state: S) -> Heard | None:
        """A helpful answer to the character's open question, or None if there is none."""

    def dissent(self, state: S) -> Heard | None:
        """The line that denies the character's guess at the player's wishes, if it just made
        one."""

    def may_guess(self, act: str) -> bool:
        """Whether it is safe to act on an unsure line as this act: no secret or fact depends on
        it."""

    def puzzled(self, state: S, tried: Collection[str]) -> Heard:
        """What to hear for a line that was not understood, and that meant none of `tried`."""

    def requests(self, state: S) -> tuple[str, ...]:
        """The player's acts that were understood, and still await an answer."""

    def succeeded(self, state: S) -> bool: ...

    def told(self, state: S) -> list[str]: ...

    def view(self, state: S, blank: bool) -> DecisionView:
        """The state as learners see it. From blank, nothing in it comes from training."""

    def certain_act(self, state: S) -> str:
        """What an untaught character does, if that is known without the cost of a view."""

    def situation(self, state: S) -> str:
        """All that learning needs of a state, as JSON that names things and so outlives edits."""

    def stored_view(self, situation: str, blank: bool) -> DecisionView | None:
        """The view of a stored situation, or None if it names what the game no longer has."""

    def outcome_learner(self) -> Learner:
        """What learns from success and failure, from blank."""

    def visitor(self, rng: "np.random.Generator") -> Visitor[S]: ...
