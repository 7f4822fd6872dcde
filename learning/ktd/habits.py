"""The social weights w: what cues and corrections have taught about each act.

Each action's keys run from broad to narrow: the act itself, its context, the precise moment,
and two that only corrections use: this kind of moment again, and this very situation.
"""

from collections.abc import Sequence
from math import erf, exp, pi, sqrt

import numpy as np

from learning.ktd.learner import Array, Indicators, View
from learning.ktd.weights import Block, IndicatorWeights

BROAD = 2
ALWAYS, HERE = 3, 4
CUE_NOISE = 0.3
MAX_SURPRISE = 1.2
"""A cue that contradicts the belief by more deviations than this widens the belief first."""


class Habits(IndicatorWeights):
    """With `praise_spreads` off, the broad weights can only lower an act.

    A trained character already knows when each act fits, so a smile at an answer must not make it
    give that answer everywhere.
    """

    def __init__(self, priors: Sequence[float], praise_spreads: bool) -> None:
        super().__init__(priors)
        self.ceiling = np.inf if praise_spreads else 0.0

    def rows(self, view: View) -> Sequence[Indicators]:
        return view.social

    def means(self, view: View) -> Array:
        broad, narrow = np.zeros((2, len(view.legal)))
        for action, row in enumerate(view.social):
            if block := self.blocks.get(row.block):
                broad[action] = block.total(row.keys[:BROAD])
                narrow[action] = block.total(row.keys[BROAD:])
        means = np.minimum(broad, self.ceiling) + narrow
        if view.strays is not None and means[usual := view.prior.argmax()] < 0:
            # Stray lines share the usual line's frowns, unless they were asked for. Otherwise a
            # frown would swap one line for an arbitrary other, where silence is what was meant.
            sharing = view.strays & (narrow <= 0)
            sharing[usual] = False
            means += sharing * means[usual]
        return means

    def observe(self, view: View, action: int, lead: float, liked: bool, error: float) -> None:
        """Assumed-density filtering of "this act was (not) the best", wrong with chance `error`.

        `lead` is the act's value over the best of the others.
        """
        row = view.social[action]
        block = self.blocks.setdefault(row.block, Block())
        slots = block.claim(row.keys[: len(self.priors)], self.priors)
        sign = 1.0 if liked else -1.0
        if sign * lead < 0:
            # Without this, a firm habit would make every cue against it look like a slip.
            wanted = (lead / MAX_SURPRISE) ** 2 - self.variance(view, action)
            block.covariance[slots[-1], slots[-1]] += max(wanted, 0.0)

        def gain(variance: float) -> tuple[float, float]:
            deviation = sqrt(variance + CUE_NOISE**2)
            z = sign * lead / deviation
            evidence = error + (1 - 2 * error) * (1 + erf(z / sqrt(2))) / 2
            pull = (1 - 2 * error) * exp(-z * z / 2) / sqrt(2 * pi) / (evidence * deviation)
            return sign * pull, pull * (pull + z / deviation)

        block.update(slots, gain)

    def lift(self, view: View, action: int, amount: float, always: bool) -> None:
        """Move an act's value by a known amount, in this situation or in all like it."""
        row = view.social[action]
        block = self.blocks.setdefault(row.block, Block())
        (slot,) = block.claim([row.keys[ALWAYS if always else HERE]], [1.0])
        block.mean[slot] += amount
