"""Scripts as pytest's files and tests."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pytest

from chatbot.replay.runner import run_script
from chatbot.replay.scripts import read_scripts
from chatbot.replay.setup import Setup
from dialogues.errors import Failure
from dialogues.files.problems import listed
from dialogues.files.text import printable
from dialogues.transcripts.transcript import Transcript

_SETUP = pytest.StashKey[Setup]()


def _setup(config: pytest.Config) -> Setup:
    if _SETUP not in config.stash:
        scratch = TemporaryDirectory()
        config.add_cleanup(scratch.cleanup)
        config.stash[_SETUP] = Setup(cache=Path(scratch.name))
    return config.stash[_SETUP]


class ScriptFile(pytest.File):
    def collect(self) -> Iterator["ScriptItem"]:
        try:
            scripts = read_scripts(self.path, _setup(self.config))
        except Failure as error:
            raise self.CollectError(listed(error)) from None
        for script in scripts:
            yield ScriptItem.from_parent(self, name=script.id, script=script)


class ScriptItem(pytest.Item):
    def __init__(self, *, script: Transcript, **details: Any) -> None:
        super().__init__(**details)
        self._script = script

    def runtest(self) -> None:
        setup = _setup(self.config)
        setup.note = lambda message: self.warn(pytest.PytestWarning(printable(message)))
        report = run_script(self._script, setup)
        if report.differences:
            raise Failure(report.failure())

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, Failure):
            return listed(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._script.line - 1, self.name
