"""The labelled cases that the ranker is fitted on. None is a line that is reported on."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks import corpora, free_play, made_up
from benchmarks.free_play import Labelled
from benchmarks.inputs import LINES
from dialogues.domain.acts import (
    BYE,
    GREET,
    HELP,
    NO,
    OTHER,
    REPEAT,
    THANKS,
    YES,
    about,
    explain,
    topic_of,
)
from dialogues.game.loading import Game, game_folder
from dialogues.game.scene import Scene
from dialogues.game.topics import Topic
from dialogues.understanding import scoring
from dialogues.understanding.classifier import MAX_SIZE, NOTHING
from dialogues.understanding.clauses import clauses_of
from dialogues.understanding.decision import act_of
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.glossary import can_name
from dialogues.understanding.listener import Listener
from dialogues.understanding.meanings import COMPLAINTS, ELSEWHERE, MOODS, SMALL_TALK_KINDS
from dialogues.understanding.pools import pool
from dialogues.understanding.text import spoken

EXAMPLES = (1, 3, 10)
QUESTIONS = 500
"""For each of those sizes of a public set."""


class Case(NamedTuple):
    inputs: np.ndarray
    """[candidate, input]."""
    right: np.ndarray
    """For each candidate, and then for "none of these"."""
    vectors: bool


Source = Callable[[], Iterable[Case]]


def cases(
    game: Game,
    scene_id: str,
    encoder: Encoder,
    lines: Iterable[Labelled],
    held_out: Iterable[str] = (),
) -> Iterator[Case]:
    listener = Listener(game, scene_id, encoder, held_out=set(held_out))
    classifier, scene = listener.classifier, game.scene(scene_id)
    for line in lines:
        if not (words := spoken(listener.words(line.text))):
            continue
        scorer = listener.scorer(line.text, *line.moment(scene))
        query, compared = scorer.question(words)
        if scorer.example_of(query, scorer.without):
            continue
        for vectors in {False, classifier.encoder is not None}:
            places, inputs = classifier.candidates(query, compared, scorer.without, vectors)
            labels = [classifier.meanings[place].label for place in places]
            right = [_fits(label, line) for label in labels]
            yield Case(inputs, np.array([*right, _fits(NOTHING, line) or not any(right)]), vectors)


def _fits(label: str, line: Labelled) -> bool:
    shades = {fit.partition(":")[2] for fit in line.fits if act_of(fit) == OTHER}
    if label in (NOTHING, OTHER):
        return bool(shades - {*SMALL_TALK_KINDS, *MOODS}) and not any(
            ":elsewhere:" in f for f in line.fits
        )
    if label.partition(":")[2] in (*SMALL_TALK_KINDS, *MOODS) and shades & {"", "remark"}:
        return label.partition(":")[2] in MOODS or "" in shades
    general = act_of(label) != OTHER and act_of(label) in line.fits
    return general or label in line.fits or label in shades


def small_game_cases(name: str, folder: Path, encoder: Encoder) -> Iterator[Case]:
    """The game as written, and again with three examples an act, asked with the rest too."""
    content, lines = free_play.small_games("fit")[name]
    game = free_play.game_of(content, folder / name)
    scene, rng = game.scene("a"), random.Random(name)
    easy = _after_anything(made_up.reworded(scene, rng), scene, rng)
    yield from cases(game, "a", encoder, lines + easy)
    spare = [
        Labelled(text, {act})
        for act, texts in made_up.examples_of(scene).items()
        for text in rng.sample(texts, max(len(texts) - 3, 0))
    ]
    held = _after_anything(spare + _pool_lines(game.language, rng), scene, rng)
    yield from cases(game, "a", encoder, lines + held, [one.text for one in held])


def _pool_lines(language: str, rng: random.Random) -> list[Labelled]:
    """A few of each pool's examples, to be held out."""
    labels = {name: name for name in (GREET, BYE, HELP, THANKS, REPEAT, YES, NO)}
    labels |= {name: f"{OTHER}:{name}" for name in (*SMALL_TALK_KINDS, *MOODS)}
    labels |= {name: f"{act}:{name}" for name, act in COMPLAINTS.items()}
    return [
        Labelled(text, {label})
        for name, label in labels.items()
        for text in rng.sample(pool(language, name), 1 if name in MOODS else 2)
    ]


