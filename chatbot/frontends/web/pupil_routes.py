"""What the player's page calls."""

from collections import defaultdict
from typing import Annotated

import anyio
from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chatbot.classroom.classroom import Classroom, NotInClass
from chatbot.classroom.codes import is_secret, plain_code
from chatbot.classroom.pupil_game import PupilRequest
from chatbot.classroom.roster import Pupil
from chatbot.engine.title import LANGUAGE_NAMES
from chatbot.engine.views import as_json
from chatbot.frontends.web.addresses import Addresses
from chatbot.frontends.web.admission import Admission
from chatbot.frontends.web.bodies import JsonReply, RequestBody, read_body
from chatbot.frontends.web.ending import PRESENCE_PATH
from chatbot.frontends.web.guards import REFUSAL_DELAY
from chatbot.frontends.web.limits import TokenBuckets
from dialogues.errors import Failure
from dialogues.wording.interface import Translator

CLASS_SECONDS, LOCAL_SECONDS = 12 * 3600, 400 * 24 * 3600
"""How long a device stays signed in. In a school, someone else has it tomorrow."""
LONGEST_WAIT = 2.0
CHARACTERS_A_TOKEN = 100
Short = Annotated[str, Field(max_length=200)]


class JoinBody(RequestBody):
    code: Short = ""
    nickname: Short = ""
    return_code: Short = ""
    lang: Short = ""


class PlayBody(RequestBody):
    text: str | None = None
    command: str | None = None
    revision: Short = ""


class PupilRoutes:
    def __init__(self, classroom: Classroom, addresses: Addresses) -> None:
        self._class, self._cookie = classroom, f"cuetalk-{classroom.id[:8]}"
        self._secure = addresses.public_url.startswith("https:")
        self._guesses = TokenBuckets(burst=10, per_second=1 / 6)
        self._commands = TokenBuckets(burst=60, per_second=10)
        self._admission = Admission()
        self._turns: dict[int, anyio.Lock] = defaultdict(anyio.Lock)
        """A pupil's requests queue here, so that they hold one thread at most."""
        self.routes = [
            Route("/welcome", self._welcome),
            Route(PRESENCE_PATH, self._presence),
            Route("/join", self._join, methods=["POST"]),
            Route("/leave", self._leave, methods=["POST"]),
            Route("/play", self._play, methods=["POST"]),
        ]

    async def _welcome(self, request: Request) -> Response:
        language = self._language(request.query_params.get("lang", ""))
        files, pupil = self._class.game.files(language), self._pupil(request)
        welcome = {
            "title": files.file.title,
            "tagline": files.file.tagline,
            "language": files.language,
            "languages": {code: LANGUAGE_NAMES.get(code, code) for code in files.languages},
            "in_class": self._class.in_class,
            "pupil": pupil and _identity(pupil),
        }
        return JsonReply(welcome)

    async def _presence(self, request: Request) -> Response:
        """An idle page learns here that its pupil is out. It does not count as play."""
        if not self._pupil(request):
            raise NotInClass
        return JsonReply({})

    async def _join(self, request: Request) -> Response:
        body, classroom = await read_body(request, JoinBody), self._class
        files = classroom.game.files(self._language(body.lang))
        t = Translator(files.language)
        if classroom.in_class:
            pupil = await self._returning(request, body, t)
            pupil = pupil or classroom.roster.add(body.nickname, t)
        else:
            pupil = self._pupil(request) or classroom.roster.add(None, t)
        reply = JsonReply(_identity(pupil))
        reply.set_cookie(
            self._cookie,
            classroom.roster.add_device(pupil),
            max_age=CLASS_SECONDS if classroom.in_class else LOCAL_SECONDS,
            secure=self._secure and request.url.scheme == "https",
            httponly=True,
            samesite="strict",
        )
        return reply

    async def _returning(self, request: Request, body: JoinBody, t: Translator) -> Pupil | None:
        """Check the code that was given. None means the class's code, and so a new pupil."""
        client = request.scope["client"][0]
        if self._guesses.wait(client):
            await anyio.sleep(REFUSAL_DELAY)
            raise HTTPException(429, t("Too many wrong codes. Wait a minute, then try again."))
        if body.return_code:
            if pupil := self._class.roster.with_return_code(body.return_code):
                if pupil.removed:
                    raise HTTPException(403, t("Your teacher has taken you out of the class."))
                return pupil
        elif is_secret(plain_code(body.code), self._class.join_code):
            return None
        self._guesses.take(client)
        raise HTTPException(403, t("That code is not right. Check it with your teacher."))

    async def _leave(self, request: Request) -> Response:
        self._class.roster.drop_device(request.cookies.get(self._cookie, ""))
        reply = JsonReply({})
        reply.delete_cookie(self._cookie)
        return reply

    async def _play(self, request: Request) -> Response:
        if not (pupil := self._pupil(request)):
            raise NotInClass
        asked = PupilRequest(**dict(await read_body(request, PlayBody)))
        await self._keep_pace(pupil, asked)
        async with self._turns[pupil.id], self._admission.place():
            try:
                reply = await run_in_threadpool(self._class.play, pupil.id, asked)
            except NotInClass:
                raise
            except Failure as failure:
                self._class.game.note(str(failure))  # It names files, so no pupil sees it.
                t = Translator(self._class.game.language)
                message = t("Your game could not be saved or read. Tell your teacher.")
                raise HTTPException(500, message) from None
        return JsonReply(as_json(reply))

    async def _keep_pace(self, pupil: Pupil, asked: PupilRequest) -> None:
        """A fast pupil is slowed down, and a flood is refused. A long line costs more."""
        cost = 1 + min(len(asked.text or asked.command or ""), 2_000) / CHARACTERS_A_TOKEN
        if (wait := self._commands.wait(pupil.id, cost)) > LONGEST_WAIT + cost / 10:
            await anyio.sleep(REFUSAL_DELAY)
            raise HTTPException(429, "Too many requests. Slow down.")
        self._commands.take(pupil.id, cost)
        if wait:
            await anyio.sleep(wait)

    def _pupil(self, request: Request) -> Pupil | None:
        token = request.cookies.get(self._cookie)
        return self._class.roster.with_device(token) if token else None

    def _language(self, code: str) -> str | None:
        return code if code in self._class.game.files().languages else None


def _identity(pupil: Pupil) -> dict[str, str]:
    return {"nickname": pupil.nickname, "return_code": pupil.return_code}
