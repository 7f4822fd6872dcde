"""The online learners that a conversation can use, with their settings."""

from learning.ktd.default import KalmanLearner, Settings
from learning.ktd.habits import Habits
from learning.ktd.learner import Learner
from learning.ktd.unscented import UnscentedLearner
from learning.task import Task

LEARNERS = ("default", "paper")
VERSION = 1
"""Raise it when an update or a feature changes, so that stored checkpoints are made again."""

TRAINED = Settings(observation_noise=10.0, drift=0.0, mild_cue_error=0.38)
TRAINED_HABITS = (70.0, 40.0, 12.0)
"""Prior variances of w, sized to the margins between trained values."""
BLANK = Settings(optimism=10.0, strong_cue_error=0.2, mild_cue_error=0.35)
BLANK_HABITS = (4.0, 16.0, 16.0)


def make_learner(name: str, task: Task, blank: bool) -> Learner:
    if name == "paper":
        view = task.view(task.opening(), blank)
        # The paper gives neither variance. These learned fastest from blank, of those tried.
        shape = len(task.actions), len(view.vector)
        return UnscentedLearner(*shape, prior_variance=3.0, observation_noise=0.1)
    habits = Habits(BLANK_HABITS if blank else TRAINED_HABITS, praise_spreads=blank)
    return KalmanLearner(task.task_weights(blank), BLANK if blank else TRAINED, habits)
