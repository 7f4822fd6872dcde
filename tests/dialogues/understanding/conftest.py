import os
from functools import cache
from pathlib import Path

import pytest

from dialogues.game.loading import Game, game_folder
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.listener import Listener


@pytest.fixture(scope="session")
def mission():
    return cache(lambda language="en": Game(game_folder(None), language))


@pytest.fixture(scope="session")
def samir(mission):
    """Scene 3's listener on words alone, built by the first test that asks, inside its home."""
    return cache(lambda language="en": Listener(mission(language), "3"))


@pytest.fixture(scope="session")
def encoder_folder():
    if not (folder := os.environ.get("CUETALK_TEST_ENCODER")):
        pytest.skip("CUETALK_TEST_ENCODER names no encoder")
    return Path(folder)


@pytest.fixture(scope="session")
def encoder(encoder_folder):
    return Encoder(encoder_folder)
