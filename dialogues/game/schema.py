"""The files of a game, as schemas."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, RootModel

from dialogues.game.act_schema import (
    MAX_ACTS,
    MAX_TOPICS,
    FactEntries,
    Goal,
    OldIds,
    QuestionEntry,
    Repertoire,
    Rules,
    TopicEntry,
    Wants,
)
from dialogues.game.values import ActId, Colour, Id, Narration, Part, Prose, Replies, Text

FORMAT = 1
MAX_SCENES = 1_000
MAX_GOALS = 24
MAX_EXAMPLES = 3_000
"""The limit on the examples of one scene's goals."""
PICTURE_COLUMNS, PICTURE_ROWS = 20, 6
MAX_BONUS = 50.0
END = "end"
"""Where `next` goes to close the story, if no scene or ending has this id."""
OFF = "off"
SWITCHES = dict.fromkeys(("off", "no", "false"), OFF) | dict.fromkeys(("on", "yes", "true"), "")
_Notice = Annotated[Prose, AfterValidator(lambda text: SWITCHES.get(text.lower(), text))]


def _format(version: object) -> object:
    if str(version) != str(FORMAT):
        raise ValueError(f"This cuetalk reads format {FORMAT}. A newer game needs a newer cuetalk")
    return FORMAT


class Setting(Part):
    """Who talks where, and the story around it."""

    title: Text
    place: Prose = Field(default="", description="The room on the map.")
    character: Id = Field(description="The name of a file in characters/, without `.yaml`.")
    player: Text = Field(default="You", description="Who the player is in this scene.")
    optional: bool = Field(default=False, description="The story can skip this scene.")
    intro: Narration = Field(default="", description="Narration before the scene.")
    outro: Narration = Field(default="", description="Narration after it.")
    part: Narration = Field(default="", description="What the scene adds to the player's project.")
    picture: Narration = Field(
        default="", description="The project after this scene, in at most 20 columns and 6 rows."
    )
    was: OldIds = []


def _few_enough_examples(goals: dict[str, Goal]) -> dict[str, Goal]:
    if sum(len(goal.examples) for goal in goals.values()) > MAX_EXAMPLES:
        raise ValueError(f"A scene holds at most {MAX_EXAMPLES:,} examples. Split it in two")
    return goals


class Branch(Part):
    condition: str = Field(default="", alias="if")
    go: Id = Field(description="A scene, an ending, or `end`.")


class SceneFile(Repertoire, Setting):
    """scenes/ID.yaml: one conversation."""

    replies: Replies = Field(
        default={}, description="Wordings that replace the character's own in this scene."
    )
    goals: Annotated[
        dict[ActId, Goal], Field(max_length=MAX_GOALS), AfterValidator(_few_enough_examples)
    ] = Field(default={}, description="What the player can ask about, under ids in lower case.")
    questions: Annotated[dict[ActId, QuestionEntry], Field(max_length=MAX_ACTS)] = {}
    rules: Rules = []
    wants: Wants = {}
    facts: FactEntries = Field(default={}, description="Facts that start afresh at each visit.")
    uses: list[Id] | None = Field(
        default=None, description="The facts that matter here: a strong hint to the learner."
    )
    won_if: str = Field(default="", description="What winning takes, besides the mandatory goals.")
    next: list[Branch] = Field(
        default=[], description="Where the story goes: the first that holds."
    )
    bonus: dict[str, Annotated[float, Field(ge=-MAX_BONUS, le=MAX_BONUS)]] = Field(
        default={},
        description="Extra reward for an act, such as `inform(security): 4` or `offer: -2`.",
    )


class Character(Repertoire):
    """characters/ID.yaml: who speaks, and in what voice."""

    name: Text
    role: Prose = ""
    colour: Colour = Field(default="#7cc4ff", description='In quotes, as "#rrggbb".')
    hair: Annotated[str, Field(max_length=5)] = Field(
        default="-----", description="The top row of the face."
    )
    replies: Replies = Field(
        default={},
        description="Wordings of the general acts. Any left out come from the language's own.",
    )
    rules: Rules = []
    wants: Wants = {}
    was: OldIds = []


class TopicsFile(Part):
    """topics/NAME.yaml: what every character knows, or one of them."""

    character: Id | None = Field(default=None, description="Only this character knows these.")
    topics: Annotated[dict[ActId, TopicEntry], Field(max_length=MAX_TOPICS)] = {}


class ExamplesFile(RootModel[dict[str, list[Text]]], defer_build=True):
    """examples/SCENE.yaml: more examples of the scene's player acts, by act."""


class EndingEntry(Part):
    condition: str = Field(default="", alias="if", description="Without it, only `go` leads here.")
    title: Prose = ""
    text: Narration = ""
    picture: Narration = ""


class Care(Part):
    """Each is `off`, or a notice to show in place of the usual one."""

    harm: _Notice = Field(
        default="",
        description="For a player who discloses harm. It may hold {helpline} and {emergency}.",
    )
    personal: _Notice = Field(
        default="", description="For one who gives a phone number or an address."
    )


def _both(value: object) -> object:
    if isinstance(value, str) and value.lower() not in SWITCHES:
        raise ValueError("Write `care: off`, or put a notice under `harm` or `personal`")
    return {"harm": value, "personal": value} if isinstance(value, str) else value


CareEntry = Annotated[Care, BeforeValidator(_both, json_schema_input_type=str | Care)]


class GameFile(Repertoire):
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
    picture: Narration = Field(default="", description="The project before any scene.")
    tint: Narration = Field(default="", description='The picture\'s colour, as "#rrggbb".')
    intro: Narration = ""
    ending: Narration = Field(default="", description="Closes the story if no other ending does.")
    endings: Annotated[dict[Id, EndingEntry], Field(max_length=MAX_SCENES)] = {}
    facts: FactEntries = Field(default={}, description="Facts that last through the story.")
    care: CareEntry = Field(
        default_factory=Care, description="The notices for a player at risk. They can be `off`."
    )
