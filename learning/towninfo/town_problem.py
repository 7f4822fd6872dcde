"""TownInfo as a decision problem that a person can play and teach."""

import json
from collections.abc import Collection
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from pydantic import TypeAdapter

from dialogues.domain.acts import WAIT, Guess, Heard
from dialogues.towninfo import desk
from dialogues.towninfo.acts import DONT_CARE, NAME, Act, ScoredAct, parse
from dialogues.towninfo.cue_model import SURE
from dialogues.towninfo.summary import ACTIONS, HISTORY_STATUSES, Summary, summarise
from dialogues.towninfo.tracker import TownState
from dialogues.towninfo.venues import Town
from learning.ktd.learner import Array, Learner
from learning.ktd.replay import ReplayLearner
from learning.online.decision_problem import DecisionView, agenda_values, indicators
from learning.simulation.agenda import AgendaUser, Manner, draw_goal
from learning.simulation.channel import ErrorChannel
from learning.towninfo.features import FEATURES, RICH_NAMES, moment
from learning.towninfo.model import SHIPPED_MODEL, load

VISITOR_ERRORS = 0.1
NEAR_BEST = 0.5
"""To a simulated teacher, an act this close to the trained best is as good."""

_SITUATION = TypeAdapter(Summary)
_UNCONFIRMED = "unconfirmed"

_CHECKS = ("confirm", "confirm_request", "tentative_request", "split")
_QUESTIONS = (*_CHECKS, "bold_request")
"""The acts that the guide can leave out, and still find the visitor a venue."""


def summary_of(situation: str) -> Summary | None:
    """The summary state in a stored situation, or None if another version wrote it."""
    try:
        fields = dict(json.loads(situation))
        fields.pop(_UNCONFIRMED, None)
        summary = _SITUATION.validate_python(fields)
    except (ValueError, TypeError):
        return None
    known = summary.history in HISTORY_STATUSES and len(summary.legal) == len(ACTIONS)
    return summary if known else None


class TownProblem:
    """After `act`, `state.system` is the full act. `state.top_beliefs()` ranks the partitions."""

    actions = ACTIONS
    max_acts = 1

    def __init__(self, town: Town, model: Path | None = None) -> None:
        self.town = town
        self.weights, self.cue_model = load(model or SHIPPED_MODEL)

    def opening(self) -> TownState:
        return TownState()

    def speaks_on(self, state: TownState) -> bool:
        return False

    def hear(
        self, state: TownState, heard: Heard, forbidden: Collection[str] | None = None
    ) -> TownState:
        guesses = heard.guesses or [Guess(act, 1.0) for act in heard.acts]
        total = max(sum(guess.p for guess in guesses), 1.0)
        readings = tuple(ScoredAct(parse(act), p / total) for act, p in guesses)
        return desk.hear(self.town, state, readings, self.cue_model)

    def act(self, state: TownState, action: str) -> TownState:
        """An action that is not possible here asks the user to say more, as `greet` does."""
        if action == WAIT:
            return state
        legal = summarise(self.town, state).legal[ACTIONS.index(action)]
        act = desk.guide_act(self.town, state, action if legal else "greet")
        return desk.speak(self.town, state, act)

    def done(self, state: TownState) -> bool:
        return state.system.kind == "bye"

    def succeeded(self, state: TownState) -> bool:
        """The user said goodbye with a venue that they had not turned down."""
        kept = bool(state.proposal.venue) and state.proposal.status != "rejected"
        return self.done(state) and state.user.kind == "bye" and kept

    def told(self, state: TownState) -> list[str]:
        return list(state.told)

    def assent(self, state: TownState) -> Heard | None:
        kind, items = state.system
        if kind in ("request", "confreq"):
            return Heard.exactly(str(Act("inform", ((state.system.asked[0], DONT_CARE),))))
        answers = {
            "confirm": Act("affirm"),
            "select": Act("inform", items[:1]),
            "repeat": state.user,
        }
        return Heard.exactly(str(answers[kind])) if kind in answers else None

    def dissent(self, state: TownState) -> Heard | None:
        guessed = state.system.kind in ("confirm", "confreq", "offer", "nomatch")
        return Heard.exactly(str(Act("negate"))) if guessed else None

    def give_turn(self, state: TownState) -> None:
        return None

    def notice(self, state: TownState, psi: float) -> TownState:
        return desk.notice(self.town, state, psi, self.cue_model)

    def may_guess(self, act: str) -> bool:
        return parse(act).kind not in ("bye", "null", "restart")

    def puzzled(self, state: TownState, tried: Collection[str]) -> Heard:
        return Heard.exactly(str(Act("null")))

    def requests(self, state: TownState) -> tuple[str, ...]:
        return (str(state.user),)

    def situation(self, state: TownState) -> str:
        fields = summarise(self.town, state)._asdict() | {
            _UNCONFIRMED: bool(desk.unconfirmed(state))
        }
        return json.dumps(
            {k: round(v, 2) if isinstance(v, float) else v for k, v in fields.items()}
        )

    def view(self, state: TownState, blank: bool) -> DecisionView:
        summary = summarise(self.town, state)
        return town_view(summary, bool(desk.unconfirmed(state)), None if blank else self.weights)

    def certain_act(self, state: TownState) -> str:
        return ""

    def stored_view(self, situation: str, blank: bool) -> DecisionView | None:
        if (summary := summary_of(situation)) is None:
            return None
        unchecked = bool(json.loads(situation).get(_UNCONFIRMED))
        return town_view(summary, unchecked, None if blank else self.weights)

    def outcome_learner(self) -> Learner:
        """The learner of the TownInfo experiments, with the same settings."""
        return ReplayLearner(len(ACTIONS), len(RICH_NAMES))

    def visitor(self, rng: np.random.Generator) -> "TownVisitor":
        return TownVisitor(self, Random(rng.random()))

    def trained_values(self, state: TownState) -> Array:
        """(A,) Q₀, with minus infinity for the actions that are not possible."""
        summary = summarise(self.town, state)
        return np.where(summary.legal, self.weights @ FEATURES["rich"].of(summary), -np.inf)


