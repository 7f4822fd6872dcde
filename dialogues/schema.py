"""The files of a game, as schemas."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from dialogues.acts import MAX_LINE_LENGTH, PLAYER_ACTS
from dialogues.errors import unknown

MAX_SCENES = 1_000
MAX_GOALS = 24
MAX_BONUS = 50.0
_PLACEHOLDER = re.compile(r"\{(\w+)\}")

PLACEHOLDERS = {
    "greet": (),
    "greet_again": (),
    "ask_task": (),
    "offer": ("topics",),
    "offer_nothing": (),
    "help": ("hint", "topic"),
    "help_leaving": ("hint", "topic"),
    "help_done": (),
    "ack": (),
    "ack_thanks": (),
    "ack_no": (),
    "other": ("hint", "topic"),
    "other_done": (),
    "clarify": ("topic",),
    "clarify_between": ("topics",),
    "clarify_nothing": (),
    "repeat": ("line",),
    "quit": (),
    "quit_early": (),
}
"""Each kind of reply, and what it may hold in braces besides `{player}`."""


def _identifier(name: str) -> str:
    if not re.fullmatch(r"[\w-]{1,64}", name):
        raise ValueError(f"{name[:64]!r} is not a valid id. Use letters, digits, _ and -")
    return name


def _goal_id(name: str) -> str:
    if name in PLAYER_ACTS:
        raise ValueError(f"{name!r} is an act that every scene has. Give the goal another id")
    if name != name.lower():
        raise ValueError(f"Write the goal id {name!r} in lower case")
    return name


def _known_placeholders(wordings: list[str], allowed: tuple[str, ...] = ()) -> list[str]:
    for name in _PLACEHOLDER.findall("\n".join(wordings)):
        if name not in (*allowed, "player"):
            raise ValueError(unknown("placeholder", name, (*allowed, "player")))
    return wordings


def _known_replies(replies: dict[str, list[str]]) -> dict[str, list[str]]:
    for key, wordings in replies.items():
        _known_placeholders(wordings, PLACEHOLDERS[key])
    return replies


def _reply_key(key: str) -> str:
    if key not in PLACEHOLDERS:
        raise ValueError(unknown("reply", key, PLACEHOLDERS))
    return key


Id = Annotated[str, AfterValidator(_identifier)]
Text = Annotated[str, Field(min_length=1, max_length=MAX_LINE_LENGTH)]
Prose = Annotated[str, Field(max_length=4 * MAX_LINE_LENGTH)]
Wordings = Annotated[list[Text], Field(min_length=1)]
Replies = Annotated[
    dict[Annotated[str, AfterValidator(_reply_key)], Wordings], AfterValidator(_known_replies)
]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class Goal(Part):
    """Something that the player can ask about."""

    optional: bool = False
    """The scene succeeds without it."""
    title: Text
    """Its entry in the player's checklist."""
    topic: Text
    """The character's words for it, as in "Do you mean ...?"."""
    replies: Annotated[Wordings, AfterValidator(_known_placeholders)]
    """Wordings of the answer."""
    hints: Annotated[list[Text], AfterValidator(_known_placeholders)] = []
    """Sentences that nudge the player to ask for it."""
    examples: Wordings
    """What a player might type to ask for it. The first is shown as a suggestion."""


class Setting(Part):
    """Who talks where, and the story around it."""

    title: Text
    place: Prose = ""
    """The room on the map."""
    character: Id
    """The name of a file in characters/, without `.yaml`."""
    player: Text = "You"
    """Who the player is in this scene."""
    optional: bool = False
    """The story can skip this scene."""
    intro: Prose = ""
    """Narration before the scene."""
    outro: Prose = ""
    """Narration after it."""
    part: Prose = ""
    """What the scene adds to the player's project."""
    picture: Prose = ""
    """The project after this scene, in at most 20 columns and 6 rows."""


class SceneFile(Setting):
    """scenes/ID.yaml: one conversation."""

    replies: Replies = {}
    """Wordings that replace the character's own in this scene."""
    goals: Annotated[
        dict[Annotated[Id, AfterValidator(_goal_id)], Goal],
        Field(min_length=1, max_length=MAX_GOALS),
    ]
    bonus: dict[str, Annotated[float, Field(ge=-MAX_BONUS, le=MAX_BONUS)]] = {}
    """Extra reward for a character act, such as `inform(security): 4` or `offer: -2`."""


class Character(Part):
    """characters/ID.yaml: who speaks, and in what voice."""

    name: Text
    role: Prose = ""
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")] = "#7cc4ff"
    """In quotes, as "#rrggbb"."""
    hair: Annotated[str, Field(max_length=5)] = "-----"
    """The top row of the face."""
    replies: Replies = {}
    """Wordings of the general acts. Any left out come from the language's own."""


class GameFile(Part):
    """game.yaml: the story as a whole."""

    format: Literal["1", 1] = 1
    """The version of the game format."""
    kind: Literal["story", "towninfo"] = "story"
    """A story of scenes with goals, or a tourist office with venues."""
    id: Id
    """Profiles keep progress and lessons under this name, so keep it when the title changes."""
    title: Text
    tagline: Prose = ""
    language: Id = "en"
    """The language of these files. Others go in translations/LANGUAGE/."""
    scenes: Annotated[list[Id], Field(min_length=1, max_length=MAX_SCENES)]
    """Files in scenes/, without `.yaml`, in the story's order."""
    featured: list[Id] = []
    """Scenes that the title screen offers."""
    project: Prose = ""
    """What the player is building."""
    picture: Prose = ""
    """The project before any scene."""
    intro: Prose = ""
    ending: Prose = ""
