"""`wizard --ask --jsonl`: one question out, and one answer in."""

import json
from typing import BinaryIO, TextIO

from pydantic import BaseModel, ConfigDict, ValidationError

from chatbot.authoring.interview import Interview
from chatbot.runtime.requests import json_object, read_lines
from dialogues.errors import InputError
from dialogues.transcripts.corpus import turn_as_json


class _Answer(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)
    acts: list[str]


def run_interview(interview: Interview, source: BinaryIO, sink: TextIO) -> None:
    """A bad answer gets an error, and the same question stays open."""
    answers = (raw for raw in read_lines(source) if raw.strip())
    report = _question(interview)
    while interview.question:
        print(json.dumps(report), file=sink, flush=True)
        if (raw := next(answers, None)) is None:
            return
        try:
            interview.answer(_Answer.model_validate(json_object(raw)).acts)
            report = _question(interview)
        except ValidationError:
            report = {"error": 'Answer with her whole turn, as in {"acts": ["deflect"]}.'}
        except InputError as error:
            if error.path:
                raise
            report = {"error": str(error)}


def _question(interview: Interview) -> dict[str, object]:
    if not (question := interview.question):
        return {}
    turns = [turn_as_json(turn._replace(text="")) for turn in question.turns]
    return {"given": question.given, "turns": turns, "doubt": round(question.doubt, 4)}
