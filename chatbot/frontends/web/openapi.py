"""The OpenAPI description of `POST /api`, made from the types that it reads and writes."""

from functools import cache
from importlib.metadata import version
from typing import Any

from pydantic import TypeAdapter

from chatbot.runtime import Reply
from chatbot.runtime.requests import COMMANDS, Request

_SCHEMAS = "#/components/schemas/"
_TALK = {"type": ["string", "integer"], "description": "The conversation's name."}
_STATUSES = {
    "401": "The key is missing or wrong.",
    "403": "The calling page's site was not given to `--origin`.",
    "413": "The request is over 2 MB.",
    "429": "Too many requests.",
}


@cache
def description() -> dict[str, Any]:
    error = {"$ref": f"{_SCHEMAS}Error"}
    replies = {"oneOf": [{"$ref": f"{_SCHEMAS}Reply"}, error]}
    responses = {"200": {"description": "The reply, or why there is none.", **_json(replies)}}
    responses |= {code: {"description": why, **_json(error)} for code, why in _STATUSES.items()}
    operation = {
        "operationId": "request",
        "summary": "Carry out one request, as `cuetalk play --jsonl` does. Send `open` first.",
        "requestBody": {"required": True, **_json({"$ref": f"{_SCHEMAS}Request"})},
        "responses": responses,
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "cuetalk", "version": version("cuetalk")},
        "paths": {"/api": {"post": operation}},
        "security": [{"key": []}],
        "components": {
            "schemas": _schemas(),
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def _schemas() -> dict[str, Any]:
    request = Request.model_json_schema()
    for key in request["properties"].values():
        del key["default"]  # A generated client that sent the defaults would send every command.
    request["properties"]["talk"] = _TALK
    request |= {"required": ["talk"], "oneOf": [{"required": [one]} for one in COMMANDS]}
    reply = TypeAdapter(Reply).json_schema(ref_template=_SCHEMAS + "{model}")
    parts, echoed = reply.pop("$defs"), {"talk": _TALK, "id": {}}
    reply["properties"] |= echoed | {"saved": {"type": "string"}, "closed": {"type": "boolean"}}
    texts = {"type": "array", "items": {"type": "string"}}
    parts["Debrief"] = {"type": "object", "properties": {"found": texts, "missed": texts}}
    error = {"type": "object", "properties": echoed | {"error": {"type": "string"}}}
    return parts | {"Request": request, "Reply": reply, "Error": error | {"required": ["error"]}}


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}
