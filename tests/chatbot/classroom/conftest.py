from contextlib import ExitStack

import pytest

from chatbot.classroom.classroom import Classroom
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options


@pytest.fixture(scope="module")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def open_class(mission, shared_cache):
    def open_one(files=mission, cache=shared_cache, note=pytest.fail):
        game = LoadedGame(files, cache=cache, note=note)
        return opened.enter_context(Classroom(game, Options(), in_class=True))

    with ExitStack() as opened:
        yield open_one


@pytest.fixture
def room(open_class):
    return open_class()
