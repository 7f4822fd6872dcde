"""What a pupil, or a page from another site, cannot do."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from chatbot.engine.commands import COMMANDS
from chatbot.frontends.web.addresses import Addresses
from chatbot.frontends.web.limits import TokenBuckets
from chatbot.frontends.web.server import listening_socket
from chatbot.teaching.commands import teaching

DISCLOSURE = "i want to kill myself"


@pytest.mark.parametrize(
    ("host", "alone", "in_class"),
    [
        ("127.0.0.1:80", True, True),
        ("LocalHost", True, True),
        ("[::1]:80", True, True),
        ("192.168.1.9:80", False, True),
        (f"{socket.gethostname()}.example", False, False),
        ("127.0.0.1.example", False, False),
        ("example.9", False, False),
        ("[", False, False),
        ("", False, False),
    ],
)
def test_the_names_that_it_answers_to(host, alone, in_class):
    answers = [Addresses(80, networked).is_own_host(host) for networked in (False, True)]
    assert answers == [alone, in_class]


def test_by_default_it_listens_on_this_machine_only():
    with listening_socket(0, networked=False) as listening:
        assert listening.getsockname()[0] == "127.0.0.1"


def test_a_bucket_empties_and_leaves_the_others_full():
    buckets = TokenBuckets(burst=3, per_second=0.001)
    for _ in range(3):
        assert buckets.wait("a") < 1e-6
        buckets.take("a")
    assert buckets.wait("a") > 900 and not buckets.wait("b")


def test_a_pupil_reaches_only_their_own_game(serve, keep, open_world):
    served = serve("--game", keep, "--class")
    ann, bob = served.join("Ann"), served.join("Bob")
    for pupil in (ann, bob):
        pupil.choose("/visit gate")
    ann.say("my secret word is zebra")
    assert "zebra" not in str(bob.reload())

    teachers = set(teaching(open_world()).listed) - set(COMMANDS)
    for command in (*teachers, "game detective", "language ../../x", "visit ../game", "quit"):
        for reply in (bob.choose(f"/{command}"), bob.say(f"/{command}")):
            assert reply["error"] and str(keep) not in reply["error"], command
    assert teachers and bob.view["type"] == "SceneView"

    stranger, wrong = served.client(), "0" * 32
    assert stranger.post("/play", json={}).status_code == 401
    for path in (f"/teacher/{wrong}/", "/teacher/é/", "/static/%2e%2e/app.py", "/phrases/%2e%2e"):
        assert bob.client.get(path).status_code == 404, path
    assert bob.client.post("/api", json={"talk": 1, "open": "gate"}).status_code == 401
    assert bob.client.get("/welcome", headers={"Host": "other.example"}).status_code == 400
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        assert bob.client.post("/play", json={}, headers={"Origin": origin}).status_code == 403
    assert "default-src 'self'" in stranger.get("/").headers["content-security-policy"]

    assert "too long" in bob.say("a" * 2001)["error"]
    assert bob.client.post("/play", json={"text": "a" * 20_000}).status_code == 413
    for body in (b"[]", b'{"text": 1}', b'{"text": "\\ud800"}', b"\xff", b"[" * 9000):
        assert bob.client.post("/play", content=body).status_code == 400


def test_a_removed_pupil_is_told_why_their_code_opens_nothing(serve, keep):
    served = serve("--game", keep, "--class")
    ann, device = served.join("Ann"), served.client()
    served.teacher.post("pupils/1/removal", json={"removed": True}).raise_for_status()
    refusal = device.post("/join", json={"return_code": ann.identity["return_code"]})
    assert refusal.status_code == 403 and "taken you out" in refusal.text
    assert device.post("/play", json={}).status_code == 401


def test_joining_coming_back_and_guessing(serve, keep):
    served = serve("--game", keep, "--class")
    ann, code, device = served.join("Ann"), served.printed["code"], served.client()
    ann.choose("/visit gate")
    typed = f" {code[:3]}-{code[3:]} ".lower()
    for nickname in ("aNN", "A\u200bnn", " ", "x" * 25):
        assert device.post("/join", json={"code": typed, "nickname": nickname}).status_code == 400
    device.post("/join", json={"return_code": ann.identity["return_code"].lower()})
    assert device.post("/play", json={}).json()["revision"] == ann.revision
    cookies = dict(device.cookies)
    device.post("/leave")
    device.cookies.update(cookies)
    assert device.post("/play", json={}).status_code == 401

    guesses = [device.post("/join", json={"code": "0", "nickname": "Eve"}) for _ in range(10)]
    assert {one.status_code for one in guesses} == {403}
    assert device.post("/join", json={"code": code, "nickname": "Eve"}).status_code == 429
    assert ann.say("how do I get in")["view"]["status"]["told"] == ["way"]


def test_a_flood_is_refused_and_another_pupil_is_not(serve, keep):
    served = serve("--game", keep, "--class")
    ann, eve = served.join("Ann"), served.join("Eve")
    with ThreadPoolExecutor(20) as threads:
        flood = threads.map(
            lambda _: eve.client.post("/play", json={"text": "a" * 2000}), range(20)
        )
        assert ann.choose("/visit gate")["view"]["type"] == "SceneView"
        assert {reply.status_code for reply in flood} == {200, 429}


@pytest.mark.parametrize("in_class", [False, True])
def test_a_line_that_needs_care_is_kept_only_in_a_class(serve, keep, home, in_class):
    pupil = serve("--game", keep, *["--class"] * in_class).join("Ann")
    pupil.choose("/visit gate")
    (notice,) = pupil.say(DISCLOSURE)["events"]
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert (DISCLOSURE.encode() in stored) == in_class
    assert ("gone to your teacher" in notice["text"]) == in_class
    assert ("nobody has been told" in notice["text"]) != in_class


def test_what_stops_it_from_starting_is_named(serve, keep, cuetalk):
    served = serve("--game", keep)
    for options, cause in [
        (("--port", served.port), "--port"),
        (("--port", 0), "Another cuetalk is serving"),
        (("--url", "school.example/cuetalk"), "--url needs"),
    ]:
        ran = cuetalk("serve", "--game", keep, *options)
        assert ran.status == 2 and cause in ran.err
