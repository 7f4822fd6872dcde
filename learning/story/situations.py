"""A scene's state as text that names things, so that lessons outlive edits to the game."""

import json

from pydantic import TypeAdapter, ValidationError

from dialogues.domain.state import Goals, State

_DEFAULTS = State()
_STATE = TypeAdapter(State)


def situation_of(state: State) -> str:
    fields = zip(State._fields, state, _DEFAULTS, strict=True)
    return json.dumps({k: v for k, v, default in fields if v != default}, default=sorted)


def state_of(situation: str, goals: Goals) -> State | None:
    """None if the text is no situation, or one that waits on a goal that the scene has lost."""
    try:
        state = _STATE.validate_json(situation)
    except ValidationError:
        return None
    if not set(state.pending) <= set(goals.player_acts) or state.last not in ("", *goals.actions):
        return None
    options = tuple(goal for goal in state.options if goal in goals.names)
    return state._replace(told=state.told.intersection(goals.names), options=options)
