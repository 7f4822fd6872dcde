"""The handcrafted policy that learned ones are measured against. It is never used in play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from dialogues.towninfo.cue_model import Weigh
from dialogues.towninfo.summary import ACTIONS, Summary


@dataclass(frozen=True)
class Handcrafted:
    """Rules over the summary state. The defaults come from a search, one by one, at 20% errors."""

    sure: float = 0.4
    """A constraint less probable than this is checked before a venue is offered."""
    few: int = 3
    """It asks for constraints until no more venues than this match..."""
    enough: int = 3
    """...or it has this many."""
    parting: float = 0.7
    """The confidence in an expected goodbye that is needed to hang up."""

    def __call__(self, observation: object, info: Mapping[str, Any]) -> int:
        """The first of the preferred actions that is legal."""
        summary = info["summary"]
        actions = map(ACTIONS.index, self._preferences(summary))
        return next(action for action in actions if summary.legal[action])

    def _preferences(self, summary: Summary) -> list[str]:
        user, history = summary.user, summary.history
        believable = summary.expects_goodbye and summary.confidence > self.parting
        if user == "bye" and (summary.insists or believable):
            return ["bye"]
        if user == "repeat" and not summary.repeats:
            return ["greet"]
        if history == "accepted":
            return ["inform", "query_more"]
        if history in ("offered", "not_found") and summary.asked:
            return ["inform", "offer"]
        if history == "offered" and user in ("null", "hello", "bye"):
            return ["greet"]
        doubtful = summary.weakest < self.sure
        # Each venue turned down hints at a constraint that has not been stated.
        vague = summary.matches > self.few and summary.constraints < self.enough + summary.proposed
        if vague and history in ("initial", "supported", "rejected"):
            return [*(["confirm_request"] if doubtful else []), "bold_request", "offer"]
        return ["confirm", "offer"] if doubtful else ["offer"]


@dataclass(frozen=True)
class Tracked:
    """Any policy, with the user's words weighed by a cue model before they are tracked."""

    policy: Callable[[Any, Mapping[str, Any]], int]
    weigh: Weigh

    def __call__(self, observation: object, info: Mapping[str, Any]) -> int:
        if "hear_with" in info:
            info["hear_with"](self.weigh)
        return self.policy(observation, info)
