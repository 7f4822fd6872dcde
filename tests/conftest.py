import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from typing import NamedTuple

import pytest
from hypothesis import settings

from chatbot.cli.main import run

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real profile, the network or an encoder that happens to be installed."""
    monkeypatch.setenv("CUETALK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CUETALK_ENCODER", "off")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    return tmp_path / "home"


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cuetalk(capsys, monkeypatch, tmp_path):
    """Run a command line in this process."""

    def call(*arguments, stdin=""):
        typed = tmp_path / "stdin"
        typed.write_text(stdin, encoding="utf-8")
        with typed.open(encoding="utf-8") as source:
            monkeypatch.setattr("sys.stdin", source)
            status = run([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return call
