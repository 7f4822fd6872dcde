"""Public sets of real people's questions, each as a game of topics.

docs/research.md names their makers, and the files that each folder needs.
"""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.free_play import Labelled, game_of
from dialogues.domain.acts import OTHER, about
from dialogues.game.loading import Game
from dialogues.understanding.text import normalised

OUT_OF_SCOPE = (OTHER, "NO_NODES_DETECTED")
HINT3 = ("curekart", "powerplay11", "sofmattress")


class Corpus(NamedTuple):
    examples: Mapping[str, Sequence[str]]
    """By topic."""
    questions: list[Labelled]
    replies: Mapping[str, str] = {}

    def game(self, folder: Path, examples: int | None = None) -> Game:
        """With at most so many examples a topic."""
        topics = {
            name: {"examples": list(texts[:examples]), "replies": [self.replies.get(name, ".")]}
            for name, texts in self.examples.items()
        }
        return game_of({"topics": topics}, folder)


def margarita(data: Path, split: str) -> Corpus:
    """A question that no recorded answer fits is labelled `other`."""
    asked: dict[str, list[str]] = {}
    for row in _rows(data / "margarita/MargaritaCorpusKB.csv"):
        asked.setdefault(row["Utterance"], []).append(row["Context"])
    ids = {answer: f"t{number}" for number, answer in enumerate(asked)}
    questions = [
        Labelled(row["Q"], fits or {OTHER})
        for row in _rows(data / "margarita/DIALOGUES.csv")
        for fits in [{about(ids[row[f"BA{n}"]]) for n in range(1, 7) if row[f"BA{n}"] in ids}]
        if row["Experiment"] == split
    ]
    examples = {ids[answer]: texts for answer, texts in asked.items()}
    return Corpus(examples, _unseen(questions, examples), {i: a for a, i in ids.items()})


def intents(train: Path, test: Path | None = None, header: bool = True) -> Corpus:
    """From files whose first two columns are a line and its label."""
    examples: dict[str, list[str]] = {}
    for text, label in _pairs(train, header):
        examples.setdefault(label, []).append(text)
    ids = {label: f"t{n}" for n, label in enumerate(examples) if label not in OUT_OF_SCOPE}
    questions = [
        Labelled(text, {about(ids[label]) if label in ids else OTHER})
        for text, label in (_pairs(test, header) if test else ())
    ]
    kept = {ids[label]: examples[label] for label in ids}
    return Corpus(kept, _unseen(questions, kept))


def for_testing(data: Path) -> dict[str, Corpus]:
    """Nothing is fitted on these questions."""
    hint3 = {n: intents(data / f"hint3/{n}_train.csv", data / f"hint3/{n}_test.csv") for n in HINT3}
    return {
        "Margarita": margarita(data, "TEST"),
        "COVID-Q": intents(data / "covid-q/train3.csv", data / "covid-q/testA.csv", header=False),
        **{f"HINT3 {name}": corpus for name, corpus in hint3.items()},
    }


def _unseen(questions: list[Labelled], examples: Mapping[str, Sequence[str]]) -> list[Labelled]:
    seen = {normalised(text) for texts in examples.values() for text in texts}
    return [one for one in questions if normalised(one.text) not in seen]


def _pairs(path: Path, header: bool) -> list[tuple[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [(" ".join(row[0].split()), row[1]) for row in list(csv.reader(file))[header:]]


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
