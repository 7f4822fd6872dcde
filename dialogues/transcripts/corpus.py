"""Transcripts as JSON Lines, one dialogue a line."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    StrictBool,
    StrictInt,
    Tag,
    ValidationError,
)

from dialogues.domain.facts import format_given, parse_given
from dialogues.errors import InputError, unknown
from dialogues.files.problems import Problems
from dialogues.files.text import printable, read_text
from dialogues.transcripts.transcript import (
    GIVEN,
    GIVEN_TURN,
    Direction,
    OtherSpeaker,
    Side,
    Source,
    Transcript,
    Turn,
)

_Lower = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
_Act = Annotated[str, Field(min_length=1, max_length=2_000)]
SpeakerFinder = Callable[[str, str], OtherSpeaker | None]
"""From a scene's id and a turn's `speaker`, who that is, unless it is the scene's own."""


class _Turn(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, defer_build=True)
    by: Annotated[Side, _Lower]
    act: _Act
    text: str | None = None
    unsure: bool = False
    also: list[_Act] = []
    speaker: str = ""


class _GivenTurn(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)
    turn: Literal[True]


_TAGS = "given turn", "spoken line"


def _tag(entry: object) -> str:
    return _TAGS[0] if isinstance(entry, dict) and entry.keys() == {"turn"} else _TAGS[1]


_Entry = Annotated[
    Annotated[_GivenTurn, Tag(_TAGS[0])] | Annotated[_Turn, Tag(_TAGS[1])], Discriminator(_tag)
]


class _Dialogue(BaseModel):
    model_config = ConfigDict(
        extra="allow", coerce_numbers_to_str=True, str_strip_whitespace=True, defer_build=True
    )
    id: str = ""
    scene: str
    source: Annotated[Source, _Lower] = "human"
    given: dict[str, StrictBool | StrictInt | str] | None = None
    turns: Annotated[list[_Entry], Field(min_length=1)]


def read_corpus(path: Path) -> list[Transcript]:
    problems = Problems()
    transcripts = parse_corpus(read_text(path), path, problems)
    problems.raise_any()
    if not transcripts:
        raise InputError("This corpus holds no dialogue.", path, 1)
    return transcripts


def parse_corpus(
    text: str, path: Path, problems: Problems, find_speaker: SpeakerFinder | None = None
) -> list[Transcript]:
    """Bad lines are left out, and added to `problems`."""
    transcripts = []
    for line, row in enumerate(text.split("\n"), 1):
        if row.strip() and not problems.overflowing:
            with problems.noted():
                transcripts.append(_transcript(row.strip(), path, line, find_speaker))
    return transcripts


def _transcript(row: str, path: Path, line: int, find_speaker: SpeakerFinder | None) -> Transcript:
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
        if isinstance(turn, _GivenTurn):
            transcript.entries.append(GIVEN_TURN)
            continue
        if turn.by == "character" and (turn.also or turn.unsure):
            raise transcript.error("Only a player's turn can have `also` or `unsure`.")
        try:
            other = (
                find_speaker(dialogue.scene, turn.speaker)
                if find_speaker and turn.speaker
                else None
            )
        except InputError as error:
            raise (error if error.path else transcript.error(error.message)) from None
        acts, text = (turn.act, *turn.also), printable(turn.text or "")
        transcript.entries.append(Turn(turn.by, acts, text, turn.unsure, speaker=other))
    return transcript


def _explain(invalid: ValidationError) -> str:
    error = min(invalid.errors(), key=lambda found: found["type"] != "extra_forbidden")
    if error["type"] == "json_invalid":
        return f"{error['msg']}. A corpus has one whole dialogue on each line."
    if error["type"] == "extra_forbidden":
        return unknown("key", str(error["loc"][-1]), _Turn.model_fields)
    keys = (key for key in error["loc"] if key not in _TAGS)
    where = " ".join(f"#{key + 1}" if isinstance(key, int) else key for key in keys)
    return f"{where or 'This line'}: {error['msg']}."


def format_corpus(transcripts: Iterable[Transcript]) -> str:
    return "".join(json.dumps(_as_json(one), ensure_ascii=False) + "\n" for one in transcripts)


def turn_as_json(turn: Turn) -> dict[str, object]:
    if turn.gives_turn:
        return {"turn": True}
    speaker = turn.speaker and turn.speaker.name
    extras = {"text": turn.text, "unsure": turn.unsure, "also": turn.acts[1:], "speaker": speaker}
    return {"by": turn.by, "act": turn.acts[0]} | {k: v for k, v in extras.items() if v}


def _as_json(transcript: Transcript) -> dict[str, object]:
    turns = list(map(turn_as_json, transcript.turns))
    head = {"id": transcript.id, "scene": transcript.scene, "source": transcript.source}
    directions = (entry for entry in transcript.entries if isinstance(entry, Direction))
    given = parse_given(",".join(one.argument for one in directions if one.name == GIVEN))
    return {**head, **({GIVEN: given} if given else {}), "turns": turns}
