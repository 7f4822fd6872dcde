"""A scene without its words: how each act changes the state."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from dialogues.domain.acts import (
    BYE,
    CLARIFY,
    ELABORATE,
    NO,
    OFFER,
    OTHER,
    REPEAT,
    TURN,
    WAIT,
    YES,
    Heard,
)
from dialogues.domain.expressions import Condition
from dialogues.domain.facts import Values
from dialogues.domain.scene_acts import SceneActs, detail_of
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import MAX_COUNT, Counts, State, counted, with_latest

MAX_REQUESTS = 3


@dataclass(frozen=True, eq=False)
class Domain(SceneActs):
    def forbidden_in(self, state: State, heard: Heard) -> tuple[str, ...]:
        """A line's impossible acts. Each is judged after those before it have had their effects."""
        if heard.unsure and heard.fillings:
            return ()  # It cannot be judged until its values are known.
        state = self._filled(state, heard)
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
            said_before |= {(detail_of(self.answered_by(first)), heard.detail)}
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
            held=(first, heard.fillings[0]) if unsure and heard.fillings else None,
            said_this_turn=frozenset(),
        )
        if not (unsure or OTHER in acts) and (filled := self._filled(state, heard)) is not state:
            following = following._replace(facts=filled.facts, filled=filled.filled)
        for act in self.acts_done(heard, forbidden, following):
            following = self._having_heard(following, act)
        return following

    def after_turn_given(self, state: State) -> State:
        """The character has the floor, though the player has said nothing."""
        return state._replace(
            pending=(),
            unsure=False,
            heard=TURN,
            last="",
            before=state.last,
            addressed=True,
            said_this_turn=frozenset(),
        )

    def takes_effect(self, spec: ActSpec, counts: Counts) -> bool:
        """`counts` are those of its side, from before the act."""
        return not (spec.once and (spec.name, 1) in counts)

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
        # What a rule adds between the replies to a line's requests answers none of them.
        aside = not (state.addressed or spec.ends) and self.added_by_rule(state) == act
        pending = state.pending if aside else pending
        said = counted(state.times_said, act, max(MAX_COUNT, spec.steps))
        if act == ELABORATE and (detail := self.next_detail(state)) is not None:
            said = said | {(detail_of(state.subject), detail + 1)}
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
            facts=self._applied(state, spec, state.times_said),
            times_said=said,
            said_this_turn=state.said_this_turn | {act},
            recent=state.recent if spec.kind == "general" else self._with(state, act),
            addressed=not aside and (not pending or pending[0] == state.pending[0]),
            subject=act if turns_to_it else state.subject,
            open_question=spec.subject if spec.kind == "question" else asked,
        )
        if act == REPEAT and state.heard == REPEAT:
            return following._replace(question=state.question, options=state.options)
        return self._listing(spec.opens, state, following) if spec.opens else following

    @lru_cache(256)  # noqa: B019
    def enablers(self, limit: Condition | None) -> list[str]:
        """The game's own acts that move a condition's terms from their start in its favour."""
        if not limit:
            return []
        opening = self.opening()

        def moves_it(act: str) -> bool:
            after = self.after_character(opening, act)
            return any(term.value(after) != term.value(opening) for term in limit.terms)

        acts = [name for name, spec in self.acts.items() if spec.kind == "own" and moves_it(name)]
        states = (opening, *(self.after_character(opening, act) for act in acts))
        holding = [state for state in states if limit.holds(state)]
        return [a for a in acts if all(limit.holds(self.after_character(s, a)) for s in holding)]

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

    def _applied(self, state: State, spec: ActSpec, counts: Counts) -> Values:
        return self.facts.applied(state.facts, spec.sets if self.takes_effect(spec, counts) else ())

    def _filled(self, state: State, heard: Heard) -> State:
        """With a request's values. A "yes" brings those of the request that was in doubt."""
        filling = heard.fillings[0] if heard.fillings else None
        if state.held and heard.acts == (YES,) and state.options[:1] == state.held[:1]:
            filling = state.held[1]
        if not (filling and (values := self.facts.fitted(dict(filling.values)))):
            return state
        facts = self.facts.changed(state.facts, values)
        return state._replace(facts=facts, filled=state.filled.union(values))

    def _having_heard(self, state: State, act: str) -> State:
        spec = self.heard_spec(act)
        if not spec:
            return state
        answers = spec.kind == "answer" and spec.subject == state.open_question
        return state._replace(
            facts=self._applied(state, spec, state.times_heard),
            times_heard=counted(state.times_heard, act),
            recent=self._with(state, act) if spec.kind == "answer" else state.recent,
            open_question="" if answers and not spec.stays_open else state.open_question,
        )

    def _with(self, state: State, act: str) -> tuple[str, ...]:
        return with_latest(state.recent, act) if self._has_questions else ()

    @cached_property
    def _has_questions(self) -> bool:
        """Only an answer depends on the order of earlier acts, so other scenes do not keep it."""
        return any(spec.kind == "question" for spec in self.acts.values())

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
