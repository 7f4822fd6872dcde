"""The ASGI application: all the routes, behind the guards."""

import gc
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import anyio
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute
from starlette.types import ASGIApp

from chatbot.classroom.classroom import Classroom, NotInClass
from chatbot.frontends.web.addresses import Addresses
from chatbot.frontends.web.answer_routes import AnswerRoutes
from chatbot.frontends.web.bodies import JsonReply
from chatbot.frontends.web.ending import ClassEnding, ended_reply
from chatbot.frontends.web.engine_routes import EngineRoutes
from chatbot.frontends.web.guards import Guards
from chatbot.frontends.web.pages import page_routes
from chatbot.frontends.web.pupil_routes import PupilRoutes
from chatbot.frontends.web.taught_routes import TaughtRoutes
from chatbot.frontends.web.teacher_access import behind_secret
from chatbot.frontends.web.teacher_routes import TeacherRoutes
from dialogues.errors import Failure, InputError
from dialogues.memory import no_automatic_full_collections

TIDY_SECONDS = 600


def web_app(classroom: Classroom, addresses: Addresses, stop: Callable[[], None]) -> ASGIApp:
    """`stop` is called when the teacher ends the class."""
    engines, ending = EngineRoutes(classroom, addresses), ClassEnding(classroom, stop)
    teacher: list[BaseRoute] = [
        *TaughtRoutes(classroom).routes,
        *TeacherRoutes(classroom, addresses, ending.stop_when_told).routes,
        *AnswerRoutes(classroom).routes,
    ]
    routes = [
        *PupilRoutes(classroom, addresses).routes,
        *engines.routes,
        behind_secret(teacher, classroom.teacher_secret),
        *page_routes(classroom),
    ]

    async def tidy() -> None:
        with no_automatic_full_collections():
            while True:
                await anyio.sleep(TIDY_SECONDS)
                await run_in_threadpool(classroom.close_idle)
                gc.collect()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with engines.runtime:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(tidy)
                yield
                tasks.cancel_scope.cancel()

    async def refused(_: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return JsonReply({"error": error.detail}, error.status_code, error.headers)
        if classroom.ended:
            return ended_reply()
        if isinstance(error, NotInClass):
            return JsonReply({"error": "You are not in this class."}, 401)
        if isinstance(error, InputError) and not error.path:
            return JsonReply({"error": str(error)}, 400)
        if isinstance(error, Failure):
            classroom.game.note(str(error))
        return JsonReply({"error": "That failed. The server's terminal says why."}, 500)

    handlers = dict.fromkeys((HTTPException, Failure, ClientDisconnect), refused)
    app = Starlette(routes=routes, exception_handlers=handlers, lifespan=lifespan)
    return Guards(ending.around(app), addresses)