def played_cases(game: Game, encoder: Encoder) -> Iterator[Case]:
    """Lines that were typed in play, each labelled with all that would have fitted."""
    lines = free_play.read(LINES / f"played-{game.folder.name}-{game.language}.csv")
    rng = random.Random(0)
    for scene in map(game.scene, game.file.scenes):
        here = [line for line in lines if line.scene == scene.id]
        yield from cases(game, scene.id, encoder, here)
        # Topics were written for many of these lines. The next player's will have fewer.
        topics = sorted({act for line in here for act in line.fits if topic_of(act)})
        gone = set(rng.sample(topics, len(topics) // 6))
        hit = [e._replace(fits=set(e.fits) - gone or {NOTHING}) for e in here if gone & set(e.fits)]
        yield from cases(
            game, scene.id, encoder, hit, _all_of(scene.topics[topic_of(a)] for a in gone)
        )


def _all_of(topics: Iterable[Topic]) -> list[str]:
    return [text for one in topics for text in (*one.names, *one.examples, one.title)]


def goal_cases(game: Game, encoder: Encoder) -> Iterator[Case]:
    """Development lines in their own scene, and requests for a goal in another."""
    paths = sorted(LINES.glob(f"dev*-{game.language}.csv"))
    lines = [line for path in paths for line in scoring.read_lines(path, game)]
    scenes, rng = game.file.scenes, random.Random(game.language)
    for number, scene in enumerate(scenes):
        listener = Listener(game, scene, encoder)
        meanings, markers = listener.classifier.meanings, listener.classifier.language.markers
        sent = {m.label.partition(".")[2]: m.label for m in meanings if ELSEWHERE in m.label}
        far = scenes[number - len(scenes) // 2]
        found = [Labelled(text, {act}) for text, act, at in lines if at == scene]
        moved = [
            Labelled(text, {sent[act]}) for text, act, at in lines if at == far and act in sent
        ]
        # The reader takes out what a line refuses, before the ranker sees it.
        plain = [
            line
            for line in found + moved[::3]
            if not any(clause.role for clause in clauses_of(listener.words(line.text), markers))
        ]
        yield from cases(game, scene, encoder, _after_anything(plain, game.scene(scene), rng))


def example_cases(game: Game, encoder: Encoder) -> Iterator[Case]:
    """Some examples, held out. Some topics are held out whole, and so are unknown."""
    rng = random.Random(game.language)
    for scene in map(game.scene, game.file.scenes):
        topics = rng.sample(list(scene.topics.values()), len(scene.topics))
        gone, kept = topics[:4], [one for one in topics[4:] if len(one.examples) > 2][:80]
        lines = [
            Labelled(t, {NOTHING})
            for one in gone
            for t in rng.sample(one.examples, min(4, len(one.examples)))
        ]
        lines += [Labelled(rng.choice(one.examples), {about(one.id)}) for one in kept]
        own = [act for act in scene.hears if scene.domain.hears[act].kind == "own"]
        written = {**scene.file.goals, **{act: scene.hears[act] for act in own}}
        lines += [Labelled(t, {act}) for act in written for t in written[act].examples[1::5][:5]]
        large = (one for one in topics[4:] if len(one.examples) > MAX_SIZE)
        lines += [
            Labelled(t, {about(e.id)})
            for e in large
            for t in rng.sample(e.examples, len(e.examples) // 50)
        ]
        lines += _pool_lines(game.language, rng)
        held = _all_of(gone)
        held += [line.text for line in lines]
        yield from cases(game, scene.id, encoder, _after_anything(lines, scene, rng), held)


def made_up_cases(
    games: Iterable[tuple[Game, str, list[Labelled]]], encoder: Encoder
) -> Iterator[Case]:
    rng = random.Random(0)
    for game, scene, lines in games:
        yield from cases(game, scene, encoder, _after_anything(lines, game.scene(scene), rng))


def _after_anything(lines: list[Labelled], scene: Scene, rng: random.Random) -> list[Labelled]:
    """Most lines come after a reply that has nothing to do with them, and some after an offer."""
    topics, found = list(scene.topics), []
    for line in lines:
        luck = rng.random()
        if line.said or not topics or luck < 0.2:
            found.append(line)
        elif luck < 0.8:
            found.append(line._replace(after=explain(rng.choice(topics))))
        else:
            wanted = [
                act for act in sorted(line.fits) if can_name(scene, act, scene.domain.opening())
            ]
            options = (*wanted[:1] * (luck < 0.83), about(rng.choice(topics)))
            found.append(line._replace(options=options))
    return found


def public_cases(corpus: corpora.Corpus, folder: Path, encoder: Encoder) -> Iterator[Case]:
    """Its training lines that are not examples. Some topics are left out, and so are unknown."""
    for size in EXAMPLES:
        rng = random.Random(size)
        examples = {t: rng.sample(texts, len(texts)) for t, texts in corpus.examples.items()}
        gone = set(rng.sample(list(examples), len(examples) // 8))
        # A topic keeps a line to be asked with, and gives no more than a few.
        sizes = {name: max(1, min(size, len(texts) - 2)) for name, texts in examples.items()}
        kept = {name: examples[name][: sizes[name]] for name in examples if name not in gone}
        lines = [
            Labelled(text, {OTHER if name in gone else about(name)})
            for name, texts in examples.items()
            for text in texts[sizes[name] :][: 2 if corpus.replies else 8]
        ]
        missing = set(map(about, gone))
        lines += [one._replace(fits=set(one.fits) - missing or {OTHER}) for one in corpus.questions]
        game = corpus._replace(examples=kept).game(folder / str(size))
        yield from cases(game, "a", encoder, rng.sample(lines, min(len(lines), QUESTIONS)))


def sources(data: Path, folder: Path, encoder: Encoder) -> dict[str, tuple[float, Source]]:
    """Each with the weight of its cases."""
    found: dict[str, tuple[float, Source]] = {}
    small = free_play.small_games("fit")
    for name in small:
        found[name] = 1.5, partial(small_game_cases, name, folder, encoder)
    mission = [Game(game_folder("mission"), language) for language in ("en", "fr")]
    shipped = [*mission, Game(game_folder("detective"))]
    for game in shipped:
        name = f"{game.folder.name}-{game.language}"
        found[f"{name} examples"] = 0.6, partial(example_cases, game, encoder)
        found[f"{name} played"] = 4.0, partial(played_cases, game, encoder)
    for game in mission:
        found[f"{game.language} goals"] = 1.0, partial(goal_cases, game, encoder)
    games = [free_play.game_of(content, folder / "n" / n) for n, (content, _) in small.items()]
    found["names"] = 1.0, partial(made_up_cases, made_up.naming(games + shipped * 4), encoder)
    found["twins"] = 1.0, partial(made_up_cases, made_up.twins(folder / "twins"), encoder)
    trains = [data / "clinc150/train.csv", data / "banking77/train.csv"]
    trains += [data / f"hint3/{name}_train.csv" for name in corpora.HINT3]
    public = {f"{path.parent.name} {path.stem}": corpora.intents(path) for path in trains}
    for name, corpus in (public | {"margarita": corpora.margarita(data, "TRAIN")}).items():
        found[name] = 0.8, partial(public_cases, corpus, folder / name, encoder)
    return found
