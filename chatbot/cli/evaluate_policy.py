"""`cuetalk evaluate policy`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Option

from chatbot.cli.options import JsonOption, SeedOption
from chatbot.cli.terminal import print_table
from dialogues.transcripts.corpus import read_corpus
from learning.research.corpus.evaluation import compare


def policy(
    train: Annotated[Path, Option(metavar="FILE", help="Labelled dialogues to learn from.")],
    test: Annotated[Path, Option(metavar="FILE", help="Labelled dialogues to score on.")],
    seed: SeedOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Compare the offline learners on any corpus of labelled dialogues, in JSON Lines."""
    comparison = compare(read_corpus(train), read_corpus(test), seed)
    if as_json:
        print(json.dumps(asdict(comparison) | {"priors": comparison.priors._asdict()}))
        return
    rows = [
        {
            "Method": method,
            "Policy loss": f"{score.policy_loss:.3f}",
            "Reply loss": "-" if score.reply_loss is None else f"{score.reply_loss:.3f}",
            "Nats": f"{score.nll:.3f}",
            "Seconds": f"{score.seconds:.2f}",
        }
        for method, score in comparison.methods.items()
    ]
    print_table(f"{comparison.decisions:,} decisions, {comparison.replies:,} of them replies", rows)
    print("Policy loss is the share of decisions missed. Reply loss counts only replies.")
    print(
        "Characters play with `rules`. Here `default` and `cloning` also read the player's words."
    )
    priors = ", ".join(f"{group} {width}" for group, width in comparison.priors._asdict().items())
    print(f"Prior deviations, by cross-validation on the training file: {priors}.")
