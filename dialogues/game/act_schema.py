"""What an author declares about facts and acts, as schemas."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from dialogues.domain.conditions import KEYWORDS
from dialogues.domain.facts import LIMIT, NUMBER
from dialogues.game.values import ActId, Id, Part, Text, WordingEntry, Wordings, text_or

MAX_FACTS = 200
MAX_VALUES = 50
MAX_THINGS = 5_000
MAX_RULES = 1_000
MAX_WANTS = 50
MAX_WORTH = 1_000.0
MAX_ACTS = 100
"""The limit for each side of a scene, not counting goals, topics and the general acts."""
MAX_TOPICS = 10_000

Bound = Annotated[int, Field(ge=-LIMIT, le=LIMIT)]
OldIds = Annotated[
    list[Id],
    BeforeValidator(
        lambda v: [v] if isinstance(v, str) else v, json_schema_input_type=Id | list[Id]
    ),
    Field(description="Its earlier ids, so that progress and lessons follow a rename."),
]


class Thing(Part):
    """One value of a fact. Any other key is an attribute, such as `price: 3`."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Text]
    names: list[Text] = Field(default=[], description="What it is called. The first is shown.")

    @model_validator(mode="before")
    @classmethod
    def _may_be_bare(cls, value: object) -> object:
        return {} if value in ("", "null", "~") else value

    @property
    def attributes(self) -> dict[str, str]:
        return self.model_extra or {}


_Listed = Annotated[list[Text], Field(max_length=MAX_THINGS)]
_Described = Annotated[dict[Id, Thing], Field(max_length=MAX_THINGS)]


class FactEntry(Part):
    """A number with bounds, one of several things, typed text, or what follows from other facts."""

    start: str = Field(default="", description="Its first value.")
    min: Bound | None = None
    max: Bound | None = None
    values: Annotated[
        list[str] | dict[str, Thing], text_or(_Listed, _Described, lambda v: isinstance(v, dict))
    ] = []
    changes: list[Id] = Field(default=[], description="The attributes that acts can change.")
    text: bool = Field(default=False, description="It holds words that the player types.")
    formula: str = Field(default="", alias="is", description="The sum that it is worked out by.")
    words: dict[str, Text] = Field(default={}, description="How each value reads in a wording.")
    asks: list[WordingEntry] = Field(
        default=[], description="Asks for it, if a line leaves it out."
    )
    title: str = Field(default="", description="What players and `inspect` call it.")
    idea: str = Field(
        default="", description="What the player has learned once it holds, for the notebook."
    )
    was: OldIds = []

    @property
    def things(self) -> dict[str, Thing]:
        return self.values if isinstance(self.values, dict) else {}


def _fact_id(name: str) -> str:
    if name.lower() in KEYWORDS or NUMBER.fullmatch(name):
        raise ValueError(f"{name!r} has its own meaning in a condition. Give the fact another id")
    return name


FactEntries = Annotated[
    dict[
        Annotated[Id, AfterValidator(_fact_id)],
        Annotated[str | FactEntry, text_or(Text, FactEntry, lambda v: isinstance(v, dict))],
    ],
    Field(max_length=MAX_FACTS),
]


class Effects(Part):
    only_if: str = Field(default="", description="It is impossible unless this condition holds.")
    sets: dict[str, Text] = Field(
        default={},
        description="Facts that it changes: `+1` and `-1` move one, a value or `=a sum` sets it.",
    )
    event: Id | None = Field(default=None, description="A name for a game engine to react to.")
    once: bool = Field(default=False, description="`sets` and `event` apply only the first time.")

    @model_validator(mode="before")
    @classmethod
    def _may_be_bare(cls, value: object) -> object:
        """`nod:` declares an act as `nod: {}` does."""
        return {} if value in ("", "null", "~") else value


class SpeechEntry(Effects):
    by: Id | None = Field(default=None, description="Another character of the game says it.")
    replies: list[WordingEntry] = Field(default=[], description="Its wordings.")
    brief: list[WordingEntry] = Field(default=[], description="Short wordings.")
    again: list[WordingEntry] = Field(default=[], description="Wordings from the second time on.")
    more: list[WordingEntry] = Field(default=[], description='Details, for "tell me more".')
    in_order: bool = Field(default=False, description="Replies go in order; the last repeats.")


