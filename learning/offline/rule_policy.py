"""The default learner's policy: a character's rules, its wants, and the author's bonus."""

from dataclasses import replace
from functools import cached_property, lru_cache
from math import log
from typing import Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, NonNegativeFloat

from dialogues.domain.acts import OTHER, TURN, WAIT
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.irl.rule_evidence import Array
from learning.offline.bound_policy import CACHED_STATES, FORBIDDEN, BoundPolicy, bonus_for
from learning.offline.means import SetReplies
from learning.offline.planning import Want, WantPlanner
from learning.offline.rule_posterior import Chance, RuleMatcher, RulePosterior
from learning.offline.under_rules import is_reply
from learning.offline.variables import (
    ANSWER,
    PURSUE,
    ROLES,
    Phase,
    VariableReader,
    Variables,
    given_turn_group,
    phase_of,
)
from learning.simulation.player_model import PlayerModel, awaits_answer
from learning.turn import TurnLoop

PRIOR_CHANCES: dict[Phase, dict[str, float]] = {
    "reply": {ANSWER: 0.55, PURSUE: 0.08, OTHER: 0.02},
    "later": {WAIT: 0.55, PURSUE: 0.05, ANSWER: 0.03},
}
"""The chances of roles and acts where no rule or default applies."""
FLOOR = 0.005
"""Added to every chance, so that a sure act leads the others by about 5."""
CACHED_PREDICTIONS = 256
AS_GOOD = 0.2
"""A step that the plan gives this chance is as much her way as the best one."""


class RulePolicy(BaseModel):
    kind: Literal["rules"] = "rules"
    plans: bool
    """False for cloning, which has only the rules and ignores the author's bonus."""
    usual: dict[Phase, RulePosterior]
    occasional: dict[Phase, RulePosterior] = {}
    wants: list[Want] = []
    steps_unshown: bool = False
    """She has stated wants, and no demonstration shows when she takes a step."""
    set_replies: SetReplies = {}
    lines: dict[str, Chance] = {}
    helps: dict[str, list[str]] = {}
    responses: dict[str, dict[str, dict[str, NonNegativeFloat]]] = {}
    """These three are the model of the player."""
    volunteered: list[str] = []
    """The topics that the character explains unasked."""

    @property
    def players(self) -> PlayerModel:
        return PlayerModel(self.lines, self.helps, self.responses)

    def with_players(self, players: PlayerModel) -> "RulePolicy":
        """The same rules and reward, to be planned for with another model of the player."""
        return self.model_copy(update=vars(players))

    def planner(self, domain: Domain) -> WantPlanner:
        return WantPlanner(domain, self.wants, self.players, self.set_replies)

    def bind(self, domain: Domain) -> "BoundRulePolicy":
        return BoundRulePolicy(self, domain)


class Prediction(NamedTuple):
    """What the draws of the posterior, taken together, choose in a state."""

    chances: dict[str, float]
    """The chance of each action."""
    votes: dict[str, float]
    """The share of the draws that put each action first."""

    @property
    def best(self) -> str:
        return max(self.chances, key=self.chances.__getitem__)


class RuleInput(NamedTuple):
    phase: Phase
    variables: Variables
    role_actions: dict[str, dict[str, float]]
    """The allowed actions that each role stands for."""


class PredictionKey(NamedTuple):
    """All that a prediction depends on. It is the cache's key, as many states share one."""

    phase: Phase
    matching: int | None
    """The bits of the matching rules, or None where the stock answer is given instead."""
    role_actions: tuple[tuple[str, tuple[tuple[str, float], ...]], ...]
    forbidden: frozenset[str]


