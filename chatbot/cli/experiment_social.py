"""`cuetalk experiment social`, `noise`, `cue-noise` and `cue-trust`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from chatbot.cli.experiment_options import (
    JobsOption,
    OutOption,
    ReuseOption,
    RunsOption,
    SchedulerOption,
    executing,
)
from chatbot.cli.options import SeedOption
from chatbot.cli.terminal import print_table
from learning.research import social as experiments
from learning.research.runner import Row

DialoguesOption = Annotated[
    int, Option("--dialogues", help="Training dialogues a run.", metavar="N", min=1, max=100_000)
]
TestOption = Annotated[
    int, Option("--test", help="Greedy test dialogues a run.", metavar="N", min=1, max=100_000)
]
CerOption = Annotated[
    list[int] | None,
    Option(
        "--cer",
        metavar="PERCENT",
        min=0,
        max=100,
        help="A concept error rate. Repeat it for several. Default: 0, 20 and 40.",
    ),
]
ConditionOption = Annotated[
    list[str] | None,
    Option("--condition", metavar="NAME", help="Run only this condition. Repeat it for several."),
]


def social(
    out: OutOption,
    runs: RunsOption = experiments.RUNS,
    dialogues: DialoguesOption = experiments.DIALOGUES,
    seed: SeedOption = 0,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    reuse: ReuseOption = None,
) -> None:
    """Learning curves with all, some, random and no social cues: the paper's Figure 2."""
    with executing("social", out, jobs, scheduler, reuse) as execution:
        summary = experiments.social(execution, runs, seed, dialogues)
    _report(f"Reward at the end of {dialogues} dialogues, still exploring", summary, out)


def noise(
    out: OutOption,
    runs: RunsOption = experiments.RUNS,
    dialogues: DialoguesOption = experiments.TRAIN,
    test: TestOption = experiments.TEST,
    cer: CerOption = None,
    condition: ConditionOption = None,
    seed: SeedOption = 0,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    reuse: ReuseOption = None,
) -> None:
    """Trained policies under concept, reward and cue errors: the paper's Figure 3."""
    cers = sorted(set(cer or experiments.CERS))
    with executing("noise", out, jobs, scheduler, reuse) as execution:
        summary = experiments.noise(execution, runs, seed, dialogues, test, cers, condition or ())
    _report(f"Greedy reward after {dialogues} dialogues", summary, out)


def cue_noise(
    out: OutOption,
    runs: RunsOption = experiments.RUNS,
    dialogues: DialoguesOption = experiments.TRAIN,
    test: TestOption = experiments.TEST,
    seed: SeedOption = 0,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    reuse: ReuseOption = None,
) -> None:
    """How many inverted cues it takes to make cues useless: the paper's Table 3."""
    with executing("cue-noise", out, jobs, scheduler, reuse) as execution:
        summary = experiments.cue_noise(execution, runs, seed, dialogues, test)
    _report(f"Greedy reward after {dialogues} dialogues", summary, out)


def cue_trust(
    out: OutOption,
    runs: RunsOption = experiments.RUNS,
    dialogues: DialoguesOption = experiments.TRAIN,
    test: TestOption = experiments.TEST,
    seed: SeedOption = 0,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    reuse: ReuseOption = None,
) -> None:
    """What cues gain the default learner, and what unreliable ones cost it."""
    with executing("cue-trust", out, jobs, scheduler, reuse) as execution:
        summary = experiments.cue_trust(execution, runs, seed, dialogues, test)
    _report(f"Greedy reward after {dialogues} dialogues", summary, out)


def _report(title: str, summary: list[Row], out: Path) -> None:
    print_table(title, summary)
    print(
        "± is a 95% interval over runs. The simulator is not the paper's: compare gains and ranks."
    )
    print(f"results.csv, summary.csv, settings.json and any figure are in {out}.")
