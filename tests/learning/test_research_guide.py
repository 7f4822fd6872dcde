"""Runs the Python examples of the guide for researchers, in order."""

import re
from pathlib import Path

from learning.gym import evaluate

GUIDE = Path(__file__).parents[2] / "docs" / "research.md"


def test_the_examples_train_save_and_load_an_agent(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL):
        exec(example, names)
    assert float(capsys.readouterr().out) > 4  # A random policy earns about -4.6.
    assert evaluate(names["again"], names["env"], episodes=200, seed=1) == names["played"]
