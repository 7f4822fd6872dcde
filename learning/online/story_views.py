"""A scene's state as online learners see it: what cues may change, and through which features."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from dialogues.domain.acts import CLARIFY, ELABORATE, MORE, OTHER, WAIT, YES, ask, kind_of
from dialogues.domain.state import State, times
from learning.ktd.cues import MARGIN
from learning.ktd.learner import Array, Indicators, Mask
from learning.offline.bound_policy import BoundPolicy
from learning.offline.fact_use import visible_facts
from learning.offline.under_rules import stated_reply
from learning.offline.variables import phase_of
from learning.online.cued_steps import CuedSteps
from learning.online.decision_problem import (
    UNSAID,
    UNSUPPORTED,
    DecisionView,
    agenda_values,
    indicators,
)
from learning.online.lessons import ANY_ANSWER, ANY_REQUEST, UNCLEAR
from learning.online.owed import OwedActs, has_effects
from learning.turn import MAX_ACTS

CACHED_STATES = 256
"""Enough for a scene's usual openings. With counts in it, a later state seldom comes back."""
LEAST_RATE = 0.02
"""A `sometimes` act that is rarer than this is not said there at all."""
_HERE_FIELDS = ("pending", "unsure", "heard", "last", "question", "options", "declined")


class SceneViews:
    def __init__(self, scene_id: str, behaviour: BoundPolicy, owed: OwedActs) -> None:
        self._scene_id, self._behaviour, self._owed = scene_id, behaviour, owed
        self._steps = CuedSteps(behaviour, owed)
        self._domain = domain = behaviour.domain
        self._ways = {act: f"{act} unasked" for act in self._steps.means} | {
            act: f"way {spec.way}" for act, spec in domain.acts.items() if spec.way
        }
        self._endings = frozenset(act for act, spec in domain.acts.items() if spec.ends)
        facts = sorted(visible_facts(domain).items(), key=lambda pair: pair[1].name)
        self._used = [(at, f) for at, f in facts if domain.uses is None or f.name in domain.uses]
        self._mask = lru_cache(CACHED_STATES)(self._allowed)
        general = [act for act, spec in domain.hears.items() if spec.kind != "goal"]
        parts = {
            "told": domain.goals,
            "pending": domain.player_acts,
            "last": domain.actions[1:],
            "heard": general,
        }
        observed = ((part, name) for part, names in parts.items() for name in names)
        self._observed = {key: place for place, key in enumerate(observed)}
        self._habit_features = lru_cache(1024)(self._habit_indicators)
        self._traits = lru_cache(CACHED_STATES)(self._find_traits)
        self.usual = lru_cache(CACHED_STATES)(self._usual)
        self.view = lru_cache(CACHED_STATES)(self._view)

    def _view(self, state: State, blank: bool) -> DecisionView:
        domain, acts = self._domain, self._domain.actions
        view = partial(
            DecisionView,
            legal=self._legal(state),
            acts=acts,
            endings=self._endings,
            vector=self._observation(state),
            prompted=self._prompted(state),
            won=domain.won(state),
            traits=partial(self._traits, state, blank),
        )
        if blank:
            # A dialogue that ended before the player had spoken would teach nobody anything.
            early = [act in self._endings and not state.heard for act in acts]
            task, habits = self._blank_features(state)
            start = np.where(early, UNSUPPORTED, 0.0)
            if stated := domain.stated_action(state):
                start[acts.index(stated)] = MARGIN
            return view(prior=start, task=task, habits=habits)
        planned = self._agenda(state)
        agenda = [domain.actions.index(action) for action in planned]
        prior, (least, most) = agenda_values(agenda, len(acts))
        rates = {
            domain.actions.index(action): rate
            for action, rate in self._behaviour.rates(state).items()
            if rate >= LEAST_RATE and action != state.last and domain.allows(state, action)
        }
        for action in rates:
            harmless = not has_effects(domain.acts[domain.actions[action]])
            prior[action], least[action] = UNSAID, -np.inf
            most[action] = np.inf if harmless else 0.0
        detail = domain.actions.index(ELABORATE) if self._may_add_detail(state, planned) else None
        if detail is not None:
            prior[detail], least[detail] = max(prior[detail], UNSAID), -np.inf
        replan = self._replanner(state, planned, prior, least)
        return view(
            prior=prior,
            replan=replan,
            habits=self._habits(state),
            cue_bounds=(least, most),
            agenda=agenda,
            rates=rates,
            detail=detail,
            needed_to_finish=bool(state.pending)
            and not state.unsure
            and self._needed_to_finish(state, planned[-1]),
        )

    def _legal(self, state: State) -> Mask:
        """Where a rule's reply is due, nothing else is legal, so no cue or lesson replaces it."""
        domain = self._domain
        if reply := stated_reply(domain, state):
            stated = reply, domain.stated_action(state)
            return np.array([action in stated for action in domain.actions])
        return self._mask(domain.forbidden(state))

    def _allowed(self, forbidden: frozenset[str]) -> Mask:
        return np.array([action not in forbidden for action in self._domain.actions])

    def _observation(self, state: State) -> Array:
        """A state as indicators: told, pending, last act, heard, four flags and a constant."""
        flags = state.unsure, state.declined, len(state.pending) > 1, self._domain.won(state), True
        vector = np.zeros(len(self._observed) + len(flags))
        vector[-len(flags) :] = flags
        on = [("told", goal) for goal in state.told] + [("pending", a) for a in state.pending[:1]]
        for key in (*on, ("last", state.last), ("heard", state.heard)):
            if key in self._observed:
                vector[self._observed[key]] = 1
        return vector

    def _usual(self, state: State) -> str:
        """The act that the demonstrations teach here, leaving out `sometimes` acts."""
        if (
            state.last == ELABORATE
            and state.heard != MORE
            and not stated_reply(self._domain, state)
        ):
            # After a detail that only cues added, go on as if it had not been said.
            resumed = self.usual(state._replace(last=state.subject))
            if resumed != ELABORATE and self._domain.allows(state, resumed):
                return resumed
        return self._behaviour.choose(state)

    def _replanner(
        self, state: State, planned: list[str], prior: Array, least: Array
    ) -> Callable[[Array], Array] | None:
        """Where the plan has a say, it weighs the cues at her means, and may choose any."""
        acts, steps = self._domain.actions, self._steps
        step = next((act for act in planned if steps.is_step(state, act)), "")
        if not step and not (planned[-1] == WAIT and steps.may_drop_question(state, self.usual)):
            return None
        means = [at for at, act in enumerate(acts) if act in steps.means and act not in planned]
        place = acts.index(step or WAIT)
        prior[means], least[[*means, place]] = UNSAID, 0.0
        return partial(steps.replanned, state, step, prior[place] - UNSAID + 0.01)

    def _agenda(self, start: State) -> list[str]:
        domain, state = self._domain, start
        if reply := stated_reply(domain, start):
            first = domain.stated_action(start)
            return [first] if first == reply or self._is_owed(start, first) else [first, reply]
        replying = phase_of(start) == "reply"
        if replying and self._steps.is_step(start, step := self.usual(start)):
            instead = self._behaviour.without_aims.choose(start)
            return [step, OTHER if instead in self._steps.means else instead]
        agenda = list[str]()
        for _ in range(MAX_ACTS):
            if state.done or (action := self.usual(state)) == WAIT:
                break
            if self._steps.is_step(start, action):
                # She goes on from the step that she takes, which may be another.
                return [*dict.fromkeys([*agenda, action]), WAIT]
            after = domain.after_character(state, action)
            answers = after.pending != state.pending
            # Do not skip ahead to an act that only a skipped one would lead to, or make possible.
            follows = domain.added_by_rule(state) or not domain.allows(start, action)
            if state is start or not (follows or action in (start.last, *start.said_this_turn)):
                agenda.append(action)
            if answers or self._is_owed(state, action):
                refuses = replying and not answers
                return list(dict.fromkeys(agenda[:1] if refuses or follows else agenda))
            state = after
        # A reply that answers nothing is a refusal, so it cannot be left out.
        return agenda[:1] if replying and agenda else [*dict.fromkeys(agenda), WAIT]

    def _is_owed(self, state: State, action: str) -> bool:
        return self._owed.is_owed(self._domain.act_of(state, action))

    def _may_add_detail(self, state: State, agenda: list[str]) -> bool:
        if state.pending or has_effects(self._domain.acts[ELABORATE]):
            return False
        if state.subject == ask(state.open_question):
            return False  # A question's details are hints, which wait until they are asked for.
        just_told = bool(state.last) and state.last == state.subject
        return ELABORATE in agenda[:-1] or (just_told and self._domain.allows(state, ELABORATE))

    def _needed_to_finish(self, state: State, action: str) -> bool:
        spec = self._domain.spec(self._domain.act_of(state, action))
        assert spec
        missing = spec.kind == "goal" and spec.subject in self._domain.missing(state.told)
        return missing or spec.ends or (action != WAIT and self._is_owed(state, action))

    def _prompted(self, state: State) -> bool:
        """Whether the waiting request accepts the character's offer, or answers its question."""
        if not state.pending or state.unsure:
            return False
        first = self._domain.heard_spec(state.pending[0])
        accepted = state.heard == YES and state.pending[0] != YES and state.before != CLARIFY
        return accepted or bool(first and first.kind == "answer")

    def _kinds(self, state: State) -> tuple[str, str]:
        """What awaits an answer, by name and then with every goal and topic as one."""
        if state.unsure or not state.pending:
            return (UNCLEAR, UNCLEAR) if state.unsure else ("", "")
        spec = self._domain.heard_spec(state.pending[0])
        return state.pending[0], ANY_REQUEST if spec and spec.is_request else state.pending[0]

    def _habits(self, state: State) -> Indicators:
        """An act has separate weights when prompted, asked and unasked, so a frown affects only
        one."""
        stance = "prompted" if self._prompted(state) else "asked" if state.pending else "unasked"
        context = f"{self._kinds(state)[0]}|{state.last}"
        heard = self._domain.heard_spec(state.heard)
        began = "request" if heard and heard.is_request else state.heard
        precise = f"{context}|{began}|{self._domain.won(state)}|{state.declined}"
        answer = self._domain.answer_to(state)
        return self._habit_features(stance, context, precise, answer * (answer in self._ways))

    def _habit_indicators(self, stance: str, context: str, precise: str, answer: str) -> Indicators:
        """A means has one set of weights unless it is the `answer`, and shares it with its way."""
        ways = {action: way for action, way in self._ways.items() if action != answer}
        blocks = [ways.get(action, f"{action} {stance}") for action in self._domain.actions]
        return indicators(blocks, {"": 40.0, f"kind {context}": 18.0, f"at {precise}": 6.0})

    def _blank_features(self, state: State) -> tuple[Indicators, Indicators]:
        """From blank, what is learned about one goal should serve the others."""
        roles = [self._role(state, self._domain.act_of(state, a)) for a in self._domain.actions]
        asked, after = self._kinds(state)[1], _kind(state.last)
        moment = f"{asked}|{after}|{self._domain.won(state)}"
        task = dict.fromkeys(("", f"asked {asked}", f"kind {asked}|{after}", f"at {moment}"), 3.0)
        habits = {
            "": 16.0,
            f"asked {asked}": 24.0,
            f"at {moment}": 24.0,
            f"given {moment}|{self._used_facts(state)}": 10.0,
        }
        return indicators(roles, task), indicators(roles, habits)

    def _role(self, state: State, act: str) -> str:
        """What an act does in a state. All stock answers share one role."""
        spec = self._domain.spec(act)
        if spec and spec.ends and not self._domain.won(state):
            return act  # Leaving before the scene is won is learned apart from answers.
        if act == self._domain.answer_to(state):
            return "answer"
        if not spec or not spec.is_request:
            return act
        if any(self._domain.answered_by(one) == act for one in state.pending):
            return "guess" if state.unsure else "skip"
        return "retell" if spec.subject in state.told else "volunteer"

    def _used_facts(self, state: State) -> list[tuple[str, object]]:
        """Of a text fact, only whether words were given."""
        values = ((fact, state.facts[at]) for at, fact in self._used)
        return [(f.name, bool(value) if f.is_text else f.shown(value)) for f, value in values]

    def _find_traits(self, state: State, blank: bool) -> dict[str, str]:
        asked, asked_kind = self._kinds(state)
        occasion = state.pending[0] if state.pending else state.last
        count = times(state.times_heard if state.pending else state.times_said, occasion)
        said = {act for act, _ in state.times_said} | ({WAIT} if count > 1 else set())
        unsaid = (a for a in self._domain.actions if self._domain.act_of(state, a) not in said)
        here = [self._scene_id, sorted(state.told), *(getattr(state, f) for f in _HERE_FIELDS)]
        traits = {
            "here": repr(here),
            "history": repr([count, self._used_facts(state)]),
            "asked": asked,
            "asked kind": asked_kind,
            "after": state.last,
            "after kind": _kind(state.last),
            "heard": state.heard,
        }
        traits |= {f"fresh {act}": "" for act in unsaid}
        traits |= {f"spent {act}": "" for act in said}
        traits |= {"again": ""} if count > 1 else {}
        return traits if blank else traits | {"usual": self.usual(state)}


def _kind(act: str) -> str:
    """Telling a goal and explaining a topic are both an answer."""
    return ANY_ANSWER if kind_of(act) in ("inform", "explain") else act
