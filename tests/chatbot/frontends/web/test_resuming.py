"""A reload, a lost reply or a killed server loses nothing that was answered."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle

import httpx2

from chatbot.classroom.classroom import Classroom
from chatbot.classroom.pupil_game import PupilRequest
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from dialogues.game.loading import Game
from dialogues.wording.interface import Translator

STEPS = [
    "/map",
    "/map yard",
    "/visit yard",
    "how do I get in",
    ":)",
    "bye",
    "",
    "/title",
    "/start",
    "/talk",
]
STEPS += ["how do I get in", "/undo", "bye", "", "/talk", "/do pay"]


def test_every_page_opens_again_as_it_was_and_a_repeated_request_is_not_repeated(keep):
    with Classroom(LoadedGame(Game(keep)), Options(), in_class=True) as classroom:
        pupil = classroom.roster.add("Ann", Translator()).id
        reply = classroom.play(pupil, PupilRequest())
        for step in STEPS:
            kind = "command" if step.startswith("/") else "text"
            request = PupilRequest(**{kind: step}, revision=reply.revision)
            reply = classroom.play(pupil, request)
            assert not (reply.error or reply.stale), step
            page = classroom.play(pupil, PupilRequest())
            classroom.close_idle(0)
            again = classroom.play(pupil, request)
            assert again.stale and again.revision == reply.revision, step
            assert again.events == page.events and type(again.view) is type(page.view), step
        assert again.view.status.facts["coins"] == 2


def test_killing_the_server_in_mid_class_loses_no_answered_line_or_cue(serve, keep):
    served = serve("--game", keep, "--class")
    pupils, busy = [served.join(f"Pupil {number}") for number in range(6)], threading.Semaphore(0)

    def play(pupil):
        pupil.choose("/continue")
        pupil.choose("/talk")
        with suppress(httpx2.TransportError):
            for line in cycle(["how do I get in", ":)", "paint it red", "/cue -2 long"]):
                pupil.say(line)
                busy.release()

    with ThreadPoolExecutor(len(pupils)) as threads:
        playing = threads.map(play, pupils)
        assert all(busy.acquire(timeout=60) for _ in range(90))
        served.kill()
        list(playing)
    printed = served.printed
    served.start_again()
    assert served.printed == printed
    for pupil in pupils:
        answered, cues = [line["text"] for line in pupil.lines], pupil.view["status"]["cues"]
        pupil.reload()
        assert [line["text"] for line in pupil.lines][: len(answered)] == answered
        assert pupil.view["status"]["cues"] in (cues, cues + 1)
        assert pupil.say("bye")["view"]["status"]["done"]
