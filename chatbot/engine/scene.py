"""A scene that is ready to be played, as a few small contracts that each kind of game meets.

It holds nothing of any profile or conversation. All its text is in one language.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from chatbot.engine.views import ChecklistItem, Debrief, MarkedWord
from dialogues.domain.acts import Heard
from dialogues.domain.facts import Facts
from dialogues.domain.state import Value
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.game.schema import Character, Setting
from dialogues.game.speech import Wording
from dialogues.game.values import text_of
from dialogues.wording.voice import Pick, Utterance
from learning.online.decision_problem import DecisionProblem

if TYPE_CHECKING:
    from dialogues.understanding.encoder import Encoder


class Listening(Protocol):
    """Reads typed lines, given the state and the text of the character's last turn."""

    def hear(self, text: str, state: Any, said: str) -> Heard: ...

    def candidates(self, text: str, state: Any, said: str, heard: Heard) -> list[str]:
        """A line's likeliest acts, for a language model to choose among."""

    def filled(self, heard: Heard, text: str, state: Any) -> Heard:
        """With the line's values, for acts that something else has chosen."""

    def with_corrections(self, meanings: Mapping[str, str]) -> "Listening":
        """A light copy, which hears these lines as the acts that they were said to mean."""


class SpeechContext(NamedTuple):
    """What a line's words may draw on, besides the state."""

    earlier: str
    """The text of the character's last turn."""
    heard: Heard | None
    """The player's line that began this one."""
    found: Mapping[str, Sequence[str]]
    """The goals told in the story's other scenes."""
    earlier_key: str = ""
    """The keys of the `earlier` lines, joined by `+`."""


class Hearing(Protocol):
    """From the player's line to acts."""

    def listener(self, encoder: "Encoder | None", patience: float) -> Listening:
        """After `patience` seconds it reads by words, until the encoder has caught up."""

    def listener_from(self, earlier: Listening) -> Listening:
        """Made from the listener that this scene had with other added topics, which is quicker."""
        return earlier

    def take_acts(self, acts: Sequence[str], unsure: bool = False) -> Heard:
        """A line given as acts. An unknown one raises InputError."""

    def with_values(self, heard: Heard, values: Sequence[Mapping[str, object]]) -> Heard:
        """With the values of each act. One that the act does not take raises InputError."""
        raise InputError("The acts of this game take no `values`.")


class Speaking(Protocol):
    """From the character's acts to words."""

    def greeting(self, state: Any, pick: Pick) -> Utterance: ...

    def say(self, state: Any, action: str, pick: Pick, context: SpeechContext) -> Utterance:
        """The line for an action chosen in `state`."""

    def act_of(self, state: Any, action: str) -> str:
        """An action as an author writes it."""
        return action

    def action_of(self, state: Any, act: str) -> str:
        """The reverse. An act that the scene does not have raises InputError."""

    def other_speaker(self, act: str) -> Character | None:
        """Who says an act, if that is not the scene's own character."""
        return None

    def other_voice(self, key: str) -> str:
        """The id of the character whose wording has a key, or "" for the scene's own."""
        return ""

    def wordings(self) -> Iterable[Wording]:
        """All that the character can say in this scene."""

    def alternatives(self) -> Iterable[Sequence[Wording]]:
        """Each set of wordings that a style chooses among."""
        return ([*same] for _, same in groupby(self.wordings(), lambda one: one.slot))

    def has_details(self) -> bool:
        """Whether any answer has more to it."""
        return False


class ScenePlot:
    """The scene's part in a story: its facts, its events, its narration and what follows it.

    As it stands, this is a scene with no facts, events or branches. A story's overrides it.
    """

    lasting: Sequence[str] = ()
    """The facts that outlast the scene."""
    shows_debrief = False
    """The player sees the debrief after the scene. A game engine always gets it."""

    def __init__(self, setting: Setting, opening: Any) -> None:
        self._setting, self._opening = setting, opening

    def opening(self, facts: Mapping[str, object]) -> Any:
        """The state after the greeting. The facts are `fitted` first."""
        return self._opening

    def facts(self, state: Any) -> dict[str, Value]:
        return {}

    def fitted(self, stored: Mapping[str, object]) -> dict[str, Value]:
        """Stored facts under today's names and bounds."""
        return {}

    def changed(self, state: Any, facts: Mapping[str, object]) -> Any:
        """An unknown fact or a wrong value raises InputError."""
        Facts().changed((), facts)
        return state

    def changes(self, before: Any, after: Any) -> dict[str, Value]:
        """The facts that differ, with their new values."""
        return {}

    def as_recorded(self, before: Any, after: Any, changes: Mapping[str, object]) -> Any:
        """The state `after`, with the facts of `before` under some stored changes."""
        return after

    def forbidden(self, state: Any, heard: Heard) -> tuple[str, ...]:
        """A line's impossible acts."""
        return ()

    def heard_events(
        self, heard: Heard, forbidden: Sequence[str], before: Any, after: Any
    ) -> tuple[str, ...]:
        return ()

    def said_events(self, act: str, before: Any) -> tuple[str, ...]:
        return ()

    def narration(self, key: str, state: Any) -> str:
        """The `intro`, `outro`, `part` or `picture`."""
        return _plain_narration(self._setting, key)

    def next(self, state: Any) -> str | None:
        """The scene or ending of the first branch that holds."""
        return None

    def debrief(self, state: Any) -> Debrief:
        return Debrief([], [])


