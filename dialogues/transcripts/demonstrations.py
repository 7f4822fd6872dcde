"""Demonstrations: finding a game's, and tracing them into the decisions that they show."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from dialogues.domain.acts import WAIT, Heard, goal_of
from dialogues.domain.state import OPENING, Goals, State, after_character, after_player
from dialogues.errors import InputError, unknown
from dialogues.files.problems import Problems
from dialogues.files.text import MEGABYTE, read_text
from dialogues.game.folder import GameFolder
from dialogues.game.loading import Game
from dialogues.transcripts.corpus import parse_corpus
from dialogues.transcripts.notation import Cast, read_notation
from dialogues.transcripts.sheet import read_sheet
from dialogues.transcripts.spellings import usual_name
from dialogues.transcripts.transcript import Comment, Direction, Transcript, Turn, deciding

SUFFIXES = (".txt", ".jsonl")
MAX_SCENE_BYTES = 5 * MEGABYTE


class Decision(NamedTuple):
    state: State
    act: str
    following: State
    """After `wait`, this is the state once the player has spoken."""
    line: int = 0


@dataclass(frozen=True)
class Demonstration:
    transcript: Transcript
    decisions: list[Decision]


def read_transcripts(path: Path, cast: Cast, scene_id: str, problems: Problems) -> list[Transcript]:
    """A file of dialogues: the text notation (`.txt`), a spreadsheet's CSV, or JSON Lines.

    Bad lines are left out, and added to `problems`.
    """
    suffix = path.suffix.lower()
    if suffix in (".xlsx", ".xls", ".ods", ".numbers"):
        raise InputError("Save this spreadsheet as CSV (UTF-8) first.", path)
    if suffix in (".csv", ".tsv"):
        return read_sheet(path, cast, scene_id, problems)
    if suffix in (".txt", ".md"):
        return read_notation(path, cast, scene_id, problems)
    return parse_corpus(read_text(path), path, problems)


def demonstration_files(game: GameFolder, scene_id: str) -> list[Path]:
    """demos/ID.txt and demos/ID.jsonl, and any others named ID.something.txt or .jsonl."""
    folder = game.path("demos")
    names = os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208 (no Path for each file)
    own = sorted(name for name in names if name.startswith(f"{scene_id}."))
    return [game.path(f"demos/{name}") for name in own if name.lower().endswith(SUFFIXES)]


def require_room(game: GameFolder, scene_id: str, more: int = 0) -> None:
    """Refuse a scene whose demonstrations, with `more` bytes added, are past the limit."""
    paths = demonstration_files(game, scene_id)
    if more + sum(path.stat().st_size for path in paths if path.exists()) > MAX_SCENE_BYTES:
        limit = MAX_SCENE_BYTES // MEGABYTE
        message = f"The demonstrations of scene {scene_id} are limited to {limit} MB. Use fewer."
        raise InputError(message, game.path("demos"))


def own_demonstrations(game: Game, scene_id: str) -> list[Demonstration]:
    problems = Problems()
    found = sound_demonstrations(game, scene_id, game.scene(scene_id).goals, problems)
    problems.raise_any()
    return found


def sound_demonstrations(
    game: GameFolder, scene_id: str, goals: Goals, problems: Problems
) -> list[Demonstration]:
    """Those of a scene's demonstrations that can be traced. The others add to `problems`."""
    demonstrations = []
    require_room(game, scene_id)
    for path in demonstration_files(game, scene_id):
        with problems.noted():
            for transcript in read_transcripts(path, game.cast, scene_id, problems):
                if transcript.scene != scene_id and transcript.turns:
                    message = f"This dialogue is of scene {transcript.scene!r}, not {scene_id!r}."
                    problems.add(transcript.error(f"{message} Move it to that scene's file."))
                elif transcript.turns and not problems.overflowing:
                    with problems.noted():
                        demonstrations.append(traced(transcript, goals))
    return demonstrations


def demonstrations_in(path: Path, game: Game, scene_id: str = "") -> dict[str, list[Demonstration]]:
    """A user's file of dialogues, by scene. `scene_id` is for those that name none."""
    by_scene: dict[str, list[Demonstration]] = {}
    problems, scenes = Problems(), game.file.scenes
    default = scene_id or (scenes[0] if len(scenes) == 1 else "")
    for transcript in read_transcripts(path, game.cast, default, problems):
        if not transcript.turns or problems.overflowing:
            continue
        with problems.noted():
            if transcript.scene not in scenes:
                raise transcript.error(unknown("scene", transcript.scene, scenes))
            goals = game.scene(transcript.scene).goals
            by_scene.setdefault(transcript.scene, []).append(traced(transcript, goals))
    problems.sort(key=lambda problem: problem.line or 0)
    problems.raise_any()
    if not by_scene:
        raise InputError("This file holds no dialogue.", path, 1)
    return by_scene


def traced(transcript: Transcript, goals: Goals) -> Demonstration:
    """The decisions that a dialogue shows. Its acts come back under their usual names."""
    transcript = _checked(transcript, goals)
    turns = deciding(transcript.turns)
    state, decisions = OPENING, []
    for index, turn in enumerate(turns):
        if state.done:
            if turn.by == "character" and turn.acts != ("quit",):
                message = "The character speaks after `quit`. Start a new dialogue with `---`."
                raise transcript.error(message, turn)
            continue
        if turn.by == "player":
            act, waiting = WAIT, after_character(state, WAIT, goals)
            if "yes" in turn.acts and waiting.question:
                waiting = waiting._replace(options=_accepted(turns, index) or waiting.options)
            following = after_player(waiting, Heard.exactly(*turn.acts, unsure=turn.unsure))
        else:
            act = turn.acts[0]
            following = after_character(state, act, goals)
        decisions.append(Decision(state, act, following, turn.line or transcript.line))
        state = following
    return Demonstration(transcript, decisions)


def _checked(transcript: Transcript, goals: Goals) -> Transcript:
    entries, problems = list(transcript.entries), Problems()
    for index, entry in enumerate(entries):
        if isinstance(entry, Comment) or problems.overflowing:
            continue
        try:
            if isinstance(entry, Direction):
                raise InputError(
                    f"@{entry.name} has no meaning here. A demonstration takes only @scene and "
                    "@source, below its `---` line."
                )
            entries[index] = checked_turn(entry, goals)
        except InputError as error:
            problems.add(transcript.error(error.message, entry))
    problems.raise_any()
    return replace(transcript, entries=entries)


def checked_turn(turn: Turn, goals: Goals) -> Turn:
    known = goals.player_acts if turn.by == "player" else goals.actions
    acts = tuple(usual_name(act, turn.by, known) for act in turn.acts)
    if not acts:
        raise InputError("End this line with its act in braces, as in {help}.")
    if turn.by == "character" and (len(acts) > 1 or turn.unsure):
        raise InputError("Give each of the character's acts its own line, with no question mark.")
    for act in acts:
        if act not in known:
            raise InputError(unknown(f"{turn.by} act", act, known))
    return turn if acts == turn.acts else turn._replace(acts=acts)


def _accepted(turns: list[Turn], index: int) -> tuple[str, ...]:
    """What a "yes" took up: a transcript does not say what was offered, but the answer shows it."""
    for later in range(index + 1, len(turns)):
        if turns[later].by == "player":
            break
        if goal := goal_of(turns[later].acts[0]):
            return (goal,)
    return ()
