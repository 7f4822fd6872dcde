"""What stated rules decide, and what they leave to the learner."""

from collections.abc import Iterable

from dialogues.domain.domain import Domain
from dialogues.domain.rules import StatedRule
from dialogues.domain.state import State
from dialogues.transcripts.demonstrations import Decision


def open_decisions(domain: Domain, decisions: Iterable[Decision]) -> list[Decision]:
    """Those that no stated rule decides. The others teach nothing, whatever they show."""
    return [one for one in decisions if not domain.stated_action(one.state)]


def is_reply(rule: StatedRule) -> bool:
    """Any other rule only adds an act."""
    return bool(rule.when and not rule.after)


def stated_reply(domain: Domain, state: State) -> str:
    """The reply that a rule requires here, even if an earlier rule adds an act first, or ""."""
    if not domain.rules or (first := domain.deciding_rule(state)) is None:
        return ""
    due = (rule.say for rule in domain.rules[first:] if is_reply(rule) and rule.holds(state))
    return next((domain.action_of(state, act) for act in due if domain.allows(state, act)), "")
