"""Make the two files that understanding ships: `python -m benchmarks.mix [DATA]`.

`vectors.npz` has the sentence vectors of the pools and the shipped games. With DATA, the folder
of `clinc150/` and `margarita/`, `mix.json` is fitted again too.
"""

import json
import sys
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from benchmarks.mix_cases import Case, gathered
from dialogues.files import places
from dialogues.game.loading import Game
from dialogues.understanding import vectors
from dialogues.understanding.classifier import MIX, Classifier, Mix
from dialogues.understanding.encoder import LANGUAGE, Encoder, load_encoder
from dialogues.understanding.evidence import WORD_MEASURES
from dialogues.understanding.language import language_of
from dialogues.understanding.library import shared_library
from dialogues.understanding.meanings import chapter_of, shared_entries

HIDDEN = 12
SHRINK = 0.6
STEPS = 400


def fitted(cases: list[Case], count: int) -> Mix:
    """The most probable mix of the first `count` inputs, under a Gaussian prior."""
    inputs = np.concatenate([case.inputs[:, :count] for case in cases]).T.astype(np.float32)
    stands_for, right = np.array([c.stands_for for c in cases]), np.array([c.right for c in cases])

    def unpacked(weights: np.ndarray) -> Mix:
        direct, hidden, output = np.split(weights.astype(np.float32), [count, -HIDDEN])
        return Mix(direct, hidden.reshape(HIDDEN, count), output)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        mix = unpacked(weights)
        logits = mix.logits(inputs).reshape(stands_for.shape) + stands_for
        p = softmax(np.c_[logits, np.zeros(len(cases))], axis=1)
        chance = (p * right).sum(axis=1, keepdims=True) + 1e-9
        errors = (p - p * right / chance)[:, :-1].ravel().astype(np.float32)
        units = np.tanh(mix.hidden @ inputs)
        inner = (mix.output[:, None] * (1 - units**2) * errors) @ inputs.T
        gradient = np.r_[inputs @ errors, inner.ravel(), units @ errors]
        return SHRINK * weights @ weights - np.log(chance).sum(), gradient + 2 * SHRINK * weights

    start = np.random.default_rng(0).normal(0, 0.3, count + HIDDEN * count + HIDDEN)
    return unpacked(
        minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": STEPS}).x
    )


def write_mix(cases: list[Case]) -> None:
    counts = {"words": Classifier.CONTEXT + WORD_MEASURES}
    counts["vectors"] = max(case.inputs.shape[1] for case in cases)
    mixes = {}
    for name, count in counts.items():
        mix = fitted([case for case in cases if case.inputs.shape[1] >= count], count)
        mixes[name] = [part.astype(float).round(3).tolist() for part in mix]
    MIX.write_text(json.dumps(mixes) + "\n")


def write_vectors(encoder: Encoder) -> None:
    sentences = []
    for game in (Game(path.parent) for path in sorted(places.GAMES.glob("*/game.yaml"))):
        if game.file.kind == "story":
            entries = shared_entries(game, chapter_of(game, game.scene(game.file.scenes[0])))
            library = shared_library(tuple(entries), language_of(LANGUAGE))
            sentences += vectors.sentences_of(library.index)
    vectors.ship(sentences, encoder)


if __name__ == "__main__":
    loaded = load_encoder() or sys.exit("This needs the sentence encoder: run `cuetalk setup`.")
    write_vectors(loaded)
    if sys.argv[1:]:
        write_mix([case for some in gathered(Path(sys.argv[1]), loaded).values() for case in some])
