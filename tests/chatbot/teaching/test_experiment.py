import csv

import numpy as np

from chatbot.experiments import teaching
from chatbot.experiments.teaching import run_trial


def runs(trial, column, count):
    return [run_trial(trial, "default", run, 12345)[0][column] for run in range(count)]


def test_a_habit_stops_in_a_few_frowns_and_shaping_alone_does_not_stop_it():
    (ours,), (papers,) = (run_trial("habit", name, 1, 12345) for name in ("default", "paper"))
    assert ours["frowns"] <= 2 < papers["frowns"]
    assert (ours["gone"], papers["gone"]) == (1, 0)
    assert ours["unchanged"] >= 0.95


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
