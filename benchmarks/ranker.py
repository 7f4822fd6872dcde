"""Make the two files that understanding ships: `python -m benchmarks.ranker [DATA]`.

`vectors.npz` has the sentence vectors of the pools and the shipped games. With DATA, the folder
of the public sets, `ranker.npz` is fitted again too.
"""

import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.ranker_cases import Case, sources
from dialogues.files import places
from dialogues.game.loading import Game
from dialogues.understanding import vectors
from dialogues.understanding.classifier import RANKER, Ranker
from dialogues.understanding.encoder import Encoder, load_encoder
from dialogues.understanding.meanings import prepared

HIDDEN, NETWORKS = 48, 3
"""The ranker is the mean of several networks, which differ in where their fit starts."""
EPOCHS, BATCH, RATE, DECAY = 12, 64, 0.008, 0.15

Weighted = Sequence[tuple[float, Case]]


def fitted(cases: Weighted) -> Ranker:
    """The network that makes the right candidates likeliest."""
    most, count = max(len(case.inputs) for _, case in cases), cases[0][1].inputs.shape[1]
    inputs = np.zeros((len(cases), most, count), np.float32)
    live, right = np.zeros((2, len(cases), most + 1), bool)
    for row, (_, case) in enumerate(cases):
        places = [*range(len(case.inputs)), most]
        inputs[row, : len(case.inputs)] = case.inputs
        live[row, places], right[row, places] = True, case.right
    seen = inputs[live[:, :-1]]
    constant = seen.std(axis=0) < 1e-3
    scale = np.where(constant, 1, seen.std(axis=0) + 0.05)
    centre = np.where(constant, 0, seen.mean(axis=0))
    weights = np.array([weight for weight, _ in cases], np.float32)
    standard = ((inputs - centre) / scale).astype(np.float32)
    nets = [_descended(standard, live, right, weights, seed) for seed in range(NETWORKS)]

    def unscaled(matrix: np.ndarray) -> np.ndarray:
        matrix = matrix / scale[:, None]
        matrix[(constant & (seen[0] == 1)).argmax()] -= centre @ matrix
        return matrix.astype(np.float32)

    direct, hidden, output = zip(*nets, strict=True)
    return Ranker(
        unscaled(np.mean(direct, axis=0)[:, None])[:, 0],
        unscaled(np.hstack(hidden)),
        np.hstack(output) / NETWORKS,
    )


def _descended(
    inputs: np.ndarray, live: np.ndarray, right: np.ndarray, weights: np.ndarray, seed: int
) -> Ranker:
    """Adam with weight decay, at a falling rate."""
    rng, count = np.random.default_rng(seed), inputs.shape[2]
    shapes = (count,), (count, HIDDEN), (HIDDEN,)
    net = Ranker(*(rng.normal(0, 0.08, shape).astype(np.float32) for shape in shapes))
    means, squares = ([np.zeros_like(part) for part in net] for _ in range(2))
    batches = [
        rows
        for _ in range(EPOCHS)
        for rows in np.array_split(rng.permutation(len(inputs)), len(inputs) // BATCH)
    ]
    for step, rows in enumerate(batches, 1):
        flat = inputs[rows].reshape(-1, count)
        logits = np.c_[net.logits(flat).reshape(len(rows), -1), np.zeros(len(rows), np.float32)]
        p = np.exp(logits - logits.max(axis=1, keepdims=True)) * live[rows]
        wanted = p * right[rows]
        errors = p / p.sum(axis=1, keepdims=True) - wanted / (wanted.sum(axis=1)[:, None] + 1e-20)
        errors = (errors[:, :-1] * weights[rows, None]).ravel()
        units = np.tanh(flat @ net.hidden)
        inner = flat.T @ (errors[:, None] * net.output * (1 - units**2))
        rate = RATE * (1 - step / len(batches))
        gradients = errors @ flat, inner, errors @ units
        for part, gradient, mean, square in zip(net, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            part -= rate * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8) + DECAY * part)
    return net


def write_ranker(cases: Weighted) -> None:
    arrays = {}
    for name in ("words", "vectors"):
        net = fitted([each for each in cases if each[1].vectors == (name == "vectors")])
        arrays |= {f"{name}_{part}": array for part, array in net._asdict().items()}
    np.savez_compressed(RANKER, **arrays)


def write_vectors(encoder: Encoder) -> None:
    sentences = []
    for game in (Game(path.parent) for path in sorted(places.GAMES.glob("*/game.yaml"))):
        if game.file.kind == "story":
            _, library = prepared(game, game.scene(game.file.scenes[0]))
            sentences += vectors.sentences_of(library.index)
    vectors.ship(sentences, encoder)


if __name__ == "__main__":
    loaded = load_encoder() or sys.exit("This needs the sentence encoder: run `cuetalk setup`.")
    write_vectors(loaded)
    if sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            each = sources(Path(sys.argv[1]), Path(folder), loaded).values()
            write_ranker([(weight, case) for weight, source in each for case in source()])
