"""A scene's acts, facts and rules, and what is possible in a state."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Self

from dialogues.domain.acts import (
    CLARIFY,
    ELABORATE,
    EXPLAIN_ASKED,
    GREET,
    MORE,
    about,
    ask,
    explain,
    inform,
    topic_of,
)
from dialogues.domain.expressions import Condition
from dialogues.domain.facts import Facts
from dialogues.domain.rules import StatedRule, StatedWant
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import Filling, State, times
from dialogues.errors import InputError, unknown

MAX_OFFERED = 3


@dataclass(frozen=True, eq=False)
class SceneActs:
    acts: Mapping[str, ActSpec]
    """The character's, by name. Topics have only `explain(*)` here."""
    hears: Mapping[str, ActSpec]
    """The player's, without topics."""
    mandatory: frozenset[str] = frozenset()
    facts: Facts = field(default_factory=Facts)
    uses: tuple[str, ...] | None = None
    """The facts that the author says matter here, or None if the author has not said."""
    won_if: Condition | None = None
    bonus: tuple[tuple[str, float], ...] = ()
    topics: Mapping[str, ActSpec] = field(default_factory=dict)
    """Each topic's `explain`, by the topic's id. A game's are read at the first look-up."""
    volunteered: tuple[str, ...] = ()
    """The `explain(TOPIC)` acts that a trained character may say unasked."""
    rules: tuple[StatedRule, ...] = ()
    wants: tuple[StatedWant, ...] = ()

    @property
    def states_behaviour(self) -> bool:
        """Whether the author has stated enough to train with no demonstrations."""
        return bool(self.rules or self.wants)

    @cached_property
    def goals(self) -> tuple[str, ...]:
        return tuple(name for name, spec in self.hears.items() if spec.kind == "goal")

    @cached_property
    def actions(self) -> tuple[str, ...]:
        stated = (rule.say for rule in self.rules)
        return tuple(dict.fromkeys((*self.acts, *self.volunteered, *stated)))

    @cached_property
    def player_acts(self) -> tuple[str, ...]:
        return tuple(self.hears)

    @cached_property
    def without_only_if(self) -> Self:
        def freed(specs: Mapping[str, ActSpec]) -> dict[str, ActSpec]:
            return {name: replace(spec, only_if=None) for name, spec in specs.items()}

        return replace(self, acts=freed(self.acts), hears=freed(self.hears))

    def spec(self, act: str) -> ActSpec | None:
        """Of a character's act, or None if the scene has no such act."""
        if act in self.acts or not act.startswith("explain("):
            return self.acts.get(act)
        return self.topics.get(topic_of(act))

    def heard_spec(self, act: str) -> ActSpec | None:
        if act in self.hears or not act.startswith("about("):
            return self.hears.get(act)
        if act not in self._about and (topic := self.topics.get(topic_of(act))):
            self._about[act] = ActSpec(
                act, "topic", topic.subject, hidden=topic.hidden, answered_by=topic.name
            )
        return self._about.get(act)

    @cached_property
    def _about(self) -> dict[str, ActSpec]:
        """The player's acts for the topics that have come up."""
        return {}

    def names(self, by: str) -> list[str]:
        """Every act that the `player` or the `character` can be written to make."""
        if by == "player":
            return [*self.hears, *map(about, self.topics)]
        return [*(act for act in self.acts if act != EXPLAIN_ASKED), *map(explain, self.topics)]

    def opening(self, given: Mapping[str, object] = {}) -> State:
        """The state after the opening greeting, which is given rather than learned."""
        return State(last=GREET, addressed=True, facts=self.facts.changed(self.facts.start, given))

    def filling(self, act: str, values: Mapping[str, object], missing: str = "") -> Filling:
        """Values given by name for one of the player's acts. A wrong one raises InputError.

        A number that is left out is its start.
        """
        fills, found = spec.fills if (spec := self.heard_spec(act)) else (), []
        for name in (*values, *filter(None, [missing])):
            if name not in fills:
                raise InputError(unknown(f"value of the act {act}", name, fills))
        for name in dict.fromkeys((*values, *fills)):
            fact = self.facts.fact(name)
            if name in values:
                found.append((name, fact.shown(fact.parse(values[name]))))
            elif name != missing and not (fact.values or fact.is_text or fact.boolean):
                found.append((name, fact.start))
        return Filling(tuple(found), missing)

    def act_of(self, state: State, action: str) -> str:
        """What an action says here: `explain(*)` becomes `explain(draft)`."""
        if action != EXPLAIN_ASKED:
            return action
        return next((explain(t) for t in map(topic_of, state.pending) if t), action)

    def action_of(self, state: State, act: str) -> str:
        """The reverse. A topic that nobody asked about keeps its name."""
        return EXPLAIN_ASKED if act == self.act_of(state, EXPLAIN_ASKED) else act

    def answer_to(self, state: State) -> str:
        """The act that is said to answer the first pending one, or "" if none is."""
        if state.unsure:
            return CLARIFY
        return self.answered_by(state.pending[0]) if state.pending else ""

    def answered_by(self, heard: str) -> str:
        """The act that is said to answer one of the player's, or "" if none is."""
        spec = self.heard_spec(heard)
        return spec.answered_by if spec else ""

    def allows(self, state: State, action: str) -> bool:
        """False only for the impossible, and for what `only_if` forbids."""
        act = self.act_of(state, action)
        spec = self.spec(act)
        if spec is None or act == EXPLAIN_ASKED:
            return False
        if act == ELABORATE and MORE not in state.pending and self.next_detail(state) is None:
            return False
        return spec.only_if is None or spec.only_if.holds(state)

    @lru_cache(64)  # noqa: B019 - The policy and its view both ask.
    def forbidden(self, state: State) -> frozenset[str]:
        """The actions that `allows` refuses."""
        return frozenset([action for action in self._limited if not self.allows(state, action)])

    @cached_property
    def _limited(self) -> list[str]:
        free = {act for act, spec in self.acts.items() if not spec.only_if}
        return [a for a in self.actions if a not in free or a in (ELABORATE, EXPLAIN_ASKED)]

    @lru_cache(64)  # noqa: B019
    def deciding_rule(self, state: State) -> int | None:
        """The number of the first stated rule that holds and is possible."""
        holding = (at for at, rule in enumerate(self.rules) if rule.holds(state))
        return next((at for at in holding if self.allows(state, self.rules[at].say)), None)

    def stated_action(self, state: State) -> str:
        """What the stated rules decide, or "" where they leave it to the learner."""
        number = self.deciding_rule(state) if self.rules else None
        return "" if number is None else self.action_of(state, self.rules[number].say)

    def added_by_rule(self, state: State) -> str:
        """The act that an `after` rule adds here, or "" if no such rule decides."""
        number = self.deciding_rule(state) if self.rules else None
        return self.rules[number].say if number is not None and self.rules[number].after else ""

    def can_hear(self, state: State, act: str) -> bool:
        spec = self.heard_spec(act)
        if spec is None:
            return False
        unasked = spec.kind == "answer" and spec.subject != state.open_question
        if unasked and not (spec.anytime and self.allows(state, ask(spec.subject))):
            return False
        return spec.only_if is None or spec.only_if.holds(state)

    def may_hear(self, state: State, act: str) -> bool:
        """The same before a line's values are known, on which an `only_if` may depend."""
        spec = self.hears.get(act)
        return (self.without_only_if if spec and spec.fills else self).can_hear(state, act)

    def answers(self, question: str) -> list[str]:
        return [n for n, s in self.hears.items() if s.kind == "answer" and s.subject == question]

    def next_detail(self, state: State) -> int | None:
        """Which of the subject's `more` lines comes next, or None if none is left to say."""
        subject = self.spec(state.subject)
        if not subject or (subject.only_if and not subject.only_if.holds(state)):
            return None
        said = times(state.times_said, detail_of(state.subject))
        return said if said < subject.details else None

    def met(self, told: frozenset[str]) -> bool:
        """Whether every mandatory goal is told."""
        return self.mandatory <= told

    def won(self, state: State) -> bool:
        """Whether the scene would be won if it ended now."""
        return self.mandatory <= state.told and (self.won_if is None or self.won_if.holds(state))

    def succeeded(self, state: State) -> bool:
        return state.done and self.won(state)

    def missing(self, told: frozenset[str]) -> list[str]:
        """The mandatory goals still to tell, hidden ones too."""
        return [goal for goal in self.goals if goal in self.mandatory and goal not in told]

    def offers(self, state: State) -> tuple[str, ...]:
        """The goals that an offer lists."""
        untold = (pair for pair in self._offerable if pair[0] not in state.told)
        return tuple(
            [goal for goal, limit in untold if not limit or limit.holds(state)][:MAX_OFFERED]
        )

    @cached_property
    def _offerable(self) -> list[tuple[str, Condition | None]]:
        """Each with its `only_if`, mandatory ones first and then by bonus."""
        bonus = dict(self.bonus)
        shown = [goal for goal in self.goals if not self.hears[goal].hidden]
        shown.sort(key=lambda g: (g not in self.mandatory, -bonus.get(inform(g), 0)))
        return [(goal, self.acts[inform(goal)].only_if) for goal in shown]


def detail_of(act: str) -> str:
    return f"{ELABORATE}({act})"
