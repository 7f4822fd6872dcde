"""A scene's state as text that names things, so that lessons outlive edits to the game."""

import json

from pydantic import TypeAdapter

from dialogues.domain.acts import goal_of
from dialogues.domain.domain import Domain
from dialogues.domain.state import State

GIVEN_TEXT = "…"
_DEFAULTS = State()
_STATE = TypeAdapter(State)


def situation_of(state: State, domain: Domain, short: bool = False) -> str:
    """It holds no typed words: of a text fact, only whether some were given.

    The `short` form, for models, leaves out the facts that are at their start.
    """
    fields = zip(State._fields, state._replace(held=None), _DEFAULTS, strict=True)
    given: dict[str, object] = {k: v for k, v, default in fields if v != default}
    facts = {
        fact.name: GIVEN_TEXT if value and fact.is_text else fact.shown(value)
        for fact, value in zip(domain.facts, state.facts, strict=False)
        if not (short or fact.part_of) or value != fact.start  # A list has many parts.
    }
    named = {"facts": facts} if state.facts else {}
    return json.dumps(given | named | {"addressed": state.addressed}, default=sorted)


def state_of(situation: str, domain: Domain) -> State | None:
    """None if the text is no situation, or one that waits on an act that the scene has lost."""
    try:
        fields = dict(json.loads(situation))
        facts = domain.facts.restored(dict(fields.pop("facts", ())))
        state = _STATE.validate_python(fields)
    except (ValueError, TypeError):
        return None
    if not all(map(domain.heard_spec, state.pending)) or (
        state.last and not domain.spec(state.last)
    ):
        return None
    # Lessons stored by version 1 lack `addressed`. After telling a goal, the next request has not
    # been addressed.
    addressed = bool(state.last) and not (state.pending and goal_of(state.last))
    return state._replace(
        told=state.told.intersection(domain.goals),
        options=tuple(filter(domain.heard_spec, state.options)),
        facts=facts,
        addressed=fields.get("addressed", addressed),
    )
