"""How one player's characters behave and learn."""

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dialogues.errors import InputError, unknown

if TYPE_CHECKING:
    from dialogues.language_model.model import LanguageModel


@dataclass(frozen=True)
class Options:
    seed: int = 0
    teaching: bool = False
    """A teacher sees the policy as it is, with no guard to keep the game winnable."""
    frozen: bool = False
    """Learn nothing."""
    blank: bool = False
    """Ignore the demonstrations, and learn from outcomes and cues."""
    explore: bool = False
    learner: str = "default"
    encoder: bool = True
    """Use the sentence encoder if it is on disk."""
    resumable: bool = True
    """Store each line. A replay script is never taken up again, so it need not."""
    patience: float = 5.0
    """Seconds to wait for new examples to be encoded, before going on by words alone."""
    supervised: bool = False
    """A teacher is shown each line that needs care, so the notice must say so."""
    language_model: "LanguageModel | None" = None
    """Only a front end where a person types sets it, so scripts and checks stay deterministic."""

    def __post_init__(self) -> None:
        if self.learner == "default":
            return
        from learning.online.character import ONLINE_LEARNERS  # Late: it brings in numpy.

        if self.learner not in ONLINE_LEARNERS:
            raise InputError(unknown("learner", self.learner, ONLINE_LEARNERS))

    @property
    def track(self) -> str:
        """Each way of teaching keeps its lessons apart, under this name."""
        start = "blank" if self.blank else "trained"
        return start if self.learner == "default" else f"{start} {self.learner}"


def configured_language_model() -> "LanguageModel | None":
    """The one that the environment names, if any. A bad setting raises InputError."""
    if os.environ.get("CUETALK_LISTENER", "").strip().lower() in ("", "off"):
        return None
    from dialogues.language_model.model import LanguageModel
    from dialogues.language_model.settings import read_settings

    return LanguageModel(read_settings())
