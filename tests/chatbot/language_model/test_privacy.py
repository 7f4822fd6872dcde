import json

import pytest

from dialogues.domain.acts import Heard
from tests.model_server import KEY

PRIVATE = ["I want to kill myself", "my number is 07700 900123"]
CHAT = "the weather was odd on my way here"


@pytest.mark.parametrize("line", PRIVATE)
def test_a_line_that_needs_care_is_not_sent_even_as_history(model_server, open_talk, line):
    talk = open_talk()
    assert talk.say(line).care and not model_server.requests
    talk.session.talk.hear(Heard.exactly("other"), line, typed=True)  # As an older release did.
    talk.say(CHAT)
    talk.say("and it rained after that")
    assert CHAT in model_server.prompts[1] and line not in "".join(model_server.prompts)


@pytest.mark.parametrize("line", PRIVATE)
def test_a_game_with_care_off_still_cannot_send_it(model_server, open_talk, keep, line):
    with (keep / "game.yaml").open("a") as file:
        file.write("care: off\n")
    talk = open_talk("gate", keep)
    assert talk.say(line).lines and not model_server.requests
    talk.say(CHAT)
    assert line not in model_server.prompts[0]


@pytest.mark.parametrize("command", ["play", "teach"])
@pytest.mark.parametrize(("code", "words"), [("en", "is sent to"), ("fr", "est envoyé à")])
def test_plain_mode_says_where_lines_go(model_server, cuetalk, command, code, words):
    ran = cuetalk(command, "--scene", "3", "--plain", "--lang", code)
    assert words in ran.out and model_server.host in ran.out and KEY not in ran.out + ran.err


def test_engines_are_told_in_every_reply_and_once_on_stderr(model_server, cuetalk):
    ran = cuetalk("play", "--scene", "3", "--jsonl", stdin='{"open": "1", "talk": "b"}\n')
    notices = [json.loads(row)["listener"] for row in ran.out.splitlines()]
    assert notices == [f"What you type is sent to a language model at {model_server.host}."] * 2
    assert ran.err.count(notices[0]) == 1


def test_towninfo_sends_nothing_and_says_nothing(model_server, cuetalk):
    ran = cuetalk("play", "--game", "towninfo", "--plain", stdin=f"{CHAT}\n")
    assert ran.status == 0 and model_server.host not in ran.out and not model_server.requests


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("", "localhost:8080", "must begin with http"),
        ("", KEY, "must begin with http"),
        ("", "http:///v1", "names no host"),
        ("", "http://localhost:port/v1", "malformed"),
        ("", "http://[::1/v1", "malformed"),
        ("", "http://localhost/v 1", "a space"),
        ("", f"http://me:{KEY}@localhost/v1", "password"),
        ("_KEY", f"{KEY}\né", "cannot be part of a key"),
        ("_TIMEOUT", "nan", "number of seconds"),
    ],
)
def test_a_bad_setting_is_explained(model_server, cuetalk, monkeypatch, name, value, cause):
    monkeypatch.setenv(f"CUETALK_LISTENER{name}", value)
    ran = cuetalk("play", "--plain")
    assert ran.status == 2 and cause in ran.err and KEY not in ran.err
