"""The process that lists and plays scripts for the pytest plug-in: one JSON line each way."""

import json
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from chatbot.replay.report import distinct
from chatbot.replay.runner import run_script
from chatbot.replay.scripts import read_scripts, script_files
from chatbot.replay.setup import Setup
from dialogues.errors import Failure
from dialogues.files.problems import listed
from dialogues.files.text import printable
from dialogues.transcripts.transcript import Transcript


class Worker:
    def __init__(self, scratch: Path) -> None:
        self._notes: list[str] = []
        self._setup = Setup(cache=scratch, note=self._notes.append)
        self._scripts, self._files = cache(self._read), cache(script_files)

    def answer(self, path: str, run: int | None = None) -> dict[str, object]:
        """The names and lines of a file's scripts, or else what came of running one."""
        self._notes.clear()
        try:
            scripts = self._scripts(Path(path))
            if run is None:
                names = distinct(script.id for script in scripts)
                return {"scripts": [(n, one.line) for n, one in zip(names, scripts, strict=True)]}
            report = run_script(scripts[run], self._setup)
        except Failure as error:
            return {"error": listed(error)}
        failure = {"error": report.failure()} if report.differences else {}
        return {"notes": [*map(printable, self._notes)], **failure}

    def _read(self, path: Path) -> list[Transcript]:
        owner = self._setup.owner(path)
        is_script = owner and path in self._files(owner.folder)
        return read_scripts(path, self._setup) if is_script else []


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        worker = Worker(Path(folder))
        for request in sys.stdin:
            print(json.dumps(worker.answer(**json.loads(request))), flush=True)
