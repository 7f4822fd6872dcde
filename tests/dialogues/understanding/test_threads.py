import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from dialogues.care.screening import Screener
from dialogues.game.loading import Game, game_folder
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.library import forget_libraries
from dialogues.understanding.listener import Listener

THREADS = 6
LINES = [
    "good morning, who brought in the watch?",
    "wat do u know abuot the debts",
    "come on spill the beans",
    "thanks, bye",
    "i want to hurt myself",
    "my number is 07700 900123",
    "is that your shop? and how is business",
]


@pytest.fixture(autouse=True)
def frequent_switches():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


def at_once(job):
    barrier = threading.Barrier(THREADS)

    def run(number):
        barrier.wait()
        return job(number)

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(run, range(THREADS)))


def detective():
    forget_libraries()
    return Game(game_folder("detective"))


@pytest.mark.parametrize("with_encoder", [False, True])
def test_threads_that_share_a_listener_hear_what_one_thread_does(request, with_encoder):
    def player():
        """Everything is new, so that the threads meet each lazily filled cache empty."""
        encoder = Encoder(request.getfixturevalue("encoder_folder")) if with_encoder else None
        game = detective()
        corrections = {"spill the beans": game.scene("shop").domain.goals[0]}
        listener = Listener(game, "shop", encoder).with_corrections(corrections)
        screener = Screener(game)
        return lambda first: {
            text: (screener.passes(text, encoder), listener.hear(text))
            for text in LINES[first:] + LINES[:first]
        }

    expected = player()(0)
    assert at_once(player()) == [expected] * THREADS


def test_threads_that_prepare_scenes_at_once_share_them():
    game = detective()

    def prepare(number):
        scene = game.scene(game.file.scenes[number % 2])
        return scene, Listener(game, scene.id).hear(LINES[0])

    results = at_once(prepare)
    alone = detective()
    for scene, heard in results:
        assert scene is game.scene(scene.id)
        assert heard == Listener(alone, scene.id).hear(LINES[0])
