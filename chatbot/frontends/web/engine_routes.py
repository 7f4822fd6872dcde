"""`POST /api`: the requests of `play --jsonl`, behind a key."""

import anyio
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chatbot.classroom.classroom import Classroom
from chatbot.classroom.codes import is_secret
from chatbot.frontends.web.addresses import Addresses
from chatbot.frontends.web.bodies import JsonReply, read_bytes
from chatbot.frontends.web.openapi import description
from chatbot.runtime import Runtime
from chatbot.runtime.dispatcher import Dispatcher
from chatbot.runtime.requests import MAX_BYTES


class EngineRoutes:
    def __init__(self, classroom: Classroom, addresses: Addresses) -> None:
        self._key, self._turn = classroom.engine_key, anyio.Lock()
        self.runtime = Runtime(classroom.game, seed=classroom.options.seed)
        self._dispatcher = Dispatcher(self.runtime)
        cors = Middleware(
            CORSMiddleware,
            allow_origins=addresses.engine_origins,
            allow_methods=["POST"],
            allow_headers=["Authorization"],
        )
        self.routes = [
            Route("/api", self._answer, methods=["POST", "OPTIONS"], middleware=[cors]),
            Route("/openapi.json", lambda _: JsonReply(description())),
        ]

    async def _answer(self, request: Request) -> Response:
        scheme, _, key = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not is_secret(key.strip(), self._key):
            message = "Send the key that `cuetalk serve` prints, as `Authorization: Bearer KEY`."
            raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})
        raw = await read_bytes(request, MAX_BYTES)
        async with self._turn:
            return JsonReply(await run_in_threadpool(self._dispatcher.answer, raw))
