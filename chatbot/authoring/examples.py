"""Lines that are added to a scene's examples. They go in examples/, never in the author's files."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from dialogues.domain.acts import MAX_LINE_LENGTH, about
from dialogues.errors import InputError, unknown
from dialogues.files.problems import Problems
from dialogues.files.tables import read_csv
from dialogues.files.text import write_text
from dialogues.files.writing import locked
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.game.schema import MAX_EXAMPLES
from dialogues.transcripts.demonstrations import Demonstration, checked_turn
from dialogues.transcripts.sheet import COLUMNS
from dialogues.transcripts.transcript import MAX_BYTES, Turn
from dialogues.understanding.text import normalised

LABELLED = ("text", "act")
"""The columns of a sheet of labelled lines."""


class Example(NamedTuple):
    scene: str
    act: str
    text: str


def examples_of(scene: Scene) -> Iterator[tuple[str, str]]:
    """Each act with each line that the game gives for it."""
    entries = {**scene.file.goals, **scene.hears}
    yield from ((act, text) for act, entry in entries.items() for text in entry.examples)
    yield from ((about(t.id), text) for t in scene.topics.values() for text in t.examples)


def shown_in(scene: Scene, demonstrations: Iterable[Demonstration]) -> list[Example]:
    """The players' lines that mean one thing of the author's own, whatever was said before."""
    turns = (turn for one in demonstrations for turn in one.transcript.turns)
    clear = (t for t in turns if t.by == "player" and len(t.acts) == 1 and t.text and not t.unsure)
    return [
        Example(scene.id, turn.acts[0], turn.text)
        for turn in clear
        if (spec := scene.domain.heard_spec(turn.acts[0]))
        and spec.kind != "general"
        and not getattr(scene.hears.get(spec.name), "otherwise", False)
        and len(turn.text) <= MAX_LINE_LENGTH
    ]


def read_labelled(path: Path, game: Game, scene_id: str) -> list[Example]:
    scenes, problems, examples = game.file.scenes, Problems(), []
    scene_id = scene_id or (scenes[0] if len(scenes) == 1 else "")
    for line, row in read_csv(path, LABELLED, COLUMNS, MAX_BYTES):
        scene_id = row.get("scene") or scene_id
        try:
            if scene_id not in scenes:
                unnamed = "Name the scene, in a `scene` column or with --scene."
                raise InputError(unknown("scene", scene_id, scenes) if scene_id else unnamed)
            if not (0 < len(row["text"]) <= MAX_LINE_LENGTH and row["act"]):
                raise InputError(
                    f"Give an act, and a line of up to {MAX_LINE_LENGTH:,} characters."
                )
            turn = checked_turn(
                Turn("player", (row["act"].strip("{}"),)), game.scene(scene_id).domain
            )
            examples.append(Example(scene_id, turn.acts[0], " ".join(row["text"].split())))
        except InputError as error:
            problems.add(error if error.path else InputError(error.message, path, line))
        if problems.overflowing:
            break
    problems.raise_any()
    return examples


def unknown_to(game: Game, examples: Iterable[Example]) -> list[Example]:
    """Those whose words are no example yet, of any act. A line with two labels is left out."""
    labels: dict[tuple[str, str], dict[str, Example]] = {}
    for example in examples:
        labels.setdefault((example.scene, normalised(example.text)), {})[example.act] = example
    scenes = map(game.scene, {scene for scene, _ in labels})
    known = {(one.id, normalised(text)) for one in scenes for _, text in examples_of(one)}
    fresh = (acts for key, acts in labels.items() if key[1] and key not in known)
    return [example for acts in fresh if len(acts) == 1 for example in acts.values()]


def add_examples(game: Game, examples: Iterable[Example]) -> list[Path]:
    with locked(game.folder):
        game = Game(game.folder, game.language)  # Another process may have added some.
        by_scene: dict[str, dict[str, list[str]]] = {}
        for scene, act, text in unknown_to(game, examples):
            if scene not in by_scene:
                by_scene[scene] = {k: list(v) for k, v in game.added_examples(scene).items()}
            by_scene[scene].setdefault(act, []).append(text)
        for scene, by_act in by_scene.items():
            if sum(map(len, by_act.values())) > MAX_EXAMPLES:
                raise InputError(f"Scene {scene} can take at most {MAX_EXAMPLES:,} added examples.")
        paths = [game.path(game.examples_file(scene)) for scene in by_scene]
        for path, by_act in zip(paths, by_scene.values(), strict=True):
            write_yaml(path, "More examples, from `cuetalk import` and `cuetalk review`.", by_act)
        return paths


def write_yaml(path: Path, heading: str, data: object) -> None:
    dumper = yaml.CSafeDumper if yaml.__with_libyaml__ else yaml.SafeDumper
    body = yaml.dump(data, Dumper=dumper, allow_unicode=True, sort_keys=False, width=10_000)
    write_text(path, f"# {heading}\n{body}")
