"""Problems in stated rules: one that can never fire, and a player's act that none answers."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chatbot.authoring.checks.solver import ConditionSolver, all_values
from dialogues.domain.acts import ELABORATE, TURN, WAIT, inform, kind_of
from dialogues.domain.expressions import ALWAYS, Condition, Junction, Term
from dialogues.domain.rules import StatedRule
from dialogues.domain.specs import ActSpec
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.transcripts.demonstrations import Demonstration
from learning.offline.plan_graph import RelevantActs, fact_terms
from learning.offline.training import other_scenes


def rule_line(scene: Scene, number: int) -> str:
    """Where a stated rule stands, as `camp.yaml:12`."""
    place = scene.rule_places[number].error("")
    return f"{place.path.name if place.path else ''}:{place.line}"


def contradicted_rules(scene: Scene, shown: Sequence[Demonstration]) -> Iterator[InputError]:
    domain = scene.domain
    for one in shown if domain.rules else ():
        for state, action, _, line in one.decisions:
            number = domain.deciding_rule(state)
            if number is not None and domain.stated_action(state) != action:
                act = domain.act_of(state, action)
                does = "the character waiting" if act == WAIT else f"{{{act}}}"
                message = (
                    f"This shows {does}, but the rule at {rule_line(scene, number)} says "
                    f"{{{domain.rules[number].say}}}. The rule wins in play. Change one."
                )
                yield InputError(message, one.transcript.path, line)


def unanswered_acts(scene: Scene) -> Iterator[InputError]:
    """For a scene that has only its rules to go by."""
    answered = {act for rule in scene.domain.rules if not rule.after for act in rule.when}
    for act, spec in scene.domain.hears.items():
        if spec.kind == "own" and not spec.answered_by and act not in answered:
            remedy = f"Add a rule with `when: {act}`, give it `answered_by`, or demonstrate it."
            yield scene.declared.hears[act].at().error(f"Nothing answers {{{act}}}. {remedy}")


class RuleReach:
    """Which of a scene's rules can fire, though an engine may set any fact to anything."""

    def __init__(self, game: Game, scene: Scene, shown: Sequence[Demonstration]) -> None:
        self._scene, self._domain = scene, scene.domain
        rules = scene.domain.rules
        self._unstated = _said_without_rules(game, scene, shown) if rules else set()
        self._sources = Counter([*self._unstated, *(rule.say for rule in rules)])
        self._solver = ConditionSolver(scene.domain.facts, all_values, self._occurs)
        self.said: set[str] = set()
        """The acts of the rules that can fire."""
        self.causes = dict.fromkeys(range(len(rules)), "")
        """Why each of the other rules cannot, by its number."""
        count = -1  # One rule's act can let another fire.
        while count != (count := len(self.causes)):
            for number in list(self.causes):
                self.causes[number] = self._cause(number)
                if not self.causes[number]:
                    del self.causes[number]
                    self.said.add(rules[number].say)

    def usual_answers(self) -> set[str]:
        """The `answered_by` acts that the rules leave a chance to be said."""
        rules, found = self._domain.rules, set()
        for act, spec in self._domain.hears.items():
            first = (self._decides(rule) for rule in rules if _replies_first(rule, act))
            if spec.answered_by and self._solver.can_hold(self._allows(spec.answered_by), first):
                found.add(spec.answered_by)
        return found

    def _occurs(self, term: Term) -> bool:
        act = inform(term.name) if term.kind == "told" else term.name
        return term.kind == "asked" or self._is_said(act)

    def _is_said(self, act: str) -> bool:
        spec = self._domain.spec(act)
        usual = spec is None or spec.kind not in ("own", "question")
        return usual or act in self._unstated or act in self.said

    def _allows(self, act: str) -> Condition:
        return _only_if(self._domain.spec(act))

    def _decides(self, rule: StatedRule) -> Condition:
        return Junction("and", (rule.condition or ALWAYS, self._allows(rule.say)))

    def _cause(self, number: int) -> str:
        domain, can_hold = self._domain, self._solver.can_hold
        rule = domain.rules[number]
        if not can_hold(rule.condition or ALWAYS):
            return "its `if` cannot hold"
        if not can_hold(self._decides(rule)):
            return f"the `only_if` of {{{rule.say}}} never lets it be said here"
        when = [act for act in sorted(rule.when) if can_hold(_only_if(domain.heard_spec(act)))]
        if rule.when and not when:
            return f"the player can never do {_braced(rule.when)}, because of its `only_if`"
        after = [act for act in sorted(rule.after) if self._can_be_followed(act)]
        if rule.after and not after:
            return f"{_braced(rule.after)} is never said, or ends the turn"
        winners: set[int] = set()
        for act in after or when or [""]:
            earlier = {
                at: self._decides(other)
                for at, other in enumerate(domain.rules[:number])
                if self._comes_first(other, rule, act)
            }
            if can_hold(self._decides(rule), earlier.values()):
                return ""
            overlaps = (Junction("and", (self._decides(rule), one)) for one in earlier.values())
            winners |= {at for at, both in zip(earlier, overlaps, strict=True) if can_hold(both)}
        places = ", ".join(rule_line(self._scene, at) for at in sorted(winners))
        return f"an earlier rule always wins ({places})"

    def _can_be_followed(self, act: str) -> bool:
        spec = self._domain.spec(act)
        last = act == WAIT or bool(spec and spec.ends)
        return not last and self._is_said(act) and self._solver.can_hold(self._allows(act))

    def _comes_first(self, other: StatedRule, rule: StatedRule, act: str) -> bool:
        """Whether `other` is due wherever `rule` is, on this act of its `after` or its `when`."""
        if rule.when and not rule.after:
            return _replies_first(other, act)
        if other.say == ELABORATE or (other.when and not (rule.when and rule.when <= other.when)):
            return False
        if not (_is_among(act, other.after) if rule.after else not other.after):
            return False
        # An added act is said once a turn, and then leaves the way free for the next rule.
        spec = self._domain.spec(other.say)
        if other.say in (rule.say, WAIT) or (spec and spec.ends):
            return True
        adding = (one for one in self._domain.rules if one.after or not one.when)
        recurs = self._sources[act] > 1 and any(one.say == act for one in adding)
        single = other.after == {act} and self._domain.spec(act) is not None
        return single and not recurs and self._sources[other.say] == 1


def _replies_first(rule: StatedRule, act: str) -> bool:
    """`elaborate` is passed over when it has nothing to add, which no condition tells."""
    due = _is_among(act, rule.when) or (act == TURN and not rule.when)
    return due and not rule.after and rule.say != ELABORATE


def _is_among(act: str, patterns: frozenset[str]) -> bool:
    return not patterns.isdisjoint((act, kind_of(act)))


def _only_if(spec: ActSpec | None) -> Condition:
    return (spec.only_if if spec else None) or ALWAYS


def _braced(acts: frozenset[str]) -> str:
    return " or ".join(f"{{{act}}}" for act in sorted(acts))


def _said_without_rules(game: Game, scene: Scene, shown: Sequence[Demonstration]) -> set[str]:
    """The acts that the trained character may choose of its own accord."""
    domain = scene.domain
    said = {decision.act for one in shown for decision in one.decisions}
    if said or domain.wants or other_scenes(game, scene.id, shown):
        relevant = RelevantActs(domain, fact_terms(domain, domain.facts.positions))
        said |= {spec.name for spec in relevant.moves}
    said |= {spec.name for spec in domain.acts.values() if spec.kind == "general"}
    return said | dict(domain.bonus).keys() | {spec.answered_by for spec in domain.hears.values()}
