"""Telling the pages that are open that the class has ended, before the server stops."""

import threading
import time
from collections.abc import Callable

from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from chatbot.classroom.classroom import Classroom
from chatbot.frontends.web.bodies import JsonReply

PRESENCE_PATH = "/presence"
NOTICE_SECONDS = 6
"""A little longer than a pupil's page stays silent before it calls that path."""


def ended_reply() -> Response:
    return JsonReply({"error": "The class has ended."}, 410)


class ClassEnding:
    def __init__(self, classroom: Classroom, stop: Callable[[], None]) -> None:
        self._class, self._stop = classroom, stop
        self._all_told_at = 0.0

    def around(self, app: ASGIApp) -> ASGIApp:
        """Once the class has ended, no request reaches `app`, so nothing is stored again."""

        async def answer(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] == "http" and self._class.ended:
                await ended_reply()(scope, receive, send)
                return
            if self._class.in_class and scope.get("path") in (PRESENCE_PATH, "/play"):
                self._all_told_at = time.monotonic() + NOTICE_SECONDS
            await app(scope, receive, send)

        return answer

    def stop_when_told(self) -> None:
        """With no pupil's page open, it stops at once. Ctrl+C does not wait for the timer."""
        timer = threading.Timer(max(0, self._all_told_at - time.monotonic()), self._stop)
        timer.daemon = True
        timer.start()
