"""Lines that are added to a scene's examples. They go in examples/, never in the author's files."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from chatbot.authoring.draft import Draft, changing
from chatbot.authoring.plurals import count_of
from chatbot.authoring.topic_sheets import CastIndex
from dialogues.domain.acts import MAX_LINE_LENGTH, about
from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.files.tables import Sheet, keyword
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.game.schema import MAX_EXAMPLES
from dialogues.transcripts.demonstrations import Demonstration, checked_act
from dialogues.transcripts.sheet_kinds import LABELLED_LINES
from dialogues.understanding.text import normalised

_HEADING = "More examples, from `cuetalk import` and `cuetalk review`."


class NewExample(NamedTuple):
    scene: str
    act: str
    text: str
    path: Path | None = None
    line: int | None = None


def examples_of(scene: Scene) -> Iterator[tuple[str, str]]:
    """Each act with each line that the game gives for it."""
    entries = {**scene.file.goals, **scene.hears}
    yield from ((act, text) for act, entry in entries.items() for text in entry.examples)
    yield from ((about(t.id), text) for t in scene.topics.values() for text in t.examples)


def examples_from_dialogues(
    scene: Scene, demonstrations: Iterable[Demonstration]
) -> list[NewExample]:
    """The players' lines that can be examples: each has one act, and the author declared it."""
    turns = ((one.transcript.path, turn) for one in demonstrations for turn in one.transcript.turns)
    return [
        NewExample(scene.id, turn.acts[0], turn.text, path, turn.line)
        for path, turn in turns
        if turn.by == "player" and len(turn.acts) == 1 and turn.text and not turn.unsure
        if (spec := scene.domain.heard_spec(turn.acts[0]))
        and spec.kind != "general"
        and not getattr(scene.hears.get(spec.name), "otherwise", False)
        and len(turn.text) <= MAX_LINE_LENGTH
    ]


def read_labelled(sheets: Sequence[Sheet], game: Game, scene_id: str) -> list[NewExample]:
    """An empty `scene` cell continues the one above. `scene_id` serves where none is named."""
    if not sheets:
        return []
    scenes, problems, examples, cast = game.file.scenes, Problems(), [], CastIndex(game)
    default = scene_id or (scenes[0] if len(scenes) == 1 else "")

    @cache
    def targets(character: str, scene: str, act: str) -> list[tuple[str, str]]:
        named = cast.scopes("" if cast.is_player(character) else character, scene)
        their_scenes = [
            s for s in scenes if any(cast.character_of[s] == one.character for one in named)
        ]
        found = [one.scene for one in named if one.scene] or their_scenes or [default]
        return _acts_in(game, [default] if not scene and default in found else found, act)

    for sheet in sheets:
        scene = ""
        for line, row in (row for row in sheet.rows(*LABELLED_LINES) if row[1]):
            character, text = row.get("character", ""), " ".join(row["text"].split())
            scene = row.get("scene") or scene
            try:
                if not (0 < len(text) <= MAX_LINE_LENGTH and row["act"]):
                    limit = f"{MAX_LINE_LENGTH:,}"
                    raise InputError(f"Give an act, and a line of up to {limit} characters.")
                found = targets(character, scene, keyword(row["act"]).strip("{}"))
                examples += [NewExample(*target, text, sheet.path, line) for target in found]
            except InputError as error:
                problems.add(error if error.path else InputError(error.message, sheet.path, line))
            if problems.overflowing:
                break
    problems.raise_any()
    if not examples:
        raise InputError("There are no lines under the header.", sheets[0].path)
    return examples


def _acts_in(game: Game, scenes: Sequence[str], act: str) -> list[tuple[str, str]]:
    """Each of the scenes that has this act, with the act's usual name."""
    if not all(scenes):
        raise InputError("Name the scene, in a `scene` column or with --scene.")
    found, problems = [], Problems()
    for scene in map(game.scene, scenes):
        with problems.noted():
            found.append((scene.id, checked_act("player", act, scene.domain)))
    if not found:
        raise problems[0]
    return found


def new_examples(game: Game, examples: Iterable[NewExample]) -> tuple[list[NewExample], list[str]]:
    """The lines that are not examples yet, and a message for each whose words have two acts."""
    alike: dict[tuple[str, str], list[NewExample]] = {}
    for example in examples:
        alike.setdefault((example.scene, normalised(example.text)), []).append(example)
    known: dict[tuple[str, str], list[str]] = {}
    for scene in map(game.scene, {scene for scene, _ in alike}):
        for act, text in examples_of(scene):
            known.setdefault((scene.id, normalised(text)), []).append(act)
    fresh, conflicts = [], []
    for key, lines in alike.items():
        acts = list(dict.fromkeys(known.get(key) or (line.act for line in lines)))
        if key not in known and len(acts) == 1:
            fresh.append(lines[0])
            continue
        for line in (one for one in lines if key not in known or one.act not in acts):
            others = " and ".join(f"{{{act}}}" for act in acts if act != line.act)
            cause = "already an example of" if key in known else "also labelled"
            message = f"“{line.text}” {{{line.act}}} was left out, as it is {cause} {others}."
            conflicts.append(str(InputError(message, line.path, line.line)))
    return fresh, conflicts


def add_examples(game: Game, examples: Iterable[NewExample]) -> list[str]:
    """Returns messages that say what was added, and what was left out."""
    with changing(game) as draft:
        return put_examples(draft, examples)


def put_examples(draft: Draft, examples: Iterable[NewExample]) -> list[str]:
    game, by_scene = draft.game, dict[str, list[NewExample]]()
    fresh, conflicts = new_examples(game, examples)
    for example in fresh:
        by_scene.setdefault(example.scene, []).append(example)
    for scene, added in by_scene.items():
        by_act = {act: list(texts) for act, texts in game.added_examples(scene).items()}
        for example in added:
            by_act.setdefault(example.act, []).append(example.text)
        if sum(map(len, by_act.values())) > MAX_EXAMPLES:
            message = f"Scene {scene} can take at most {MAX_EXAMPLES:,} added examples."
            raise InputError(message, added[-1].path)
        file = game.examples_file(scene)
        draft.write_yaml(file, draft.read_yaml(file), by_act, _HEADING)
    paths = ", ".join(str(draft.original.folder / game.examples_file(one)) for one in by_scene)
    count = count_of(len(fresh), "example")
    return [f"{count} added to {paths}." if paths else f"{count} added.", *conflicts]
