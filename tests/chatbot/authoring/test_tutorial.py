"""Follows the authors' guide: writes its files, runs its commands and compares the output."""

import re
import shlex
from pathlib import Path

GUIDE = Path(__file__).parents[3] / "docs" / "authoring.md"
BLOCK = re.compile(r"(\S*)\n\n```(\w+)\n(.*?)```", re.DOTALL)
COMMANDS = ("new", "play", "check", "wizard", "import", "train", "replay", "inspect", "review")


def test_the_tutorial(cuetalk, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = []
    for lead, language, body in BLOCK.findall(GUIDE.read_text("utf-8")):
        if named := re.fullmatch(r"`(\S+\.\w+)`:", lead):
            Path(named[1]).parent.mkdir(parents=True, exist_ok=True)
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
            assert body.strip() in ran.out.replace("\\", "/")
    assert set(commands) == set(COMMANDS)
