import shutil

import pytest

from chatbot.authoring.starter import write_starter


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    return write_starter(tmp_path_factory.mktemp("starter") / "ferry").folder


@pytest.fixture
def game(starter, tmp_path):
    """A new game, for a test to edit."""
    return shutil.copytree(starter, tmp_path / "ferry")


@pytest.fixture
def edit(game):
    """Replace text in a file of the game, or with no `old` add to it. Returns the edit's line."""

    def change(name, old, new):
        path = game / name
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        at = text.index(old) if old else len(text)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text[:at] + new + text[at + len(old) :], encoding="utf-8")
        return text.count("\n", 0, at) + 1

    return change


@pytest.fixture
def contents():
    return lambda folder: {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
