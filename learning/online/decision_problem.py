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
"""Q₀ of an act that she might add. It is below all on her agenda, so no frown promotes it."""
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

    Her agenda is the act that she was trained to take, then what she would go on to if she left
    it out, and so on up to the first that she owes. Cues can only make her leave acts out.
    """
    prior, least = np.full(actions, UNSUPPORTED), np.zeros(actions)
    for place, action in enumerate(agenda):  # An agenda is too short to index with.
        prior[action] = -MARGIN - 0.05 * (place - 1) if place else 0.0
    for action in agenda[:-1]:
        least[action] = -np.inf
    return prior, (least, np.zeros(actions))


@dataclass(frozen=True, slots=True, kw_only=True)
class DecisionView(View):
    """A view, with what the layer above the filters needs to know of it."""

    acts: Sequence[str]
    """(A,) The names of the actions."""
    endings: frozenset[str]
    """The acts that end the dialogue."""
    agenda: Sequence[int] = ()
    """As `agenda_values` describes. It is empty from blank."""
    rates: Mapping[int, float] = field(default_factory=dict)
    """How often the demonstrations take each `sometimes` action here."""
    detail: int | None = None
    """The action that adds a detail unasked, if she can."""
    needed_to_finish: bool = False
    """The player is waiting for an act without which the dialogue cannot be won or ended."""
    won: bool = True
    traits: Callable[[], Mapping[str, str]]
    """What a lesson's scope can ask of the situation. `learning.online.lessons` has the keys."""

    @property
    def supported(self) -> Mask:
        """(A,) The legal actions that she weighs of her own accord."""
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

    def notice(self, state: S, psi: float) -> S:
        """What a face tells her about the player's wishes, straight after a line of hers."""

    def assent(self, state: S) -> Heard | None:
        """A helpful answer to what she has just asked, or None if she has asked nothing."""

    def dissent(self, state: S) -> Heard | None:
        """The line that denies her guess at the player's wishes, if she has just voiced one."""

    def may_guess(self, act: str) -> bool:
        """Whether she can try a doubtful reading without giving anything away or doing harm."""

    def puzzled(self, state: S, tried: Collection[str]) -> Heard:
        """A line that she could make nothing of, and that did not mean any of `tried`."""

    def requests(self, state: S) -> tuple[str, ...]:
        """The player's acts that she has understood, and has yet to answer."""

    def succeeded(self, state: S) -> bool: ...

    def told(self, state: S) -> list[str]: ...

    def view(self, state: S, blank: bool) -> DecisionView:
        """The state as learners see it. From blank, nothing in it comes from training."""

    def situation(self, state: S) -> str:
        """All that learning needs of a state, as JSON that names things and so outlives edits."""

    def stored_view(self, situation: str, blank: bool) -> DecisionView | None:
        """The view of a stored situation, or None if it names what the game no longer has."""

    def outcome_learner(self) -> Learner:
        """What learns from success and failure, from blank."""

    def visitor(self, rng: "np.random.Generator") -> Visitor[S]: ...
