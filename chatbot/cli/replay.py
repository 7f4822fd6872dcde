"""`cuetalk replay`."""

import tempfile
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from chatbot.cli.options import GameOption, ModelOption, VenuesOption
from chatbot.replay.runner import Setup, read_scripts, run_script
from dialogues.errors import Failure, InputError
from dialogues.game import game_folder


def replay(
    paths: Annotated[list[Path], Argument(help="Scripts, or folders of them.", metavar="PATH...")],
    game: GameOption = None,
    model: ModelOption = None,
    venues: VenuesOption = None,
    seed: Annotated[
        int | None, Option(metavar="N", min=0, help="For scripts that name no seed.")
    ] = None,
) -> None:
    """Run scripted dialogues as tests."""
    failed = passed = 0
    with tempfile.TemporaryDirectory() as cache:
        folder = game_folder(game) if game else None
        setup = Setup(folder, model, tuple(venues or ()), seed, Path(cache))
        for path in [file for given in paths for file in _script_files(given)]:
            for script in read_scripts(path, setup):
                report = run_script(script, setup)
                if not report.differences:
                    passed += 1
                    continue
                failed += 1
                line, message, length = report.differences[0]
                print(InputError(message, path, line), *report.dialogue[:length], sep="\n    ")
    print(f"{passed} passed, {failed} failed")
    raise Exit(1 if failed else 0)


def _script_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    folder = path / "replays" if (path / "game.yaml").is_file() else path
    if files := sorted(folder.rglob("*.txt")):
        return files
    raise Failure(f"{folder}: There are no replay scripts (*.txt) here.")
