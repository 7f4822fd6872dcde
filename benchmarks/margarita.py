"""The Margarita Dialogue Corpus (Chierici, Habash and Bicec) as a game of topics.

Its folder holds `MargaritaCorpusKB.csv` and `DIALOGUES.csv`, from `research/` in the GitHub
repository AMChierici/TOIA-NYUAD.
"""

import csv
from collections.abc import Mapping
from pathlib import Path

import yaml

from dialogues.domain.acts import about
from dialogues.game.loading import Game
from dialogues.understanding.text import normalised

Questions = list[tuple[str, set[str]]]
"""Each with the acts that would be right."""


def game_of(content: Mapping[str, object], folder: Path, language: str = "en") -> Game:
    """A game of one scene, `a`, with these goals, acts and topics."""
    files = {
        "game.yaml": {"id": "topics", "title": "Topics", "scenes": ["a"], "language": language},
        "characters/her.yaml": {"name": "Her"},
        "scenes/a.yaml": {"title": "A", "character": "her", **content},
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(yaml.safe_dump(content, width=10_000), encoding="utf-8")
    return Game(folder)


def load(data: Path, split: str, examples: int | None, folder: Path) -> tuple[Game, Questions]:
    """The game with so many examples an answer, and a split's questions that are not examples.

    A question that no recorded answer fits has no right act.
    """
    asked: dict[str, list[str]] = {}
    for row in _rows(data / "MargaritaCorpusKB.csv"):
        asked.setdefault(row["Utterance"], []).append(row["Context"])
    ids = {answer: f"t{number}" for number, answer in enumerate(asked)}
    topics = {ids[a]: {"examples": asked[a][:examples], "replies": [a]} for a in asked}
    seen = {normalised(text) for texts in asked.values() for text in texts}
    questions = [
        (row["Q"], {about(ids[row[f"BA{n}"]]) for n in range(1, 7) if row[f"BA{n}"] in ids})
        for row in _rows(data / "DIALOGUES.csv")
        if row["Experiment"] == split and normalised(row["Q"]) not in seen
    ]
    return game_of({"topics": topics}, folder), questions


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
