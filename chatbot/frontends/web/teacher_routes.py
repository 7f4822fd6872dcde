"""The teacher's page, and what its overview of the class calls."""

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from chatbot.classroom.classroom import Classroom
from chatbot.frontends.web.bodies import JsonReply
from chatbot.frontends.web.pages import STATIC


class TeacherRoutes:
    def __init__(self, classroom: Classroom) -> None:
        self._class = classroom
        self.routes = [Route("/", self._page), Route("/about", self._about)]

    async def _page(self, _: Request) -> Response:
        return FileResponse(STATIC / "teacher" / "index.html")

    def _about(self, request: Request) -> Response:
        files = self._class.game.files(self._language(request))
        return JsonReply({"title": files.file.title, "language": files.language})

    def _language(self, request: Request) -> str | None:
        """The first in `?lang=fr-CA,en` that the game has."""
        known = {code.lower(): code for code in self._class.game.files().languages}
        tags = request.query_params.get("lang", "").lower().split(",")
        wanted = (code for tag in tags for code in (tag, tag.partition("-")[0]))
        return next((known[code] for code in wanted if code in known), None)
