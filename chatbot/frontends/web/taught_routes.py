"""What the teacher's section on what the class has taught calls."""

from typing import Annotated, Literal

import anyio
from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chatbot.classroom.classroom import Classroom
from chatbot.classroom.pooling.pool import CuePool
from chatbot.engine.views import as_json
from chatbot.frontends.web.bodies import JsonReply, RequestBody, read_body
from chatbot.store.published import FILE_NAME
from dialogues.wording.interface import Translator


class DecisionBody(RequestBody):
    id: Annotated[str, Field(min_length=1, max_length=200)]
    decision: Literal["accept", "decline", "take_back"]


class TaughtRoutes:
    def __init__(self, classroom: Classroom) -> None:
        self._class, self._pool = classroom, CuePool(classroom)
        self._turn = anyio.Lock()
        """Requests queue here, so that they hold one thread at most."""
        self.routes = [
            Route("/taught", self._report),
            Route("/taught", self._decide, methods=["POST"]),
            Route(f"/{FILE_NAME}", self._download),
        ]

    async def _report(self, request: Request) -> Response:
        async with self._turn:
            report = await run_in_threadpool(self._pool.report, self._language(request))
        return JsonReply(as_json(report))

    async def _decide(self, request: Request) -> Response:
        body = await read_body(request, DecisionBody)
        t = Translator(self._language(request))
        async with self._turn:
            if body.decision == "take_back":
                await run_in_threadpool(self._pool.take_back, body.id)
            else:
                await run_in_threadpool(self._pool.decide, body.id, body.decision == "accept", t)
        return await self._report(request)

    def _download(self, _: Request) -> Response:
        headers = {"Content-Disposition": f'attachment; filename="{FILE_NAME}"'}
        text = self._pool.lessons().model_dump_json() + "\n"
        return Response(text, headers=headers, media_type="application/json")

    def _language(self, request: Request) -> str:
        code, game = request.query_params.get("lang", ""), self._class.game
        return code if code in game.files().languages else game.language
