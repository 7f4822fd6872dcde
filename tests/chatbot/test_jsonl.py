import json
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chatbot.runtime import Runtime
from chatbot.runtime.dispatcher import Dispatcher

KEYS = {"understood", "lines", "told", "done", "success", "cues", "facts", "events", "suggestions"}
KEYS |= {
    "actions",
    "next",
    "effect",
    "why",
    "care",
    "listener",
    "taken_back",
    "removed",
    "outro",
    "debrief",
}


@pytest.fixture
def jsonl(cuetalk):
    def play(*requests, options=()):
        typed = "".join((r if isinstance(r, str) else json.dumps(r)) + "\n" for r in requests)
        ran = cuetalk("play", "--scene", "3", "--jsonl", *options, stdin=typed)
        assert ran.status == 0, ran.err
        return [json.loads(row) for row in ran.out.splitlines()]

    return play


def test_every_reply_has_every_key(jsonl):
    replies = jsonl({"say": "where are the plans?"}, {"cue": 0}, {"act": "bye"}, {"cue": 2})
    assert [set(reply) for reply in replies] == [KEYS] * 5
    assert replies[1]["understood"][0]["act"] == "find_plans"
    assert [line["act"] for line in replies[1]["lines"]] == ["inform(find_plans)", "offer"]
    assert replies[2]["understood"] == replies[2]["lines"] == []
    assert [replies[4][key] for key in ("told", "done", "success", "cues")] == [
        ["find_plans"], True, True, 2,
    ]  # fmt: skip


def test_cues_point_at_lines_from_before_a_restart_and_ids_are_new(jsonl):
    offer = jsonl({"act": "find_plans"})[1]["lines"][-1]["id"]
    ask, restart = {"act": "find_plans"}, {"restart": True}
    replies = jsonl(ask, restart, {"cue": -2, "line": offer}, ask)
    assert [line["act"] for line in replies[-1]["lines"]] == ["inform(find_plans)"]
    ids = [line["id"] for reply in replies for line in reply["lines"]]
    assert len(set(ids)) == len(ids)


def test_undo_reaches_cues_from_an_earlier_run(jsonl):
    jsonl({"act": "find_plans"}, {"cue": -2})
    replies = jsonl({"undo": True}, {"act": "find_plans"}, {"undo": True})
    assert [reply.get("cues") for reply in replies] == [1, 0, 0, None]
    assert replies[2]["lines"][-1]["act"] == "offer"


def test_frozen_uses_the_lessons_and_stores_no_more(jsonl):
    jsonl({"act": "find_plans"}, {"cue": -2})
    replies = jsonl({"act": "find_plans"}, {"cue": -2}, options=["--frozen"])
    assert (len(replies[1]["lines"]), replies[2]["cues"]) == (1, 1)


@pytest.mark.parametrize(
    "bad",
    [
        "", "nonsense", "[]", "{}", "null", '{"say": 3}', '{"act": "fly"}', '{"cue": 3}',
        '{"cue": true}', '{"cue": 1.5}', '{"cue": 1, "line": 999}', '{"undo": true}',
        '{"restart": false}', '{"say": "a", "act": "help"}', '{"sai": "a"}', "[" * 50_000,
        json.dumps({"say": "a" * 2001}), json.dumps({"say": "a" * 300_000}), '{"say": "\\ud800"}',
        '{"set": {"luck": 1}}', '{"set": []}', '{"open": "3"}', '{"load": null}', '{"load": "x"}',
        '{"save": false}', '{"say": "a", "lang": "fr"}', '{"cue": -2, "why": "x"}', '{"id": 1e999}',
    ],
    ids=lambda bad: bad[:24],
)  # fmt: skip
def test_bad_input_gets_an_error_alone_and_changes_nothing(jsonl, bad):
    opening, error, *rest = jsonl(bad, {"act": "help"})
    assert list(error) == ["error"]
    assert [opening, *rest] == jsonl({"act": "help"}, options=["--profile", "fresh"])


_WORDS = st.sampled_from(["job", "bye", "5", "fr", "long", "misunderstood", ":(", "the plans?"])
_VALUES = st.none() | st.booleans() | st.integers(-3, 9) | st.text() | _WORDS | st.just({"a": 1})
_FIELDS = "say act cue line why set undo restart open lang close save load id"
_SOUND = [
    {"open": "4"}, {"open": "1", "lang": "fr", "profile": "ann"}, {"close": True}, {"save": True},
    {"load": "LAST"}, {"say": "where are the plans?"}, {"act": "bye"}, {"restart": True},
    *({"cue": -2, "why": why} for why in ("misunderstood", "long", "wording", "act")),
]  # fmt: skip
_REQUESTS = st.builds(
    dict.__or__,
    st.sampled_from([{}, {"talk": "b"}]),
    st.sampled_from(_SOUND)
    | st.dictionaries(st.sampled_from(_FIELDS.split()), _VALUES, max_size=2),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(st.lists(st.binary() | _REQUESTS | _REQUESTS, min_size=20, max_size=60))
def test_no_input_crashes_or_sticks(requests):
    with Runtime() as runtime:
        server, saved = Dispatcher(runtime, runtime.open("3")), None
        for request in requests:
            text = "" if isinstance(request, bytes) else json.dumps(request)
            raw = text.replace('"LAST"', json.dumps(saved)).encode() or request
            answer = json.loads(json.dumps(server.answer(raw), allow_nan=False))
            saved = answer.pop("saved", saved)
            assert set(answer) - {"talk", "id", "closed"} in (KEYS, {"error"})
        assert server.answer(b'{"talk": "z", "open": "3"}')["lines"][0]["act"] == "greet"


def test_the_same_seed_gives_the_same_output_in_any_process(monkeypatch):
    typed = '{"say": "plans and safety?"}\n{"cue": -1}\n{"say": "é🙂 hm"}\n'.encode()
    monkeypatch.setenv("LC_ALL", "C")
    outputs = []
    for name in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", name)
        command = [sys.executable, "-m", "chatbot", "--scene", "3", "--jsonl", "--profile", name]
        outputs.append(subprocess.run(command, input=typed, capture_output=True, check=True).stdout)
    assert outputs[0] == outputs[1]
    assert outputs[0].count(b"\n") == 4
