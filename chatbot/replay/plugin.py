"""The pytest plug-in. Every pytest run imports it, so the rest waits until a script is found."""

from pathlib import Path

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() != ".txt" or file_path.name.startswith("."):
        return None
    replays = (folder for folder in file_path.parents if folder.name == "replays")
    if not any((folder.parent / "game.yaml").is_file() for folder in replays):
        return None
    from chatbot.replay.items import ScriptFile

    return ScriptFile.from_parent(parent, path=file_path)
