import csv

import numpy as np
import pytest

from chatbot.research import blank_trials, habit_trials, random_cues, style_trials
from chatbot.research.teaching import GAMES, TRIALS, run_trial


def runs(trial, column, count, condition="default"):
    return [run_trial(trial, condition, run, 12345)[0][column] for run in range(count)]


def test_a_habit_stops_in_one_frown_and_stays_away(monkeypatch):
    monkeypatch.setattr(habit_trials, "LATER_DIALOGUES", 10)
    (result,) = run_trial("habit", "default", 0, 12345)
    assert result["frowns"] == 1 and result["gone"] and result["unchanged"] >= 0.99


def test_shaping_alone_does_not_stop_a_habit(monkeypatch):
    monkeypatch.setattr(habit_trials, "LATER_DIALOGUES", 1)
    assert runs("habit", "frowns", 1, "paper")[0] > 5


def test_frowns_at_speeches_stop_the_offers_and_without_the_transition_update_do_not():
    assert np.median(runs("offers", "dialogues", 7)) <= 3
    assert min(runs("offers", "dialogues", 2, "no-carry")) >= 25


@pytest.mark.parametrize("game", GAMES)
def test_random_cues_break_no_shipped_game(game):
    (result,) = run_trial(f"random-{game}", "default", 0, 12345)
    assert result["unanswered"] == result["guard_acts"] == 0
    assert game == "towninfo" or result["leaks"] == result["loops"] == 0
    assert result["won"] == result["ended"] == 1


def test_a_character_learns_from_blank(monkeypatch):
    monkeypatch.setattr(blank_trials, "TEST_PLAYERS", 30)
    monkeypatch.setattr(blank_trials, "TARGET_FAILURES", 1)
    assert np.median(runs("blank", "dialogues", 3)) <= 8


def test_the_command_writes_results_and_figures(cuetalk, tmp_path, monkeypatch):
    small = {
        habit_trials: ("LATER_DIALOGUES", "MAX_FROWNS", "MAX_OFFER_DIALOGUES", "SURVEY_DIALOGUES"),
        style_trials: ("SAMPLE_DIALOGUES",),
        random_cues: ("CUES",),
        blank_trials: ("MAX_DIALOGUES", "TEST_PLAYERS", "TOWN_DIALOGUES"),
    }
    for module, names in small.items():
        for name in names:
            monkeypatch.setattr(module, name, 3)
    ran = cuetalk("experiment", "teaching", "--out", tmp_path / "out", "--runs", 1, "--jobs", 1)
    assert ran.status == 0, ran.err
    with (tmp_path / "out/results.csv").open() as file:
        assert len(list(csv.DictReader(file))) == sum(len(t.conditions) for t in TRIALS.values())
    assert {"habits.png", "blank.png", "offers.png", "settings.json"} <= {
        p.name for p in (tmp_path / "out").iterdir()
    }
