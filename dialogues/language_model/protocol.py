"""One request to an OpenAI-compatible server. Nothing that it sends back is trusted or shown."""

import asyncio
import json
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from dialogues.language_model.settings import Settings
from dialogues.wording.interface import later

MAX_BYTES = 64_000
MAX_TOKENS = 200
LOOPBACK = ("localhost", "127.0.0.1", "::1")
BAD_REQUEST = (400, 422)
TOO_SLOW, UNREACHABLE = later("it took too long"), later("it could not be reached")
REFUSED, NO_CHOICE = later("it gave HTTP status {status}"), later("its answer was not a choice")


class ModelPrompt(NamedTuple):
    instructions: str
    question: str
    labels: tuple[str, ...]
    """The only answers that count."""


class ModelFailed(Exception):
    def __init__(self, reason: str, status: int = 0) -> None:
        """`reason` is one of this module's phrases, still to be translated."""
        super().__init__(reason)
        self.reason, self.status = reason, status


class Client:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._takes_options = True

    async def choose(self, prompt: ModelPrompt) -> str:
        """One of the prompt's labels, within the deadline. Anything else raises ModelFailed."""
        try:
            async with asyncio.timeout(self._settings.seconds):
                return label_in(await self._complete(prompt), prompt.labels)
        except TimeoutError:
            raise ModelFailed(TOO_SLOW) from None

    async def _complete(self, prompt: ModelPrompt) -> bytes:
        request: dict[str, Any] = {"model": self._settings.model} if self._settings.model else {}
        request["messages"] = [
            {"role": "system", "content": prompt.instructions},
            {"role": "user", "content": prompt.question},
        ]
        if self._takes_options:
            try:
                return await self._post(request | _options(prompt.labels))
            except ModelFailed as failed:
                if failed.status not in BAD_REQUEST:
                    raise
        # Servers differ in which options they allow, and all of them take bare messages.
        body = await self._post(request)
        self._takes_options = False
        return body

    async def _post(self, request: dict[str, Any]) -> bytes:
        import httpx2  # Late, so that the first frame does not wait for it.

        url, key = self._settings.url, self._settings.key
        # Uncompressed, so that the limit on bytes is also a limit on memory.
        headers = {"Accept-Encoding": "identity", "Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {key}"} if key else {}
        # Lines for this machine must not go to a proxy that the environment names.
        remote = urlsplit(url).hostname not in LOOPBACK
        body = b""
        try:
            async with (
                httpx2.AsyncClient(timeout=None, follow_redirects=False, trust_env=remote) as http,
                http.stream("POST", url, headers=headers, content=json.dumps(request)) as response,
            ):
                if not response.is_success:
                    raise ModelFailed(REFUSED, response.status_code)
                async for chunk in response.aiter_raw():
                    if len(body := body + chunk) > MAX_BYTES:
                        raise ModelFailed(NO_CHOICE)
        # A bad proxy or certificate setting raises one of the last three.
        except (httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError, ImportError):
            raise ModelFailed(UNREACHABLE) from None
        return body


def _options(labels: tuple[str, ...]) -> dict[str, Any]:
    """A server that honours the schema cannot answer with anything but a label."""
    schema = {
        "type": "object",
        "properties": {"act": {"type": "string", "enum": labels}},
        "required": ["act"],
        "additionalProperties": False,
    }
    named = {"name": "choice", "strict": True, "schema": schema}
    response_format = {"type": "json_schema", "json_schema": named}
    return {"temperature": 0, "max_tokens": MAX_TOKENS, "response_format": response_format}


def label_in(body: bytes, labels: tuple[str, ...]) -> str:
    """The answer must be `{"act": LABEL}` or a bare label. Prose that mentions one is neither."""
    try:
        content = json.loads(body)["choices"][0]["message"]["content"]
        answer = content.rpartition("</think>")[2].strip().removeprefix("```json").strip("`\n ")
        label = json.loads(answer)["act"] if answer.startswith("{") else answer.strip("\"'.")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ModelFailed(NO_CHOICE) from None
    if label not in labels:
        raise ModelFailed(NO_CHOICE)
    return label
