"""The teacher's list of unanswered questions, and the answers to them."""

from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chatbot.classroom.answer_checks import MAX_EXAMPLES, TypedAnswer
from chatbot.classroom.classroom import Classroom
from chatbot.classroom.open_questions import QuestionGroup
from chatbot.frontends.web.bodies import JsonReply, RequestBody, read_body
from dialogues.game.loading import Game
from dialogues.wording.interface import Translator

GROUPS_SENT = 50


class AnswerBody(RequestBody):
    scene: str
    language: str
    everyone: bool = False
    questions: list[str]
    reply: str
    id: int = 0
    """That of the answer to change."""
    group: int = 0


class ChosenBody(RequestBody):
    id: int


class AnswerRoutes:
    """`?lang=` is the page's language, for the scenes' titles and for refusals."""

    def __init__(self, classroom: Classroom) -> None:
        self._class, self._answers = classroom, classroom.answers
        self.routes = [
            Route("/answers", self._list),
            Route("/answers/scenes", self._scenes),
            Route("/answers/save", self._save, methods=["POST"]),
            Route("/answers/delete", self._delete, methods=["POST"]),
            Route("/answers/dismiss", self._dismiss, methods=["POST"]),
            Route("/answers/sheet", self._sheet),
        ]

    def _list(self, _: Request) -> Response:
        groups = self._answers.groups()
        answers = [
            {"id": number, "scene": one.scene, "language": one.language, "reply": one.reply}
            | {"everyone": not one.character, "questions": one.examples}
            for number, one in self._answers.given().items()
        ]
        shown = list(map(_shown, groups[:GROUPS_SENT]))
        return JsonReply({"groups": shown, "more": len(groups) - len(shown), "answers": answers})

    def _scenes(self, request: Request) -> Response:
        files = self._files(request)
        settings = ((scene, *files.setting(scene)) for scene in files.file.scenes)
        scenes = [{"id": s, "title": one.title, "character": who.name} for s, one, who in settings]
        has_topics = self._class.game.kind.tells_story
        return JsonReply({"scenes": scenes, "languages": files.languages, "has_topics": has_topics})

    async def _save(self, request: Request) -> Response:
        body = await read_body(request, AnswerBody)
        typed = TypedAnswer(body.scene, body.language, body.everyone, body.questions, body.reply)

        def save() -> int:
            t = Translator(self._files(request).language)
            return self._answers.save(typed, t, body.id, body.group)

        return JsonReply({"id": await run_in_threadpool(save)})

    async def _delete(self, request: Request) -> Response:
        await run_in_threadpool(self._answers.delete, (await read_body(request, ChosenBody)).id)
        return JsonReply({})

    async def _dismiss(self, request: Request) -> Response:
        await run_in_threadpool(self._answers.dismiss, (await read_body(request, ChosenBody)).id)
        return JsonReply({})

    def _sheet(self, request: Request) -> Response:
        code = self._files(request).language
        # With the byte order mark, Excel reads accents correctly.
        content = self._answers.sheet(code).encode("utf-8-sig")
        name = {"Content-Disposition": f'attachment; filename="answers-{code}.csv"'}
        return Response(content, headers=name, media_type="text/csv")

    def _files(self, request: Request) -> Game:
        game, code = self._class.game, request.query_params.get("lang")
        if code and code not in game.files().languages:
            raise HTTPException(404)
        return game.files(code)


def _shown(group: QuestionGroup) -> dict[str, Any]:
    first = group.lines[0]
    return {
        "id": first.id,
        "scene": first.scene,
        "language": first.language,
        "pupils": len(group.pupils),
        "frowned": any(line.frowned for line in group.lines),
        "questions": [line.text for line in group.lines[:MAX_EXAMPLES]],
    }
