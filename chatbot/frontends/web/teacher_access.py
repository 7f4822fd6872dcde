"""The teacher's secret link. Every route under it is refused without the secret."""

from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.routing import BaseRoute, Mount
from starlette.types import ASGIApp, Receive, Scope, Send

from chatbot.classroom.codes import is_secret


class _TeacherOnly:
    def __init__(self, app: ASGIApp, secret: str) -> None:
        self._app, self._secret = app, secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not is_secret(scope["path_params"]["secret"], self._secret):
            raise HTTPException(404)
        await self._app(scope, receive, send)


def behind_secret(routes: list[BaseRoute], secret: str) -> Mount:
    return Mount("/teacher/{secret}", routes=routes, middleware=[Middleware(_TeacherOnly, secret)])
