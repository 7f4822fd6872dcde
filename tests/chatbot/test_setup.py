import os
import shutil

import pytest

from dialogues.understanding import encoder

pytestmark = pytest.mark.usefixtures("onnx_runtime")


def test_offline_it_says_why(cuetalk, monkeypatch):
    monkeypatch.delenv("CUETALK_ENCODER")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    status, out, err = cuetalk("setup")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "could not be downloaded" in err and "offline" in err and "Games still play" in err


def test_switched_off(cuetalk):
    assert cuetalk("setup") == (
        1,
        "",
        "CUETALK_ENCODER is `off`. Unset it to use the sentence encoder.\n",
    )


def test_a_bad_folder(cuetalk, monkeypatch, tmp_path):
    monkeypatch.setenv("CUETALK_ENCODER", str(tmp_path / "nowhere"))
    status, _, err = cuetalk("setup")
    assert status == 2
    assert "nowhere" in err


@pytest.mark.skipif(not os.environ.get("CUETALK_TEST_ENCODER"), reason="needs the encoder")
def test_it_downloads_and_prepares(cuetalk, monkeypatch, home):
    source = os.environ["CUETALK_TEST_ENCODER"]
    monkeypatch.delenv("CUETALK_ENCODER")
    monkeypatch.setattr(encoder, "download", lambda _: shutil.copytree(source, home / "encoder"))
    assert cuetalk("setup") == (0, f"The sentence encoder is ready, in {home / 'encoder'}\n", "")
    assert not encoder.wants_download()
