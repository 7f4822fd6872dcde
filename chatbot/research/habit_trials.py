"""Simulated teachers against the habits of trained characters."""

from collections import Counter
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.lines import Line
from chatbot.engine.player import Player
from chatbot.research.playing import MISSION, lines_in, scenes_of, shipped, story_state, turns
from chatbot.store.profile import Profile
from chatbot.teaching.coach import RELIABLE, CueReliability, give_cue
from dialogues.domain.acts import BYE, ELABORATE, NO, OFFER, YES, goal_of, inform
from dialogues.domain.state import State
from learning.offline.situations import state_of
from learning.research.runner import Row
from learning.turn import decide

NOISY = CueReliability(cue_rate=0.6, flipped=0.2, misplaced=0.1)
MAX_FROWNS = 20
QUIET_DIALOGUES = 10
"""A habit has stopped once this many dialogues in a row go by without it, and not by luck."""
LONGEST_SEARCH = 100
"""How many dialogues the teacher waits for a rare habit to show."""
LATER_DIALOGUES = 50
SURVEY_DIALOGUES = 40
MAX_OFFER_DIALOGUES = 30
ACCEPTING = 0.8

Choices = dict[tuple[str, State], str]
"""The character's act in each demonstrated situation, by scene."""


class Habit(NamedTuple):
    """An act that a character adds unasked, and that the scene can do without."""

    scene: str
    act: str

    def shown(self, state: State, act: str) -> bool:
        return act == self.act and not state.pending

    def shown_in(self, lines: list[Line]) -> list[Line]:
        return [line for line in lines if self.shown(story_state(line), line.act)]


def choices(player: Player, scenes: list[str], details: bool = True) -> Choices:
    """Without `details`, a detail that smiles have brought in is passed over."""
    found = {}
    for scene in map(player.game.scene, scenes):
        policy = player.lessons.learner(scene).policy
        domain = player.game.files().scene(scene.id).domain
        for situation in scene.describe.known_situations():
            state = state_of(situation, domain)
            assert state
            view = scene.problem.view(state, False)
            action = policy.choose(view)
            if not details and view.acts[action] == ELABORATE:
                action = decide(policy.ktd, view)
            found[scene.id, state] = view.acts[action]
    return found


@cache
def _untaught() -> Choices:
    with Profile() as profile:
        return choices(Player(shipped(MISSION), profile), shipped(MISSION).scene_ids)


@cache
def _habits() -> Counter[Habit]:
    """Each habit that simulated players meet, with the number of acts that it follows."""
    rng, met = np.random.default_rng(0), set()
    with Profile() as profile:
        player = Player(shipped(MISSION), profile)
        for scene in player.game.scene_ids:
            talk = Conversation(player, scene)
            for line in lines_in(talk, QUIET_DIALOGUES, rng):
                view = talk.view(line.state)
                owed = line.act == view.acts[view.agenda[-1]]
                if not (story_state(line).pending or owed):
                    met.add((Habit(scene, line.act), story_state(line).last))
    return Counter(habit for habit, _ in sorted(met))


def _any_habit(rng: np.random.Generator, contexts: int = 1) -> Habit:
    habits = [habit for habit, count in _habits().items() if count >= contexts]
    return habits[rng.integers(len(habits))]


def _would_repeat(talk: Conversation, line: Line) -> bool:
    view = talk.view(line.state)
    return talk.learner.policy.chance(view, view.acts.index(line.act)) > 0


def _frowns_to_stop(talk: Conversation, habit: Habit, noisy: bool, rng: np.random.Generator) -> int:
    """Frown at the habit until it stops. Every frown that was meant counts, however it came out."""
    reliability, frowns, quiet = NOISY if noisy else RELIABLE, 0, 0
    last: Line | None = None
    while quiet < LONGEST_SEARCH and frowns < MAX_FROWNS:
        if quiet >= QUIET_DIALOGUES and last and not _would_repeat(talk, last):
            break
        quiet += 1
        for turn in turns(talk, rng):
            if shown := habit.shown_in(turn):
                quiet, last = 0, shown[0]
                frowns += give_cue(talk, -2, last, reliability, rng)
            elif noisy and turn:
                give_cue(talk, 2, turn[-1], reliability, rng)
    return min(frowns, MAX_FROWNS)


