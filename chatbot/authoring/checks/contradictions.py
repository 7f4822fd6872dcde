"""Demonstrations that contradict each other.

A character may vary its manner: acknowledge first or not, offer more or wait, hint or tell.
Two dialogues contradict each other only when the same request, at the same point of the scene,
gets a different outcome.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dialogues.domain.acts import PLAYER_ACTS, WAIT, goal_of, inform
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.errors import InputError
from dialogues.transcripts.demonstrations import Decision, Demonstration


class _Request(NamedTuple):
    act: str
    goals_met: bool
    again: bool
    """The player has made it before in this dialogue, and may be treated otherwise."""

    def __str__(self) -> str:
        when = "once" if self.goals_met else "before"
        return f"{{{self.act}}}{' again' * self.again} {when} the goals are met"


def contradictions(demonstrations: Sequence[Demonstration], domain: Domain) -> Iterator[InputError]:
    """One at each turn that departs from the commonest outcome."""
    shown: dict[_Request, dict[str, list[InputError]]] = defaultdict(lambda: defaultdict(list))
    for demonstration in demonstrations:
        asked = set()
        for state, turn in _replies(demonstration.decisions):
            request = _Request(act := state.pending[0], domain.met(state.told), act in asked)
            asked.add(act)
            if outcome := _outcome(state, [decision.act for decision in turn], domain):
                place = InputError("", demonstration.transcript.path, turn[0].line)
                shown[request][outcome].append(place)
    for request, outcomes in shown.items():
        usual, *others = sorted(outcomes, key=lambda outcome: -len(outcomes[outcome]))
        model = outcomes[usual][0]
        where = f"{model.path.name if model.path else ''}:{model.line}"
        for outcome in others:
            message = (
                f"These demonstrations contradict each other: after {request}, the character "
                f"{outcome} here, but {usual} at {where}. Change one, or the commoner will win."
            )
            yield from (InputError(message, at.path, at.line) for at in outcomes[outcome])


def _replies(decisions: Sequence[Decision]) -> Iterator[tuple[State, list[Decision]]]:
    """Each of the character's turns that follows one request, clearly understood."""
    turn: list[Decision] = []
    for index, decision in enumerate(decisions, 1):
        turn.append(decision)
        if decision.act == WAIT or index == len(decisions):
            state = turn[0].state
            if len(state.pending) == 1 and not state.unsure:
                yield state, turn
            turn = []


def _outcome(state: State, acts: list[str], domain: Domain) -> str:
    """What a turn amounts to, or "" if the request leaves the character free."""
    asked, missing = state.pending[0], domain.missing(state.told)
    told = [goal for goal in map(goal_of, acts) if goal]
    if asked not in PLAYER_ACTS:
        if inform(asked) in acts or (asked in state.told and "repeat" in acts):
            return "answers"
        if told or "clarify" not in acts:
            return f"tells {told[0]!r} instead" if told else "does not answer"
        return ""
    if asked == "bye":
        return "leaves" if "quit" in acts and not set(told) & set(missing) else "stays"
    if asked == "help":
        if "help" in acts or set(told) & set(missing):
            return "helps"
        return f"tells {told[0]!r}" if told else "gives no help" if missing else ""
    return ("leaves" if "quit" in acts else "stays") if missing else ""
