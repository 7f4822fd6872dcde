import hashlib
import os
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from dialogues.errors import Failure, InputError
from dialogues.understanding import encoder as module
from dialogues.understanding.listener import Listener


@pytest.fixture
def hub(monkeypatch):
    """A hub that serves `hub.content` as both files, where b"model" is expected."""
    served = SimpleNamespace(content=b"model")

    @contextmanager
    def stream(method, url, **options):
        assert module.REVISION in url
        yield SimpleNamespace(raise_for_status=int, iter_bytes=lambda size: [served.content])

    monkeypatch.delenv(module.SETTING)
    monkeypatch.setattr("huggingface_hub.get_session", lambda: SimpleNamespace(stream=stream))
    monkeypatch.setattr(module, "SIZES", dict.fromkeys(module.SIZES, 5))
    digest = hashlib.sha256(b"model").hexdigest()
    monkeypatch.setattr(module, "DIGESTS", dict.fromkeys(module.SIZES, digest))
    return served


@pytest.mark.usefixtures("onnx_runtime")
def test_a_download_is_quiet_and_wanted_once(hub, capfd):
    shares = []
    assert module.wants_download()
    assert module.load_encoder() is None
    module.download(shares.append)
    assert shares == [0.5, 1.0]
    assert not module.wants_download()
    assert capfd.readouterr() == ("", "")


@pytest.mark.usefixtures("onnx_runtime")
def test_a_file_that_arrives_damaged_is_not_kept(hub):
    hub.content = b"modem"
    with pytest.raises(Failure, match="arrived damaged"):
        module.download(float)
    assert module.wants_download()


@pytest.mark.usefixtures("onnx_runtime")
def test_a_download_damaged_on_disk_is_wanted_again(hub):
    module.download(float)
    assert module.load_encoder() is None
    assert module.wants_download()


def test_off_means_no_encoder_and_no_download():
    assert module.load_encoder() is None
    assert not module.wants_download()


@pytest.mark.usefixtures("onnx_runtime")
def test_a_bad_folder_is_bad_input(monkeypatch, tmp_path):
    monkeypatch.setenv(module.SETTING, str(tmp_path))
    assert not module.wants_download()
    with pytest.raises(InputError, match=r"tokenizer\.json.*CUETALK_ENCODER"):
        module.load_encoder()


def test_the_encoder_understands_words_that_no_example_has(encoder, mission, samir):
    text = "is it perilous"
    assert Listener(mission(), "3", encoder).hear(text).guesses[0].act == "security"
    assert samir().hear(text).guesses[0].act != "security"


def test_play_opens_no_connection_and_writes_no_telemetry(encoder_folder, tmp_path):
    code = (
        "import os, sys\n"
        "watched = ('socket.connect', 'socket.getaddrinfo', 'socket.sendto')\n"
        "sys.addaudithook(lambda event, _: event in watched and os._exit(9))\n"
        "from chatbot.cli.main import run\n"
        "assert run(['play', '--jsonl', '--scene', '3']) == 0\n"
        "assert 'onnxruntime' in sys.modules and 'huggingface_hub' not in sys.modules"
    )
    user = tmp_path / "user"
    user.mkdir()
    settings = {name: value for name, value in os.environ.items() if "XDG_" not in name}
    settings |= dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR"), str(user))
    settings |= {module.SETTING: str(encoder_folder.resolve())}
    settings.pop("ORT_DISABLE_TELEMETRY", None)
    line = b'{"say": "got the blueprints anywhere?"}\n'
    printed = subprocess.check_output([sys.executable, "-c", code], input=line, env=settings)
    assert b"inform(find_plans)" in printed
    assert not list(user.rglob("*"))