class BoundRulePolicy(BoundPolicy):
    planner: WantPlanner

    def __init__(self, policy: RulePolicy, domain: Domain) -> None:
        super().__init__(policy.bind, replace(domain, volunteered=tuple(policy.volunteered)))
        self.policy, self.players, self.planner = (
            policy,
            policy.players,
            policy.planner(self.domain),
        )
        self._reader = VariableReader(self.domain, self.planner.helps)
        usual = {phase: policy.usual.get(phase, RulePosterior()) for phase in PRIOR_CHANCES}
        self._usual = {phase: RuleMatcher(posterior) for phase, posterior in usual.items()}
        self._outcomes = {phase: posterior.outcomes for phase, posterior in usual.items()}
        self._seen, self._seen_later = set(usual["reply"].seen), set(usual["later"].seen)
        self._stated_replies = {rule.say for rule in domain.rules if is_reply(rule)}
        self._occasional = {
            phase: RuleMatcher(posterior) for phase, posterior in policy.occasional.items()
        }
        self._number = {action: at for at, action in enumerate(self.domain.actions)}
        self._bonus = dict(domain.bonus) if policy.plans else {}
        self.rule_input = lru_cache(CACHED_STATES)(self._rule_input)
        self._key = lru_cache(CACHED_STATES)(self._find_key)
        self._evaluated = lru_cache(CACHED_PREDICTIONS)(self._evaluate)
        self._uncapped = lru_cache(CACHED_STATES)(self._values_with_bonus)

    def values(self, state: State) -> Array:
        q = self._uncapped(state)
        if q.argmax() != self._number[WAIT] and self._should_stop(state):
            q = q.copy()
            q[self._number[WAIT]] = q.max() + 1
        return q

    def must_wait(self, state: State) -> bool:
        """Habits from elsewhere must not fill a given turn, or answer what a rule has refused."""
        if state.heard == TURN and not self._unshown_step(state):
            return given_turn_group(self.rule_input(state).variables) not in self._seen_later
        refused = state.last in self._stated_replies and bool(state.pending) and state.addressed
        return refused and self.rule_input(state).variables["group"] not in self._seen_later

    @cached_property
    def without_aims(self) -> BoundPolicy:
        return self.policy.model_copy(update={"wants": []}).bind(self.domain)

    def reproduces(self, state: State, action: str) -> bool:
        stepping = self.choose(state) in self.rule_input(state).role_actions.get(PURSUE, ())
        as_good = stepping and self.planner.chance(state, action) >= AS_GOOD
        return as_good or super().reproduces(state, action)

    def rates(self, state: State) -> dict[str, float]:
        # Nearly every state has a few draws that say the act, so a majority must agree.
        return {act: rate for act, rate, share in self.occasional_acts(state) if share > 0.5}

    def occasional_acts(self, state: State) -> list[tuple[str, float, float]]:
        """Each `sometimes` act, its rate in the draws that say it here, and their share."""
        if (phase := phase_of(state)) not in self._occasional or self.fixed_action(state):
            return []
        outcomes = self.policy.occasional[phase].outcomes
        means, shares = dict[str, float](), dict[str, float]()
        matcher = self._occasional[phase]
        matching = matcher.matching(self.rule_input(state).variables)
        for first, share in matcher.firsts(matching, usable=lambda outcome: True):
            for action, chance in outcomes[first].chances.items() if first is not None else ():
                means[action] = means.get(action, 0) + share * chance
                shares[action] = shares.get(action, 0) + share
        return [
            (action, means[action] / share, share)
            for action, share in shares.items()
            if action != state.last and self._allows(state, action)
        ]

    def reasons(self, state: State, action: str, rival: str) -> list[str]:
        role_actions = self.rule_input(state).role_actions
        found = [ANSWER] if action in role_actions.get(ANSWER, ()) else []
        ours, theirs = (bonus_for(state, act, self._bonus.get(act, 0)) for act in (action, rival))
        return [*found, "bonus"] if ours > theirs else found

    def _allows(self, state: State, action: str) -> bool:
        return action in self._number and action not in self.domain.forbidden(state)

    def _rule_input(self, state: State) -> RuleInput:
        roles, step = self._reader.roles(state), self.planner.step(state)
        role_actions = {role: {act: 1.0} for role, act in roles.items() if self._allows(state, act)}
        role_actions |= {PURSUE: {step: 1.0}} if step else {}
        return RuleInput(phase_of(state), self._reader.read(state, roles, bool(step)), role_actions)

    def _unshown_step(self, state: State) -> str:
        """With nothing shown, she takes one step a turn, unless her last question is unanswered."""
        if not self.policy.steps_unshown or state.pending or state.question or not state.heard:
            return ""
        if awaits_answer(state) or not self.planner.means.isdisjoint(state.said_this_turn):
            return ""
        return next(iter(self.rule_input(state).role_actions.get(PURSUE, ())), "")

    def predict(self, state: State) -> Prediction:
        return self._evaluated(self._key(state))[0]

    def gives_stock(self, state: State) -> bool:
        """Whether the line gets its stock answer whatever the rules say.

        That is so for a kind of line that no demonstration has, as no rule was ever tested on it.
        """
        phase, variables, role_actions = self.rule_input(state)
        unshown = self._seen.isdisjoint((variables["group"], variables["request"]))
        return phase == "reply" and bool(self._seen) and unshown and ANSWER in role_actions

    def _find_key(self, state: State) -> PredictionKey:
        phase, variables, role_actions = self.rule_input(state)
        return PredictionKey(
            phase,
            None if self.gives_stock(state) else self._usual[phase].matching(variables),
            tuple([(role, tuple(actions.items())) for role, actions in role_actions.items()]),
            self.domain.forbidden(state),
        )

    def _evaluate(self, key: PredictionKey) -> tuple[Prediction, Array]:
        """The prediction, and the action values that follow from it before any bonus."""
        prediction = self._combine_draws(key)
        q = np.full(len(self._number), log(FLOOR))
        # If a negative bonus rules out the usual act, fall back on `other` in a reply, else on
        # `wait`.
        q[self._number[OTHER if key.phase == "reply" else WAIT]] = log(2 * FLOOR)
        for action, chance in prediction.chances.items():
            q[self._number[action]] = max(log(FLOOR + chance), q[self._number[action]])
        q[[self._number[action] for action in key.forbidden]] = FORBIDDEN
        return prediction, q

    def _combine_draws(self, key: PredictionKey) -> Prediction:
        phase, matching, roles, forbidden = key
        role_actions = {role: dict(actions) for role, actions in roles}
        outcomes, applied = self._outcomes[phase], dict[int | None, dict[str, float]]()

        def resolved(labels: dict[str, float]) -> dict[str, float]:
            found: dict[str, float] = {}
            for label, chance in labels.items():
                allowed = label in self._number and label not in forbidden
                for action, share in (
                    {label: 1} if allowed else role_actions.get(label, {})
                ).items():
                    found[action] = found.get(action, 0) + chance * share
            return found

        def usable(outcome: int) -> bool:
            """If a rule's act is impossible, take the plan's next step, or else try the next
            rule."""
            labels = outcomes[outcome].chances
            if sum((found := resolved(labels)).values()) > sum(labels.values()) / 3:
                applied[outcome] = found
            elif PURSUE in role_actions and next(iter(labels), ANSWER) not in ROLES:
                applied[outcome] = role_actions[PURSUE]
            return outcome in applied

        chances, votes = dict[str, float](), dict[str, float]()
        for outcome, share in (
            [(None, 1.0)] if matching is None else self._usual[phase].firsts(matching, usable)
        ):
            found = applied.get(outcome) or resolved(PRIOR_CHANCES[phase]) or {WAIT: 1.0}
            scale, first = share / sum(found.values()), max(found, key=found.__getitem__)
            votes[first] = votes.get(first, 0) + share
            for action, chance in found.items():
                chances[action] = chances.get(action, 0) + scale * chance
        return Prediction(chances, votes)

    def _values_with_bonus(self, state: State) -> Array:
        key = self._key(state)
        prediction, shared = self._evaluated(key)
        q = shared.copy()
        for action, bonus in self._bonus.items():
            if action in key.forbidden:
                continue
            asked = action == self.domain.answer_to(state)
            if bonus < 0 or asked or self._is_free_to_add(state, prediction.best):
                q[self._number[action]] += bonus_for(state, action, bonus)
        if q.argmax() == self._number[WAIT] and (step := self._unshown_step(state)):
            q[self._number[step]] = q.max() + 1
        return q

    def _is_free_to_add(self, state: State, usual: str) -> bool:
        """Add an act for its bonus only when nothing awaits an answer, or just before leaving."""
        spec = self.domain.acts.get(usual)
        free = not (state.pending or state.question or state.open_question) and bool(state.heard)
        return free or bool(spec and spec.ends)

    def _should_stop(self, state: State) -> bool:
        """Whether to wait now. A turn that would hit the cap ends where waiting loses least."""
        if phase_of(state) == "reply" or self.fixed_action(state):
            return False
        losses, wait = [], self._number[WAIT]

        def usual(now: State) -> str:
            if fixed := self.fixed_action(now):
                losses.append(np.inf)
                return fixed
            q = self._uncapped(now)
            losses.append(q.max() - q[wait] if phase_of(now) == "later" else np.inf)
            return self.domain.actions[q.argmax()]

        ahead = TurnLoop(self, state).play(usual)
        return ahead.capped and not ahead.state.done and losses[0] <= min(losses[:3]) + 0.01
