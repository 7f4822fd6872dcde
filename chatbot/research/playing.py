"""What all the trials share: the shipped games, and simulated players in a real conversation."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.engine.loaded_game import LoadedGame
from dialogues.domain.state import State
from dialogues.files import places
from dialogues.game.loading import Game

MISSION = "mission"


@cache
def shipped(name: str) -> LoadedGame:
    return LoadedGame(Game(places.GAMES / name))


def scenes_of(scene_id: str) -> list[str]:
    """All the mission's scenes with the same character as one."""
    files = shipped(MISSION).files()
    character = files.setting(scene_id)[0].character
    return [one for one in files.file.scenes if files.setting(one)[0].character == character]


def turns(talk: Conversation, rng: np.random.Generator) -> Iterator[list[Line]]:
    """One dialogue with a simulated player. Yields the lines chosen in each turn."""
    player, lines = talk.problem.visitor(rng), talk.restart()
    while True:
        yield lines[1:]
        if talk.done or not (heard := player.speak(talk.state)):
            return
        lines = talk.hear(heard)


def lines_in(talk: Conversation, dialogues: int, rng: np.random.Generator) -> list[Line]:
    """What the character says in some dialogues without cues."""
    return [line for _ in range(dialogues) for turn in turns(talk, rng) for line in turn]


def story_state(holder: Line | Conversation) -> State:
    """The trials look inside a story's state, as the engine never does."""
    assert isinstance(holder.state, State)
    return holder.state
