"""Transcripts as JSON Lines, one dialogue a line."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    ValidationError,
)

from dialogues.domain.facts import format_given, parse_given
from dialogues.errors import InputError, unknown
from dialogues.files.problems import Problems
from dialogues.files.text import printable, read_text
from dialogues.transcripts.transcript import GIVEN, Direction, Side, Source, Transcript, Turn

_Lower = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
_Act = Annotated[str, Field(min_length=1, max_length=200)]


class _Turn(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, defer_build=True)
    by: Annotated[Side, _Lower]
    act: _Act
    text: str | None = None
    unsure: bool = False
    also: list[_Act] = []


class _Dialogue(BaseModel):
    model_config = ConfigDict(
        extra="allow", coerce_numbers_to_str=True, str_strip_whitespace=True, defer_build=True
    )
    id: str = ""
    scene: str
    source: Annotated[Source, _Lower] = "human"
    given: dict[str, StrictBool | StrictInt | str] | None = None
    turns: Annotated[list[_Turn], Field(min_length=1)]


def read_corpus(path: Path) -> list[Transcript]:
    problems = Problems()
    transcripts = parse_corpus(read_text(path), path, problems)
    problems.raise_any()
    if not transcripts:
        raise InputError("This corpus holds no dialogue.", path, 1)
    return transcripts


def parse_corpus(text: str, path: Path, problems: Problems) -> list[Transcript]:
    """Bad lines are left out, and added to `problems`."""
    transcripts = []
    for line, row in enumerate(text.split("\n"), 1):
        if row.strip() and not problems.overflowing:
            with problems.noted():
                transcripts.append(_transcript(row.strip(), path, line))
    return transcripts


def _transcript(row: str, path: Path, line: int) -> Transcript:
    try:
        dialogue = _Dialogue.model_validate_json(row)
    except ValidationError as invalid:
        raise InputError(_explain(invalid), path, line) from None
    for key in dialogue.model_extra or ():
        # Extra keys are allowed, but a miscased `source` or `given` would be silently ignored.
        if key.strip().lower() in ("source", GIVEN):
            raise InputError(unknown("key", key, _Dialogue.model_fields), path, line)
    name = printable(dialogue.id) or f"line-{line}"
    transcript = Transcript(name, dialogue.scene, dialogue.source, path=path, line=line)
    if dialogue.given:
        transcript.entries.append(Direction(GIVEN, printable(format_given(dialogue.given)), line))
    for turn in dialogue.turns:
        if turn.by == "character" and (turn.also or turn.unsure):
            raise transcript.error("Only a player's turn can have `also` or `unsure`.")
        acts = (turn.act, *turn.also)
        transcript.entries.append(Turn(turn.by, acts, printable(turn.text or ""), turn.unsure))
    return transcript


def _explain(invalid: ValidationError) -> str:
    error = min(invalid.errors(), key=lambda found: found["type"] != "extra_forbidden")
    if error["type"] == "json_invalid":
        return f"{error['msg']}. A corpus has one whole dialogue on each line."
    if error["type"] == "extra_forbidden":
        return unknown("key", str(error["loc"][-1]), _Turn.model_fields)
    where = " ".join(f"#{key + 1}" if isinstance(key, int) else key for key in error["loc"])
    return f"{where or 'This line'}: {error['msg']}."


def format_corpus(transcripts: Iterable[Transcript]) -> str:
    return "".join(json.dumps(_as_json(one), ensure_ascii=False) + "\n" for one in transcripts)


def turn_as_json(turn: Turn) -> dict[str, object]:
    extras = {"text": turn.text, "unsure": turn.unsure, "also": turn.acts[1:]}
    return {"by": turn.by, "act": turn.acts[0]} | {k: v for k, v in extras.items() if v}


def _as_json(transcript: Transcript) -> dict[str, object]:
    turns = list(map(turn_as_json, transcript.turns))
    head = {"id": transcript.id, "scene": transcript.scene, "source": transcript.source}
    directions = (entry for entry in transcript.entries if isinstance(entry, Direction))
    given = parse_given(",".join(one.argument for one in directions if one.name == GIVEN))
    return {**head, **({GIVEN: given} if given else {}), "turns": turns}