class Goal(SpeechEntry):
    """Something that the player can ask about."""

    optional: bool = Field(default=False, description="The scene succeeds without it.")
    hidden: bool = Field(default=False, description="No checklist, hint or offer names it.")
    title: Text = Field(description="Its entry in the player's checklist.")
    topic: Text = Field(description='The character\'s words for it, as in "Do you mean ...?".')
    replies: Wordings = Field(description="Wordings of the answer.")
    hints: list[WordingEntry] = Field(
        default=[], description="Sentences that nudge the player to ask for it."
    )
    examples: Annotated[list[Text], Field(min_length=1)] = Field(
        description="What a player might type to ask for it. The first is shown as a suggestion."
    )
    debrief: str = Field(default="", description="Its entry in the debrief, even if it is hidden.")
    was: OldIds = []

    @model_validator(mode="before")
    @classmethod
    def _hidden_needs_no_names(cls, value: object) -> object:
        if isinstance(value, dict) and "hidden" in value and value.get("examples"):
            return dict.fromkeys(("title", "topic"), value["examples"][0]) | value
        return value


_Way = Annotated[
    Id | None,
    Field(description="Such as `sketch`. A cue at one act of a way counts for all of them."),
]


class ActEntry(SpeechEntry):
    """One of the character's acts. With no replies it is wordless."""

    way: _Way = None
    does: str = Field(default="", description='In plain words, as in "dodge the question".')
    ends: bool = Field(default=False, description="It ends the scene.")
    sometimes: bool = Field(default=False, description="Said about as often as demonstrated.")
    closes: bool = Field(default=False, description="It drops the open question.")
    opens: Literal["", "offer", "clarify", "suggestion"] = Field(
        default="", description='It lists options, and "yes" takes the first.'
    )


class HearsEntry(Effects):
    """One of the player's acts. With no examples it is wordless."""

    examples: list[Text] = Field(default=[], description="What a player might type for it.")
    label: str = Field(default="", description='Offers it as an action, as in "Show the knife".')
    does: str = Field(default="", description='In plain words, as in "shows the knife".')
    answered_by: str = Field(default="", description="The usual reply: a hint to the learner.")
    courtesy: Annotated[int, Field(ge=0, le=99)] = Field(
        default=0, description="Above 0, it needs no answer when it is joined to a request."
    )


class AnswerEntry(Effects):
    examples: list[Text] = Field(default=[], description="What a player might type for it.")
    does: str = Field(default="", description='In plain words, as in "accuses Vera".')
    otherwise: bool = Field(default=False, description="It takes any other attempt at an answer.")
    stays_open: bool | None = Field(
        default=None, description="The player can answer again. True by default with `otherwise`."
    )


class QuestionEntry(Effects):
    """Something that the character asks."""

    by: Id | None = Field(default=None, description="Another character of the game says it.")
    way: _Way = None
    asks: list[WordingEntry] = Field(default=[], description="Wordings of the question.")
    brief: list[WordingEntry] = Field(default=[], description="Short wordings.")
    again: list[WordingEntry] = Field(default=[], description="Wordings from the second time on.")
    more: list[WordingEntry] = Field(default=[], description='Details, for "tell me more".')
    in_order: bool = False
    does: str = Field(default="", description='In plain words, as in "ask who took it".')
    sometimes: bool = Field(default=False, description="Asked about as often as demonstrated.")
    anytime: bool = Field(
        default=False,
        description="A choice that can be made early, and changed later.",
    )
    answers: Annotated[dict[ActId, AnswerEntry], Field(max_length=MAX_VALUES)] = {}


class TopicEntry(SpeechEntry):
    """Knowledge outside the checklist."""

    names: list[Text] = Field(default=[], description="What it is called in the character's lines.")
    examples: list[Text] = Field(default=[], description="Other ways to ask about it.")
    title: str = Field(default="", description='Words that fit "I can tell you about ...".')
    hidden: bool = Field(default=False, description="It is never offered or marked.")


_Acts = Annotated[
    list[Text],
    BeforeValidator(
        lambda v: [v] if isinstance(v, str) else v, json_schema_input_type=str | list[str]
    ),
]


class RuleEntry(Part):
    """With neither `when` nor `after`, it is said unprompted at the first chance."""

    when: _Acts = Field(default=[], description="The player's act that it replies to, or several.")
    after: _Acts = Field(default=[], description="The character's act that it follows, or several.")
    condition: str = Field(default="", alias="if")
    say: Text = Field(description="The character's act.")


Rules = Annotated[
    list[RuleEntry],
    Field(
        max_length=MAX_RULES, description="In order: the first that holds and is possible decides."
    ),
]


Wants = Annotated[
    dict[str, Annotated[float, Field(ge=-MAX_WORTH, le=MAX_WORTH)]],
    Field(
        max_length=MAX_WANTS,
        description="What a fact is worth, as in `knows_draft: 10` or `mood == angry: -5`.",
    ),
]


class Repertoire(Part):
    """What a game, a character or a scene adds to the acts that it inherits."""

    acts: Annotated[dict[ActId, ActEntry], Field(max_length=MAX_ACTS)] = {}
    hears: Annotated[dict[ActId, HearsEntry], Field(max_length=MAX_ACTS)] = {}
    topics: Annotated[dict[ActId, TopicEntry], Field(max_length=MAX_TOPICS)] = {}
