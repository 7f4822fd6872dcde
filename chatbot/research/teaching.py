"""How fast and how safely cues teach: one job for each trial, condition and seed."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import NamedTuple

import numpy as np

from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.research import blank_trials, habit_trials, random_cues, style_trials
from chatbot.research.playing import MISSION, shipped
from chatbot.store.profile import Profile
from learning.research.runner import Job, Row, seed_for

CONDITIONS = ("default", "no-carry", "no-cues", "paper")
"""Our learner; without KTD-Q's transition update; given no cues; and the paper's learner."""
GAMES = ("mission", "detective", "towninfo")
SETTINGS = {
    "noisy_teacher": asdict(habit_trials.NOISY),
    "max_frowns": habit_trials.MAX_FROWNS,
    "later_dialogues": habit_trials.LATER_DIALOGUES,
    "random_cues": random_cues.CUES,
    "max_blank_dialogues": blank_trials.MAX_DIALOGUES,
    "test_players": blank_trials.TEST_PLAYERS,
    "town_dialogues": blank_trials.TOWN_DIALOGUES,
}


class Trial(NamedTuple):
    run: Callable[[Player, bool, np.random.Generator], Row]
    """Takes a new player, and whether it is to give cues."""
    conditions: tuple[str, ...]
    game: str = MISSION
    blank: bool = False


_WITH_AND_WITHOUT = ("default", "no-cues")
TRIALS = {
    "offers": Trial(habit_trials.offers, CONDITIONS),
    "brevity": Trial(style_trials.brevity, _WITH_AND_WITHOUT),
    "jokes": Trial(style_trials.jokes, _WITH_AND_WITHOUT),
    "details": Trial(style_trials.details, _WITH_AND_WITHOUT),
    "habit": Trial(habit_trials.habit, ("default", "paper")),
    "noisy": Trial(partial(habit_trials.habit, noisy=True), ("default",)),
    "context": Trial(habit_trials.one_context, ("default",)),
    **{f"random-{game}": Trial(random_cues.random_cues, _WITH_AND_WITHOUT, game) for game in GAMES},
    "blank": Trial(blank_trials.story, _WITH_AND_WITHOUT, blank=True),
    "blank-town": Trial(blank_trials.town, _WITH_AND_WITHOUT, "towninfo", blank=True),
}


def run_trial(trial: str, condition: str, run: int, seed: int) -> list[Row]:
    """Every condition meets the same scene, habit and first players."""
    own, learner = seed_for(trial, run, seed), "paper" if condition == "paper" else "default"
    play, _, game, blank = TRIALS[trial]
    options = Options(
        seed=own, learner=learner, teaching=blank, blank=blank, explore=blank, encoder=False
    )
    with Profile() as profile:
        player = Player(shipped(game), profile, options)
        if condition == "no-carry":
            _switch_off_transition_update(player)
        result = play(player, condition != "no-cues", np.random.default_rng(own))
    return [{"trial": trial, "learner": learner, "condition": condition, "run": run, **result}]


def _switch_off_transition_update(player: Player) -> None:
    for scene in map(player.game.scene, player.game.scene_ids):
        cues = player.lessons.learner(scene).policy.cues
        assert cues
        cues.carries = False


def jobs(runs: int, seed: int) -> list[Job]:
    return [
        Job(run_trial, {"trial": name, "condition": condition, "run": run, "seed": seed})
        for name, trial in TRIALS.items()
        for condition in trial.conditions
        for run in range(1, runs + 1)
    ]
