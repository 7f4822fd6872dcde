"""A teacher's lesson, "do this here", and how far it reaches.

Each situation is described by traits. A lesson holds wherever all of its own traits are found.

| Trait | Value |
|---|---|
| `here`, `history` | The whole situation, and what facts and counts add to it |
| `asked`, `asked kind` | What awaits an answer: by name, and with all goals and topics as one |
| `after`, `after kind` | The character's last act in this turn, likewise |
| `moment` | In TownInfo, in place of those four: how far the visit has got |
| `heard` | The player's act that began the turn |
| `usual` | What the demonstrations would have the character do |
| `reply` | Where an act has left a request unanswered, what would have been said in its place |
| `again` | Present when the same has come up before in this visit |
| `fresh ACT` | Present when it would be the first time for that act |
| `spent ACT` | Present when that act has already been said in this visit |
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
    replaced = () if placing == "add" else ("usual",)
    leaving = ("heard",) if now.get("heard") == BYE and now.get("after") else ()
    topic = _kept(now, "moment", "asked", "after", *replaced, *leaving)
    if act in view.endings:
        # A lesson to leave after one answer must not apply after every answer.
        named = now.get("after kind") == ANY_ANSWER or not now.get("after")
        always = topic = topic if named else topic | _kept(now, "heard")
    elif placing == "before" and now.get("asked kind") == ANY_REQUEST:
        always = _kept(now, "asked kind", "after kind")
    else:
        always = _kept(now, "moment", "asked", "after kind", *replaced, *leaving)
    fresh = _kept(now, f"fresh {act}")
    scopes: dict[Scope, Traits] = {"here": _kept(now, "here", "history")}
    if fresh:
        # `wait` is not counted, so its first time means the first time that the topic comes up.
        scopes["first"] = (topic if act == WAIT else always) | fresh
    if "again" in now:
        scopes["again"] = topic | _kept(now, "again")
    scopes |= {"topic": topic, "always": always}
    return {scope: Rule(act, traits) for scope, traits in scopes.items()}


def afterwards_rule(first: Rule) -> Rule | None:
    """If a "first time" lesson names the usual act, the rule that leaves it out after that."""
    if first.act == WAIT or first.traits.get("usual") != first.act:
        return None
    traits = {name: value for name, value in first.traits.items() if name != f"fresh {first.act}"}
    return Rule(WAIT, traits | {f"spent {first.act}": ""})


def unscoped_rule(view: DecisionView, act: str, always: bool) -> Rule:
    """A lesson of format 1, which is for one situation or for all of its kind."""
    names = ("moment", "asked", "after kind") if always else ("here",)
    return Rule(act, _kept(view.traits(), *names))


def sequel_rule(view: DecisionView, act: str) -> Rule:
    """The rule that says the original line after a lesson has put another act ahead of it."""
    return Rule(act, _kept(view.traits(), "asked", "after", "heard"))


def reply_rules(view: DecisionView, before: Rule) -> list[Rule]:
    """Those that give the usual reply after a lesson has put an act ahead of it.

    Without them the act would pass for a refusal, and the request would go unanswered.
    """
    moment = _kept(before.traits, "asked", "asked kind") | {"after": before.act}
    return [Rule(act, moment | {"reply": act}) for act in view.acts if act != WAIT]


def ruling(rules: Sequence[Rule], view: DecisionView) -> Rule | None:
    """The newest lesson that holds here. No lesson overrides `only_if` or repeats the last act."""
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
