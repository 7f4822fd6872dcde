"""Reading venues from CSV and JSON files."""

from collections.abc import Sequence
from pathlib import Path

from dialogues.files import read_csv

NAME = "name"


def read_venues(paths: Sequence[Path]) -> list[dict[str, str]]:
    rows = [row for path in paths for _, row in read_csv(path, [NAME])]
    return [{slot: text for slot, text in row.items() if text} for row in rows]
