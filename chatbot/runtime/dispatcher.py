"""An engine's requests, carried out on the conversations that they name."""

from chatbot.runtime.replies import Reply
from chatbot.runtime.requests import Request, checked, json_object
from chatbot.runtime.runtime import Runtime
from chatbot.runtime.talk import Talk
from dialogues.errors import Failure, InputError

Answer = dict[str, object]


class Dispatcher:
    def __init__(self, runtime: Runtime, unnamed: Talk | None = None) -> None:
        """Requests that name no `talk` go to `unnamed`. Without it, each must name one."""
        self._runtime, self._needs_names = runtime, unnamed is None
        self._talks: dict[str | int | None, Talk] = {None: unnamed} if unnamed else {}

    def answer(self, raw: bytes) -> Answer:
        echo: Answer = {}
        try:
            fields = json_object(raw)
            echo = {key: fields[key] for key in ("talk", "id") if key in fields}
            return echo | self._carry_out(*checked(fields))
        except InputError as error:
            if error.path:
                raise  # Damage to the profile or the game is not the request's fault.
            return echo | {"error": str(error)}

    def _carry_out(self, command: str, request: Request) -> Answer:
        if self._needs_names and request.talk is None:
            raise InputError("Name the conversation with `talk`.")
        if command in ("open", "load"):
            return as_json(self._open(command, request).opening)
        if not (talk := self._talks.get(request.talk)):
            which = "without a name" if request.talk is None else f"named {request.talk!r}"
            raise InputError(f"No conversation {which} is open. Send `open` or `load` first.")
        match command:
            case "say":
                return as_json(talk.say(request.say))
            case "act":
                return as_json(talk.act(request.act, request.values))
            case "turn":
                return as_json(talk.turn())
            case "cue":
                return as_json(talk.cue(request.cue, request.line, request.why))
            case "set":
                return as_json(talk.set(request.set))
            case "save":
                return {"saved": talk.save()} | as_json(talk.status())
            case "close":
                last = talk.status()
                self._talks.pop(request.talk).close()
                return as_json(last) | {"closed": True}
        return as_json(talk.undo() if command == "undo" else talk.restart())

    def _open(self, command: str, request: Request) -> Talk:
        current = self._talks.get(request.talk)
        if command == "open" and current:
            raise InputError("That conversation is already open. Close it, or give another `talk`.")
        try:
            if command == "open":
                talk = self._runtime.open(str(request.open), request.lang, request.profile)
            else:
                talk = self._runtime.load(
                    request.load,
                    request.profile,
                    current,
                    lang=request.lang,
                    keep_facts=request.keep_facts,
                )
        except Failure as error:
            # One broken scene or profile must not end the conversations that are going well.
            raise InputError(str(error)) from None
        self._talks[request.talk] = talk
        return talk


def as_json(reply: Reply) -> Answer:
    """`dataclasses.asdict` would do, but its deep copy takes as long as the reply itself."""
    return vars(reply) | {
        "understood": [
            vars(one) if one.values else {"act": one.act, "p": one.p} for one in reply.understood
        ],
        "lines": [*map(vars, reply.lines)],
        "debrief": reply.debrief and reply.debrief._asdict(),
    }
