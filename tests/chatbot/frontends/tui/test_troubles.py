"""Failures, and the encoder's download."""

import threading
from functools import partial

import pytest

from chatbot.store.profile import Profile
from dialogues.errors import Failure, InputError
from dialogues.understanding import encoder
from tests.chatbot.frontends.tui.user import User, make_app, playing


def run_to_end(*keys, **settings):
    async def press(pilot):
        User(pilot).send(*keys)

    with Profile() as profile:
        app = make_app(profile, **settings)
        app.run = partial(app.run, headless=True, auto_pilot=press)
        app.run_to_end()


def failing(error):
    def fail(*_):
        raise error

    return fail


def test_a_crash_exits_non_zero(monkeypatch):
    monkeypatch.setattr("chatbot.engine.commands.take_cue", failing(ZeroDivisionError()))
    with pytest.raises(SystemExit) as stop:
        run_to_end("f1", scene="3")
    assert stop.value.code == 1


def test_a_full_disk_ends_the_app_with_its_own_message(monkeypatch):
    monkeypatch.setattr("chatbot.engine.commands.take_cue", failing(Failure("Is the disk full?")))
    with pytest.raises(Failure, match="disk full"):
        run_to_end("f1", scene="3")


def test_a_damaged_game_file_ends_the_app_with_its_place(own_game):
    (own_game / "scenes/1.yaml").write_text("title: [", encoding="utf-8")
    with pytest.raises(InputError, match=r"1\.yaml:\d"):
        run_to_end("enter", game=own_game)


@pytest.fixture
def wanted(monkeypatch):
    monkeypatch.delenv("CUETALK_ENCODER")
    monkeypatch.setattr("chatbot.frontends.tui.player_app.PROGRESS_SECONDS", 0.01)


@pytest.mark.usefixtures("onnx_runtime")
async def test_the_download_shows_its_progress_and_quitting_does_not_wait(wanted, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(encoder, "download", lambda report: (report(0.4), release.wait(30)))
    async with playing("3") as user:
        await user.until(lambda: user.sees("encoder 40%"))
        await user.say("where are the plans")
        assert user.talk.told
        await user.press("ctrl+q")
    assert user.app.downloaded == 0.4
    release.set()


@pytest.mark.usefixtures("onnx_runtime")
async def test_a_failed_download_leaves_the_game_on_word_features(wanted, monkeypatch):
    monkeypatch.setattr(encoder, "download", failing(Failure("no network")))
    async with playing() as user:
        await user.until(lambda: user.sees("word features only") and user.sees("features alone"))
        assert user.app.failure is None


@pytest.mark.usefixtures("onnx_runtime")
async def test_a_finished_download_is_taken_up(wanted, monkeypatch):
    arrived = object()
    monkeypatch.setattr(encoder, "download", lambda report: report(1.0))
    monkeypatch.setattr(encoder, "load_encoder", lambda: arrived)
    async with playing() as user:
        await user.until(lambda: user.app.player.game.encoder() is arrived)
        await user.until(lambda: not user.sees("word features"))
