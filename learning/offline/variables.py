"""A state in the terms that rules use: named variables, tests on them, and the roles of acts."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from dialogues.domain.acts import BYE, GREET, HELP, TURN, ask, explain, inform, kind_of, topic_of
from dialogues.domain.domain import Domain
from dialogues.domain.state import Counts, State, times
from learning.offline.fact_use import visible_facts

Variables = dict[str, Any]
"""A state's variables by name: text or whole numbers. One that is absent is 0.

`rule_words` says what each means, but for two that no learned test reads. `group` picks the default
that applies, and `stray` marks a line that has no stock answer.
"""
Phase = Literal["reply", "later"]

# A role names an action by what it does, so it stands for different acts in different states.
# ANSWER is the stock answer: the act that the game's files pair with the player's. Models store
# these names, and the spaces keep them apart from the names of acts.
ANSWER = "answer in kind"
NEXT_GOAL = "tell the next goal"
ASK_AGAIN = "ask the open question"
PURSUE = "pursue her wants"
ROLES = (ANSWER, NEXT_GOAL, ASK_AGAIN, PURSUE)
UNSURE, EARLY_BYE, HELPING = "an unsure line", "an early goodbye", "a help"


class Test(NamedTuple):
    variable: str
    sign: Literal["in", "not in", ">=", "<"]
    value: int | tuple[str, ...]
    weights: tuple[tuple[str, int], ...] = ()
    """For a sum, the variables that it adds up."""

    def holds(self, variables: Variables) -> bool:
        if isinstance(self.value, tuple):
            return (variables.get(self.variable) in self.value) == (self.sign == "in")
        if self.weights:
            number = sum(weight * _number(variables, name) for name, weight in self.weights)
        else:
            number = _number(variables, self.variable)
        return (number >= self.value) == (self.sign == ">=")


def _number(variables: Variables, variable: str) -> int:
    """The variable's value, or 0 for a fact that has been given named values since training."""
    value = variables.get(variable, 0)
    return 0 if isinstance(value, str) else value


def phase_of(state: State) -> Phase:
    """`reply` while a request awaits its first response, and `later` for the rest of a turn."""
    return "reply" if state.pending and not state.addressed else "later"


def given_turn_group(variables: Variables) -> str:
    """In a turn that an engine gives, a name for the group that no other turn shares, or ""."""
    return f"{TURN} {variables['group']}" if variables["request"] == TURN else ""


class VariableReader:
    def __init__(self, domain: Domain, helps: Collection[str] = ()) -> None:
        """`helps` prepare the player for a question. Rules can name them all as one kind."""
        self.domain, self._helps = domain, helps
        self._facts = [(at, f"fact:{f.name}", f.values) for at, f in visible_facts(domain).items()]
        self._fact_readings = lru_cache(32)(self._read_facts)
        self._limited = [(f"allows:{a}", s.only_if) for a, s in domain.acts.items() if s.only_if]
        self._plain_goals = {g for g in domain.mandatory if not domain.hears[g].hidden}

    def roles(self, state: State) -> dict[str, str]:
        """The action that each role stands for here, if any. The planner supplies `PURSUE`."""
        domain, found = self.domain, {}
        if answer := HELP if self._leaves_early(state) else domain.answer_to(state):
            found[ANSWER] = domain.action_of(state, answer)
        if len(state.told) < len(domain.goals) and (offers := domain.offers(state)):
            found[NEXT_GOAL] = inform(offers[0])
        if state.open_question:
            found[ASK_AGAIN] = ask(state.open_question)
        return found

    def read(self, state: State, roles: Mapping[str, str], pursuing: bool) -> Variables:
        domain, phase = self.domain, phase_of(state)
        request = UNSURE if state.unsure else state.pending[0] if phase == "reply" else state.heard
        spec = domain.hears.get(request)
        kind = spec.kind if spec else "topic" if topic_of(request) else ""
        choice = request.partition(".")[2] if kind == "answer" else ""
        said = inform(request) if kind == "goal" else explain(topic_of(request))
        variables: Variables = {
            "request": request,
            "kind": kind,
            "choice": choice,
            "times": times(state.times_heard, request),
            "answered": times(state.times_said, said) > (said == state.last),
            "optional": kind == "goal" and request not in domain.mandatory,
            "stray": phase == "reply" and ANSWER not in roles,
            "answerable": ANSWER in roles and domain.allows(state, roles[ANSWER]),
            "waiting": len(state.pending) - (phase == "reply"),
            "several": len(state.pending) > 1 or (phase == "reply" and bool(state.last)),
            "last": state.last,
            "last kind": self._kind(state.last),
            "opening": not state.heard,
            "before": state.before,
            "question": state.question,
            "open": state.open_question,
            "declined": state.declined,
            "won": domain.won(state),
            "met": domain.met(state.told),
            "offerable": NEXT_GOAL in roles,
            "pursuing": pursuing,
        }
        if phase == "later":
            opening = not state.heard and state.last == GREET
            variables["group"] = "" if opening else variables["last kind"] or state.last or request
        elif self._leaves_early(state):
            variables["group"] = EARLY_BYE
        else:
            variables["group"] = f"any {kind} {choice}".strip() if kind in _SHARED else request
        variables |= self._fact_readings(state.facts)
        for name, condition in self._limited:
            variables[name] = condition.holds(state)
        for goal in state.told:
            variables[f"told:{goal}"] = 1
        variables |= _counts("asked:", state.times_heard)
        variables |= _counts("said:", state.times_said)
        return variables

    def _kind(self, act: str) -> str:
        return HELPING if act in self._helps else kind_of(act) if "(" in act else ""

    def _read_facts(self, facts: tuple[int, ...]) -> Variables:
        known = (fact for fact in self._facts if fact[0] < len(facts))
        return {name: _reading(values, facts[at]) for at, name, values in known}

    def _leaves_early(self, state: State) -> bool:
        """With the checklist unfinished, the stock answer to a goodbye is a hint."""
        leaving = state.pending[:1] == (BYE,) and not state.unsure
        return leaving and not self._plain_goals <= state.told


def _reading(names: tuple[str, ...], value: int | str) -> int | str:
    """Of a text fact, only whether words were given."""
    if isinstance(value, str):
        return int(bool(value))
    return names[value] if names else value


@lru_cache(256)
def _counts(prefix: str, counts: Counts) -> dict[str, int]:
    return {prefix + act: times for act, times in sorted(counts, key=itemgetter(1))}


_SHARED = ("goal", "topic", "answer")
"""Kinds of player act that share one default, so showing one goal teaches all goals."""
