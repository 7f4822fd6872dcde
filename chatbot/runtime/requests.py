"""Reading and checking one request from a game engine."""

import math
from collections.abc import Iterator
from typing import Annotated, Any, BinaryIO, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from dialogues.errors import InputError, unknown
from dialogues.files.text import MEGABYTE

MAX_BYTES = 2 * MEGABYTE
MAX_NAME = 200
COMMANDS = ("say", "act", "turn", "cue", "set", "undo", "restart", "open", "close", "save", "load")
_ONLY_WITH = {
    "values": ["act"],
    "line": ["cue"],
    "why": ["cue"],
    "lang": ["open", "load"],
    "profile": ["open", "load"],
    "keep_facts": ["load"],
}
_SWITCHES = ("turn", "undo", "restart", "close", "save")
Name = Annotated[str, Field(max_length=MAX_NAME)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)
    talk: Name | int | None = None
    id: Any = None
    say: str = ""
    act: Name = ""
    values: dict[str, Any] = {}
    turn: bool = False
    cue: Annotated[int, Field(ge=-2, le=2)] = 0
    line: int | None = None
    why: Literal["misunderstood", "long", "wording", "act"] | None = None
    set: dict[str, Any] = {}
    undo: bool = False
    restart: bool = False
    open: Name | int = ""
    lang: Name | None = None
    profile: Name | None = None
    close: bool = False
    save: bool = False
    load: Any = None
    keep_facts: bool = False


def read_lines(source: BinaryIO) -> Iterator[bytes]:
    """Each line, cut short past the limit so that no input can fill the memory."""
    while raw := source.readline(MAX_BYTES + 1):
        rest = raw
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(MAX_BYTES)
        yield raw


def json_object(raw: bytes) -> dict[str, Any]:
    if len(raw) > MAX_BYTES:
        limit = f"{MAX_BYTES // MEGABYTE} MB, and a player's line at most 2,000 characters"
        raise InputError(f"That request is too long: it has at most {limit}.")
    try:
        fields = from_json(raw.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise InputError(f"Send one JSON object a line: {error}.") from None
    if not isinstance(fields, dict):
        raise InputError("Send one JSON object a line, in braces.")
    if not all(map(_finite, (fields.get("talk"), fields.get("id")))):
        raise InputError("That id is too large a number to send back.")
    return fields


def checked(fields: dict[str, Any]) -> tuple[str, Request]:
    """The request, and the one command in it."""
    try:
        request = Request.model_validate(_with_integers(fields))
    except ValidationError as invalid:
        error = invalid.errors()[0]
        key = str(error["loc"][0])
        if error["type"] == "extra_forbidden":
            raise InputError(unknown("key", key, Request.model_fields)) from None
        raise InputError(f"{key}: {error['msg']}.") from None
    given = [command for command in COMMANDS if command in fields]
    if len(given) != 1:
        raise InputError(f"Give exactly one of: {', '.join(COMMANDS)}.")
    if given[0] in _SWITCHES and not fields[given[0]]:
        raise InputError(f"{given[0]} can only be true.")
    for key, commands in _ONLY_WITH.items():
        if fields.get(key) is not None and given[0] not in commands:
            raise InputError(f"{key} goes only with {' or '.join(commands)}.")
    for name, value in (request.set | request.values).items():
        if not isinstance(value, int | str):
            raise InputError(f"The fact {name[:64]!r} needs true, false, a whole number or a word.")
    return given[0], request


def _with_integers(value: object) -> object:
    """4.0 is 4, at any depth: Godot and many other engines write every number as a float."""
    if isinstance(value, dict):
        return {key: _with_integers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_integers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _finite(value: object) -> bool:
    """1e999 is read as infinity, which JSON cannot write."""
    if isinstance(value, dict | list):
        return all(map(_finite, value.values() if isinstance(value, dict) else value))
    return not isinstance(value, float) or math.isfinite(value)
