"""The labelled cases that understanding's mix is fitted on. None is a line that is reported on."""

import random
import tempfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks import margarita
from benchmarks.inputs import LINES
from benchmarks.margarita import Questions
from dialogues.domain.acts import OTHER, about
from dialogues.game.loading import Game, game_folder
from dialogues.game.scene import Scene, Topic
from dialogues.game.values import text_of
from dialogues.understanding import scoring
from dialogues.understanding.classifier import Kind
from dialogues.understanding.decision import act_of
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.listener import Listener
from dialogues.understanding.meanings import ELSEWHERE
from dialogues.understanding.text import spoken, tokens

CANDIDATES, TAIL = 12, 6
FEW = (1, 2, 3, 4, 6, 12)
MAX_EMPTY_LETTERS = 3
SHAPES = 4
OWN_SHARE = 0.35
FOLDS = 4
SOME_TOPICS = (0, 0, 2, 5, 10, 30)
LIKELIER = 2
"""A scene's own requests are commoner in play than among these cases, so they count twice."""


class Case(NamedTuple):
    inputs: np.ndarray
    """[candidate, input]."""
    stands_for: np.ndarray
    """The log of how many meanings each candidate stands for."""
    right: np.ndarray
    """For each candidate, and then for "none of these"."""


Sets = Iterator[tuple[str, list[Case]]]


def cases(listener: Listener, questions: Questions) -> list[Case]:
    classifier, found = listener.classifier, []
    meanings = classifier.meanings
    without = frozenset(m.label for m in meanings if "." in act_of(m.label))
    playing = np.array([m.label not in without for m in meanings])
    labels, acts = np.array([(m.label, act_of(m.label)) for m in meanings]).T
    for text, right in questions:
        words = spoken(listener.words(text))
        owners = classifier.owners(words)
        if not words or (owners and owners[0].kind != Kind.CHAT):
            continue
        inputs = classifier.inputs(classifier.compare(words), without, classifier.has_vectors)
        strength = inputs[classifier.CONTEXT :].sum(axis=0) + 20 * np.isin(labels, list(right))
        order = np.argsort(np.where(playing, -strength, np.inf))[: playing.sum()]
        # The many unlikely meanings are stood for by a few, evenly spread.
        tail = order[np.linspace(CANDIDATES, len(order) - 1, 2 * TAIL + 1).astype(int)[1::2]]
        top = np.r_[order[:CANDIDATES], tail]
        stands_for = np.log([1] * CANDIDATES + [(len(order) - CANDIDATES) / TAIL] * TAIL)
        named = np.isin(labels[top], list(right)) | np.isin(acts[top], list(right))
        found.append(Case(inputs[:, top].T, stands_for, np.append(named, OTHER in right)))
    return found


