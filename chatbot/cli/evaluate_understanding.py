"""`cuetalk evaluate understanding`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from chatbot.cli.options import GameOption, JsonOption, LanguageOption
from chatbot.cli.terminal import print_table
from chatbot.engine.options import configured_language_model
from dialogues.errors import InputError, unknown
from dialogues.files import places
from dialogues.game.loading import Game, game_folder
from dialogues.language_names import SOURCE, matching
from dialogues.understanding import scoring
from dialogues.understanding.encoder import Encoder, load_encoder, wants_download

SHOWN_CONFUSIONS = 15
MEASURES = {
    "accuracy": "Right",
    "in_scope_accuracy": "Right, in scope",
    "out_of_scope_recall": "Right, out of scope",
    "out_of_scope_as_goal": "Out of scope, acted on as a goal",
    "unsure": "Unsure (counted as wrong)",
    "best_guess_accuracy": "Best guess right",
    "calibration_error": "Calibration error",
}


def understanding(
    train: Annotated[
        Path | None,
        Option(metavar="FILE", help="Sheet of text and act to learn from, in place of a game."),
    ] = None,
    test: Annotated[
        Path | None,
        Option(metavar="FILE", help="Sheet of text and act (and scene, for a game) to score."),
    ] = None,
    game: GameOption = None,
    language: LanguageOption = None,
    words_only: Annotated[bool, Option("--words-only", help="Leave out the encoder.")] = False,
    language_model: Annotated[
        bool, Option("--language-model", help="Send the lines to the model in CUETALK_LISTENER.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Score understanding on labelled lines. With no --test, cross-validate a game's examples."""
    if train and (game or not test):
        raise InputError("Give --train with --test, and without --game.")
    if language_model and (train or not test):
        raise InputError("Give --language-model with --test, and without --train.")
    model_report: dict[str, Any] = {}
    encoder = None if words_only else load_encoder()
    if train and test:
        known = sorted(path.name for path in places.LANGUAGES.iterdir())
        if not matching(code := language or SOURCE, known):
            raise InputError(unknown("language", code, known))
        learned, scored = scoring.read_lines(train), scoring.read_lines(test)
        outcomes = scoring.from_examples(learned, scored, code, encoder)
    else:
        story = Game(game_folder(game), language)
        if story.file.kind != "story":
            raise InputError("Only a game of scenes with goals can be scored.", story.folder)
        if test and language_model:
            outcomes = _with_model(story, scoring.read_lines(test, story), encoder, model_report)
        elif test:
            outcomes = scoring.in_game(story, scoring.read_lines(test, story), encoder)
        else:
            outcomes = scoring.cross_validated(story, encoder)
    report = scoring.report(list(outcomes)) | {"encoder": encoder is not None} | model_report
    if not words_only and wants_download():
        print("Scored on words alone. `cuetalk setup` fetches the encoder.", file=sys.stderr)
    if as_json:
        print(json.dumps(report))
    else:
        _show(report)


def _with_model(
    game: Game, lines: list[scoring.LabelledLine], encoder: Encoder | None, report: dict[str, Any]
) -> Iterator[scoring.HeardLine]:
    """Once the lines are heard, `report` has how many of them the model answered."""
    from dialogues.language_model.measuring import Measurement

    if not (model := configured_language_model()):
        raise InputError("--language-model needs the server's URL in CUETALK_LISTENER.")
    print(f"The lines are sent to a language model at {model.settings.host}.", file=sys.stderr)
    measurement = Measurement(model, game, encoder)
    yield from measurement.outcomes(lines)
    report["language_model"] = dict(measurement.counts)


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def _show(report: dict[str, Any]) -> None:
    method = "words and the sentence encoder" if report["encoder"] else "words alone"
    print(f"{report['lines']:,} lines, understood with {method}.")
    if counts := report.get("language_model"):
        print(
            f"The language model answered {counts['answered']:,} of them and failed on "
            f"{counts['failed']:,}. The other {counts['not_sent']:,} were not sent."
        )
    totals = [{"Lines": name, "Share": _percent(report[key])} for key, name in MEASURES.items()]
    print_table("Totals", totals)
    bins = [
        {
            "Confidence": f"{row['from']:.0%} to {row['to']:.0%}",
            "Lines": row["lines"],
            "Mean": _percent(row["confidence"]),
            "Right": _percent(row["right"]),
        }
        for row in report["calibration"]
    ]
    print_table("Calibration of the best guess", bins)
    confusions = [
        {
            "Act": row["act"],
            "Heard as": row["heard"],
            "Lines": row["lines"],
            "Such as": row["example"],
        }
        for row in report["confusions"]
    ]
    if confusions:
        print_table("Commonest confusions", confusions[:SHOWN_CONFUSIONS])
