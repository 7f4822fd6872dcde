"""A learned rule in the syntax of stated rules.

A stated rule names the acts that set it off, where a learned one tests them like anything else. So
a learned rule is worked out for each act in turn, and the acts with the same result are joined.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from dialogues.domain.acts import BYE, GREET, TURN, WAIT, explain, inform, kind_of, topic_of
from dialogues.game.scene import Scene
from dialogues.game.stated_rules import GIVEN_TURN
from learning.offline.listed_rules import ListedRule
from learning.offline.rule_words import describe_doing, describe_test
from learning.offline.variables import ANSWER, EARLY_BYE, HELPING, Test, VariableReader, Variables

MAX_ENTRIES = 8
"""How many stated rules may stand for one learned rule."""
_OF_THE_LINE = ("request", "kind", "choice", "optional")
_OF_THE_ACTS = (*_OF_THE_LINE, "last", "last kind", "group")

Entry = dict[str, str | list[str]]
"""One item of a scene's `rules`."""


class NotStatableError(Exception):
    """Its message says what the syntax lacks."""


class _Clause(NamedTuple):
    text: str
    opposite: str

    def negated(self, negate: bool = True) -> "_Clause":
        return _Clause(self.opposite, self.text) if negate else self


class _Trigger(NamedTuple):
    heard: str | None
    """The player's act, or None where no rule asks what it was."""
    last: str | None
    """The character's act before. It is None in a reply, and "" when a turn is given."""


class _Part(NamedTuple):
    """What is left of a rule's tests once the acts are known."""

    clauses: list[_Clause]
    unsaid: list[str]
    """In words, the tests that no condition can make."""


def as_yaml(entry: Entry) -> str:
    def written(value: str | list[str]) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(written, value))}]"
        plain = re.fullmatch(r"[\w(][\w ().<>=!*+/-]*", value)
        return value if plain else json.dumps(value, ensure_ascii=False)

    return "{" + ", ".join(f"{key}: {written(value)}" for key, value in entry.items()) + "}"


def stated_form(scene: Scene, rule: ListedRule, earlier: Sequence[ListedRule] = ()) -> list[Entry]:
    """The stated rules that say the same, except where one of the `earlier` rules differs."""
    if rule.occasional:
        raise NotStatableError("a stated rule cannot be left to chance")
    if rule.group == HELPING or any(test.value == (HELPING,) for test in rule.tests):
        raise NotStatableError("a stated rule cannot name all the helps to an aim")
    rivals = [one for one in earlier if one.phase == rule.phase and one.label != rule.label]
    return _Translator(scene, rule, rivals).entries()


