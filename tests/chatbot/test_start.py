import subprocess
import sys

import pytest

HEAVY = {"scipy", "matplotlib", "gymnasium", "onnxruntime", "huggingface_hub", "joblib", "sklearn"}
HEAVY |= {"httpx2", "dialogues.language_model"}


@pytest.mark.parametrize(
    ("code", "forbidden"),
    [
        ("run(['--help'])", HEAVY | {"numpy", "pydantic", "rich", "textual"}),
        (
            "run(['play', '--help']); import chatbot.frontends.tui.app",
            HEAVY | {"numpy", "learning"},
        ),
        (
            "run(['play', '--help']); import chatbot.engine.commands",
            HEAVY | {"numpy.random"},
        ),
        ("run(['play', '--scene', '3', '--jsonl'])", HEAVY | {"textual"}),
    ],
)
def test_starting_imports_nothing_heavy(code, forbidden):
    program = f"import sys; from chatbot.cli.main import run; {code}; print(*sys.modules)"
    ran = subprocess.run(
        [sys.executable, "-c", program], input=b"", capture_output=True, check=True
    )
    assert not forbidden & set(ran.stdout.decode().splitlines()[-1].split())