def _plain_narration(setting: Setting, key: str) -> str:
    """Of several passages the last, which is the one for when no condition holds."""
    passages = getattr(setting, key)
    return passages if isinstance(passages, str) else "".join(map(text_of, passages[-1:]))


class Prompts(Protocol):
    """What helps a player to know what to say."""

    def checklist(self, state: Any) -> list[ChecklistItem]: ...

    def goals_met(self, state: Any) -> bool:
        """Whether a goodbye would now win the scene. The checklist leaves out what is hidden."""

    def suggestions(self, state: Any) -> list[str]:
        """A few things worth typing now."""

    def actions(self, state: Any) -> dict[str, str]:
        """The label of each act that is offered as something to do."""
        return {}

    def advice(self, state: Any) -> str:
        """What the checklist alone does not say about how the scene stands."""
        return ""

    def mentions(self, text: str, state: Any) -> list[MarkedWord]:
        """The words that the character can explain. The first call reads the game's topics."""
        return []

    def player_acts(self, state: Any) -> Iterable[str]:
        """The acts that a teacher can pick from a list."""

    def player_words(self, act: str, state: Any = None) -> str:
        """A line that a player might type for an act, with the values that the state has."""


class Descriptions(Protocol):
    """Acts and situations in plain words."""

    def player_act(self, act: str) -> str:
        """In the third person, such as "asks for help"."""

    def act(self, action: str) -> str:
        """In the infinitive, such as "offer more topics"."""

    def situation(self, situation: str) -> str:
        """A clause, such as "when the player has asked for help"."""

    def reasons(self, situation: str, action: str, rival: str) -> list[str]:
        """What the trained model holds in favour of `action` over `rival`, strongest first."""

    def aims(self, situation: str) -> list[str]:
        """What the character still wants there, such as "the player to grasp “Draft”"."""

    def step(self, situation: str, action: str) -> list[str]:
        """If the action is a step towards an aim, sentences on which, and why this step."""

    def known_situations(self) -> list[str]:
        """The situations that demonstrations cover, for showing what teaching has changed."""


@dataclass(frozen=True, eq=False)
class PlayableScene:
    id: str
    language: str
    setting: Setting
    character: Character
    problem: DecisionProblem[Any]
    fingerprint: str
    """Of the trained model."""
    hearing: Hearing
    speech: Speaking
    prompts: Prompts
    describe: Descriptions
    describe_discreetly: Descriptions
    """These name no hidden goal or topic."""
    plot: ScenePlot

    def speaker(self, act: str) -> Character:
        return self.speech.other_speaker(act) or self.character


class Sources(NamedTuple):
    """What the command line puts in the place of a game's own files."""

    model: Path | None = None
    venues: Sequence[Path] = ()


class GameKind(Protocol):
    """Each module of `kinds` has one, named `KIND`, which is made from `Sources`."""

    learns_from_demonstrations: bool
    tells_story: bool
    """Its scenes have goals, topics and branches."""

    def scene(self, files: Game, scene_id: str, note: Callable[[str], None]) -> PlayableScene:
        """`note` is told what a user should know but need not act on, such as a stale model."""

    def goal_titles(self, files: Game, scene_id: str) -> dict[str, str]:
        """The goals that a player may see listed, without loading the scene's model."""
        return {}

    def narration(
        self, files: Game, scene_id: str, key: str, facts: Mapping[str, object], told: Sequence[str]
    ) -> str:
        """The same for a scene's narration, as it reads with these facts and goals told."""
        return _plain_narration(files.setting(scene_id)[0], key)