class _Translator:
    def __init__(self, scene: Scene, rule: ListedRule, rivals: Sequence[ListedRule]) -> None:
        self._scene, self._domain, self._rule, self._rivals = scene, scene.domain, rule, rivals
        self._reader = VariableReader(scene.domain)
        self._variables = cache(self._read)
        self._tests = [test for one in (rule, *rivals) for test in one.tests]
        values = (test.value for test in self._tests if isinstance(test.value, tuple))
        named = {topic_of(act) for acts in values for act in acts}
        self._others = [topic for topic in self._domain.topics if topic not in named]
        """The topics that no test names. The first is worked out for them all."""
        self._ending = {act for act, spec in self._domain.acts.items() if spec.ends} | {WAIT}

    def entries(self) -> list[Entry]:
        heard: dict[tuple[str, str, str | None], list[str | None]] = defaultdict(list)
        for trigger in self._triggers():
            if (clauses := self._clauses(trigger)) is not None:
                condition = " and ".join(dict.fromkeys(clause.text for clause in clauses))
                heard[self._say(trigger), condition, trigger.last].append(trigger.heard)
        lasts: dict[tuple[str, str, tuple[str | None, ...]], list[str | None]] = defaultdict(list)
        for (say, condition, last), acts in heard.items():
            lasts[say, condition, tuple(acts)].append(last)
        found = [self._written(*key, acts) for key, acts in lasts.items()]
        # An unprompted rule also speaks in a given turn.
        unprompted = [{"when": GIVEN_TURN} | one for one in found if "when" not in one]
        found = [entry for entry in found if entry not in unprompted]
        if not found:
            raise NotStatableError("no act that a stated rule can name sets it off")
        if len(found) > MAX_ENTRIES:
            raise NotStatableError(f"it would take {len(found)} stated rules")
        return found

    def _acts(self, by: str) -> list[str]:
        skipped = set(self._others[1:])
        acts = [act for act in self._domain.names(by) if topic_of(act) not in skipped]
        return acts if by == "player" else [act for act in acts if act not in self._ending]

    def _triggers(self) -> Iterator[_Trigger]:
        lines = self._acts("player")
        if self._rule.phase == "reply":
            yield from (_Trigger(act, None) for act in lines)
            return
        reads_line = any(test.variable in (*_OF_THE_LINE, "times") for test in self._tests)
        for last in self._acts("character"):
            yield from (_Trigger(act, last) for act in (lines if reads_line else [None]))
        yield _Trigger(TURN, "")

    def _read(self, trigger: _Trigger) -> Variables:
        heard, replying = trigger.heard or TURN, trigger.last is None
        state = self._domain.opening()._replace(
            told=self._domain.mandatory,
            pending=(heard,) if replying else (),
            heard=heard,
            last=trigger.last or "",
            addressed=not replying,
        )
        return self._reader.read(state, {}, False)

    def _say(self, trigger: _Trigger) -> str:
        label = self._rule.label
        if label == ANSWER and trigger.last is None and trigger.heard not in (None, BYE):
            label = self._domain.answered_by(trigger.heard or "") or label
        if label not in self._domain.names("character") or self._stands_for_others(label):
            doing = describe_doing(self._scene, self._rule.label)
            raise NotStatableError(f"`say` takes one act, and cannot “{doing}”")
        return label

    def _stands_for_others(self, act: str) -> bool:
        return act != self._rule.label and bool(self._others[1:]) and topic_of(act) in self._others

    def _clauses(self, trigger: _Trigger) -> list[_Clause] | None:
        """None if the rule never decides after these acts."""
        if (own := self._part(self._rule, trigger)) is None:
            return None
        clauses, lacking = own.clauses, [f"`if` cannot test that {words}" for words in own.unsaid]
        parts = [part for rival in self._rivals if (part := self._part(rival, trigger))]
        # A short exclusion often makes a longer one needless.
        for part in sorted(parts, key=lambda part: (bool(part.unsaid), len(part.clauses))):
            if any(clause.negated() in clauses for clause in part.clauses):
                continue
            rest = [clause for clause in part.clauses if clause not in clauses]
            if part.unsaid:
                lacking += [f"an earlier rule tests that {part.unsaid[0]}, which `if` cannot"]
            elif rest:
                clauses.append(_all_of(rest).negated())
            else:
                return None
        if lacking:
            raise NotStatableError(lacking[0])
        return clauses

    def _part(self, rule: ListedRule, trigger: _Trigger) -> _Part | None:
        part = _Part([], [])
        group = [] if rule.group is None else [Test("group", "in", (rule.group,))]
        for test in (*rule.tests, *group):
            found = self._clause(test, trigger)
            if found is None:
                part.unsaid.append(describe_test(self._scene, test))
            elif isinstance(found, _Clause):
                part.clauses.append(found)
            elif not found:
                return None
        return part

    def _clause(self, test: Test, trigger: _Trigger) -> _Clause | bool | None:
        """A truth if the acts settle it, and None if it cannot be written."""
        variables, negate = self._variables(trigger), test.sign in ("not in", "<")
        if test.variable == "group" and (special := self._special_group(trigger)):
            group, clause = special
            inside, outside = test.holds({"group": group}), test.holds(variables)
            return inside if inside == outside else clause.negated(outside)
        if test.variable in _OF_THE_ACTS:
            return test.holds(variables)
        found: _Clause | bool | None
        if isinstance(test.value, tuple):
            found = self._one_of(test.variable, test.value)
        elif test.weights:
            found = self._sum(test.weights, test.value)
        else:
            found = self._at_least(test.variable, test.value, trigger)
        if isinstance(found, _Clause):
            return found.negated(negate)
        return None if found is None else found != negate

    def _special_group(self, trigger: _Trigger) -> tuple[str, _Clause] | None:
        """The opening greeting and an early goodbye are groups apart, told by a condition."""
        if trigger.last == GREET:
            return "", _truth(f"said({GREET})").negated()  # The opening one is not counted.
        hears = self._domain.hears
        goals = [goal for goal in self._domain.missing(frozenset()) if not hears[goal].hidden]
        if trigger == (BYE, None) and goals:
            return EARLY_BYE, _all_of(_truth(f"told({goal})") for goal in goals).negated()
        return None

    def _one_of(self, variable: str, values: tuple[str, ...]) -> _Clause | None:
        kind, _, name = variable.partition(":")
        if kind != "fact" or len(values) != 1:
            return None
        word = values[0] if re.fullmatch(r"\w+", values[0]) else f"'{values[0]}'"
        return _Clause(f"{name} == {word}", f"{name} != {word}")

    def _sum(self, weights: tuple[tuple[str, int], ...], least: int) -> _Clause | None:
        facts, terms = self._domain.facts, []
        for variable, weight in sorted(weights, key=lambda term: term[1] < 0):
            if facts.fact(name := variable.removeprefix("fact:")).is_text:
                return None
            factor = f"{abs(weight)} * " if abs(weight) != 1 else ""
            terms.append(f"{'+' if weight > 0 else '-'} {factor}{name}")
        return _threshold(" ".join(terms).removeprefix("+ "), least)

    def _at_least(self, variable: str, least: int, trigger: _Trigger) -> _Clause | bool | None:
        domain, (kind, _, name) = self._domain, variable.partition(":")
        heard = "" if self._stands_for_others(trigger.heard or "") else trigger.heard or ""
        match kind:
            case "fact":
                fact = domain.facts.fact(name)
                return _truth(name) if fact.boolean or fact.is_text else _threshold(name, least)
            case "told":
                return _truth(f"told({name})")
            case "asked" if domain.heard_spec(name):
                return _count(f"asked({name})", least)
            case "said" if domain.spec(name):
                return _count(f"said({name})", least)
            case "times" if heard:
                return heard != TURN and _count(f"asked({heard})", least)
            case "answered" if heard and trigger.last is None:
                if heard in domain.goals:
                    return _truth(f"said({inform(heard)})")
                return bool(topic_of(heard)) and _truth(f"said({explain(topic_of(heard))})")
            case "won":
                return _truth("won")
            case "met":
                goals = domain.missing(frozenset())
                return not goals or _all_of(_truth(f"told({goal})") for goal in goals)
            case "opening":
                return trigger.last == GREET and _truth(f"said({GREET})").negated()
            case "allows":
                return self._only_if(name)
        return None

    def _only_if(self, act: str) -> _Clause:
        declared, subject = self._scene.declared, self._domain.acts[act].subject
        sections = {"inform": declared.goals, "ask": declared.questions}
        found = sections[kind_of(act)][subject] if subject else declared.acts[act]
        text = " ".join(found.entry.only_if.split())
        return _truth(text if re.fullmatch(r"\w+", text) else f"({text})")

    def _written(
        self, say: str, condition: str, heard: Sequence[str | None], lasts: Sequence[str | None]
    ) -> Entry:
        entry: Entry = {}
        lines = [act for act in heard if act]
        if lines and (lasts == [None] or lines != self._acts("player")):
            entry["when"] = self._joined(lines, "player")
        acts = [act for act in lasts if act]
        if acts and (entry or not condition or acts != self._acts("character")):
            entry["after"] = self._joined(acts, "character")
        return entry | ({"if": condition} if condition else {}) | {"say": say}

    def _joined(self, acts: list[str], by: str) -> str | list[str]:
        """With `about`, `inform`, `explain` or `ask` in place of all the acts of that kind."""
        chosen, others = set(acts), set(self._others)
        every = self._domain.names(by)
        if any(topic_of(act) in others for act in acts):
            chosen |= {act for act in every if topic_of(act) in others}
        partial = {kind_of(act) for act in every if act not in chosen}
        names = [a if kind_of(a) in partial else kind_of(a) for a in every if a in chosen]
        names = list(dict.fromkeys(names)) or [GIVEN_TURN]
        return names if names[1:] else names[0]


def _truth(text: str) -> _Clause:
    return _Clause(text, f"not {text}")


def _threshold(text: str, least: int) -> _Clause:
    return _Clause(f"{text} >= {least}", f"{text} < {least}")


def _count(text: str, least: int) -> _Clause:
    return _truth(text) if least == 1 else _threshold(text, least)


def _all_of(clauses: Iterable[_Clause]) -> _Clause:
    first, *rest = clauses
    text = " and ".join(clause.text for clause in (first, *rest))
    return _Clause(text, f"not ({text})") if rest else first
