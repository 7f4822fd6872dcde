"""`cuetalk replay`."""

import sys
import tempfile
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, confirm

from chatbot.cli.options import GameOption, ModelOption, VenuesOption
from chatbot.replay.coverage import coverage
from chatbot.replay.junit import begin_junit, write_junit
from chatbot.replay.report import Report, edits_for, shown
from chatbot.replay.runner import run_script
from chatbot.replay.scripts import read_scripts, script_files
from chatbot.replay.setup import Setup
from dialogues.errors import Failure, InputError
from dialogues.files.problems import listed
from dialogues.files.text import rewrite_lines
from dialogues.game.loading import game_folder


def replay(
    paths: Annotated[
        list[Path], Argument(help="Scripts, folders of them, or games.", metavar="PATH...")
    ],
    game: GameOption = None,
    model: ModelOption = None,
    venues: VenuesOption = None,
    seed: Annotated[
        int | None, Option(metavar="N", min=0, help="For scripts that name no seed.")
    ] = None,
    update: Annotated[
        bool, Option("--update", help="Show how failing scripts would change, and change them.")
    ] = False,
    junit: Annotated[
        Path | None, Option(metavar="FILE", help="Also write the results as JUnit XML.")
    ] = None,
    with_coverage: Annotated[
        bool, Option("--coverage", help="List the goals and acts that no script covers.")
    ] = False,
) -> None:
    """Run scripted dialogues as tests."""
    if junit:
        begin_junit(junit)
    reports: list[Report] = []
    malformed: list[tuple[Path, Failure]] = []
    try:
        files = dict.fromkeys(file for path in paths for file in script_files(path))
        folder = game_folder(game) if game else None
    except Failure as error:
        if junit:
            write_junit(junit, [], [(Path("replay"), error)])
        raise
    with tempfile.TemporaryDirectory() as scratch:
        setup = Setup(folder, model, tuple(venues or ()), seed, Path(scratch))
        for path in files:
            try:
                reports += _run_file(path, setup, update)
            except InputError as error:
                malformed.append((path, error))
    # A broken game gives every script the same error.
    for message in dict.fromkeys(listed(error) for _, error in malformed):
        print(message, file=sys.stderr)
    if with_coverage:
        print(*coverage(reports), sep="\n", end="\n\n")
    if junit:
        write_junit(junit, reports, malformed)
    failed = sum(bool(report.differences) for report in reports)
    unread = f", {len(malformed)} could not be run" if malformed else ""
    if update and any(report.firm & report.edits.keys() for report in reports):
        print("--update leaves prohibitions and outcomes as they are. Edit those yourself.")
    print(f"{len(reports) - failed} passed, {failed} failed{unread}")
    raise Exit(2 if malformed else 1 if failed else 0)


def _run_file(path: Path, setup: Setup, update: bool) -> list[Report]:
    reports = [run_script(script, setup) for script in read_scripts(path, setup)]
    if update and (edits := edits_for(path, reports)):
        print(*shown(path, edits), sep="\n")
        if not sys.stdin.isatty() or confirm(f"Update {path}?"):
            rewrite_lines(path, edits)
            print(f"Updated {path}")
            return _run_file(path, setup, update=False)
    for report in reports:
        if report.differences:
            print(report.failure())
    return reports
