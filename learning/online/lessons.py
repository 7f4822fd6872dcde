"""A teacher's lesson, "do this here", and how far it reaches.

A task describes each situation by traits, and a lesson holds wherever all of its own are found.

| Trait | Value |
|---|---|
| `here`, `history` | The whole situation, and what facts and counts add to it |
| `asked`, `asked kind` | What awaits an answer: by name, and with all goals and topics as one |
| `after`, `after kind` | Her last act in this turn, likewise |
| `moment` | In TownInfo, in place of those four: how far the visit has got |
| `heard` | The player's act that began the turn |
| `usual` | What the demonstrations would have her do |
| `again` | Present when the same has come up before in this visit |
| `fresh ACT` | Present when it would be the first time for that act |
| `spent ACT` | Present when she has already said it in this visit |
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from dialogues.domain.acts import BYE, WAIT
from learning.online.decision_problem import DecisionView

Scope = Literal["here", "first", "again", "topic", "always"]
SCOPES: tuple[Scope, ...] = get_args(Scope)
Placing = Literal["instead", "add", "before"]
"""Whether the act replaces a line, follows it, or comes ahead of it."""
Traits = dict[str, str]
ANY_REQUEST, ANY_ANSWER, UNCLEAR = "(request)", "(answer)", "(unclear)"
"""Values of traits that no act can be named."""


class Rule(NamedTuple):
    act: str
    traits: Traits

    def holds(self, traits: Mapping[str, str]) -> bool:
        return self.traits.items() <= traits.items()


def scoped_rules(view: DecisionView, act: str, placing: Placing) -> dict[Scope, Rule]:
    """The scopes that make sense for a lesson here, narrowest first."""
    now = view.traits()
    replaced = ("usual",) * (placing != "add")
    leaving = ("heard",) * (now.get("heard") == BYE and bool(now.get("after")))
    topic = _kept(now, "moment", "asked", "after", *replaced, *leaving)
    if act in view.endings:
        # Leaving after one answer is never a wish to leave after every answer.
        named = now.get("after kind") == ANY_ANSWER or not now.get("after")
        always = topic = topic if named else topic | _kept(now, "heard")
    elif placing == "before" and now.get("asked kind") == ANY_REQUEST:
        always = _kept(now, "asked kind", "after kind")
    else:
        always = _kept(now, "moment", "asked", "after kind", *replaced, *leaving)
    fresh = _kept(now, f"fresh {act}")
    scopes: dict[Scope, Traits] = {"here": _kept(now, "here", "history")}
    if fresh:
        # Silence is never used up, so its first time is that of the topic.
        scopes["first"] = (topic if act == WAIT else always) | fresh
    if "again" in now:
        scopes["again"] = topic | _kept(now, "again")
    scopes |= {"topic": topic, "always": always}
    return {scope: Rule(act, traits) for scope, traits in scopes.items()}


def afterwards_rule(first: Rule) -> Rule | None:
    """Where her first time is what she always did, the lesson is that she stops after it."""
    if first.act == WAIT or first.traits.get("usual") != first.act:
        return None
    traits = {name: value for name, value in first.traits.items() if name != f"fresh {first.act}"}
    return Rule(WAIT, traits | {f"spent {first.act}": ""})


def unscoped_rule(view: DecisionView, act: str, always: bool) -> Rule:
    """A lesson of format 1, which is for one situation or for all of its kind."""
    names = ("moment", "asked", "after kind") if always else ("here",)
    return Rule(act, _kept(view.traits(), *names))


def sequel_rule(view: DecisionView, act: str) -> Rule:
    """Takes her back to a line that a lesson has put another act ahead of."""
    return Rule(act, _kept(view.traits(), "asked", "after", "heard"))


def ruling(rules: Sequence[Rule], view: DecisionView) -> Rule | None:
    """The newest lesson that holds here. None gets past `only_if`, or repeats her last act."""
    if not rules:
        return None
    traits = view.traits()
    for rule in reversed(rules):
        fits = rule.holds(traits) and rule.act in view.acts and rule.act != traits.get("after")
        if fits and view.legal[view.acts.index(rule.act)]:
            return rule
    return None


def _kept(traits: Mapping[str, str], *names: str) -> Traits:
    return {name: traits[name] for name in names if name in traits}
