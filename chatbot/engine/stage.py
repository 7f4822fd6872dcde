"""What a conversation needs from a game, at the level of words."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from dialogues.domain.acts import Heard
from dialogues.game.schema import Character, Setting
from learning.task import Task

if TYPE_CHECKING:
    from dialogues.understanding.encoder import Encoder

S = TypeVar("S")


class Item(NamedTuple):
    """One row of the side panel: a goal to tick, or a belief with its probability."""

    label: str
    done: bool = False
    optional: bool = False
    p: float | None = None


class Stage(Protocol[S]):
    """One scene, ready to be played. All text is in the game's language."""

    @property
    def id(self) -> str: ...

    @property
    def setting(self) -> Setting: ...

    @property
    def character(self) -> Character: ...

    @property
    def task(self) -> Task[S]: ...

    @property
    def fingerprint(self) -> str:
        """Of the trained model."""

    def prepare(self, encoder: "Encoder | None", corrections: Mapping[str, str]) -> None:
        """Get ready to understand text. It may be slow, and may run again on another thread.

        `corrections` maps lines to the acts that a teacher said they meant.
        """

    def release(self) -> None:
        """Free what `prepare` made."""

    def understand(self, text: str, state: S) -> Heard: ...

    def take_acts(self, acts: Sequence[str], unsure: bool = False) -> Heard:
        """A line given as acts. An unknown one raises InputError."""

    def greeting(self) -> str: ...

    def words(self, state: S, action: str, earlier: str) -> str:
        """The character's line for an act chosen in `state`. `earlier` is its last turn's text."""

    def panel(self, state: S) -> list[Item]: ...

    def suggestions(self, state: S) -> list[str]:
        """A few things worth typing now."""

    def player_acts(self, state: S) -> list[str]:
        """The acts that a teacher can pick from a list."""

    def player_words(self, act: str) -> str:
        """A line that a player might type for an act."""

    def describe_player_act(self, act: str) -> str:
        """A few plain words, in the third person, such as "asks for help"."""

    def describe_act(self, action: str) -> str:
        """A habit as a verb phrase in the infinitive, such as "offer more topics"."""

    def describe_situation(self, situation: str) -> str:
        """A clause, such as "when the player has asked for help"."""

    def reasons(self, situation: str, action: str, rival: str) -> list[str]:
        """What the trained model holds in favour of `action` over `rival`, strongest first."""

    def known_situations(self) -> list[str]:
        """The situations that demonstrations cover, for showing what teaching has changed."""
