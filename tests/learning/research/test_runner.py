import json
import math
import shutil
from contextlib import nullcontext
from pathlib import Path

import pytest

from dialogues.errors import Failure, InputError
from learning.research import runner
from learning.research.runner import Execution, Job, run_experiment, seed_for
from learning.research.social_runs import DEFAULT, Condition, learning_curve
from learning.research.summary import interval

CALLS = []


def square(number):
    CALLS.append(number)
    return [{"number": number, "square": number**2}]


def squares(numbers, out, name="squares", inputs="", **execution):
    CALLS.clear()
    jobs = [Job(square, {"number": number}, inputs) for number in numbers]
    return run_experiment(name, {"numbers": numbers}, jobs, Execution(out, **execution))


def test_an_interrupted_experiment_resumes(tmp_path):
    def interrupt(done, total):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), pytest.warns(UserWarning):
        squares([1, 2, 3], tmp_path, progress=interrupt)
    steps = []
    rows = squares([1, 2, 3], tmp_path, progress=lambda *step: steps.append(step))
    assert (CALLS, steps) == ([3], [(2, 3), (3, 3)])
    assert [row["square"] for row in rows] == [1, 4, 9]
    assert (tmp_path / "results.csv").read_text().split() == ["number,square", "1,1", "2,4", "3,9"]


def test_other_settings_redo_only_what_differs(tmp_path):
    squares([1, 2], tmp_path)
    assert [row["number"] for row in squares([5, 2], tmp_path)] == [5, 2]
    assert CALLS == [5]
    assert json.loads((tmp_path / "settings.json").read_text())["settings"] == {"numbers": [5, 2]}
    squares([5, 2], tmp_path, inputs="the game was edited")
    assert CALLS == [5, 2]


def test_a_damaged_run_is_redone(tmp_path):
    squares([4], tmp_path)
    next((tmp_path / "runs").iterdir()).write_text('[{"num')
    assert squares([4], tmp_path) == [{"number": 4, "square": 16}]


def test_another_experiments_runs_are_reused_and_never_overwritten(tmp_path):
    squares([1, 2], tmp_path / "a")
    squares([2, 3], tmp_path / "b", name="other", reuse=tmp_path / "a")
    assert CALLS == [3]
    with pytest.raises(InputError, match="not from other"):
        squares([1], tmp_path / "a", name="other")


def test_runs_of_other_code_are_never_reused(tmp_path, monkeypatch):
    squares([1], tmp_path / "out")
    package = tmp_path / "install" / "learning"
    package.mkdir(parents=True)
    monkeypatch.setattr(runner, "_ROOT", package.parent)
    monkeypatch.setattr(runner, "code_fingerprint", runner.code_fingerprint.__wrapped__)
    for source, calls in (("x = 1", [1]), ("x = 1", []), ("x = 2", [1])):
        (package / "learner.py").write_text(source)
        squares([1], tmp_path / "out")
        assert calls == CALLS


def read_game(game, demos):
    return [{"scene": Path(game, "scenes/a.yaml").read_text(), "demos": Path(demos).read_text()}]


def test_a_clusters_workers_are_sent_the_files_that_a_job_reads(tmp_path, monkeypatch):
    mine = tmp_path / "client"
    (mine / "game/scenes").mkdir(parents=True)
    (mine / "game/scenes/a.yaml").write_text("a scene")
    (mine / "demos.txt").write_text("a dialogue")
    perform = runner._perform

    def on_another_machine(*call):
        shutil.rmtree(mine)
        return perform(*call)

    monkeypatch.setattr(runner, "_backend", lambda execution: nullcontext())
    monkeypatch.setattr(runner, "_perform", on_another_machine)
    paths = {"game": str(mine / "game"), "demos": str(mine / "demos.txt")}
    jobs, execution = [Job(read_game, paths, paths=tuple(paths))], Execution(tmp_path / "o", 1, "x")
    assert run_experiment("x", {}, jobs, execution) == [{"scene": "a scene", "demos": "a dialogue"}]


def test_a_worker_with_other_code_refuses():
    with pytest.raises(Failure, match="another build"):
        runner._perform(0, Job(square, {"number": 1}), "0123", {})


def curves(out, **execution):
    conditions = (Condition("ktd-q", "average"), DEFAULT)
    jobs = [
        Job(
            learning_curve,
            {"condition": condition._asdict(), "run": run, "seed": 0, "dialogues": 6},
        )
        for condition in conditions
        for run in (1, 2)
    ]
    run_experiment("curves", {}, jobs, Execution(out, **execution))
    return (out / "results.csv").read_text()


def test_results_are_the_same_for_any_number_of_workers(tmp_path):
    assert curves(tmp_path / "one") == curves(tmp_path / "two", workers=2)


def test_a_dask_cluster_gives_the_same_results(tmp_path):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(
        n_workers=1, threads_per_worker=2, processes=False, **options
    ) as cluster:
        remote = curves(tmp_path / "dask", scheduler=cluster.scheduler_address)
        assert cluster.scheduler.n_tasks >= 4
    assert remote == curves(tmp_path / "local")


def test_seeds_depend_on_their_labels_alone():
    assert seed_for(0, 1) == seed_for(0, 1)
    assert len({seed_for(seed, run) for seed in range(10) for run in range(10)}) == 100


def test_intervals_are_students():
    assert interval([1, 2, 3]) == pytest.approx((2, 4.3027 / math.sqrt(3)), abs=1e-4)
    assert f"{interval([1, 2, 3]):.1f}, {interval([5])}" == "2.0 ± 2.5, 5.00"
