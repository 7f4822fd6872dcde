import asyncio
import inspect
import os
import shutil

import pytest

from dialogues.game.loading import game_folder

PATIENCE = 120
"""Seconds, after which an app that hangs fails its test."""


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    names = inspect.signature(pyfuncitem.obj).parameters
    test = pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names})
    asyncio.run(asyncio.wait_for(test, None if "CUETALK_MONKEY" in os.environ else PATIENCE))
    return True


@pytest.fixture(autouse=True)
def shared_cache(tmp_path_factory, monkeypatch):
    """Each scene learns to understand text once for all of these tests."""
    monkeypatch.setattr(
        "dialogues.files.places.cache", lambda: tmp_path_factory.getbasetemp() / "cache"
    )


@pytest.fixture
def own_game(tmp_path):
    """A copy of the mission, for an author to edit."""
    return shutil.copytree(game_folder(None), tmp_path / "game")
