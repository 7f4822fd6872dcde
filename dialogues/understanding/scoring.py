"""Scoring understanding on labelled lines."""

import unicodedata
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from dialogues.domain.acts import MAX_LINE_LENGTH, OTHER, Guess, Heard, about, topic_of
from dialogues.errors import InputError, unknown
from dialogues.files.tables import read_csv
from dialogues.game.loading import Game
from dialogues.understanding.classifier import NOTHING, Classifier, PossibleMeaning, Role
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.index import MeaningTexts
from dialogues.understanding.inputs import Query
from dialogues.understanding.language import language_of
from dialogues.understanding.listener import Listener
from dialogues.understanding.pools import POOLED_ACTS
from dialogues.understanding.text import spoken

FOLDS = 5
BINS = 10
MAX_ACTS = 500
MAX_EXAMPLES = 50_000
UNSURE = "(unsure)"
IN_SCOPE = 0.42
"""A line is out of scope when all the acts together have less than this probability."""


class LabelledLine(NamedTuple):
    text: str
    act: str
    scene: str = ""


class HeardLine(NamedTuple):
    line: LabelledLine
    heard: Heard
    goals: bool
    """Whether what was heard includes a goal."""

    @property
    def acted(self) -> str:
        """What the game would act on. Only the line's own act, alone, is right."""
        return UNSURE if self.heard.unsure else " + ".join(self.heard.acts)


def read_lines(path: Path, game: Game | None = None) -> list[LabelledLine]:
    """The rows of a CSV file. For a game, each names a scene and one of that scene's acts."""
    several = game is not None and len(game.file.scenes) > 1
    lines = []
    for number, row in read_csv(path, ("scene", "text", "act") if several else ("text", "act")):
        line = LabelledLine(row["text"], unicodedata.normalize("NFKC", row["act"]).lower())
        if not line.text or not line.act:
            raise InputError("This row needs both a text and an act.", path, number)
        if len(line.text) > MAX_LINE_LENGTH:
            raise InputError(f"This text is over {MAX_LINE_LENGTH:,} characters.", path, number)
        if game:
            line = line._replace(scene=row.get("scene", game.file.scenes[0]))
            if line.scene not in game.file.scenes:
                raise InputError(unknown("scene", line.scene, game.file.scenes), path, number)
            if not (domain := game.scene(line.scene).domain).heard_spec(line.act):
                raise InputError(unknown("act", line.act, domain.names("player")), path, number)
        lines.append(line)
    if not lines:
        raise InputError("There are no lines under the header.", path)
    return lines


def from_examples(
    train: Sequence[LabelledLine],
    test: Sequence[LabelledLine],
    language: str,
    encoder: Encoder | None,
) -> Iterator[HeardLine]:
    """Learn from `train` alone, with no shared pools, and take the best guess for each line."""
    examples: dict[str, list[str]] = {}
    for line in train:
        examples.setdefault(line.act, []).append(line.text)
    if len(examples) > MAX_ACTS or len(train) > MAX_EXAMPLES:
        raise InputError(f"The limit is {MAX_ACTS} acts and {MAX_EXAMPLES:,} training lines.")
    meanings = [
        PossibleMeaning(
            act if act == OTHER else about(act),
            Role.CHAT if act == OTHER else Role.TOPIC,
            MeaningTexts(tuple(texts)),
        )
        for act, texts in examples.items()
    ]
    classifier = Classifier(meanings, language_of(language), encoder)
    for line in test:
        words = spoken(classifier.read(line.text))
        odds = classifier.odds(
            Query(words, "?" in line.text), [classifier.compare(words)], frozenset()
        )
        outside = odds.pop(NOTHING) + odds[OTHER]
        taken = odds.best != OTHER and sum(odds.values()) - odds[OTHER] >= IN_SCOPE
        guess = Guess(topic_of(odds.best), odds[odds.best]) if taken else Guess(OTHER, outside)
        yield HeardLine(line, Heard((guess.act,), (guess,)), taken)


def in_game(
    game: Game,
    test: Sequence[LabelledLine],
    encoder: Encoder | None,
    held_out: Collection[str] = (),
) -> Iterator[HeardLine]:
    """Hear each line as its scene does in play, with no question open."""
    for scene in dict.fromkeys(line.scene for line in test):
        listener = Listener(game, scene, encoder, held_out=held_out)
        yield from (
            heard_line(line, listener.hear(line.text)) for line in test if line.scene == scene
        )


def cross_validated(game: Game, encoder: Encoder | None) -> Iterator[HeardLine]:
    """Hear each goal's examples, a fifth at a time, with a listener that has not seen them."""
    for scene in map(game.scene, game.file.scenes):
        goals = scene.file.goals
        most = max((len(goal.examples) for goal in goals.values()), default=0)
        for fold in range(min(FOLDS, most)):
            lines = [
                LabelledLine(text, name, scene.id)
                for name, goal in goals.items()
                for text in goal.examples[fold::FOLDS]
            ]
            yield from in_game(game, lines, encoder, {line.text for line in lines})


def heard_line(line: LabelledLine, heard: Heard) -> HeardLine:
    return HeardLine(line, heard, any(act not in POOLED_ACTS for act in heard.acts))


def _share(flags: Sequence[float]) -> float | None:
    return sum(flags) / len(flags) if flags else None


def report(outcomes: Sequence[HeardLine]) -> dict[str, Any]:
    """Shares from 0 to 1, or None where there is no line to count."""
    inside = [each for each in outcomes if each.line.act != "other"]
    outside = [each for each in outcomes if each.line.act == "other"]
    wrong = [each for each in outcomes if each.acted != each.line.act]
    confusions: dict[tuple[str, str], list[str]] = {}
    for each in wrong:
        confusions.setdefault((each.line.act, each.acted), []).append(each.line.text)
    bins = _calibration(outcomes)
    gaps = sum(row["lines"] * abs(row["confidence"] - row["right"]) for row in bins)
    return {
        "lines": len(outcomes),
        "accuracy": _share([each.acted == each.line.act for each in outcomes]),
        "in_scope_accuracy": _share([each.acted == each.line.act for each in inside]),
        "out_of_scope_recall": _share([each.acted == "other" for each in outside]),
        "out_of_scope_as_goal": _share([e.goals and not e.heard.unsure for e in outside]),
        "unsure": _share([each.heard.unsure for each in outcomes]),
        "best_guess_accuracy": _share([e.heard.guesses[0].act == e.line.act for e in outcomes]),
        "calibration_error": gaps / len(outcomes),
        "calibration": bins,
        "confusions": [
            {"act": act, "heard": heard, "lines": len(texts), "example": texts[0]}
            for (act, heard), texts in sorted(confusions.items(), key=lambda pair: -len(pair[1]))
        ],
    }


def _calibration(outcomes: Sequence[HeardLine]) -> list[dict[str, Any]]:
    """For each tenth of confidence, how often the best guess was right."""
    bins: dict[int, list[tuple[float, bool]]] = {}
    for each in outcomes:
        act, p = each.heard.guesses[0]
        bins.setdefault(min(int(p * BINS), BINS - 1), []).append((p, act == each.line.act))
    return [
        {
            "from": number / BINS,
            "to": (number + 1) / BINS,
            "lines": len(found),
            "confidence": _share([p for p, _ in found]),
            "right": _share([right for _, right in found]),
        }
        for number, found in sorted(bins.items())
    ]
