"""The rules that a character follows, as one list that an author can read.

In play all the draws of the posterior vote, and an impossible act, a bonus or the cap on a turn can
overrule them. So the most probable list is only a draft. It is checked against the played policy in
many states: a rule that never comes first is dropped, and one that is overruled gets exceptions.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from dialogues.domain.acts import WAIT
from dialogues.domain.state import State
from dialogues.transcripts.demonstrations import Decision
from learning.offline.rule_fitting import LabelledState, fit_rules
from learning.offline.rule_policy import BoundRulePolicy
from learning.offline.rule_posterior import MAX_RULES, RulePosterior
from learning.offline.variables import ANSWER, Phase, Test, Variables, phase_of

SETTLED = 0.95
"""A rule that fewer of the draws agree with is a guess, as is one that was shown only once."""
OTHERWISE: dict[Phase, str] = {"reply": ANSWER, "later": WAIT}
"""What the character does where no listed rule holds."""


class ListedRule(NamedTuple):
    phase: Phase
    occasional: bool
    """The rule is for a `sometimes` act, which is said at some rate in place of the usual one."""
    tests: tuple[Test, ...]
    group: str | None
    """For a default or an exception to one, the group of lines or acts that it follows."""
    label: str
    """The action or role that it chooses. For an occasional rule, "" is none."""
    chances: dict[str, float]
    """The share of each action or role in the demonstrations, likeliest first."""
    support: int = 0
    """How many demonstrated decisions it is the first to hold for."""
    sure: float = 1.0
    """The mean share of the draws that agree with it, in the states that it decides."""

    @property
    def is_guess(self) -> bool:
        return self.support < 2 or self.sure < SETTLED

    def holds(self, variables: Variables) -> bool:
        in_group = self.group is None or self.group == variables["group"]
        return in_group and all(test.holds(variables) for test in self.tests)


class _Played(NamedTuple):
    """What the played policy does in one state."""

    variables: Variables
    chances: dict[str, float]
    """Each role or action that names its choice, with how often that is made."""
    agreement: float
    """The share of the draws that make that choice."""
    stock: bool
    """The rules were not consulted, because no demonstration has such a line."""
    times_shown: int


def listed_rules(
    behaviour: BoundRulePolicy, decisions: Sequence[Decision], states: Iterable[State]
) -> list[ListedRule]:
    """The list for each phase, then those for `sometimes` acts, each in its order.

    They are true of these states and of the demonstrated ones, where no stated rule decides.
    """
    shown, policy = Counter(decision.state for decision in decisions), behaviour.policy
    played: dict[tuple[Phase, bool], list[_Played]] = defaultdict(list)
    for state in dict.fromkeys([*shown, *states]):
        if behaviour.domain.stated_action(state):
            continue
        phase = phase_of(state)
        played[phase, False].append(_usual(behaviour, state, shown[state]))
        if phase in policy.occasional:
            played[phase, True].append(_occasional(behaviour, state, shown[state]))
    rules: list[ListedRule] = []
    for occasional, posteriors in ((False, policy.usual), (True, policy.occasional)):
        for phase, posterior in posteriors.items():
            seen = played[phase, occasional]
            draft = _draft(posterior, phase, occasional, seen)
            split = [
                part
                for rule, decided in _first_to_hold(draft, seen)
                for part in _split(behaviour, rule, decided)
            ]
            rules += (_scored(*pair) for pair in _first_to_hold(_needed(split, seen), seen))
    return [rule for rule in rules if not _goes_without_saying(rule)]


def numbered(rules: Iterable[ListedRule]) -> list[ListedRule]:
    """Those that `inspect` numbers from 1: all but the defaults that only repeat `OTHERWISE`."""
    kept = (r for r in rules if r.tests or r.occasional or r.label != OTHERWISE[r.phase])
    return sorted(kept, key=lambda rule: (rule.occasional, rule.phase == "later"))


def _usual(behaviour: BoundRulePolicy, state: State, times_shown: int) -> _Played:
    action, (_, variables, role_actions) = behaviour.choose(state), behaviour.rule_input(state)
    roles = [role for role, actions in role_actions.items() if action in actions]
    agreement, stock = behaviour.predict(state).votes.get(action, 0), behaviour.gives_stock(state)
    return _Played(variables, dict.fromkeys([*roles, action], 1.0), agreement, stock, times_shown)


def _occasional(behaviour: BoundRulePolicy, state: State, times_shown: int) -> _Played:
    variables, rates = behaviour.rule_input(state).variables, behaviour.rates(state)
    return _Played(variables, rates or {"": 1.0}, 1.0, False, times_shown)


def _draft(
    posterior: RulePosterior, phase: Phase, occasional: bool, played: Sequence[_Played]
) -> list[ListedRule]:
    """The most probable list, then a default for each group that was met."""
    rules, defaults = posterior.draws[0] if posterior.draws else ([], {})
    otherwise = {"" if occasional else OTHERWISE[phase]: 1.0}

    def rule(tests: Iterable[Test], group: str | None, outcome: int | None) -> ListedRule:
        chances = otherwise if outcome is None else posterior.outcomes[outcome].chances
        label = next(filter(None, chances), "")
        return ListedRule(phase, occasional, tuple(tests), group, label, chances)

    draft = [rule((posterior.tests[n] for n in numbers), None, one) for numbers, one in rules]
    # Play passes over the rules for a kind of line that was never shown, so that is said first.
    passed_over = {
        one.variables["group"]
        for one in played
        if one.stock and any(r.holds(one.variables) and r.label not in one.chances for r in draft)
    }
    if passed_over:
        draft.insert(0, rule([Test("group", "in", tuple(sorted(passed_over)))], None, None))
    groups = sorted({one.variables["group"] for one in played})
    return draft + [rule((), group, defaults.get(group)) for group in groups]


def _first_to_hold(
    rules: Sequence[ListedRule], played: Sequence[_Played]
) -> Iterator[tuple[ListedRule, list[_Played]]]:
    """Each rule that is the first to hold in some of these states, with those states."""
    for rule in rules:
        holding = [rule.holds(one.variables) for one in played]
        if any(holding):
            yield rule, [one for one, holds in zip(played, holding, strict=True) if holds]
            played = [one for one, holds in zip(played, holding, strict=True) if not holds]


def _split(
    behaviour: BoundRulePolicy, rule: ListedRule, played: Sequence[_Played]
) -> Iterator[ListedRule]:
    """The rule, split as far as is needed to be true of these states, which it decides."""
    if all(rule.label in one.chances for one in played):
        yield rule
        return
    states = [
        LabelledState(
            one.variables, (rule.label,) if rule.label in one.chances else (*one.chances,)
        )
        for one in played
    ]
    for tests, label in fit_rules(behaviour.domain, rule.phase, states, MAX_RULES):
        chances = rule.chances if label == rule.label else {}
        yield rule._replace(tests=rule.tests + tests, label=label, chances=chances)


def _needed(rules: Sequence[ListedRule], played: Sequence[_Played]) -> list[ListedRule]:
    """Drop each rule that rests on no demonstration, if the rules after it give the same acts."""
    kept: list[ListedRule] = []
    for rule, decided in reversed(list(_first_to_hold(rules, played))):
        if not rule.tests or any(one.times_shown or not _follows(kept, one) for one in decided):
            kept.insert(0, rule)
    return kept


def _follows(rules: Sequence[ListedRule], played: _Played) -> bool:
    first = next((rule for rule in rules if rule.holds(played.variables)), None)
    return first is not None and first.label in played.chances


def _scored(rule: ListedRule, played: Sequence[_Played]) -> ListedRule:
    """With figures from the states that it decides. An exception has no chances until now."""
    rate = fmean(one.chances.get(rule.label, 0) for one in played)
    return rule._replace(
        chances=rule.chances or {rule.label: round(rate, 2)},
        support=sum(one.times_shown for one in played),
        sure=round(fmean(one.agreement for one in played), 3),
    )


def _goes_without_saying(rule: ListedRule) -> bool:
    """Whether it is a default that neither adds to `OTHERWISE` nor rests on a demonstration."""
    if rule.tests:
        return False
    if rule.occasional:
        return not rule.label
    return rule.label == OTHERWISE[rule.phase] and not rule.support
