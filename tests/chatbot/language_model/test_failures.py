import asyncio
import time

import pytest

from dialogues.language_model import model
from tests.model_server import KEY, ModelServer, completion, serving

PLANS = "yo any idea where them plans ended up"


def hang(request):
    request.server.released.wait()


def trickle_headers(request):
    request.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
    while not request.server.released.wait(0.05):
        request.wfile.write(b"a")


def trickle_body(request):
    request.send()
    while not request.server.released.wait(0.05):
        request.wfile.write(b" ")


def flood(request):
    request.send()
    while not request.server.released.is_set():
        request.wfile.write(b" " * 65_536)


def sends(*arguments):
    return lambda request: request.send(*arguments)


@pytest.fixture
def clock(monkeypatch):
    """Pauses end only when a test moves it."""
    now = [0.0]
    monkeypatch.setattr(model, "monotonic", lambda: now[0])
    return now


@pytest.mark.parametrize(
    ("respond", "cause"),
    [
        (hang, "took too long"),
        (trickle_headers, "took too long"),
        (trickle_body, "took too long"),
        (flood, "not a choice"),
        (sends(b"<html>"), "not a choice"),
        (sends(b"[" * 50_000), "not a choice"),
        (sends(completion(None)), "not a choice"),
        (sends(completion('{"act": ["bye"]}')), "not a choice"),
        (sends(completion("Samir says: bye, it is not find_plans")), "not a choice"),
        (sends(f"bad key {KEY}".encode(), 401), "status 401"),
        (lambda request: None, "could not be reached"),
    ],
)
def test_the_built_in_listener_takes_over_and_says_so_once(
    model_server, open_talk, monkeypatch, capsys, clock, respond, cause
):
    if cause == "took too long":
        monkeypatch.setenv("CUETALK_LISTENER_TIMEOUT", "1")
    model_server.respond, talk = respond, open_talk()
    assert [talk.say(PLANS).understood[0].act for _ in range(3)] == ["find_plans"] * 3
    said = capsys.readouterr().err
    assert said.count("takes over") == 1 and cause in said and KEY not in said
    assert len(model_server.requests) <= 1


def test_a_server_that_has_stopped_is_reported(open_talk, monkeypatch, capsys):
    with ModelServer() as stopped:
        monkeypatch.setenv("CUETALK_LISTENER", f"http://{stopped.host}")
    assert open_talk().say(PLANS).told == ["find_plans"]
    assert "could not be reached" in capsys.readouterr().err


def test_trials_are_not_waited_for_and_one_that_works_brings_the_model_back(
    model_server, open_talk, clock
):
    model_server.says("Hello!")
    talk = open_talk().session.talk
    talk.understand(PLANS)

    def answer_once_released(request):
        model_server.released.wait()
        request.send(completion("none:remark"))

    model_server.respond = answer_once_released
    clock[0] += model.FIRST_PAUSE
    assert talk.understand(PLANS).acts == ("find_plans",)
    model_server.released.set()
    for _ in range(1_000):
        if (heard := talk.understand(PLANS)).shade:
            break
        time.sleep(0.02)
    assert heard.shade == "remark" and len(model_server.requests) == 3


def test_neither_a_redirect_nor_a_proxy_takes_a_local_line_elsewhere(
    model_server, open_talk, monkeypatch, capsys
):
    with serving(monkeypatch) as other:
        monkeypatch.setenv("CUETALK_LISTENER", f"http://{model_server.host}")
        monkeypatch.setenv("http_proxy", f"http://{other.host}")
        monkeypatch.setenv("no_proxy", "")
        model_server.respond = lambda one: one.send(status=307, Location=f"http://{other.host}/")
        assert open_talk().say(PLANS).told == ["find_plans"]
    assert not other.requests and "status 307" in capsys.readouterr().err


def test_a_server_that_refuses_the_options_gets_bare_messages(model_server, open_talk):
    def respond(request):
        request.send(
            completion("none:remark"), 400 if "max_tokens" in request.request_json else 200
        )

    model_server.respond, talk = respond, open_talk()
    assert talk.say(PLANS).told == talk.say(PLANS).told == []
    assert len(model_server.requests) == 3


def test_it_works_inside_a_programs_own_event_loop(model_server, open_talk):
    async def play():
        return open_talk().say(PLANS)

    assert asyncio.run(play()).understood[0].act == "other"
