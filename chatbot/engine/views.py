"""All that a screen shows, as plain data in the player's language. It imports no engine."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Literal, NamedTuple

from dialogues.domain.state import Value
from dialogues.game.schema import Character

MAX_LINES = 5_000
"""How many lines stay in memory and open to cues. Older ones are only in the profile."""
MARKED_LINES = 60
"""Words are marked only in so many of the latest lines, so that a long log opens quickly."""
SCENES_A_FLOOR = 12
Mood = int | Literal["calm", "puzzled"]
"""A number is the cue that the character has just seen."""


class Option(NamedTuple):
    label: str
    command: str
    """For `Session.choose`. It starts with a slash."""
    then: str = ""
    """A command that brings the menu back."""
    preview: Sequence[str] = ()
    """What choosing it would do, to show while it is highlighted."""


class Portrait(NamedTuple):
    name: str
    role: str
    colour: str
    hair: str

    @classmethod
    def of(cls, character: Character) -> "Portrait":
        return cls(character.name, character.role, character.colour, character.hair)


class ChecklistItem(NamedTuple):
    """A goal to tick, or a belief with its probability."""

    label: str
    done: bool = False
    optional: bool = False
    p: float | None = None


class MarkedWord(NamedTuple):
    """Where a text names a topic."""

    start: int
    end: int
    topic: str


class ShownReading(NamedTuple):
    act: str
    p: float
    values: Mapping[str, Value] = {}


class ShownLine(NamedTuple):
    id: int
    position: int
    speaker: str
    text: str
    """Empty for a wordless act, which `action` then describes."""
    by_player: bool = False
    act: str = ""
    key: str = ""
    action: str = ""
    remark: str = ""
    """What was understood of a player's line, or that the guard chose a character's."""
    typed: bool = False
    unsure: bool = False
    readings: Sequence[ShownReading] = ()
    guarded: bool = False
    cue: int = 0
    """The cue that stands at it, from -2 to 2."""
    marks: Sequence[MarkedWord] = ()
    guest: Portrait | None = None
    """Who says it, if that is not the scene's own character."""


class Debrief(NamedTuple):
    """A scene's goals, once it has ended. A hidden one is listed only if its author says how."""

    found: list[str]
    missed: list[str]


class TalkStatus(NamedTuple):
    """Where a conversation stands."""

    told: list[str]
    done: bool
    success: bool
    next: str | None
    facts: dict[str, Value]
    cues: int
    suggestions: list[str]
    actions: dict[str, str]
    listener_notice: str
    outro: str = ""
    debrief: Debrief | None = None


class CommandHelp(NamedTuple):
    name: str
    summary: str
    arguments: str


class Project(NamedTuple):
    """What the player is building through the story."""

    name: str
    progress: str
    picture: str
    tint: str
    parts: Sequence[str]


class ActValue(NamedTuple):
    act: str
    label: str
    total: float
    deviation: float | None
    """None unless the character explores, as only then does it decide anything."""
    demonstrated: float
    taught: float
    """What cues and outcomes have added."""


class Workbench(NamedTuple):
    """What a teacher sees beside the conversation."""

    modes: Sequence[str]
    values: Sequence[ActValue]
    chosen: str
    rewards: str
    curve_title: str
    curve: Sequence[float]
    task_card: Sequence[str]
    """From blank, what the player should do in this dialogue."""
    awaits_verdict: bool
    simulating: bool


class SceneView(NamedTuple):
    status: TalkStatus
    title: str
    place: str
    player: str
    character: Portrait
    face: Portrait
    """Whoever said the selected line."""
    mood: Mood
    intro: str
    introduced: bool
    """A card has just shown the introduction."""
    checklist: Sequence[ChecklistItem]
    advice: str
    words: Sequence[str]
    """The marked words of the last turn."""
    selected: ShownLine
    """The line that a cue or a command points at."""
    reasons: Mapping[str, str]
    """While a frown awaits its reason, all four with their labels, always in the same order."""
    assumed_reason: str
    """The one that the frown is taken for. Giving it confirms it."""
    guidance: str
    """What to do now that the scene is over, or how far a simulated teacher has come."""
    tip: str
    skippable: bool
    editable: bool
    """The game's files may change, so `Session.edited` is worth asking."""
    commands: Sequence[CommandHelp]
    project: Project | None = None
    workbench: Workbench | None = None
    may_leave: bool = False
    """The scene is over, and need not be tried again."""


class TitleView(NamedTuple):
    title: str
    tagline: str
    options: Sequence[Option]
    hosts: Mapping[int, Portrait]
    """The character that some options lead to, by the option's place."""
    picture: str = ""
    tint: str = ""


class MapScene(NamedTuple):
    id: str
    title: str
    place: str
    room: str
    character: Portrait
    optional: bool
    standing: Literal["", "won", "lost", "current"]
    branched_to: bool
    """The selected scene can lead to it."""


class MapView(NamedTuple):
    heading: str
    purpose: str
    scenes: Sequence[str]
    """The ids of all of them."""
    floor: Sequence[MapScene]
    """Those on show. A long game is read one floor at a time."""
    selected: str
    intro: str
    leads_to: Sequence[str]
    has_title: bool
    """There is a title page to go back to. A teacher has none."""


class Recap(NamedTuple):
    """What has just happened, beside the project as it now stands."""

    narration: str = ""
    picture: str = ""
    part: str = ""
    tint: str = ""
    """The picture's colour, if the game gives one."""
    debrief: Debrief | None = None


class SceneAhead(NamedTuple):
    title: str
    details: Sequence[str]
    colour: str
    intro: str
    character: Portrait | None = None


class Finding(NamedTuple):
    """One scene, in the ending's summary."""

    title: str
    part: str
    won: bool
    found: list[str]
    missed: list[str]
    outcome: str
    """A word for how it went."""


class ChangedCharacter(NamedTuple):
    id: str
    name: str
    changes: list[str]
    """Whole sentences. There is at least one."""


class PlayerIdea(NamedTuple):
    """Something that the game teaches, and whether this player has grasped it."""

    id: str
    """The fact's id. That of a scene's own fact is `SCENE.FACT`."""
    title: str
    sentence: str
    known: bool


class StoryEnd(NamedTuple):
    title: str
    findings: Sequence[Finding]
    characters: Sequence[ChangedCharacter]
    ideas_heading: str = ""
    """It has the count, and is empty in a game that teaches no ideas."""
    ideas: Sequence[PlayerIdea] = ()
    """Those that were grasped."""


class CardView(NamedTuple):
    """Narration between scenes. The first option goes on."""

    title: str
    recap: Recap
    options: Sequence[Option]
    ahead: SceneAhead | None = None
    end: StoryEnd | None = None


PageView = TitleView | MapView | CardView | SceneView


def as_json(value: object) -> object:
    """A view or an event as JSON values. Each record becomes an object that names its `type`."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    kind: type = type(value)
    if (names := _field_names(kind)) is not None:
        return {"type": kind.__name__} | {name: as_json(getattr(value, name)) for name in names}
    if isinstance(value, (list, tuple)):
        return [as_json(item) for item in value]
    return {str(k): as_json(v) for k, v in value.items()} if isinstance(value, Mapping) else value


@cache
def _field_names(kind: type) -> Sequence[str] | None:
    return [f.name for f in fields(kind)] if is_dataclass(kind) else getattr(kind, "_fields", None)
