"""The files of a game, as schemas."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetPydanticSchema,
)
from pydantic_core import core_schema

from dialogues.domain.acts import MAX_LINE_LENGTH, PLAYER_ACTS
from dialogues.errors import unknown

FORMAT = 1
MAX_SCENES = 1_000
MAX_GOALS = 24
MAX_EXAMPLES = 3_000
"""In one scene. Understanding needs memory that grows with the square of this."""
PICTURE_COLUMNS, PICTURE_ROWS = 20, 6
MAX_BONUS = 50.0
PLACEHOLDER = re.compile(r"\{(\w+)\}")

REPLIES = {
    "greet": "Opens the scene.",
    "greet_again": "The player says hello in mid-conversation.",
    "ask_task": "Asks what the player wants.",
    "offer": "Offers {topics}, as a question that takes yes or no.",
    "offer_nothing": "Offers more when every topic has been told.",
    "help": "Gives a {hint} about the {topic} that is still missing.",
    "help_leaving": "Holds back a player who leaves too early, with a {hint} or the {topic}.",
    "help_done": "Answers a call for help when nothing is missing.",
    "hint": "The hint for a goal that has none: a whole sentence about its {topic}.",
    "ack": "Acknowledges a line.",
    "ack_thanks": "Answers thanks.",
    "ack_no": "Answers a refusal.",
    "other": "Answers small talk, and leads back with the missing {topic} or a {hint}.",
    "other_done": "Answers small talk when nothing is missing.",
    "clarify": "Asks whether the player means a {topic}.",
    "clarify_between": "Asks which of two {topics} the player means.",
    "clarify_leaving": "Asks whether the player is leaving.",
    "clarify_nothing": "Asks for other words.",
    "repeat": "Says the earlier {line} again.",
    "quit": "Says goodbye.",
    "quit_early": "Says goodbye while a mandatory goal is missing.",
}
"""Each kind of reply. It may hold the placeholders that its description does, and `{player}`."""


def is_id(name: str) -> bool:
    """Ids name files, so none can hold a dot or a slash."""
    return bool(re.fullmatch(r"[\w-]{1,64}", name))


def _identifier(name: str) -> str:
    if not is_id(name):
        raise ValueError(f"{name[:64]!r} is not a valid id. Use letters, digits, _ and -")
    return name


def _goal_id(name: str) -> str:
    if name in PLAYER_ACTS:
        raise ValueError(f"{name!r} is an act that every scene has. Give the goal another id")
    if name != name.lower():
        raise ValueError(f"Write the goal id {name!r} in lower case")
    return name


def _known_placeholders(allowed: Sequence[str], wording: str) -> str:
    for name in PLACEHOLDER.findall(wording):
        if name not in (*allowed, "player"):
            raise ValueError(unknown("placeholder", name, (*allowed, "player")))
    return wording


def _colour(colour: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        raise ValueError('Write a colour in quotes, as "#rrggbb"')
    return colour


def _format(version: object) -> object:
    if str(version) != str(FORMAT):
        raise ValueError(f"This cuetalk reads format {FORMAT}. A newer game needs a newer cuetalk")
    return FORMAT


def _replies_schema(_: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
    fields = {}
    for key, summary in REPLIES.items():
        known = partial(_known_placeholders, PLACEHOLDER.findall(summary))
        text = core_schema.str_schema(min_length=1, max_length=MAX_LINE_LENGTH)
        wording = core_schema.no_info_after_validator_function(known, text)
        described = {"pydantic_js_updates": {"description": summary}}
        wordings = core_schema.list_schema(wording, min_length=1, metadata=described)
        fields[key] = core_schema.typed_dict_field(wordings, required=False)
    return core_schema.typed_dict_schema(fields, extra_behavior="forbid")


Id = Annotated[str, AfterValidator(_identifier)]
Text = Annotated[str, Field(min_length=1, max_length=MAX_LINE_LENGTH)]
Prose = Annotated[str, Field(max_length=4 * MAX_LINE_LENGTH)]
Wordings = Annotated[list[Text], Field(min_length=1)]
Spoken = Annotated[Text, AfterValidator(partial(_known_placeholders, ()))]
Replies = Annotated[dict[str, list[str]], GetPydanticSchema(_replies_schema)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Goal(Part):
    """Something that the player can ask about."""

    optional: bool = Field(default=False, description="The scene succeeds without it.")
    title: Text = Field(description="Its entry in the player's checklist.")
    topic: Text = Field(description='The character\'s words for it, as in "Do you mean ...?".')
    replies: Annotated[list[Spoken], Field(min_length=1)] = Field(
        description="Wordings of the answer."
    )
    hints: list[Spoken] = Field(
        default=[], description="Sentences that nudge the player to ask for it."
    )
    examples: Wordings = Field(
        description="What a player might type to ask for it. The first is shown as a suggestion."
    )


class Setting(Part):
    """Who talks where, and the story around it."""

    title: Text
    place: Prose = Field(default="", description="The room on the map.")
    character: Id = Field(description="The name of a file in characters/, without `.yaml`.")
    player: Text = Field(default="You", description="Who the player is in this scene.")
    optional: bool = Field(default=False, description="The story can skip this scene.")
    intro: Prose = Field(default="", description="Narration before the scene.")
    outro: Prose = Field(default="", description="Narration after it.")
    part: Prose = Field(default="", description="What the scene adds to the player's project.")
    picture: Prose = Field(
        default="", description="The project after this scene, in at most 20 columns and 6 rows."
    )


def _few_enough_examples(goals: dict[str, Goal]) -> dict[str, Goal]:
    if sum(len(goal.examples) for goal in goals.values()) > MAX_EXAMPLES:
        raise ValueError(f"A scene holds at most {MAX_EXAMPLES:,} examples. Split it in two")
    return goals


class SceneFile(Setting):
    """scenes/ID.yaml: one conversation."""

    replies: Replies = Field(
        default={}, description="Wordings that replace the character's own in this scene."
    )
    goals: Annotated[
        dict[Annotated[Id, AfterValidator(_goal_id)], Goal],
        Field(min_length=1, max_length=MAX_GOALS),
        AfterValidator(_few_enough_examples),
    ] = Field(description="What the player can ask about, each under an id in lower case.")
    bonus: dict[str, Annotated[float, Field(ge=-MAX_BONUS, le=MAX_BONUS)]] = Field(
        default={},
        description="Extra reward for an act, such as `inform(security): 4` or `offer: -2`.",
    )


class Character(Part):
    """characters/ID.yaml: who speaks, and in what voice."""

    name: Text
    role: Prose = ""
    colour: Annotated[str, AfterValidator(_colour)] = Field(
        default="#7cc4ff", description='In quotes, as "#rrggbb".'
    )
    hair: Annotated[str, Field(max_length=5)] = Field(
        default="-----", description="The top row of the face."
    )
    replies: Replies = Field(
        default={},
        description="Wordings of the general acts. Any left out come from the language's own.",
    )


class GameFile(Part):
    """game.yaml: the story as a whole."""

    format: Annotated[Literal[1], BeforeValidator(_format)] = Field(
        default=1, description="The version of the game format."
    )
    kind: Literal["story", "towninfo"] = Field(
        default="story",
        description="A story of scenes with goals, or a tourist office with venues.",
    )
    id: Id = Field(
        description="Progress and lessons are stored under this name, so never change it."
    )
    title: Text
    tagline: Prose = ""
    language: Annotated[Id, AfterValidator(str.lower)] = Field(
        default="en",
        description="The language of these files. Others go in translations/LANGUAGE/.",
    )
    scenes: Annotated[list[Id], Field(min_length=1, max_length=MAX_SCENES)] = Field(
        description="Files in scenes/, without `.yaml`, in the story's order."
    )
    featured: list[Id] = Field(default=[], description="Scenes that the title screen offers.")
    project: Prose = Field(default="", description="What the player is building.")
    picture: Prose = Field(default="", description="The project before any scene.")
    intro: Prose = ""
    ending: Prose = ""
