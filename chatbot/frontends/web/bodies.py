"""Reading a request's body within limits, and writing JSON."""

from typing import Any, TypeVar

import anyio
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

MAX_BYTES = 16_000
"""A line of 2,000 characters fits, however it is escaped."""
READ_SECONDS = 20


class RequestBody(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


Body = TypeVar("Body", bound=RequestBody)


class JsonReply(JSONResponse):
    def render(self, content: Any) -> bytes:
        return to_json(content)


async def read_bytes(request: Request, limit: int = MAX_BYTES) -> bytes:
    body = bytearray()
    with anyio.move_on_after(READ_SECONDS):
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise HTTPException(413, f"That request is too long: the limit is {limit:,} bytes.")
        return bytes(body)
    raise HTTPException(408, "That request took too long to arrive.")


async def read_body(request: Request, model: type[Body]) -> Body:
    try:
        return model.model_validate_json(await read_bytes(request) or b"{}")
    except ValidationError as invalid:
        error = invalid.errors()[0]
        where = "".join(f"{str(part)[:40]}: " for part in error["loc"][:1])
        raise HTTPException(400, f"{where}{error['msg']}.") from None
