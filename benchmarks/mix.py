"""Make the two files that understanding ships: `python -m benchmarks.mix [DATA]`.

`vectors.npz` has the sentence vectors of the pools and the shipped games. With DATA, the folder
of `clinc150/` and `margarita/`, `mix.json` is fitted again too: a conditional logit over the
measures of `evidence.py`, on development lines and on examples that are held out.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from benchmarks import margarita
from benchmarks.inputs import LINES
from benchmarks.margarita import Questions
from dialogues.domain.acts import OTHER, about
from dialogues.files import places
from dialogues.game.loading import Game, game_folder
from dialogues.understanding import scoring, vectors
from dialogues.understanding.classifier import MIX, Kind
from dialogues.understanding.decision import act_of
from dialogues.understanding.encoder import LANGUAGE, Encoder, load_encoder
from dialogues.understanding.evidence import WORD_MEASURES
from dialogues.understanding.language import language_of
from dialogues.understanding.library import shared_library
from dialogues.understanding.listener import Listener
from dialogues.understanding.meanings import ELSEWHERE, chapter_of, shared_entries
from dialogues.understanding.scorer import NO_CHAT
from dialogues.understanding.text import spoken

CANDIDATES, TAIL = 12, 8
FEW = 4
SHRINK_SHARED, SHRINK_KIND = 0.02, 0.3
SLOPES_OF = {Kind.OWN: 0, Kind.ELSEWHERE: 0, Kind.TOPIC: 1, Kind.GENERAL: 2, Kind.CHAT: 3}


class Case(NamedTuple):
    measures: np.ndarray
    """[candidate, measure], then the log of its examples' number."""
    kinds: np.ndarray
    right: np.ndarray
    """For each candidate, and then for "none of these"."""
    stands_for: np.ndarray
    """The log of how many meanings each candidate stands for."""


def cases(listener: Listener, questions: Questions, without: frozenset = frozenset()) -> list[Case]:
    classifier, found = listener.classifier, []
    meanings = classifier.meanings
    without |= {m.label for m in meanings if "." in act_of(m.label)}
    playing = np.array([m.label not in without for m in meanings])
    kinds = np.array([m.kind for m in meanings])
    sizes = np.log([len(m.entry.examples) for m in meanings])
    for text, right in questions:
        words = spoken(listener.words(text))
        if not words or classifier.owners(words):
            continue
        measures = classifier.measures(classifier.compare(words), without, classifier.has_vectors)
        named = np.array([m.label in right or act_of(m.label) in right for m in meanings])
        strength = np.where(
            playing,
            measures.sum(axis=0)
            + 3 * measures[0]
            + 20 * (named & (kinds != Kind.ELSEWHERE if OTHER in right else named)),
            -np.inf,
        )
        order = np.argsort(-strength)[: playing.sum()]
        # The many unlikely meanings are stood for by a few, evenly spread.
        tail = order[np.linspace(CANDIDATES, len(order) - 1, 2 * TAIL + 1).astype(int)[1::2]]
        top = np.r_[order[:CANDIDATES], tail]
        stands_for = np.r_[np.zeros(CANDIDATES), [np.log((len(order) - CANDIDATES) / TAIL)] * TAIL]
        columns = np.vstack([measures, sizes])[:, top].T
        found.append(Case(columns, kinds[top], np.append(named[top], OTHER in right), stands_for))
    return found


