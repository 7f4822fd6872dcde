"""When a change has enough of the class behind it to be put to the teacher."""

from typing import NamedTuple

SHARE_OF_MET = 1 / 4
"""Those who met a habit and said nothing weigh against changing it."""
SHARE_OF_CLASS = 1 / 8
"""So that a few who run ahead cannot speak for those who have yet to meet it."""
LEAST_PUPILS = 2


class ClassSupport(NamedTuple):
    in_favour: int
    against: int
    silent: int
    """They met the habit and said nothing."""

    def is_enough(self, pupils: int) -> bool:
        least = SHARE_OF_MET * sum(self), SHARE_OF_CLASS * pupils, min(LEAST_PUPILS, pupils)
        return self.in_favour > self.against and self.in_favour >= max(least)