def goal_cases(game: Game, encoder: Encoder) -> Sets:
    """Development lines in their own scene and in another, and goals' examples held out."""
    lines = _development_lines(game)
    scenes = list(map(game.scene, game.file.scenes))
    for number, scene in enumerate(scenes):
        own = [(line.text, {line.act}) for line in lines if line.scene == scene.id]
        listener = Listener(game, scene.id, encoder)
        yield "lines", cases(listener, [each for each in own if OTHER not in each[1]]) * LIKELIER
        yield "small talk", cases(listener, [each for each in own if OTHER in each[1]])
        sent = [m.label for m in listener.classifier.meanings if m.label.startswith(ELSEWHERE)]
        labels = {label.partition(".")[2]: label for label in sent}
        far = scenes[number - len(scenes) // 2].id
        moved = [(text, {labels[act]}) for text, act, at in lines if at == far and act in labels]
        yield "elsewhere", cases(listener, moved)
        goals = scene.file.goals
        held = [(text, {name}) for name, goal in goals.items() for text in goal.examples[1::4]]
        done = _own_examples(scene, slice(1, None, 4))
        fold = Listener(game, scene.id, encoder, held_out={text for text, _ in held + done})
        yield "goals' examples", cases(fold, held)
        yield "own acts' examples", cases(fold, done)
        # Own acts are rare, so each scene's are also tried on the other scenes' small talk.
        chat = [(line.text, {OTHER}) for line in lines if line.act == OTHER][number::4]
        yield "small talk", cases(listener, chat if done else [])


def _own_examples(scene: Scene, some: slice) -> Questions:
    own = (name for name in scene.hears if scene.domain.hears[name].kind == "own")
    return [(text, {name}) for name in own for text in scene.hears[name].examples[some]]


def detective_cases(encoder: Encoder) -> Sets:
    """A small game of own acts, with its examples held out in turn and the mission's small talk."""
    game = Game(game_folder("detective"))
    lines = scoring.read_lines(LINES / "dev-other-en.csv")
    for scene in map(game.scene, game.file.scenes):
        for fold in range(FOLDS):
            some = slice(fold, None, FOLDS)
            goals = scene.file.goals.items()
            held = [(text, {name}) for name, goal in goals for text in goal.examples[some]]
            held += _own_examples(scene, some)
            listener = Listener(game, scene.id, encoder, held_out={text for text, _ in held})
            yield "detective", cases(listener, held)
            yield (
                "detective's small talk",
                cases(listener, [(e.text, {OTHER}) for e in lines[some]]),
            )


def topic_cases(game: Game, encoder: Encoder) -> Sets:
    """Some of the topics' examples, held out. Some topics are held out whole, and so unknown."""
    rng = random.Random(game.language)
    for scene in map(game.scene, game.file.scenes):
        topics = list(scene.topics.values())
        gone = rng.sample(topics, len(topics) // 40)
        unknown = [(text, {OTHER}) for one in gone for text in (*one.names[:1], *one.examples)]
        kept = [one for one in rng.sample(topics, len(topics) // 3) if one not in gone]
        asked = [(rng.choice(one.examples), {about(one.id)}) for one in kept if one.examples]
        held = {text for text, _ in unknown + asked}.union(*(one.names for one in gone))
        listener = Listener(game, scene.id, encoder, held_out=held)
        yield "topics' examples", cases(listener, asked)
        yield "unknown topics", cases(listener, unknown)
        # The lines that a scene's goals are likeliest to steal are those with the goals' words.
        goals = [goal.title for goal in scene.file.goals.values()]
        keys = {word for word in tokens(" ".join(goals)) if len(word) > MAX_EMPTY_LETTERS}
        rivals = {text: one for one in topics for text in one.examples if keys & set(tokens(text))}
        some = {rivals[text].id: text for text in rng.sample(list(rivals), len(rivals))}
        listener = Listener(game, scene.id, encoder, held_out=set(some.values()))
        yield "goals' rivals", cases(listener, [(text, {about(t)}) for t, text in some.items()])


def new_game_cases(folder: Path, language: str, encoder: Encoder) -> Sets:
    """Small games of every shape, as new authors write them, cut from the mission's scenes."""
    mission, rng = Game(game_folder(None), language), random.Random(language)
    lines = _development_lines(mission)
    chat = [(line.text, {OTHER}) for line in lines if line.act == OTHER]
    for number, scene in enumerate(map(mission.scene, mission.file.scenes * SHAPES)):
        every = [topic for topic in scene.topics.values() if len(topic.examples) > 1]
        known = rng.sample(every, rng.choice(SOME_TOPICS))
        content, rest = _cut_down(scene, known, rng)
        game = margarita.game_of(content, folder / f"{language}{number}", language)
        listener, hears = Listener(game, "a", encoder), game.scene("a").domain.hears
        here = (line for line in lines if line.scene == scene.id and line.act != OTHER)
        own = [(text, {act}) for text, act, _ in here if act in hears]
        yield "few examples", cases(listener, own[number % 2 :: 2] + rest)
        asked = [(text, {about(one.id)}) for one in known for text in one.examples[1::2]]
        yield "few topics", cases(listener, asked[:15])
        others = [(one.examples[1], {OTHER}) for one in rng.sample(every, 12) if one not in known]
        yield "beyond a small game", cases(listener, others + rng.sample(chat, 15))


def _cut_down(scene: Scene, topics: list[Topic], rng: random.Random) -> tuple[dict, Questions]:
    """A scene's goals with few examples, some as acts of the player's own, and those left out."""
    content: dict[str, dict] = {"goals": {}, "hears": {}, "topics": {}}
    rest: Questions = []

    def replies(text: str) -> dict[str, list[str]]:
        return {"replies": [rng.choice([text.replace("{", ""), text.split()[0].strip("{")])]}

    for name, goal in scene.file.goals.items():
        few = {"examples": goal.examples[: rng.choice(FEW)]}
        rest += [(text, {name}) for text in rng.sample(goal.examples[max(FEW) :], 4)]
        if rng.random() < OWN_SHARE:
            content["hears"][name] = few
        else:
            names = rng.choice([{"title": goal.title, "topic": goal.topic}, {"hidden": "yes"}])
            content["goals"][name] = few | names | replies(text_of(goal.replies[0]))
    for one in topics:
        written = {"names": list(one.names), "examples": list(one.examples[::2])}
        content["topics"][one.id] = written | replies(one.speech.replies[0].text)
    return content, rest


def _development_lines(game: Game) -> list[scoring.Line]:
    paths = sorted(LINES.glob(f"dev*-{game.language}.csv"))
    return [line for path in paths for line in scoring.read_lines(path, game)]


def public_cases(data: Path, folder: Path, encoder: Encoder) -> Sets:
    game, asked = margarita.load(data / "margarita", "TRAIN", None, folder / "margarita")
    # Many examples were copied from these very questions, so they are held out as well.
    rows = [(text, about(t.id)) for t in game.scene("a").topics.values() for text in t.examples[1:]]
    for name, held in (("one example", rows), ("most examples", rows[::3])):
        listener = Listener(game, "a", encoder, held_out={text for text, _ in held})
        # At most two of an answer's, or the few answers with dozens would be all that counts.
        some = (list(texts)[:2] for _, texts in groupby(held, key=lambda row: row[1]))
        questions = [*asked, *((text, {act}) for two in some for text, act in two)]
        yield f"Margarita, {name}", cases(listener, questions)
    lines: dict[str, list[str]] = {}
    for line in scoring.read_lines(data / "clinc150" / "train.csv"):
        lines.setdefault(f"t_{line.act}", []).append(line.text)
    # Some acts are left out of the game, so that their lines are questions that she cannot answer.
    unknown = {f"t_{OTHER}", *list(lines)[::6]}
    topics = {a: {"examples": lines[a][:7], "replies": ["."]} for a in lines if a not in unknown}
    asked = [(text, {OTHER if a in unknown else about(a)}) for a in lines for text in lines[a][7:]]
    yield (
        "CLINC150",
        cases(Listener(margarita.game_of({"topics": topics}, folder), "a", encoder), asked),
    )


def gathered(data: Path, encoder: Encoder) -> dict[str, list[Case]]:
    sets: dict[str, list[Case]] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sets.update(public_cases(data, folder, encoder))
        for kind, found in detective_cases(encoder):
            sets.setdefault(kind, []).extend(found)
        for language in Game(game_folder(None)).languages:
            game = Game(game_folder(None), language)
            sources = goal_cases(game, encoder), topic_cases(game, encoder)
            for source in (*sources, new_game_cases(folder, language, encoder)):
                for kind, found in source:
                    sets.setdefault(f"{kind}, {language}", []).extend(found)
    return sets