def mission_cases(game: Game, encoder: Encoder) -> Iterator[tuple[str, list[Case]]]:
    scenes = chapter_of(game, game.scene(game.file.scenes[0]))
    names = ("dev", "dev-other", "test")
    lines = [
        one for n in names for one in scoring.read_lines(LINES / f"{n}-{game.language}.csv", game)
    ]
    for number, scene in enumerate(scenes):
        own = [(line.text, {line.act}) for line in lines if line.scene == scene.id]
        listener = Listener(game, scene.id, encoder)
        yield "lines", cases(listener, own)
        sent = {
            m.label.partition(".")[2]: m.label
            for m in listener.classifier.meanings
            if m.label.startswith(ELSEWHERE)
        }
        far = scenes[number - len(scenes) // 2].id
        yield (
            "elsewhere",
            cases(listener, [(t, {sent[a]}) for t, a, s in lines if s == far and a in sent][::2]),
        )
        goals = scene.file.goals
        rest = [(text, {name}) for name, goal in goals.items() for text in goal.examples[FEW:]]
        few = Listener(game, scene.id, encoder, held_out={text for text, _ in rest})
        yield "few examples", cases(few, own[::3] + rest[::8])
        held = [(text, {name}) for name, goal in goals.items() for text in goal.examples[1::5]]
        topics = list(scene.topics.values())[number % 4 :: 4] if number in (2, 5, 8, 11) else []
        asked = [(text, {about(one.id)}) for one in topics for text in one.examples[1:2]]
        fold = Listener(game, scene.id, encoder, held_out={text for text, _ in held + asked})
        yield "goals' examples", cases(fold, held)
        yield "topics' examples", cases(fold, asked)


def public_cases(data: Path, folder: Path, encoder: Encoder) -> Iterator[tuple[str, list[Case]]]:
    for examples in (1, None):
        game, asked = margarita.load(data / "margarita", "TRAIN", examples, folder / str(examples))
        yield f"Margarita {examples}", cases(Listener(game, "a", encoder), asked, NO_CHAT)
    lines: dict[str, list[str]] = {}
    for line in scoring.read_lines(data / "clinc150" / "train.csv"):
        lines.setdefault(line.act, []).append(line.text)
    # Some acts are left out of the game, so that their lines are questions that she cannot answer.
    unknown = {OTHER, *list(lines)[::6]}
    topics = {
        f"t_{a}": {"examples": lines[a][:7], "replies": ["."]} for a in lines if a not in unknown
    }
    asked = [(t, {OTHER if a in unknown else about(f"t_{a}")}) for a in lines for t in lines[a][7:]]
    yield (
        "CLINC150",
        cases(Listener(margarita.game_of(topics, folder), "a", encoder), asked, NO_CHAT),
    )


def fitted(found: list[Case], count: int) -> np.ndarray:
    """[kind, weight], from the first `count` measures. Each kind strays a little from all."""
    measures = np.array([np.c_[case.measures[:, :count], case.measures[:, -1]] for case in found])
    kinds, right = np.array([c.kinds for c in found]), np.array([c.right for c in found])
    stands_for = np.array([case.stands_for for case in found])
    groups = np.array([SLOPES_OF[kind] for kind in Kind])
    shapes = [(count + 1,), (groups.max() + 1, count + 1), (len(Kind),)]
    shrink = np.repeat([SHRINK_SHARED, SHRINK_KIND, SHRINK_SHARED], list(map(np.prod, shapes)))
    strays = np.eye(groups.max() + 1)[groups[kinds]][..., None] * measures[:, :, None]
    design = np.concatenate(
        [measures, strays.reshape(*kinds.shape, -1), np.eye(len(Kind))[kinds]], -1
    )

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        p = softmax(np.c_[design @ weights + stands_for, np.zeros(len(found))], axis=1)
        chance = (p * right).sum(axis=1, keepdims=True) + 1e-9
        gradient = (p - p * right / chance)[:, :-1].ravel() @ design.reshape(-1, len(weights))
        return shrink @ weights**2 - np.log(chance).sum(), gradient + 2 * shrink * weights

    weights = minimize(loss, np.zeros(len(shrink)), jac=True, method="L-BFGS-B", tol=1e-6).x
    shared, each, bias = np.split(weights, np.cumsum(list(map(np.prod, shapes)))[:-1])
    return np.c_[shared + each.reshape(shapes[1])[groups], bias]


def gathered(data: Path, encoder: Encoder, mission: Path) -> dict[str, list[Case]]:
    sets: dict[str, list[Case]] = {}
    with tempfile.TemporaryDirectory() as folder:
        sets.update(public_cases(data, Path(folder), encoder))
    for language in Game(mission).languages:
        for name, found in mission_cases(Game(mission, language), encoder):
            sets.setdefault(f"{name}, {language}", []).extend(found)
    return sets


def write_mix(sets: dict[str, list[Case]]) -> None:
    every = [case for found in sets.values() for case in found]
    count = max(case.measures.shape[1] for case in every) - 1
    encoded = [case for case in every if case.measures.shape[1] > count]
    mixes = {"words": fitted(every, WORD_MEASURES), "vectors": fitted(encoded, count)}
    MIX.write_text(json.dumps({name: mix.round(2).tolist() for name, mix in mixes.items()}) + "\n")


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
        write_mix(gathered(Path(sys.argv[1]), loaded, game_folder(None)))
