"""`POST /api` gives engines what `play --jsonl` does."""

import json

from chatbot.frontends.web.openapi import description

SITE = "https://game.example"
REQUESTS = [
    {"open": "gate"},
    {"say": "how do I get in", "id": 7},
    {"cue": -2, "why": "long"},
    {"set": {"coins": 99}},
    {"act": "bye"},
    {"close": True},
    {"say": "hello"},
]


def engine(served):
    client = served.client()
    client.headers["Authorization"] = f"Bearer {served.printed['key']}"
    return client


def test_replies_are_those_of_json_lines_and_are_described(serve, keep, cuetalk):
    requests = [
        one | {"talk": "a", **({"profile": "web"} if "open" in one else {})} for one in REQUESTS
    ]
    api = engine(served := serve("--game", keep))
    replies = [api.post("/api", json=one).raise_for_status().json() for one in requests]
    piped = "".join(json.dumps(one).replace('"web"', '"pipe"') + "\n" for one in requests)
    printed = cuetalk("play", "--game", keep, "--jsonl", stdin=piped).out.splitlines()
    assert replies == [json.loads(line) for line in printed[1:]]
    assert replies[1]["told"] == ["way"] and "error" in replies[-1]

    assert "`talk`" in api.post("/api", json={"open": "gate"}).json()["error"]
    assert "JSON" in api.post("/api", content=b"{").json()["error"]
    assert api.post("/api", content=b" " * 3_000_000).status_code == 413
    for key in ("", "Bearer", "Bearer wrong", f"Basic {served.printed['key']}"):
        assert api.post("/api", json=requests[0], headers={"Authorization": key}).status_code == 401

    assert served.client().get("/openapi.json").json() == description()
    schemas = description()["components"]["schemas"]
    for reply in replies:
        assert set(reply) <= set(schemas["Error" if "error" in reply else "Reply"]["properties"])
    assert {key for one in requests for key in one} <= set(schemas["Request"]["properties"])


def test_only_a_named_site_may_call_it_and_it_only(serve, keep):
    api = engine(serve("--game", keep, "--origin", f"{SITE.upper()}:443/"))
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    allowed = api.options("/api", headers={"Origin": SITE, **asking})
    assert (allowed.status_code, allowed.headers["access-control-allow-origin"]) == (200, SITE)
    opening = {"talk": 1, "open": "gate"}
    assert api.post("/api", json=opening, headers={"Origin": SITE}).json()["lines"]
    assert api.post("/api", json=opening, headers={"Origin": f"{SITE}.net"}).status_code == 403
    assert api.post("/join", json={}, headers={"Origin": SITE}).status_code == 403


def test_the_example_page_talks(serve, keep, open_page, violations):
    served = serve("--game", keep)
    page = open_page(f"{served.url}static/engine/example.html")
    page.get_by_label("Key").fill(served.printed["key"])
    page.get_by_label("Scene").fill("gate")
    page.keyboard.press("Enter")
    page.get_by_text("Bea:").wait_for()
    page.get_by_label("Your line").fill("how do I get in")
    page.keyboard.press("Enter")
    assert page.get_by_text("stairs").inner_text().startswith("Bea:")
    assert violations(page) == []
