"""The files that a browser loads, and their phrases in each language."""

import re
from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from chatbot.classroom.classroom import Classroom
from chatbot.frontends.web.bodies import JsonReply
from dialogues.wording.interface import catalogue

STATIC = Path(__file__).with_name("static")
_PHRASE = re.compile(r'\bt\(\s*"([^"\\]+)"')


@cache
def page_phrases() -> frozenset[str]:
    """The first argument of each `t("…")` in the scripts."""
    scripts = (path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    return frozenset(phrase for script in scripts for phrase in _PHRASE.findall(script))


def page_routes(classroom: Classroom) -> list[BaseRoute]:
    async def player_page(_: Request) -> Response:
        return FileResponse(STATIC / "player" / "index.html")

    async def phrases(request: Request) -> Response:
        if (code := request.path_params["code"]) not in classroom.game.files().languages:
            raise HTTPException(404)
        known = catalogue(classroom.game.files(code).language)
        return JsonReply({phrase: known[phrase] for phrase in page_phrases() if phrase in known})

    return [
        Route("/", player_page),
        Route("/phrases/{code}", phrases),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
