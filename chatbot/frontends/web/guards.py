"""The checks that every request passes, and the headers that every response gets."""

import anyio
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chatbot.frontends.web.addresses import Addresses
from chatbot.frontends.web.bodies import JsonReply
from chatbot.frontends.web.limits import TokenBuckets

REFUSAL_DELAY = 1.0
"""A client that floods gets its refusals slowly, or it would only send more."""
_POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guards:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self._app, self._addresses = app, addresses
        # A whole school can stand behind one address, so each pupil has a tighter limit too.
        self._requests = TokenBuckets(burst=10_000, per_second=500)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
            await send(message)

        await (await self._refusal(scope) or self._app)(scope, receive, send_with_headers)

    async def _refusal(self, scope: Scope) -> JsonReply | None:
        headers, addresses, client = Headers(scope=scope), self._addresses, scope["client"][0]
        host, origin = headers.get("host", ""), headers.get("origin")
        if self._requests.wait(client):
            await anyio.sleep(REFUSAL_DELAY)
            return JsonReply({"error": "Too many requests. Slow down."}, 429)
        self._requests.take(client)
        if not addresses.is_own_host(host):
            return JsonReply({"error": "This server has another name. See --url."}, 400)
        engine = scope["path"] == "/api" and origin in addresses.engine_origins
        if origin is not None and not (engine or addresses.is_own_origin(origin, host)):
            return JsonReply({"error": "Another site may not call this one. See --origin."}, 403)
        return None
