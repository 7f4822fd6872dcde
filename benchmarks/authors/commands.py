"""Running cuetalk's commands in this process, and writing the games that they read."""

import io
import json
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

from chatbot.cli import main
from dialogues.game.loading import Game
from learning.offline.bound_policy import BoundPolicy
from learning.offline.models import SceneModel, own_model_path


def run(*arguments: object, answer: Callable[[dict], dict | None] | None = None) -> str:
    """`answer` replies to each JSON line that the command prints. None ends its input."""
    out = io.StringIO()

    class Answers(io.RawIOBase):
        def readable(self) -> bool:
            return True

        def readinto(self, buffer) -> int:
            reply = answer and answer(json.loads(out.getvalue().splitlines()[-1]))
            line = (json.dumps(reply) + "\n").encode() if reply else b""
            buffer[: len(line)] = line
            return len(line)

    stdin = io.TextIOWrapper(io.BufferedReader(Answers()))
    with patch.object(sys, "stdin", stdin), redirect_stdout(out):
        if main.run(list(map(str, arguments))):
            raise RuntimeError(f"cuetalk {arguments[0]} failed.")
    return out.getvalue()


def write_game(folder: Path, facts: Mapping, scenes: Mapping[str, Mapping]) -> Path:
    """JSON is YAML too."""
    files = {
        "game.yaml": {"id": "bench", "title": "Bench", "scenes": list(scenes), "facts": facts},
        "characters/her.yaml": {"name": "Her"},
    } | {f"scenes/{s}.yaml": {"title": s, "character": "her", **body} for s, body in scenes.items()}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(content, indent=1))
    return folder


def write_demonstrations(folder: Path, scene: str, dialogues: Iterable[Mapping]) -> None:
    (folder / "demos").mkdir(exist_ok=True)
    lines = (json.dumps({"scene": scene, "source": "simulated", **one}) for one in dialogues)
    (folder / "demos" / f"{scene}.jsonl").write_text("\n".join(lines) + "\n")


def turn(by: str, act: str) -> dict[str, str]:
    return {"by": by, "act": act}


def goal(name: str, **more: object) -> dict:
    words = {"title": name, "topic": name, "replies": [name], "examples": [f"about {name}"]}
    return words | more


def trained(folder: Path, scene: str, method: str | None = "default") -> BoundPolicy:
    """With no method, the model that is already there."""
    if method:
        run("train", "--game", folder, "--scene", scene, "--method", method)
    game = Game(folder)
    return SceneModel.load(own_model_path(game, scene)).policy.bind(game.scene(scene).domain)
