"""Simulated teachers against the habits of trained characters."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues import take_cue
from chatbot.engine.lines import Line
from chatbot.engine.player import Player
from chatbot.teaching.coach import CueReliability, give_cue
from dialogues.domain.acts import WAIT
from dialogues.domain.state import State
from learning.story.situations import state_of

MAX_FROWNS = 20
QUIET_DIALOGUES = 10
"""A habit has stopped once this many dialogues in a row go by without it, and not by luck."""
LONGEST_SEARCH = 300
"""How many dialogues the teacher waits for a rare habit to show."""
SURVEY_DIALOGUES = 40

Choices = dict[tuple[str, State], str]
"""The greedy act in each demonstrated situation, by scene."""


class Habit(NamedTuple):
    """An act that a character adds of its own accord, so the scene is as winnable without it."""

    scene: str
    act: str

    def shown(self, state: State, act: str) -> bool:
        return act == self.act and not state.pending


def choices(player: Player, scenes: list[str]) -> Choices:
    found = {}
    for scene in scenes:
        playable = player.game.scene(scene)
        learner = player.lessons.learner(playable).policy
        for situation in playable.describe.known_situations():
            view, state = (
                playable.task.stored_view(situation, False),
                state_of(situation, player.game.files().scene(scene).domain),
            )
            assert view and state
            found[scene, state] = playable.task.actions[learner.choose(view)]
    return found


def optional_habits(untaught: Choices) -> list[Habit]:
    unasked = (Habit(scene, act) for (scene, state), act in untaught.items() if not state.pending)
    return [habit for habit in dict.fromkeys(unasked) if habit.act not in (WAIT, "quit")]


def turns(talk: Conversation, rng: np.random.Generator) -> Iterator[list[Line]]:
    """One dialogue with a simulated player. Yields the lines chosen in each turn."""
    visitor, lines = talk.task.visitor(rng), talk.restart()
    while True:
        yield lines[1:]
        if talk.done or not (heard := visitor.speak(talk.state)):
            return
        lines = talk.hear(heard)


def occurrences(
    talk: Conversation, habit: Habit, dialogues: int, rng: np.random.Generator
) -> list[Line]:
    """The habit's lines in some dialogues without cues."""
    said = (line for _ in range(dialogues) for turn in turns(talk, rng) for line in turn)
    return [line for line in said if habit.shown(line.state, line.act)]


def would_repeat(talk: Conversation, line: Line) -> bool:
    return talk.task.actions[talk.learner.policy.choose(talk.view(line.state))] == line.act


def frowns_to_stop(
    talk: Conversation,
    habit: Habit,
    reliability: CueReliability,
    smiles: bool,
    rng: np.random.Generator,
) -> int:
    """Frown at the habit until it stops. Every frown that was meant counts, however it came out."""
    frowns = quiet = 0
    last: Line | None = None
    while quiet < LONGEST_SEARCH and frowns < MAX_FROWNS:
        if quiet >= QUIET_DIALOGUES and last and not would_repeat(talk, last):
            break
        quiet += 1
        for turn in turns(talk, rng):
            line = next((line for line in turn if habit.shown(line.state, line.act)), None)
            if line:
                quiet, last = 0, line
                frowns += give_cue(talk, -2, line, reliability, rng)
            elif smiles and turn:
                give_cue(talk, 2, turn[-1], reliability, rng)
    return min(frowns, MAX_FROWNS)


def unchanged_share(untaught: Choices, taught: Choices, habit: Habit) -> float:
    others = [key for key, act in untaught.items() if not habit.shown(key[1], act)]
    return sum(taught[key] == untaught[key] for key in others) / len(others)


def teach_one_context(
    talk: Conversation, habit: Habit, rng: np.random.Generator
) -> tuple[str, set[str], int]:
    """Frown at the habit after one act, and smile once at it after each of the others.

    The cues come in random order. Returns that act, the others, and the frowns that it took.
    """
    lines = {line.state.last: line for line in occurrences(talk, habit, SURVEY_DIALOGUES, rng)}
    contexts = [str(context) for context in rng.permutation(sorted(lines))]
    target = contexts[rng.integers(len(contexts))]
    for context in contexts:
        take_cue(talk, -2 if context == target else 2, lines[context])
    frowns = 1
    while frowns < MAX_FROWNS and would_repeat(talk, lines[target]):
        take_cue(talk, -2, lines[target])
        frowns += 1
    return target, set(contexts) - {target}, frowns
