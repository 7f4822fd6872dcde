"""A language's wordings for TownInfo (wording.yaml), as a schema."""

from typing import Annotated, Literal, get_args

from pydantic import Field, field_validator

from dialogues.game.values import Part, Text

GuideLine = Literal[
    "hello", "hello_again", "repeat", "request_amenity", "confirm", "confreq", "select", "offer",
    "offer_name", "unknown", "nomatch", "instead", "change", "nomore", "reqmore", "bye",
]  # fmt: skip
VisitorLine = Literal[
    "wish", "ask", "confirm", "deny", "dontcare", "name", "affirm", "negate", "reqalts", "hello",
    "thanks", "repeat", "restart", "bye", "null",
]  # fmt: skip
Aside = Literal[
    "unclear", "about_desk", "about_venue", "choices", "choices_instead", "later", "near_known",
    "near_unknown", "ruled_out", "unrecorded", "count", "yes", "no",
]  # fmt: skip
Grammar = Literal["place", "a", "an", "and", "or", "more"]
ANY_SLOT = "*"
_Texts = Annotated[list[Text], Field(min_length=1)]


def _complete(keys: object) -> object:
    return Field(min_length=len(get_args(keys)))


class SlotWording(Part):
    label: str = ""
    describes: str = ""
    """How a value is added to a noun phrase {it}."""
    questions: list[Text] = Field(default=[])
    facts: list[Text] = Field(default=[])


class Phrasebook(Part):
    """wording.yaml: what the guide says, and what a visitor might."""

    lines: Annotated[dict[GuideLine, _Texts], _complete(GuideLine)]
    asides: dict[Aside, _Texts] = Field(default={})
    """Remarks around an act. One that is left out is not made."""
    visitor_extras: dict[Literal["recommend", "help", "near"], Text] = Field(default={})
    visitor: Annotated[dict[VisitorLine, Text], _complete(VisitorLine)]
    grammar: Annotated[dict[Grammar, Text], _complete(Grammar)]
    slots: dict[str, SlotWording]

    @field_validator("slots")
    @classmethod
    def _serve_any_slot(cls, slots: dict[str, SlotWording]) -> dict[str, SlotWording]:
        fallback = slots.get(ANY_SLOT, SlotWording())
        if not (fallback.describes and fallback.questions and fallback.facts):
            raise ValueError(f'The slot "{ANY_SLOT}" needs `describes`, `questions` and `facts`')
        return slots

    def about(self, slot: str, value: str) -> list[SlotWording]:
        """The entries that serve a slot's value, the most particular first."""
        keys = (f"{slot}={value}", f"{ANY_SLOT}={value}", slot, ANY_SLOT)
        return [self.slots[key] for key in keys if key in self.slots]
