"""The pytest plug-in that collects a game's replay scripts.

Every pytest run imports this, in any project, and a project may well have a `chatbot` package of
its own. So it imports nothing of cuetalk, and the scripts are played in another process.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

_WORKER = pytest.StashKey["subprocess.Popen[str]"]()
_LISTS_SCENES = re.compile(rb"""\bscenes["']?\s*:""")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() != ".txt":
        return None
    if not any(one.name == "replays" and _is_game(one.parent) for one in file_path.parents):
        return None
    return ScriptFile.from_parent(parent, path=file_path)


def _is_game(folder: Path) -> bool:
    """Other programs have a game.yaml too."""
    try:
        listed = _LISTS_SCENES.search((folder / "game.yaml").read_bytes().replace(b"\0", b""))
    except OSError:
        return False
    return bool(listed) and all(any(folder.glob(f"{k}/*.yaml")) for k in ("scenes", "characters"))


def _ask(config: pytest.Config, **request: object) -> dict[str, Any]:
    if _WORKER not in config.stash:
        config.stash[_WORKER] = started = subprocess.Popen(
            [sys.executable, "-m", "chatbot.replay.worker"],
            cwd=Path(__file__).parent,  # Where `chatbot` is ours.
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        config.add_cleanup(lambda: started.__exit__(None, None, None))
    worker = config.stash[_WORKER]
    assert worker.stdin and worker.stdout
    print(json.dumps(request), file=worker.stdin, flush=True)
    return json.loads(worker.stdout.readline() or '{"error": "cuetalk has stopped."}')


class ScriptFile(pytest.File):
    def collect(self) -> Iterator["ScriptItem"]:
        answer = _ask(self.config, path=str(self.path))
        if "error" in answer:
            raise self.CollectError(answer["error"])
        for index, (name, line) in enumerate(answer["scripts"]):
            yield ScriptItem.from_parent(self, name=name, index=index, line=line)


class ScriptItem(pytest.Item):
    def __init__(self, *, index: int, line: int, **details: Any) -> None:
        super().__init__(**details)
        self._index, self._line = index, line

    def runtest(self) -> None:
        answer = _ask(self.config, path=str(self.path), run=self._index)
        for note in answer.get("notes", ()):
            self.warn(pytest.PytestWarning(note))
        if "error" in answer:
            pytest.fail(answer["error"], pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line - 1, self.name
