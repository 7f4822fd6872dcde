"""A TownInfo summary as online learners see it: what cues may change, and through what."""

from functools import partial

import numpy as np

from dialogues.towninfo.cue_model import SURE
from dialogues.towninfo.summary import ACTIONS, Summary
from learning.ktd.learner import Array
from learning.online.decision_problem import DecisionView, agenda_values, indicators
from learning.towninfo.features import FEATURES, moment

_CHECKS = ("confirm", "confirm_request", "tentative_request", "split")
_QUESTIONS = (*_CHECKS, "bold_request")
"""The acts that the guide can leave out, and still find the visitor a venue."""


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
    agenda = _agenda(summary, np.where(possible, weights @ vector, -np.inf))
    prior, cue_bounds = agenda_values([*map(ACTIONS.index, agenda)], len(ACTIONS))
    habits = indicators(ACTIONS, contexts)
    return view(
        prior=prior,
        habits=habits,
        cue_bounds=cue_bounds,
        agenda=[*map(ACTIONS.index, agenda)],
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
