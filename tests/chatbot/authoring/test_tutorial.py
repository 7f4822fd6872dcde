"""Follows docs/authoring.md: writes its files, runs its commands and compares what they print."""

import re
import shlex
from pathlib import Path

TUTORIAL = Path(__file__).parents[3] / "docs" / "authoring.md"
BLOCK = re.compile(r"(\S*)\n\n```(\w+)\n(.*?)```", re.DOTALL)


def test_the_tutorial(cuetalk, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = []
    for lead, language, body in BLOCK.findall(TUTORIAL.read_text("utf-8")):
        if named := re.fullmatch(r"`(\S+\.\w+)`:", lead):
            Path(named[1]).write_text(body, encoding="utf-8")
        elif language == "sh":
            for line in body.splitlines():
                command, _, typed = line.partition(" < ")
                program, *arguments = shlex.split(command, comments=True)
                if program == "cd":
                    monkeypatch.chdir(*arguments)
                    continue
                ran = cuetalk(*arguments, stdin=Path(typed).read_text("utf-8") if typed else "")
                assert ran.status == line.endswith("# fails"), (line, ran)
                commands.append(arguments[0])
        else:
            assert lead == "prints:"
            assert body in ran.out.replace("\\", "/")
    assert {"new", "play", "check", "wizard", "import", "train", "replay"} == set(commands)
