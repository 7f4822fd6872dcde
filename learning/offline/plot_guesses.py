"""Guesses that matter to the plot.

These are acts that end a scene, change a fact or tell a secret, where the demonstrations do not
settle that the character should choose them.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from dialogues.domain.acts import Heard, about, topic_of
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.transcripts.demonstrations import Decision
from learning.offline.bound_policy import BoundPolicy
from learning.offline.policy_graph import reply
from learning.offline.rule_policy import BoundRulePolicy
from learning.offline.under_rules import open_decisions
from learning.offline.variables import phase_of

TIMES_SHOWN = 2
"""A reply that was shown only once may have had another cause than the line before it."""
AGREEMENT, AGREEMENT_TO_END = 0.6, 0.9
"""The share of the posterior that must choose an act which was shown only in other states."""


class PlotGuess(NamedTuple):
    line: str
    """The player's act."""
    act: str
    pause: int
    """The index of the pause that the line follows."""


def plot_effect(domain: Domain, act: str) -> str:
    """What an act does to the plot, in words, or "" if it does nothing to it."""
    spec = domain.spec(act)
    if spec and spec.ends:
        return "ends the scene"
    if spec and spec.hidden:
        return "tells a secret"
    if spec and spec.sets:
        return "changes " + ", ".join(domain.facts.all[one.position].name for one in spec.sets)
    return ""


def plot_guesses(
    behaviour: BoundPolicy, decisions: Sequence[Decision], pauses: Sequence[State]
) -> list[PlotGuess]:
    """Try every line in each of `pauses`, the states in which the player speaks next.

    Each guess is listed once, with the first pause that shows it.
    """
    domain, demonstrated = behaviour.domain, _Demonstrated(behaviour, decisions)
    lines = [*domain.hears, *map(about, islice(domain.topics, 1))]
    found: dict[tuple[str, str], PlotGuess] = {}
    for number, pause in enumerate(pauses):
        for line in (line for line in lines if domain.can_hear(pause, line)):
            turn = reply(behaviour, pause, (Heard.exactly(line),))
            for state, action in zip(turn.states, turn.acts, strict=False):
                act = domain.act_of(state, action)
                if plot_effect(domain, act) and not demonstrated.settles(state, action):
                    found.setdefault((line, act), PlotGuess(line, act, number))
    return list(found.values())


class _Demonstrated:
    def __init__(self, behaviour: BoundPolicy, decisions: Sequence[Decision]) -> None:
        self._behaviour, self._domain = behaviour, behaviour.domain
        decisions = open_decisions(self._domain, decisions)
        self._decisions = {(one.state, one.act) for one in decisions}
        self._shown = Counter((_prompt(one.state), one.act) for one in decisions)
        latest_first = sorted(decisions, key=lambda one: -len(one.state.times_heard))
        self._earliest = {(_prompt(d.state), d.act): len(d.state.times_heard) for d in latest_first}
        """For each reply, the fewest player lines that came before it in any demonstration."""
        self._added = Counter(one.act for one in decisions if phase_of(one.state) == "later")

    def settles(self, state: State, action: str) -> bool:
        spec = self._domain.spec(act := self._domain.act_of(state, action))
        assert spec
        declared = act == self._domain.answer_to(state) and not spec.hidden
        if declared or self._domain.stated_action(state) or (state, action) in self._decisions:
            return True
        shown = self._shown[_prompt(state), action]
        if phase_of(state) == "later" and not (spec.ends or spec.hidden):
            shown = self._added[action]  # An added act, such as a quiz, may follow any line.
        if shown < TIMES_SHOWN:
            return False
        if spec.ends and len(state.times_heard) < self._earliest[_prompt(state), action]:
            return False  # What came before it in the demonstrations may have been the cause.
        if not isinstance(self._behaviour, BoundRulePolicy) or spec.sometimes:
            return True
        needed = AGREEMENT_TO_END if spec.ends else AGREEMENT
        return self._behaviour.predict(state).votes.get(action, 0) >= needed


def _prompt(state: State) -> str:
    """The player's act that is being replied to, or else the character's own last act."""
    act = state.pending[0] if phase_of(state) == "reply" else state.last
    return f"{phase_of(state)} {'any topic' if topic_of(act) else act}"
