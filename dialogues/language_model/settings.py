"""Where the model is. Only the environment says so, never a game's files."""

import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from dialogues.errors import InputError

URL, MODEL = "CUETALK_LISTENER", "CUETALK_LISTENER_MODEL"
KEY, TIMEOUT = "CUETALK_LISTENER_KEY", "CUETALK_LISTENER_TIMEOUT"
DEFAULT_SECONDS, MAX_SECONDS = 5.0, 120.0
ENDPOINT = "/chat/completions"


@dataclass(frozen=True)
class Settings:
    url: str = field(repr=False)
    """The endpoint's URL. It is never shown, because some services put a key in it."""
    host: str
    """The host and any port, as shown to the player."""
    model: str
    key: str = field(repr=False)
    seconds: float
    """The longest wait for one line, from connecting to the last byte."""


def read_settings() -> Settings:
    """A mistake raises InputError, which quotes no value in case it is the key."""
    url, model, key, timeout = (
        os.environ.get(name, "").strip() for name in (URL, MODEL, KEY, TIMEOUT)
    )
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{KEY} holds a character that cannot be part of a key.")
    return Settings(*_endpoint_and_host(url), model, key, _seconds(timeout))


def _endpoint_and_host(url: str) -> tuple[str, str]:
    example = "Give the server's base URL, such as http://localhost:8080/v1."
    try:
        parts = urlsplit(url)
        _ = parts.port, (parts.hostname or "").encode("idna")  # Each raises if it is malformed.
    except ValueError:
        raise InputError(f"{URL} has a malformed host or port. {example}") from None
    if parts.scheme not in ("http", "https"):
        raise InputError(f"{URL} must begin with http:// or https://. {example}")
    if not parts.hostname:
        raise InputError(f"{URL} names no host. {example}")
    if " " in url or not url.isprintable():
        raise InputError(f"{URL} holds a space or a control character. {example}")
    if "@" in parts.netloc:
        raise InputError(f"{URL} must not hold a name or a password. Put the key in {KEY}.")
    base = parts.path.rstrip("/") or "/v1"
    path = base.removesuffix(ENDPOINT) + ENDPOINT
    return parts._replace(path=path, fragment="").geturl(), parts.netloc


def _seconds(timeout: str) -> float:
    try:
        seconds = float(timeout or DEFAULT_SECONDS)
    except ValueError:
        seconds = 0
    if not 0 < seconds <= MAX_SECONDS:
        raise InputError(f"{TIMEOUT} must be a number of seconds, above 0 and up to 120.")
    return seconds
