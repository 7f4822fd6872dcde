import csv

import numpy as np

from chatbot.teaching.experiment import teaching
from chatbot.teaching.experiment.teaching import run_trial


def runs(trial, column, count, learner="default"):
    measured = (run_trial(trial, learner, run, 12345)[0][column] for run in range(count))
    return [value for value in measured if value is not None]


def test_a_habit_stops_in_a_few_frowns_and_stays_away():
    for run in range(3):
        (result,) = run_trial("habit", "default", run, 12345)
        assert 1 <= result["frowns"] <= 2 and result["gone"] and result["unchanged"] >= 0.95


def test_shaping_alone_does_not_stop_a_habit():
    assert min(runs("habit", "frowns", 2, "paper")) > 10


def test_a_lesson_for_one_context_spares_those_smiled_at():
    assert np.mean(runs("context", "unchanged", 6)) >= 0.95


def test_a_character_learns_from_blank():
    assert np.median(runs("blank", "dialogues", 3)) <= 30


def test_the_command_writes_results_and_figures(cuetalk, tmp_path, monkeypatch):
    for name in ("DRIFT_DIALOGUES", "LATER_DIALOGUES", "MAX_BLANK_DIALOGUES"):
        monkeypatch.setattr(teaching, name, 2)
    ran = cuetalk("experiment", "teaching", "--out", tmp_path / "out", "--runs", 1, "--jobs", 1)
    assert ran.status == 0, ran.err
    with (tmp_path / "out/results.csv").open() as file:
        assert len(list(csv.DictReader(file))) == 2 * len(teaching.TRIALS)
    assert {"habits.png", "blank.png", "settings.json"} <= {
        p.name for p in (tmp_path / "out").iterdir()
    }
