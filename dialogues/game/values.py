"""The kinds of value that a game's files hold: ids, text, wordings and narration."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetPydanticSchema,
    PlainValidator,
    TypeAdapter,
    model_validator,
)
from pydantic_core import core_schema

from dialogues.domain.acts import MAX_LINE_LENGTH

MAX_ID_LENGTH = 64
_NULLS = ("null", "~", "")
"""The ways to write null in YAML. Where text is expected, only the first counts."""
_JOINERS = "_-\u200c\u200d"

REPLIES = {
    "greet": "Opens the scene.",
    "greet_again": "The player says hello in mid-conversation.",
    "ask_task": "Asks what the player wants.",
    "offer": "Offers {topics}, as a question that takes yes or no.",
    "offer_nothing": "Offers more when every topic has been told.",
    "help": "Gives a {hint} about the {topic} that is still missing.",
    "help_leaving": "Holds back a player who leaves too early, with a {hint} or the {topic}.",
    "help_done": "Answers a call for help when nothing is missing.",
    "help_stuck": "Answers a call for help when all that is missing is hidden.",
    "hint": "The hint for a goal that has none: a whole sentence about its {topic}.",
    "ack": "Acknowledges a line.",
    "ack_thanks": "Answers thanks.",
    "ack_no": "Answers a refusal.",
    "other": "Answers small talk, and leads back with the missing {topic} or a {hint}.",
    "other_done": "Answers small talk when nothing is missing.",
    "other_joke": "Answers a joke.",
    "other_compliment": "Answers a compliment.",
    "other_insult": "Answers an insult.",
    "other_sorry": "Answers an apology.",
    "other_pleased": "Answers a player who is glad, impressed or interested.",
    "other_bored": "Answers a player who is bored, tired or impatient.",
    "other_uneasy": "Answers a player who finds something scary, sad or disgusting.",
    "other_disbelief": "Answers a player who doubts what was said, or disagrees.",
    "other_agreement": "Answers a player who agrees, or has understood.",
    "other_personal": "Answers a player who talks about their own life.",
    "other_remark": "Answers any other statement.",
    "other_request": "Turns down something that the game has no act for, as in “can I…?”.",
    "unknown": "Admits to not knowing, and offers the nearest {topics}.",
    "unknown_nothing": "Admits to not knowing, with nothing near to offer.",
    "elsewhere": "Says that {name} is the one to ask about a {topic} of another scene.",
    "reminder": "Recalls the {line} about a {topic} that {name} has already said.",
    "elsewhere_herself": "Puts off a {topic} that this character tells in another scene.",
    "reminder_herself": "Recalls the {line} about a {topic} from another of its scenes.",
    "explain": "The character's frame around the {line} of a topic that all characters share.",
    "elaborate_nothing": "Says that there is nothing to add.",
    "clarify": "Asks whether the player means a {topic}.",
    "clarify_between": "Asks which of two {topics} the player means.",
    "clarify_leaving": "Asks whether the player is leaving.",
    "clarify_action": "Asks whether the player really means to do an {action}.",
    "clarify_serious": "The same, for an act that has no label to name it by.",
    "clarify_thing": "Asks which thing the player means, where a request names none.",
    "clarify_text": "Asks for the words that a request lacks, such as a name.",
    "clarify_number": "Asks for a number that can be used.",
    "clarify_range": "The same, where it must be from {min} to {max}.",
    "clarify_nothing": "Asks for other words.",
    "repeat": "Says the earlier {line} again.",
    "quit": "Says goodbye.",
    "quit_early": "Says goodbye while the scene is not won.",
}
"""Each general reply. It may hold the placeholders that its description does."""


def is_id(name: str) -> bool:
    """Ids name files, so none can hold a dot or a slash. Many scripts spell with marks."""
    letters = (c.isalnum() or c in _JOINERS or unicodedata.category(c)[0] == "M" for c in name)
    return 0 < len(name) <= MAX_ID_LENGTH and all(letters)


def _identifier(name: str) -> str:
    if not is_id(name):
        raise ValueError(
            f"{name[:MAX_ID_LENGTH]!r} is not a valid id. "
            f"Use up to {MAX_ID_LENGTH} letters, digits, _ and -"
        )
    return name


def _lower_case(name: str) -> str:
    if name != name.lower():
        raise ValueError(f"Write the id {name!r} in lower case")
    return name


def _colour(colour: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        raise ValueError('Write a colour in quotes, as "#rrggbb"')
    return colour


def text_or(text: Any, structure: Any, is_structure: Callable[[Any], bool]) -> PlainValidator:
    """A value that is plain text or a structure, with the errors of whichever it looks like."""
    adapter = cache(lambda structured: TypeAdapter(structure if structured else text))
    return PlainValidator(
        lambda value: adapter(is_structure(value)).validate_python(value),
        json_schema_input_type=text | structure,
    )


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, value: object) -> object:
        """An optional key whose value is null is treated as absent."""
        if not isinstance(value, dict) or not any(one in _NULLS for one in value.values()):
            return value
        nulls = {
            field.alias or name: _NULLS[:1] if isinstance(field.default, str) else _NULLS
            for name, field in cls.model_fields.items()
            if not field.is_required()
        }
        return {key: one for key, one in value.items() if one not in nulls.get(key, ())}


Id = Annotated[str, AfterValidator(_identifier)]
ActId = Annotated[Id, AfterValidator(_lower_case)]
Colour = Annotated[str, AfterValidator(_colour)]
Text = Annotated[str, Field(min_length=1, max_length=MAX_LINE_LENGTH)]
Prose = Annotated[str, Field(max_length=4 * MAX_LINE_LENGTH)]


class TaggedText(Part):
    """A wording with a condition or a manner."""

    text: Text
    condition: str = Field(default="", alias="if", description="It is said only if this holds.")
    tags: list[Id] = Field(default=[], description="Its manner: `brief`, `joke` or your own.")


class Passage(Part):
    """Narration that depends on facts."""

    text: Prose
    condition: str = Field(default="", alias="if")


def _has_keys(value: Any) -> bool:
    """Whether a value is a tagged wording. Any other mapping is a line with an unquoted colon."""
    return isinstance(value, dict) and not value.keys().isdisjoint(("text", "if", "tags"))


WordingEntry = Annotated[str | TaggedText, text_or(Text, TaggedText, _has_keys)]
Wordings = Annotated[list[WordingEntry], Field(min_length=1)]
_Passages = list[Annotated[str | Passage, text_or(Prose, Passage, _has_keys)]]
Narration = Annotated[
    str | list[str | Passage], text_or(Prose, _Passages, lambda value: isinstance(value, list))
]
"""Text, or a list of which the first that holds is shown."""


def _replies_schema(_: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
    fields, wording = {}, handler.generate_schema(WordingEntry)
    for key, summary in REPLIES.items():
        described = {"pydantic_js_updates": {"description": summary}}
        wordings = core_schema.list_schema(wording, min_length=1, metadata=described)
        fields[key] = core_schema.typed_dict_field(wordings, required=False)
    return core_schema.typed_dict_schema(fields, extra_behavior="forbid")


Replies = Annotated[dict[str, list[str | TaggedText]], GetPydanticSchema(_replies_schema)]


def text_of(entry: str | TaggedText | Passage) -> str:
    return entry if isinstance(entry, str) else entry.text
