"""The teacher's page, and what it calls to follow and manage the class.

Starlette runs the handlers that are not `async` on other threads.
"""

import time
from collections.abc import Callable
from typing import Annotated

import segno
from pydantic import Field
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Route

from chatbot.classroom.care_flags import care_flags, flagged_text, mark_seen
from chatbot.classroom.classroom import Classroom, NotInClass
from chatbot.classroom.overview import class_overview, scene_title
from chatbot.classroom.roster import Pupil
from chatbot.classroom.sheets import class_sheet, transcripts_sheet
from chatbot.classroom.transcripts import TranscriptPlace, transcript_page
from chatbot.engine.ideas import ideas_in
from chatbot.engine.story_session import whole_number
from chatbot.engine.views import as_json
from chatbot.frontends.web.addresses import Addresses
from chatbot.frontends.web.bodies import JsonReply, RequestBody, read_body
from chatbot.frontends.web.pages import STATIC
from chatbot.store.visits import Progress
from dialogues.wording.interface import Translator


class SeenBody(RequestBody):
    flags: list[Annotated[int, Field(ge=0, lt=2**53)]]


class RemovalBody(RequestBody):
    removed: bool


class TeacherRoutes:
    def __init__(
        self, classroom: Classroom, addresses: Addresses, stop: Callable[[], None]
    ) -> None:
        self._class, self._addresses, self._stop = classroom, addresses, stop
        self.routes = [
            Route("/", self._page),
            Route("/about", self._about),
            Route("/status", self._status),
            Route("/joining", self._joining),
            Route("/joining/new-code", self._new_code, methods=["POST"]),
            Route("/pupils", self._pupils),
            Route("/pupils/{pupil}/return-code", self._return_code),
            Route("/pupils/{pupil}/transcript", self._transcript),
            Route("/pupils/{pupil}/removal", self._removal, methods=["POST"]),
            Route("/pupils/{pupil}/delete", self._delete, methods=["POST"]),
            Route("/care/seen", self._seen, methods=["POST"]),
            Route("/care/{flag}", self._flagged_text),
            Route("/class.csv", self._class_sheet),
            Route("/transcripts.csv", self._transcripts_sheet),
            Route("/end", self._end, methods=["POST"]),
        ]

    async def _page(self, _: Request) -> Response:
        return FileResponse(STATIC / "teacher" / "index.html")

    def _about(self, request: Request) -> Response:
        files = self._class.game.files(self._language(request))
        about = {
            "title": files.file.title,
            "language": files.language,
            "in_class": self._class.in_class,
            "ideas": ideas_in(self._class.game, Progress(), files.language),
        }
        return JsonReply(as_json(about))

    def _status(self, request: Request) -> Response:
        """What the page asks for all the time, whichever tab is open."""
        files = self._class.game.files(self._language(request))
        flags = [
            flag._asdict() | {"scene": scene_title(files, flag.scene)}
            for flag in care_flags(self._class.records)
        ]
        return JsonReply({"flags": flags, "code": self._join_code()})

    def _joining(self, _: Request) -> Response:
        urls, code = self._addresses.pupil_urls, self._join_code()
        qr = code and segno.make_qr(f"{urls[0]}#{code}").svg_data_uri(light="#fff", omitsize=True)
        return JsonReply({"urls": urls, "code": code, "qr": qr})

    def _new_code(self, request: Request) -> Response:
        self._class.change_join_code()
        return self._joining(request)

    def _pupils(self, request: Request) -> Response:
        now = time.time()
        pupils = class_overview(self._class, self._language(request), now)
        return JsonReply({"now": now, "pupils": [pupil._asdict() for pupil in pupils]})

    def _return_code(self, request: Request) -> Response:
        return JsonReply({"return_code": self._pupil(request).return_code})

    def _transcript(self, request: Request) -> Response:
        visit, line = (whole_number(request.query_params.get(n, "")) for n in ("visit", "line"))
        pupil, before = self._pupil(request).id, TranscriptPlace(visit, line) if visit else None
        try:
            page = transcript_page(self._class, pupil, self._language(request), before)
        except NotInClass:
            self._pupil(request)  # The pupil may just have been deleted.
            raise
        # The text of a line that needed care is sent only when it is asked for.
        for lines in (one.lines for one in page.visits):
            lines[:] = [one._replace(text="") if one.flag else one for one in lines]
        return JsonReply(as_json(page))

    async def _removal(self, request: Request) -> Response:
        body = await read_body(request, RemovalBody)
        pupil = await run_in_threadpool(self._pupil, request)
        await run_in_threadpool(self._class.remove, pupil.id, body.removed)
        return JsonReply({})

    def _delete(self, request: Request) -> Response:
        self._class.delete(self._pupil(request).id)
        return JsonReply({})

    async def _seen(self, request: Request) -> Response:
        body = await read_body(request, SeenBody)
        await run_in_threadpool(mark_seen, self._class.records, body.flags)
        return JsonReply({})

    def _flagged_text(self, request: Request) -> Response:
        text = flagged_text(self._class.records, whole_number(request.path_params["flag"]))
        if text is None:
            raise self._deleted(request)
        return JsonReply({"text": text})

    def _class_sheet(self, request: Request) -> Response:
        sheet = class_sheet(self._class, self._language(request), _separator(request))
        return Response(sheet, headers=_download("class"))

    def _transcripts_sheet(self, request: Request) -> Response:
        pieces = transcripts_sheet(self._class, self._language(request), _separator(request))
        return StreamingResponse(pieces, headers=_download("transcripts"))

    def _end(self, _: Request) -> Response:
        self._class.end()
        return JsonReply({}, background=BackgroundTask(self._stop))

    def _join_code(self) -> str:
        return self._class.join_code if self._class.in_class else ""

    def _pupil(self, request: Request) -> Pupil:
        if not (pupil := self._class.roster.find(whole_number(request.path_params["pupil"]))):
            raise self._deleted(request)
        return pupil

    def _deleted(self, request: Request) -> HTTPException:
        t = Translator(self._class.game.files(self._language(request)).language)
        return HTTPException(404, t("That pupil's data has been deleted."))

    def _language(self, request: Request) -> str | None:
        """The first in `?lang=fr-CA,en` that the game has."""
        known = {code.lower(): code for code in self._class.game.files().languages}
        tags = request.query_params.get("lang", "").lower().split(",")
        wanted = (code for tag in tags for code in (tag, tag.partition("-")[0]))
        return next((known[code] for code in wanted if code in known), None)


def _separator(request: Request) -> str:
    return ";" if request.query_params.get("separator") == ";" else ","


def _download(name: str) -> dict[str, str]:
    return {
        "content-type": "text/csv; charset=utf-8",
        "content-disposition": f'attachment; filename="{name}.csv"',
    }
