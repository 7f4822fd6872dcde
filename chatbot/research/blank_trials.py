"""Simulated teachers who teach a character from blank."""

from dataclasses import replace
from statistics import fmean

import numpy as np

from chatbot.engine.conversation import Conversation
from chatbot.engine.player import Player
from chatbot.teaching.coach import Coach, CueReliability
from learning.research.runner import Row

SCENE = "3"
MAX_DIALOGUES = 100
CLOSELY_WATCHED, LATER_STEP = 20, 5
"""The character is tested after each of the first dialogues, and later after every few."""
TEST_PLAYERS = 100
TARGET_FAILURES = 5
TOWN_DIALOGUES = 30


def _teach(coach: Coach, cues: bool, dialogues: int) -> None:
    for _ in coach.simulate(dialogues, CueReliability(cue_rate=1.0 if cues else 0.0)):
        pass


def _tested(taught: Conversation, rng: np.random.Generator, failures: int) -> list[bool]:
    """The greedy policy, learning nothing, against new players, until too many have failed."""
    player, met = taught.player, list[bool]()
    options, player.options = player.options, replace(player.options, frozen=True, explore=False)
    talk = Conversation(player, taught.scene.id)
    while len(met) < TEST_PLAYERS and met.count(False) <= failures:
        visitor = talk.problem.visitor(rng)
        talk.restart()
        while not talk.done and (heard := visitor.speak(talk.state)):
            talk.hear(heard)
        met.append(visitor.satisfied(talk.state))
    player.options = options
    return met


def story(player: Player, cues: bool, rng: np.random.Generator) -> Row:
    coach = Coach(Conversation(player, SCENE))
    while coach.dialogues < MAX_DIALOGUES:
        _teach(coach, cues, 1 if coach.dialogues < CLOSELY_WATCHED else LATER_STEP)
        if _tested(coach.talk, rng, TARGET_FAILURES).count(False) <= TARGET_FAILURES:
            break
    return {"scene": SCENE, "dialogues": coach.dialogues}


def town(player: Player, cues: bool, rng: np.random.Generator) -> Row:
    coach = Coach(Conversation(player, "town"))
    _teach(coach, cues, TOWN_DIALOGUES)
    return {"success": fmean(_tested(coach.talk, rng, TEST_PLAYERS))}
