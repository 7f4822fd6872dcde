"""What the server does in the background, how requests take turns, and how it stops."""

import asyncio
import signal
import sys
import threading

import pytest

from chatbot.classroom.preparation import Preparation
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.frontends.web.admission import Admission
from dialogues.errors import Failure
from dialogues.game.loading import Game, game_folder
from dialogues.understanding import encoder


def detective(note=print):
    return LoadedGame(Game(game_folder("detective")), note=note)


def test_every_scene_is_prepared_before_anyone_opens_it(monkeypatch):
    game, tidied = detective(), threading.Event()
    monkeypatch.setattr("chatbot.classroom.preparation.release_memory", tidied.set)
    with Preparation(lambda: game, Options()):
        assert tidied.wait(120)
    monkeypatch.setattr(game, "_make_listener", lambda *_: pytest.fail("It was not prepared."))
    for scene in map(game.scene, game.scene_ids):
        listener = game.listener(scene, None, Options().patience)
        assert listener.hear("goodbye", scene.plot.opening({}), "").acts == ("bye",)
        assert all(topic.speech.replies for topic in game.files().scene(scene.id).topics.values())


@pytest.mark.parametrize("arrives", [True, False])
def test_a_missing_encoder_is_fetched_in_the_background(monkeypatch, arrives):
    notes, ended, fetched = [], threading.Event(), object()

    def download(_):
        if not arrives:
            raise Failure("No network.")

    def note(message):
        notes.append(message)
        if notes[1:]:
            ended.set()

    game = detective(note)
    monkeypatch.setattr(encoder, "wants_download", lambda: True)
    monkeypatch.setattr(encoder, "download", download)
    monkeypatch.setattr(encoder, "load_encoder", lambda _: fetched)
    monkeypatch.setattr(Preparation, "_prepare", lambda *_: game._encoder and ended.set())
    with Preparation(lambda: game, Options()):
        assert ended.wait(60)
    assert game.encoder() is (fetched if arrives else None)
    assert "Downloading" in notes[0]
    assert notes[1:] == ([] if arrives else ["No network. `cuetalk setup` tries again."])


def test_requests_take_turns_and_a_slow_one_gives_up_its_place():
    async def order_with(admission):
        order = []

        async def request(name, work):
            async with admission.place():
                await work()
                order.append(name)

        async def first():
            for _ in range(10):
                await asyncio.sleep(0)

        await asyncio.gather(request("first", first), request("second", lambda: asyncio.sleep(0)))
        return order

    assert asyncio.run(order_with(Admission(1, slow_seconds=60))) == ["first", "second"]
    assert asyncio.run(order_with(Admission(1, slow_seconds=0))) == ["second", "first"]


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals.")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_server_cleanly_while_it_is_getting_ready(serve, capfd, stop):
    served = serve()
    served.join()
    served.process.send_signal(stop)
    assert served.process.wait(60) in (0, 130)  # It is 0 where a shell has made it ignore SIGINT.
    assert capfd.readouterr().err == ""
