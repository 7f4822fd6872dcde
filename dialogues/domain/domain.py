"""A scene without its words: its acts and facts, and how each act changes the state."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from dialogues.domain.acts import (
    BYE,
    CLARIFY,
    ELABORATE,
    EXPLAIN_ASKED,
    GREET,
    MORE,
    NO,
    OFFER,
    OTHER,
    REPEAT,
    WAIT,
    YES,
    Heard,
    about,
    ask,
    explain,
    inform,
    topic_of,
)
from dialogues.domain.conditions import Condition
from dialogues.domain.facts import Facts
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import MAX_COUNT, State, counted, times

MAX_OFFERED = 3
MAX_REQUESTS = 3


@dataclass(frozen=True, eq=False)
class Domain:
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

    @cached_property
    def goals(self) -> tuple[str, ...]:
        return tuple(name for name, spec in self.hears.items() if spec.kind == "goal")

    @cached_property
    def actions(self) -> tuple[str, ...]:
        return (*self.acts, *self.volunteered)

    @cached_property
    def player_acts(self) -> tuple[str, ...]:
        return tuple(self.hears)

    @cached_property
    def without_only_if(self) -> "Domain":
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

    def can_hear(self, state: State, act: str) -> bool:
        spec = self.heard_spec(act)
        if spec is None:
            return False
        unasked = spec.kind == "answer" and spec.subject != state.open_question
        if unasked and not (spec.anytime and self.allows(state, ask(spec.subject))):
            return False
        return spec.only_if is None or spec.only_if.holds(state)

    def next_detail(self, state: State) -> int | None:
        """Which of the subject's `more` lines comes next, or None if none is left to say."""
        subject = self.spec(state.subject)
        if not subject or (subject.only_if and not subject.only_if.holds(state)):
            return None
        said = times(state.times_said, _detail_of(state.subject))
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

    def forbidden_in(self, state: State, heard: Heard) -> tuple[str, ...]:
        """A line's impossible acts. Each is judged after those before it have had their effects."""
        accepted = state.options[:1] if YES in heard.acts else ()
        acts, found = list(dict.fromkeys((*heard.acts, *accepted))), []
        for act in acts:
            if not self.can_hear(state, act):
                found.append(act)
            elif not heard.unsure and act != acts[-1]:
                state = self._having_heard(state, act)
        return tuple(found)

    def acts_done(self, heard: Heard, forbidden: Collection[str], after: State) -> list[str]:
        """The acts of a line that take effect. A "yes" does what was offered."""
        acts = () if after.unsure else dict.fromkeys((*heard.acts, *after.pending))
        return [
            a for a in acts if a not in forbidden and (a in after.pending or a in self._courtesies)
        ]

    def after_player(
        self, state: State, heard: Heard, forbidden: Collection[str] | None = None
    ) -> State:
        """An impossible act counts as `other`. A log gives those that were `forbidden` then."""
        if forbidden is None:
            forbidden = self.forbidden_in(state, heard)
        said = tuple(dict.fromkeys(OTHER if act in forbidden else act for act in heard.acts))
        acts = self._meant(said)
        unsure, options, first = heard.unsure, heard.doubts, acts[0]
        refused = state.question == OFFER and acts == (NO,) and not unsure
        if acts == (YES,) and state.options and not unsure:
            acts = (OTHER,) if state.options[0] in forbidden else state.options[:1]
            if state.question == CLARIFY and len(state.options) > 1:
                # "This or that?" "Yes."
                unsure, options = True, acts
        elif acts == (REPEAT,):
            options = state.options
        elif acts == (OTHER,) and heard.shade == "unknown" and not unsure:
            options = heard.near
        said_before = state.times_said
        if heard.detail:
            said_before |= {(_detail_of(self.answered_by(first)), heard.detail)}
        following = state._replace(
            pending=acts,
            unsure=unsure,
            heard=first,
            last="",
            options=options if self.is_one_action(options) else self._nameable(options),
            times_said=said_before,
            declined=state.declined or refused,
            before=state.last,
            addressed=False,
        )
        for act in self.acts_done(heard, forbidden, following):
            following = self._having_heard(following, act)
        return following

    # One decision takes the same step to look ahead, to word its line and to move on.
    @lru_cache(256)  # noqa: B019
    def after_character(self, state: State, action: str) -> State:
        if action == WAIT:
            asking = state.question and state.last
            return state if asking else state._replace(question="", options=())
        act = self.act_of(state, action)
        spec = self.spec(act)
        assert spec, act
        pending = () if spec.ends or spec.opens == CLARIFY else self._unanswered(state, spec)
        said = counted(state.times_said, act, max(MAX_COUNT, spec.steps))
        if act == ELABORATE and (detail := self.next_detail(state)) is not None:
            said = said | {(_detail_of(state.subject), detail + 1)}
        turns_to_it = spec.details or spec.is_request or (spec.kind != "general" and not state.last)
        asked = "" if spec.closes else state.open_question
        following = state._replace(
            told=state.told | {spec.subject} if spec.kind == "goal" else state.told,
            pending=pending,
            unsure=state.unsure and bool(pending),
            last=act,
            question="",
            options=state.options if state.unsure and pending else (),
            done=spec.ends,
            facts=self.facts.applied(state.facts, spec.sets),
            times_said=said,
            addressed=not pending or pending[0] == state.pending[0],
            subject=act if turns_to_it else state.subject,
            open_question=spec.subject if spec.kind == "question" else asked,
        )
        if act == REPEAT and state.heard == REPEAT:
            return following._replace(question=state.question, options=state.options)
        return self._listing(spec.opens, state, following) if spec.opens else following

    def _listing(self, opens: str, state: State, following: State) -> State:
        if opens == OFFER:
            return following._replace(question=opens, options=self.offers(following))
        if opens == CLARIFY:
            requests = self._nameable(act for act in state.pending if act != BYE)[:1]
            return following._replace(
                question=opens, options=state.options if state.unsure else requests
            )
        suggests = state.options and state.pending == (OTHER,) and not state.unsure
        return following._replace(question=opens, options=state.options) if suggests else following

    def _having_heard(self, state: State, act: str) -> State:
        spec = self.heard_spec(act)
        if not spec:
            return state
        answers = spec.kind == "answer" and spec.subject == state.open_question
        return state._replace(
            facts=self.facts.applied(state.facts, spec.sets),
            times_heard=counted(state.times_heard, act),
            open_question="" if answers and not spec.stays_open else state.open_question,
        )

    @cached_property
    def _courtesies(self) -> dict[str, int]:
        return {act: spec.courtesy for act, spec in self.hears.items() if spec.courtesy}

    def _meant(self, acts: tuple[str, ...]) -> tuple[str, ...]:
        """A courtesy joined to a request needs no answer of its own."""
        requests = tuple(act for act in acts if act not in self._courtesies)
        return requests[:MAX_REQUESTS] or (min(acts, key=self._courtesies.__getitem__),)

    def _nameable(self, acts: Iterable[str]) -> tuple[str, ...]:
        """Those that the character can ask the player about without giving anything away."""
        specs = filter(None, map(self.heard_spec, acts))
        return tuple(s.name for s in specs if (s.is_request and not s.hidden) or s.name == BYE)

    def is_one_action(self, acts: tuple[str, ...]) -> bool:
        """An own act or an answer can be asked about only alone, and not as one of several."""
        spec = self.heard_spec(acts[0]) if len(acts) == 1 else None
        return bool(spec and spec.kind in ("own", "answer"))

    def _unanswered(self, state: State, said: ActSpec) -> tuple[str, ...]:
        specs = list(filter(None, map(self.heard_spec, state.pending)))
        if answered := next((spec.name for spec in specs if spec.answered_by == said.name), None):
            return tuple(act for act in state.pending if act != answered)
        # An own act dismisses the first of several requests, so that the next is answered.
        puts_off = said.kind == "own" and len(specs) > 1
        return (
            state.pending[1:] if specs and (puts_off or not specs[0].is_request) else state.pending
        )


def _detail_of(act: str) -> str:
    return f"{ELABORATE}({act})"