def habit(player: Player, cues: bool, rng: np.random.Generator, noisy: bool = False) -> Row:
    chosen = _any_habit(rng)
    scenes = scenes_of(chosen.scene)
    frowns = _frowns_to_stop(Conversation(player, chosen.scene), chosen, noisy, rng)
    restarted = Player(player.game, player.profile, player.options)
    later = lines_in(Conversation(restarted, chosen.scene), LATER_DIALOGUES, rng)
    now, bare = choices(restarted, scenes), choices(restarted, scenes, details=False)
    others = [key for key in now if not chosen.shown(key[1], _untaught()[key])]
    return chosen._asdict() | {
        "frowns": frowns,
        "gone": int(not chosen.shown_in(later)),
        "unchanged": fmean(bare[key] == _untaught()[key] for key in others),
        "unchanged_with_details": fmean(now[key] == _untaught()[key] for key in others),
    }


def one_context(player: Player, cues: bool, rng: np.random.Generator) -> Row:
    """Frown at a habit after one act, and smile once at it after each of the others."""
    chosen = _any_habit(rng, contexts=2)
    talk = Conversation(player, chosen.scene)
    said = lines_in(talk, SURVEY_DIALOGUES, rng)
    lines = {story_state(line).last: line for line in chosen.shown_in(said)}
    contexts = [str(context) for context in rng.permutation(sorted(lines))]
    if len(contexts) < 2:
        return chosen._asdict()
    target, frowns = contexts[rng.integers(len(contexts))], 1
    for context in contexts:
        take_cue(talk, -2 if context == target else 2, lines[context])
    while frowns < MAX_FROWNS and _would_repeat(talk, lines[target]):
        take_cue(talk, -2, lines[target])
        frowns += 1
    kept = [_would_repeat(talk, lines[context]) for context in contexts if context != target]
    return chosen._asdict() | {"frowns": frowns, "unchanged": fmean(kept)}


def offers(player: Player, cues: bool, rng: np.random.Generator) -> Row:
    """The player takes most offers, and frowns only at the speeches that follow them."""
    scenes = [habit.scene for habit in _habits() if habit.act == OFFER and _habits()[habit] > 1]
    scene = scenes[rng.integers(len(scenes))]
    talk = Conversation(player, scene)
    dialogues = last_offer = 0
    while dialogues < min(last_offer + QUIET_DIALOGUES, MAX_OFFER_DIALOGUES):
        dialogues += 1
        if _takes_offers(talk, cues, rng):
            last_offer = dialogues
    answered = []
    for goal in _plain_goals(talk):
        talk.restart()
        answered.append(inform(goal) in [line.act for line in talk.act(goal)])
    return {"scene": scene, "dialogues": last_offer, "answered": fmean(answered)}


def _plain_goals(talk: Conversation) -> list[str]:
    goals = talk.game.files().scene(talk.scene.id).file.goals
    return [name for name, goal in goals.items() if not (goal.hidden or goal.only_if)]


def _takes_offers(talk: Conversation, frowns: bool, rng: np.random.Generator) -> bool:
    """One dialogue. Returns whether anything was offered after an answer."""
    talk.restart()
    offered = False
    for goal in map(str, rng.permutation(_plain_goals(talk))):
        if goal not in talk.told and not talk.done:
            talk.act(goal)
        while story_state(talk).question == OFFER and story_state(talk).options:
            offered = True
            lines = talk.act(YES if rng.random() < ACCEPTING else NO)
            for line in lines if frowns else ():
                if goal_of(line.act):
                    take_cue(talk, -2, line)
            if lines[0].heard and lines[0].heard.acts == (NO,):
                break
    if not talk.done:
        talk.act(BYE)
    return offered
