"""Demonstrations: finding a game's, and tracing them into the decisions that they show."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from dialogues.acts import WAIT, Heard, goal_of
from dialogues.corpus import read_corpus
from dialogues.errors import InputError, unknown
from dialogues.game import Game
from dialogues.notation import read_notation
from dialogues.state import OPENING, Goals, State, after_character, after_player
from dialogues.transcript import Direction, Transcript, Turn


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


def read_transcripts(path: Path, game: Game, scene_id: str = "") -> list[Transcript]:
    """A file of dialogues: JSON Lines, or the text notation if it is named `.txt`."""
    if path.suffix.lower() == ".txt":
        return read_notation(path, game.cast, scene_id)
    return read_corpus(path)


def demonstration_files(game: Game, scene_id: str) -> list[Path]:
    """demos/ID.txt and demos/ID.jsonl, and any others named ID.something.txt or .jsonl."""
    found = sorted((game.folder / "demos").glob(f"{scene_id}.*"))
    kept = [path for path in found if path.suffix.lower() in (".txt", ".jsonl")]
    return [game.path(f"demos/{path.name}") for path in kept]


def own_demonstrations(game: Game, scene_id: str) -> list[Demonstration]:
    goals = game.scene(scene_id).goals
    demonstrations = []
    for path in demonstration_files(game, scene_id):
        for transcript in read_transcripts(path, game, scene_id):
            if transcript.scene != scene_id:
                message = f"This dialogue is of scene {transcript.scene}. Move it to that file."
                raise transcript.error(message)
            if transcript.turns:
                demonstrations.append(traced(transcript, goals))
    return demonstrations


def demonstrations_in(path: Path, game: Game) -> dict[str, list[Demonstration]]:
    """A user's file of dialogues, by scene."""
    by_scene: dict[str, list[Demonstration]] = {}
    for transcript in read_transcripts(path, game):
        if transcript.scene not in game.file.scenes:
            raise transcript.error(unknown("scene", transcript.scene, game.file.scenes))
        goals = game.scene(transcript.scene).goals
        by_scene.setdefault(transcript.scene, []).append(traced(transcript, goals))
    if not by_scene:
        raise InputError("This file holds no dialogue.", path, 1)
    return by_scene


def traced(transcript: Transcript, goals: Goals) -> Demonstration:
    turns = _checked_turns(transcript, goals)
    state, decisions = OPENING, []
    for index, turn in enumerate(turns):
        if state.done:
            if turn.by == "character" and turn.acts != ("quit",):
                raise transcript.error("The character speaks after `quit`, which ends it.", turn)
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


def _checked_turns(transcript: Transcript, goals: Goals) -> list[Turn]:
    """The turns that show a decision: not the given greeting, nor a `wait` spelt out."""
    turns = []
    for entry in transcript.entries:
        if isinstance(entry, Direction):
            raise transcript.error(f"@{entry.name} has no meaning in a demonstration.", entry)
        if not isinstance(entry, Turn):
            continue
        known = goals.player_acts if entry.by == "player" else goals.actions
        acts = tuple(act.lower() for act in entry.acts)
        if not acts:
            raise transcript.error("End this line with its act in braces, as in {help}.", entry)
        if entry.by == "character" and len(acts) > 1:
            raise transcript.error("Give each of the character's acts its own line.", entry)
        for act in acts:
            if act not in known:
                raise transcript.error(unknown(f"{entry.by} act", act, known), entry)
        if (entry.by, acts) != ("character", (WAIT,)):
            turns.append(entry if acts == entry.acts else entry._replace(acts=acts))
    return turns[1:] if turns and turns[0][:2] == ("character", ("greet",)) else turns


def _accepted(turns: list[Turn], index: int) -> tuple[str, ...]:
    """What a "yes" took up: a transcript does not say what was offered, but the answer shows it."""
    for later in range(index + 1, len(turns)):
        if turns[later].by == "player":
            break
        if goal := goal_of(turns[later].acts[0]):
            return (goal,)
    return ()
