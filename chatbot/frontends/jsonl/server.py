"""`play --jsonl`: one JSON object out for each line in, for game engines and scripts."""

import json
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from typing import Annotated, BinaryIO, TextIO

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues import take_cue
from chatbot.engine.dialogue import MAX_LINES
from chatbot.engine.lines import Line
from chatbot.engine.watch import Watcher
from dialogues.errors import InputError, unknown

MAX_REQUEST_BYTES = 100_000
_COMMANDS = ("say", "act", "cue", "undo", "restart")


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)
    say: str = ""
    act: str = ""
    cue: Annotated[int, Field(ge=-2, le=2)] = 0
    line: int | None = None
    undo: bool = False
    restart: bool = False


class Server:
    def __init__(self, talk: Conversation) -> None:
        self.talk, self._watcher = talk, Watcher(talk)
        self._spoken: OrderedDict[int, Line] = OrderedDict()

    def opening(self) -> dict[str, object]:
        return self._report(list(self.talk.lines))

    def answer(self, raw: bytes) -> dict[str, object]:
        try:
            return self._report(self._carry_out(*_parsed(raw)))
        except InputError as error:
            if error.path:
                raise  # Damage to the profile or the game is not the request's fault.
            return {"error": str(error)}

    def _carry_out(self, command: str, request: Request) -> list[Line]:
        if command == "cue":
            if request.line is not None and request.line not in self._spoken:
                raise InputError(f"No character line has the id {request.line}.")
            take_cue(self.talk, request.cue, self._spoken.get(request.line or 0))
            return []
        if command == "undo":
            self.talk.lessons.undo(self.talk.t, ("cue",))
            return []
        self.talk = self._watcher.refreshed(self.talk)
        if command == "restart":
            return self.talk.restart()
        return self.talk.say(request.say) if command == "say" else self.talk.act(request.act)

    def _report(self, lines: Sequence[Line]) -> dict[str, object]:
        talk = self.talk
        spoken = [line for line in lines if not (line.by_player or line.silent)]
        self._spoken.update((line.id, line) for line in spoken)
        while len(self._spoken) > MAX_LINES:
            self._spoken.popitem(last=False)
        guesses = [guess for line in lines if line.heard for guess in line.heard.guesses]
        return {
            "understood": [{"act": act, "p": round(p, 4)} for act, p in guesses],
            "lines": [
                {"id": line.id, "speaker": line.speaker, "act": line.act, "text": line.text}
                for line in spoken
            ],
            "told": talk.told,
            "done": talk.done,
            "success": talk.success,
            "cues": talk.journal.cues,
        }


def _parsed(raw: bytes) -> tuple[str, Request]:
    if len(raw) > MAX_REQUEST_BYTES:
        raise InputError("That request is too long: a line has at most 2,000 characters.")
    try:
        request = Request.model_validate_json(raw.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as invalid:
        error = invalid.errors()[0]
        key = "".join(map(str, error["loc"]))
        if error["type"] == "extra_forbidden":
            raise InputError(unknown("key", key, Request.model_fields)) from None
        raise InputError(f"{key or 'Send one JSON object a line'}: {error['msg']}.") from None
    given = [command for command in _COMMANDS if command in request.model_fields_set]
    if len(given) != 1:
        raise InputError(f"Give exactly one of: {', '.join(_COMMANDS)}.")
    if given[0] in ("undo", "restart") and not getattr(request, given[0]):
        raise InputError(f"{given[0]} can only be true.")
    if request.line is not None and given != ["cue"]:
        raise InputError("line goes only with cue.")
    return given[0], request


def _requests(source: BinaryIO) -> Iterator[bytes]:
    """Each line, cut short past the limit so that no input can fill the memory."""
    while raw := source.readline(MAX_REQUEST_BYTES + 1):
        rest = raw
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(MAX_REQUEST_BYTES)
        yield raw


def serve(talk: Conversation, source: BinaryIO, sink: TextIO) -> None:
    server = Server(talk)
    print(json.dumps(server.opening()), file=sink, flush=True)
    talk.listener()
    try:
        for raw in _requests(source):
            print(json.dumps(server.answer(raw)), file=sink, flush=True)
    finally:
        server.talk.conclude()
