"""The contract that every front end meets: the same story gives the same lines."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from chatbot.engine.commands import playing
from chatbot.engine.events import LinesChanged, PageChanged
from chatbot.engine.views import as_json
from chatbot.runtime import Runtime
from tests.chatbot.frontends.tui import user as tui

SCENE = "3"
TYPED = [
    "where are the plans?",
    ":(",
    "what is your job",
    "that was too long",
    "what is a mould",
    "that's not what I meant",
    "tell me about the safety rules",
    ":)",
    "tell me more",
    "bye",
]


def session_lines(open_world, cuetalk):
    session = playing(open_world())
    events = [*session.run("visit", SCENE), *(e for text in TYPED for e in session.enter(text))]
    changes = (event for event in events if isinstance(event, LinesChanged | PageChanged))
    return [line.text for change in changes for line in change.lines if not line.by_player]


def runtime_lines(open_world, cuetalk):
    with Runtime(profile="python") as runtime, runtime.open(SCENE) as talk:
        return [
            line.text for reply in [talk.opening, *map(talk.say, TYPED)] for line in reply.lines
        ]


def json_lines(open_world, cuetalk):
    typed = "".join(json.dumps({"say": text}) + "\n" for text in TYPED)
    out = cuetalk("play", "--scene", SCENE, "--jsonl", "--profile", "json", stdin=typed).out
    return [line["text"] for row in out.splitlines() for line in json.loads(row)["lines"]]


def plain_lines(open_world, cuetalk):
    typed = "".join(f"{text}\n" for text in TYPED)
    out = cuetalk("play", "--scene", SCENE, "--plain", "--profile", "plain", stdin=typed).out
    return re.findall(r"^Samir \[\d+\]: (.*)", out, re.MULTILINE)


def app_lines(open_world, cuetalk):
    async def play():
        seen = []
        async with tui.playing(SCENE) as user:
            before = {}
            for text in [None, *TYPED]:
                if text:
                    await user.paste(text)
                    await user.press("enter")
                now = {
                    at: (one.speaker, one.text)
                    for at, one in user.page.transcript.paragraphs.items()
                }
                start = min((at for at in now if now[at] != before.get(at)), default=len(now))
                seen += [now[at][1] for at in now if at >= start and now[at][0] == "Samir"]
                before = now
        return seen

    return asyncio.run(play())


@pytest.mark.parametrize("front_end", [runtime_lines, json_lines, plain_lines, app_lines])
def test_every_front_end_gives_the_sessions_lines(open_world, cuetalk, front_end):
    expected = session_lines(open_world, cuetalk)
    assert len(expected) > len(TYPED)
    assert front_end(open_world, cuetalk) == expected


def test_every_page_and_event_of_a_story_is_plain_json(open_world):
    session, kinds = playing(open_world()), set()

    def send(command):
        for one in (*session.choose(command), session.view()):
            data = as_json(one)
            assert json.loads(json.dumps(data)) == data
            kinds.add(data["type"])

    for command in ("/title", "/games", "/map", "/start", "/talk", "/cue -2", "/undo", "/hint"):
        send(command)
    while session.story.under_way:
        send("/talk")
        for act in (*session.talk.scene.setting.goals, "bye"):
            send(f"/say {session.talk.scene.prompts.player_words(act)}")
        send("/notebook")
        send("/enter")
    send("/ending")
    assert session.view().end.findings
    assert kinds >= {"TitleView", "MapView", "CardView", "SceneView", "Cued", "NotebookOpened"}


def test_players_on_different_threads_get_what_each_gets_alone():
    def play(runtime, number):
        scene, lang = ("3", "4", "5")[number % 3], ("en", "fr")[number % 2]
        with runtime.open(scene, lang, f"{id(runtime)}-{number}") as talk:
            return [talk.opening, *map(talk.say, TYPED[:-1] * 2)]

    with Runtime() as together, ThreadPoolExecutor(8) as threads:
        at_once = list(threads.map(lambda number: play(together, number), range(8)))
        with Runtime() as alone:
            assert at_once == [play(alone, number) for number in range(8)]
