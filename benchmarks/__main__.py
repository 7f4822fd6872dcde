"""Time every feature: `python -m benchmarks [AREA ...] [--data FOLDER]`."""

import argparse
import os
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks.harness import Row
from dialogues.errors import unknown

AREAS = (
    "app",
    "authoring",
    "conversation",
    "engines",
    "features",
    "offline",
    "real_questions",
    "serve",
    "town_text",
    "towninfo",
    "understanding",
)


def cells(row: Row) -> str:
    memory = f"{row.megabytes:.0f} MB" if row.megabytes else ""
    peer = ""
    if row.peer:
        peer = f"{row.peer_name}: {row.peer:.4g} (peer / ours = {row.peer / row.value:.3g})"
    return f"| {row.name} | {row.value:.4g} {row.unit} | {memory} | {peer} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", help=f"any of: {', '.join(AREAS)}")
    parser.add_argument("--data", type=Path, help="the folder of public data sets")
    options = parser.parse_args()
    for area in options.areas:
        if area not in AREAS:
            parser.error(unknown("area", area, AREAS))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUETALK_HOME"] = home
        # An installed program has its bytecode, whatever this checkout's settings are.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(Path(home, "bytecode")))
        for area in options.areas or AREAS:
            print(f"\n## {area}\n\n| What | Measured | Peak memory | Peer |\n|---|---|---|---|")
            for row in import_module(f"benchmarks.{area}").measure(options.data):
                print(cells(row), flush=True)


main()
