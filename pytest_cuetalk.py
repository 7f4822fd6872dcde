"""The pytest plug-in that collects a game's replay scripts.

Every pytest run imports this, in any project, and a project may well have a `chatbot` package of
its own. So it imports nothing of cuetalk, and the scripts are played in another process. It
must also load under whichever pytest that project has.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pytest

_LISTS_SCENES = re.compile(rb"""\bscenes["']?\s*:""")


# pytest 7 renamed the hook's argument, and pytest refuses a hook with one that it does not know.
if int(pytest.__version__.partition(".")[0]) >= 7:

    def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> ScriptFile | None:
        return ScriptFile.from_parent(parent, path=file_path) if _is_script(file_path) else None

else:

    def pytest_collect_file(path: Any, parent: pytest.Collector) -> ScriptFile | None:
        return ScriptFile.from_parent(parent, fspath=path) if _is_script(Path(path)) else None


def _is_script(path: Path) -> bool:
    folders = (one.parent for one in path.parents if one.name == "replays")
    return path.suffix.lower() == ".txt" and any(map(_is_game, folders))


def _is_game(folder: Path) -> bool:
    """Other programs have a game.yaml too."""
    try:
        listed = _LISTS_SCENES.search((folder / "game.yaml").read_bytes().replace(b"\0", b""))
    except OSError:
        return False
    return bool(listed) and all(any(folder.glob(f"{k}/*.yaml")) for k in ("scenes", "characters"))


@cache
def _worker(config: pytest.Config) -> subprocess.Popen[str]:
    worker = subprocess.Popen(
        [sys.executable, "-m", "chatbot.replay.worker"],
        cwd=Path(__file__).parent,  # So that `chatbot` is cuetalk's, and not the project's.
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    config.add_cleanup(lambda: worker.__exit__(None, None, None))
    return worker


def _path(node: pytest.File | pytest.Item) -> Path:
    """Before pytest 7, a node has only `fspath`."""
    return getattr(node, "path", None) or Path(node.fspath)


def _ask(node: pytest.File | pytest.Item, **request: object) -> dict[str, Any]:
    worker = _worker(node.config)
    assert worker.stdin and worker.stdout
    print(json.dumps({"path": str(_path(node)), **request}), file=worker.stdin, flush=True)
    return json.loads(worker.stdout.readline() or '{"error": "cuetalk has stopped."}')


class ScriptFile(pytest.File):
    def collect(self) -> Iterator[ScriptItem]:
        answer = _ask(self)
        if "error" in answer:
            raise self.CollectError(answer["error"])
        for index, (name, line) in enumerate(answer["scripts"]):
            yield ScriptItem.from_parent(self, name=name, index=index, line=line)


class ScriptItem(pytest.Item):
    def __init__(self, *, index: int, line: int, **details: Any) -> None:
        super().__init__(**details)
        self._index, self._line = index, line

    def runtest(self) -> None:
        answer = _ask(self, run=self._index)
        for note in answer.get("notes", ()):
            self.warn(pytest.PytestWarning(note))
        if "error" in answer:
            pytest.fail(answer["error"], pytrace=False)

    def reportinfo(self) -> tuple[str, int, str]:
        return str(_path(self)), self._line - 1, self.name
