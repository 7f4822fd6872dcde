"""A story is trained and played without loading the papers' code or TownInfo."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OLD_GAME = ROOT / "tests/formats/1/game"
PROGRAM = """
import sys
from chatbot.cli.main import run
status = run(sys.argv[1:])
print("\\n", *sys.modules)
sys.exit(status)
"""
LINES = '{"say": "hello"}\n{"cue": -2}\n{"act": "help"}\n'


def forbidden_modules():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    contracts = project["tool"]["importlinter"]["contracts"]
    (contract,) = (one for one in contracts if one["name"].startswith("A story is trained"))
    return {*contract["forbidden_modules"], "scipy", "gymnasium"}


def loaded_by(*arguments):
    command = [sys.executable, "-c", PROGRAM, *map(str, arguments)]
    ran = subprocess.run(command, input=LINES, capture_output=True, encoding="utf-8", check=True)
    return set(ran.stdout.splitlines()[-1].split())


def test_training_and_playing_load_none_of_it(tmp_path):
    unwanted = forbidden_modules() | {"learning.offline.migration"}
    trained = loaded_by("train", "--scene", 1, "--out", tmp_path)
    played = loaded_by("play", "--jsonl", "--scene", 1, "--model", tmp_path)
    assert "learning.offline.rule_policy" in trained & played
    assert not (trained | played) & unwanted


def test_a_version_1_model_loads_only_its_migration():
    loaded = loaded_by("play", "--jsonl", "--game", OLD_GAME)
    assert "learning.offline.migration" in loaded
    assert not loaded & forbidden_modules()


@pytest.mark.parametrize(
    ("arguments", "module"),
    [
        (("teach", "--plain", "--scene", 1, "--learner", "paper"), "learning.ktd.unscented"),
        (
            ("play", "--jsonl", "--game", OLD_GAME, "--model", OLD_GAME.parent / "mbirl"),
            "learning.research",
        ),
    ],
)
def test_a_papers_method_is_loaded_when_it_is_asked_for(arguments, module):
    assert module in loaded_by(*arguments)
