"""How fast and how safely cues teach: one job for each trial, learner and seed."""

import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from statistics import fmean

import numpy as np

from chatbot.engine.conversation import Conversation
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.store.profile import Profile
from chatbot.teaching.coach import Coach, CueReliability
from chatbot.teaching.experiment import habit_trials as trials
from chatbot.teaching.experiment.habit_trials import Choices, Habit
from dialogues.game.loading import Game, game_folder
from learning.online.character import ONLINE_LEARNERS as LEARNERS
from learning.papers.runner import Job, Row, seed_for

NOISY = CueReliability(cue_rate=0.6, flipped=0.2, misplaced=0.1)
LATER_DIALOGUES = 50
DRIFT_DIALOGUES = 500
MAX_BLANK_DIALOGUES = 200
TEST_PLAYERS = 100
TARGET_FAILURES = 5
SETTINGS = {
    "noisy_teacher": asdict(NOISY),
    "max_frowns": trials.MAX_FROWNS,
    "later_dialogues": LATER_DIALOGUES,
    "drift_dialogues": DRIFT_DIALOGUES,
    "max_blank_dialogues": MAX_BLANK_DIALOGUES,
    "test_players": TEST_PLAYERS,
}


@cache
def _mission() -> Game:
    return Game(game_folder(None))


@cache
def _loaded() -> LoadedGame:
    return LoadedGame(_mission())


@cache
def _untaught() -> Choices:
    with Profile() as profile:
        return trials.choices(Player(_loaded(), profile, Options()), _mission().file.scenes)


def _same_character(scene: str) -> Choices:
    game = _mission()
    character = game.scene(scene).file.character
    return {
        k: act for k, act in _untaught().items() if game.scene(k[0]).file.character == character
    }


def _choices_now(player: Player, scene: str) -> Choices:
    return trials.choices(player, list(dict.fromkeys(s for s, _ in _same_character(scene))))


def _any_habit(rng: np.random.Generator, contexts: int = 1) -> Habit:
    shown = {(scene, act, s.last) for (scene, s), act in _untaught().items() if not s.pending}
    counts = Counter(Habit(scene, act) for scene, act, _ in shown)
    habits = [habit for habit in trials.optional_habits(_untaught()) if counts[habit] >= contexts]
    return habits[rng.integers(len(habits))]


def _habit(options: Options, rng: np.random.Generator, noisy: bool = False) -> Row:
    habit = _any_habit(rng)
    with tempfile.TemporaryDirectory() as folder:
        with Profile("trial", folder=Path(folder)) as profile:
            talk = Conversation(Player(_loaded(), profile, options), habit.scene)
            frowns = trials.frowns_to_stop(
                talk, habit, NOISY if noisy else CueReliability(), noisy, rng
            )
        with Profile("trial", folder=Path(folder)) as profile:
            player = Player(_loaded(), profile, options)
            relapses = trials.occurrences(
                Conversation(player, habit.scene), habit, LATER_DIALOGUES, rng
            )
            now = _choices_now(player, habit.scene)
    kept = trials.unchanged_share(_same_character(habit.scene), now, habit)
    return habit._asdict() | {"frowns": frowns, "gone": int(not relapses), "unchanged": kept}


def _context(options: Options, rng: np.random.Generator) -> Row:
    habit = _any_habit(rng, contexts=2)
    with Profile() as profile:
        player = Player(_loaded(), profile, options)
        _, others, frowns = trials.teach_one_context(Conversation(player, habit.scene), habit, rng)
        now = trials.choices(player, [habit.scene])
    kept = [
        act == habit.act
        for (scene, state), act in now.items()
        if state.last in others and habit.shown(state, _untaught()[scene, state])
    ]
    return habit._asdict() | {"frowns": frowns, "unchanged": fmean(kept) if kept else None}


def _drift(options: Options, rng: np.random.Generator) -> Row:
    """After a lesson, so that there is something to drift."""
    habit = _any_habit(rng)
    with Profile() as profile:
        player = Player(_loaded(), profile, options)
        talk = Conversation(player, habit.scene)
        trials.frowns_to_stop(talk, habit, CueReliability(), False, rng)
        before = trials.choices(player, [habit.scene])
        trials.occurrences(talk, habit, DRIFT_DIALOGUES, rng)
        after = trials.choices(player, [habit.scene])
    return {
        "scene": habit.scene,
        "unchanged": fmean(after[k] == before[k] for k in before),
    }


def _blank(options: Options, rng: np.random.Generator, reliability: CueReliability) -> Row:
    """On the scene with the most goals."""
    game = _mission()
    scene = max(game.file.scenes, key=lambda scene: len(game.scene(scene).domain.goals))
    with Profile() as profile:
        coach = Coach(
            Conversation(
                Player(_loaded(), profile, replace(options, blank=True, explore=True)), scene
            )
        )
        while coach.dialogues < MAX_BLANK_DIALOGUES:
            for _ in coach.simulate(1, reliability):
                pass
            if _passes_test(coach.talk, rng):
                break
    return {"scene": scene, "dialogues": coach.dialogues}


def _passes_test(taught: Conversation, rng: np.random.Generator) -> bool:
    """Whether the greedy policy, learning nothing, meets the task cards of 95 of 100 players."""
    player, failures = taught.player, 0
    options, player.options = player.options, replace(player.options, frozen=True, explore=False)
    talk = Conversation(player, taught.scene.id)
    for _ in range(TEST_PLAYERS):
        visitor = talk.task.visitor(rng)
        talk.restart()
        while not talk.done and (heard := visitor.speak(talk.state)):
            talk.hear(heard)
        failures += not visitor.satisfied(talk.state)
        if failures > TARGET_FAILURES:
            break
    player.options = options
    return failures <= TARGET_FAILURES


TRIALS: dict[str, Callable[[Options, np.random.Generator], Row]] = {
    "habit": _habit,
    "noisy": lambda options, rng: _habit(options, rng, noisy=True),
    "context": _context,
    "drift": _drift,
    "blank": lambda options, rng: _blank(options, rng, CueReliability()),
    "blank-no-cues": lambda options, rng: _blank(options, rng, CueReliability(cue_rate=0.0)),
}


def run_trial(trial: str, learner: str, run: int, seed: int) -> list[Row]:
    """Both learners meet the same habit and the same first players."""
    own = seed_for(trial, run, seed)
    options = Options(seed=own, learner=learner, teaching=True, encoder=False)
    result = TRIALS[trial](options, np.random.default_rng(own))
    return [{"trial": trial, "learner": learner, "run": run, **result}]


def jobs(runs: int, seed: int) -> list[Job]:
    return [
        Job(run_trial, {"trial": trial, "learner": learner, "run": run, "seed": seed})
        for trial in TRIALS
        for learner in LEARNERS
        for run in range(1, runs + 1)
    ]
