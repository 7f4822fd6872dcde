"""The default online learner: Q(s,a) = Q₀(s,a) + φ(s,a)·θ + χ(s,a)·w.

Transitions update the task weights θ by KTD-Q in its fixed-point form. Cues update the social
weights w, which is what makes a lesson last: shaping alone leaves the best policy unchanged.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from learning.ktd.habits import Habits
from learning.ktd.learner import Array, Estimate, Transition, View, best
from learning.ktd.weights import Weights

HERE_MARGIN = 2.0
ALWAYS_MARGIN = 8.0
"""Wider, since the act may start further behind in the other situations."""


@dataclass(frozen=True)
class Settings:
    optimism: float = 0.0
    """Added to Q₀, so that untried actions look worth trying."""
    observation_noise: float = 1.0
    drift: float = 1e-4
    """Process noise on θ for each update."""
    boldness: float = 0.5
    """The share of θ's deviation that Thompson sampling explores."""
    strong_cue_error: float = 0.10
    mild_cue_error: float = 0.30


class KalmanLearner:
    def __init__(self, task: Weights, settings: Settings, habits: Habits | None = None) -> None:
        self.task, self.settings, self.habits = task, settings, habits

    def values(self, view: View) -> Array:
        return self._task_values(view) + self._social(view)

    def exploring_values(self, view: View, rng: "np.random.Generator") -> Array:
        deviation = self.settings.boldness * np.sqrt(self.task.variances(view))
        return self.values(view) + deviation * rng.standard_normal(len(deviation))

    def estimate(self, view: View) -> Estimate:
        variance = self.task.variances(view) + (self.habits.variances(view) if self.habits else 0)
        prior = view.prior + self.settings.optimism
        return Estimate(prior, self.task.means(view), self._social(view), np.sqrt(variance))

    def learn(self, transition: Transition) -> None:
        view, action, target, discount, following = transition
        noise = self.settings.observation_noise
        if discount:
            task_values = self._task_values(following)
            greedy = best(following, task_values + self._social(following))
            target += discount * task_values[greedy]
            noise += discount**2 * self.task.variance(following, greedy)
        surprise = target - self._task_values(view)[action]

        def gain(variance: float) -> tuple[float, float]:
            return surprise / (variance + noise), 1 / (variance + noise)

        self.task.update(view, action, gain, self.settings.drift)

    def cue(self, view: View, action: int, psi: float) -> None:
        if self.habits and psi and view.legal.sum() > 1:
            strong = abs(psi) == 1
            error = self.settings.strong_cue_error if strong else self.settings.mild_cue_error
            self.habits.observe(view, action, lead(view, self.values(view), action), psi > 0, error)

    def correct(self, view: View, action: int, always: bool) -> None:
        """Make an action the best one at once: here, or in all situations of this kind."""
        if self.habits and view.legal.sum() > 1:
            margin = ALWAYS_MARGIN if always else HERE_MARGIN
            shortfall = max(margin - lead(view, self.values(view), action), 0.0)
            self.habits.lift(view, action, shortfall, always)

    def dump(self) -> dict[str, NDArray]:
        social = self.habits.dump() if self.habits else {}
        return self.task.dump() | {f"social_{name}": array for name, array in social.items()}

    def load(self, arrays: dict[str, NDArray]) -> None:
        self.task.load(arrays)
        if self.habits:
            self.habits.load({name: arrays[f"social_{name}"] for name in ("layout", "numbers")})

    def _task_values(self, view: View) -> Array:
        return view.prior + self.settings.optimism + self.task.means(view)

    def _social(self, view: View) -> Array:
        return self.habits.means(view) if self.habits else np.zeros(len(view.legal))


def lead(view: View, values: Array, action: int) -> float:
    """How far an action's value is above the best of the other legal ones."""
    others = np.where(view.legal, values, -np.inf)
    others[action] = -np.inf
    return float(values[action] - others.max())