class TownVisitor:
    """The agenda-based user, heard through the error channel."""

    def __init__(self, problem: TownProblem, rng: Random) -> None:
        self._problem, self._rng = problem, rng
        self._channel = ErrorChannel(problem.town, VISITOR_ERRORS)
        goal = draw_goal(problem.town, rng)
        self._user = AgendaUser(problem.town, goal, rng, Manner())
        requests = [Act("request", ((slot, ""),)) for slot in goal.requests if slot != NAME]
        self.card = tuple(map(str, [Act("inform", tuple(goal.constraints.items())), *requests]))

    def speak(self, state: TownState) -> Heard | None:
        self._user.hear(state.system)
        if self._user.patience <= 0:
            return None
        readings = self._channel.transmit(self._user.speak(), self._rng)
        guesses = tuple(Guess(str(act), p) for act, p in readings)
        return Heard((guesses[0].act,), guesses)

    def opinion(self, before: TownState, action: str) -> int:
        values = self._problem.trained_values(before)
        return 2 if values[ACTIONS.index(action)] >= values.max() - NEAR_BEST else -2

    def satisfied(self, state: TownState) -> bool:
        return self._user.satisfied


def town_view(summary: Summary, unconfirmed: bool, weights: Array | None) -> DecisionView:
    """`unconfirmed` says that a wish has yet to be checked. From blank there are no `weights`."""
    vector, now, possible = FEATURES["rich"].of(summary), moment(summary), np.array(summary.legal)
    contexts = {"": 40.0, f"kind {now}": 18.0, f"at {now}|{summary.user}|{summary.partition}": 6.0}
    view = partial(
        DecisionView,
        legal=possible,
        acts=ACTIONS,
        endings=frozenset({"bye"}),
        vector=vector,
        prompted=summary.system in ("request", "confirm", "confreq", "select"),
        won=now == "goodbye",
        traits=partial(_traits, summary, unconfirmed),
    )
    if weights is None:
        # From blank, most of the variance goes to the moment, as no act is good or bad everywhere.
        habits = indicators(ACTIONS, dict(zip(contexts, (6.0, 34.0, 24.0), strict=True)))
        return view(prior=np.zeros(len(ACTIONS)), habits=habits)
    planned = _agenda(summary, np.where(possible, weights @ vector, -np.inf))
    agenda = [ACTIONS.index(action) for action in planned]
    prior, cue_bounds = agenda_values(agenda, len(ACTIONS))
    return view(
        prior=prior,
        habits=indicators(ACTIONS, contexts),
        cue_bounds=cue_bounds,
        agenda=agenda,
        needed_to_finish=now == "goodbye",
    )


def _agenda(summary: Summary, values: Array) -> list[str]:
    """The trained act, then the acts to fall back on if cues make the guide skip a question."""
    worth = dict(zip(ACTIONS, values, strict=True))
    usual = _required_answer(summary) or ACTIONS[values.argmax()]
    if usual not in _QUESTIONS:
        return [usual]
    onward = max(("offer", "inform"), key=worth.__getitem__)
    asks_on = usual in _CHECKS and worth["bold_request"] > worth[onward]
    return [usual, "bold_request", onward] if asks_on else [usual, onward]


def _required_answer(summary: Summary) -> str:
    """The only sensible answer to the user's line, or "" if there is a choice."""
    now = moment(summary)
    if now == "goodbye":
        return "bye"
    if summary.confidence < SURE:
        return ""
    if summary.user in ("null", "help", "repeat"):
        return "greet"
    if summary.user == "recommend" or (summary.user, now) == ("inform", "accepted"):
        return "offer"
    return "inform" if now == "asked" and summary.legal[ACTIONS.index("inform")] else ""


def _traits(summary: Summary, unconfirmed: bool) -> dict[str, str]:
    rounded = [round(value, 2) if isinstance(value, float) else value for value in summary]
    fresh = {f"fresh {act}": "" for act in ("confirm", "confirm_request") if unconfirmed}
    return {"here": repr(rounded), "moment": moment(summary)} | fresh
