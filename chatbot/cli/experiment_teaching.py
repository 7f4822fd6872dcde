"""`cuetalk experiment teaching`."""

from chatbot.cli.experiment_options import (
    JobsOption,
    OutOption,
    RunsOption,
    SchedulerOption,
    executing,
)
from chatbot.cli.options import SeedOption
from chatbot.cli.terminal import print_table
from chatbot.research import teaching as experiment
from chatbot.research.teaching_report import draw, summary
from learning.research.runner import run_experiment


def teaching(
    out: OutOption,
    runs: RunsOption = 30,
    jobs: JobsOption = None,
    seed: SeedOption = 0,
    scheduler: SchedulerOption = None,
) -> None:
    """Simulated teachers on the shipped scenes: our learner beside the paper's."""
    settings = {"runs": runs, "seed": seed, "source": "simulated", **experiment.SETTINGS}
    with executing("teaching", out, jobs, scheduler) as execution:
        rows = run_experiment("teaching", settings, experiment.jobs(runs, seed), execution)
    draw(rows, out)
    print_table(f"Teaching by simulated teachers, {runs} runs", summary(rows))
    print(f"Results and figures are in {out}")
