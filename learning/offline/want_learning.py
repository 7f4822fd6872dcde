"""What a character wants, inferred from its demonstrations in one scene or several."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import exp
from statistics import fmean
from typing import NamedTuple

import numpy as np

from dialogues.domain.state import MAX_COUNT
from learning.irl.wants import (
    AIM_WORTH,
    LEAST_GAIN,
    MOVE_COST,
    Observed,
    fitted_costs,
    log_bayes_factor,
)
from learning.offline.fact_use import set_facts, visible_facts
from learning.offline.plan_graph import RelevantActs, fact_terms
from learning.offline.planning import AimPlan, Want
from learning.offline.want_evidence import SceneEvidence

SURE_ENOUGH = 0.9
SURE_OUTSIDE_USES = 0.99
"""A fact outside `uses` needs more, because among many such facts one will fit by chance."""
PRIOR_LOG_ODDS = -2.0
LIKELY_LOG_ODDS = 6.0
"""The prior for the end of a chain of steps, and for a second idea that she teaches."""
TABOO_WORTH = -10.0
LEAST_SHOWN = 3
"""How often a shortcut must be passed up, or an aim be given up, to count as her way."""
STEP_BUDGET = 60_000
"""How many steps from one state to another are explored, over all the aims that are tried."""


class TriedWant(NamedTuple):
    """A want with its costs fitted, and how much better than habit it explains her moves."""

    want: Want
    log_factor: float
    plans: list[tuple[SceneEvidence, AimPlan, Observed]]
    taboos: list[Want]


def learn_wants(scenes: Sequence[SceneEvidence]) -> list[Want]:
    """The first scene's wants, with the aims in the order in which she pursues them.

    Each fact that changes in a demonstration is tried as an aim, and so are the stated wants.
    """
    stated = [Want(*one, sure=1.0, stated=True) for one in scenes[0].domain.wants]
    found, rejected, served, budget = list[TriedWant](), list[TriedWant](), set[str](), STEP_BUDGET

    def accept(trial: TriedWant) -> None:
        found.append(trial)
        for scene, plan, _ in trial.plans:
            scene.found.append(trial.want)
            scene.explained.update(plan.moves)
            served.update(plan.relevant.facts)

    for want in (*stated, *_candidates(scenes)):
        if not want.stated and (want.fact in served or budget <= 0 or not _has_ways(want, scenes)):
            continue
        trial = _tried(want, scenes)
        budget -= sum(seen.graph.moves.size + seen.graph.replies.size for *_, seen in trial.plans)
        if want.stated:
            accept(trial)
        elif believed := _believed(trial, _prior_log_odds(trial), scenes):
            accept(believed)
        else:
            rejected.append(trial)
    # Where `only_if` leaves her little choice, her moves alone cannot tell an aim from a habit.
    for trial in filter(_is_lesson, rejected if any(map(_is_lesson, found)) else ()):
        fresh = all(scene.explained.isdisjoint(plan.moves) for scene, plan, _ in trial.plans)
        if fresh and (believed := _believed(trial, LIKELY_LOG_ODDS, scenes)):
            accept(believed)
    found.sort(key=lambda trial: (_first_turn(trial), -abs(trial.want.worth)))
    taboos = {want[:2]: want for trial in found for want in trial.taboos}
    unstated = (want for key, want in taboos.items() if all(key != one[:2] for one in stated))
    return [*_with_shared_limits(found), *unstated]


def _believed(
    trial: TriedWant, log_odds: float, scenes: Sequence[SceneEvidence]
) -> TriedWant | None:
    sure = 1 / (1 + exp(min(-trial.log_factor - log_odds, 50)))
    if sure < (SURE_ENOUGH if _listed(trial.want.fact, scenes) else SURE_OUTSIDE_USES):
        return None
    return trial._replace(want=trial.want._replace(sure=round(sure, 2)))


def _listed(fact: str, scenes: Sequence[SceneEvidence]) -> bool:
    return any(one.domain.uses is None or fact in one.domain.uses for one in scenes)


def _prior_log_odds(trial: TriedWant) -> float:
    """Steps that each make the next possible look the same as a habit, but seldom are one."""
    for scene, plan, seen in trial.plans:
        made = [plan.relevant.moves[at - 1] for at in set(seen.moves.tolist()) if at]
        enablers = {act for spec in made for act in scene.domain.enablers(spec.only_if)}
        if not plan.relevant.questions and any(spec.name in enablers for spec in made):
            return LIKELY_LOG_ODDS
    return PRIOR_LOG_ODDS


def _is_lesson(trial: TriedWant) -> bool:
    """Whether she has pursued it with a question."""
    made = ((plan, plan.moves[at - 1]) for _, plan, seen in trial.plans for at in seen.moves if at)
    return any(move in plan.relevant.questions for plan, move in made)


def _candidates(scenes: Sequence[SceneEvidence]) -> list[Want]:
    """Those that only the player can meet come first, then the ends of the longest chains."""
    changes, ranks = Counter[tuple[str, str]](), {}
    for scene in scenes:
        domain, pairs = scene.domain, {(d.state.facts, d.following.facts) for d in scene.decisions}
        hers = set().union(*(set_facts(domain, spec) for spec in domain.acts.values()))
        for at, fact in visible_facts(domain).items():
            moved = [(old[at], new[at]) for old, new in pairs if old[at] != new[at]]
            if moved and not (fact.is_text or fact.worked_out or fact.part_of):
                for old, new in moved:
                    named = fact.values[new] if fact.values else ""
                    changes[fact.name, named] += 1 if named or new > old else -1
                needs = RelevantActs(domain, fact_terms(domain, [fact.name])).facts
                ranks[fact.name] = (
                    at in hers,
                    not (fact.boolean or fact.values),
                    needs,
                    not fact.lasting,
                )

    # A fact of her own making that another needs is tried after it, in case it is only a means.
    # What the player must show is an aim in itself, and is tried before those that build on it.
    # Of two facts that change together, the one under `uses` is the aim.
    def rank(name: str) -> tuple[int, ...]:
        hers, number, needs, local = ranks[name]
        serves = sum(name in other[2] and key not in needs for key, other in ranks.items())
        unlisted = not _listed(name, scenes)
        return hers, unlisted, serves if hers else -serves, number, -len(needs), local

    order = sorted(changes, key=lambda key: (rank(key[0]), key))
    return [Want(*key, AIM_WORTH if changes[key] >= 0 else -AIM_WORTH, 0.0) for key in order]


def _has_ways(want: Want, scenes: Sequence[SceneEvidence]) -> bool:
    """An aim takes a plan. A fact that one move settles, or that records a question, does not."""
    plans = [(scene, scene.plans(want)) for scene in scenes]
    for scene, each in plans:
        position = scene.domain.facts.positions.get(want.fact)
        asks = (s for plan in each for s in plan.relevant.moves if s.kind == "question")
        if any(position in set_facts(scene.domain, spec) for spec in asks):
            return False
    several = any(len({move for plan in each for move in plan.moves}) > 1 for _, each in plans)
    made = (one.move for scene, each in plans for plan in each for one in scene.moves(plan))
    return several and any(made)


def _tried(want: Want, scenes: Sequence[SceneEvidence]) -> TriedWant:
    want = _with_limits(want, scenes)
    plans = [
        (scene, plan, scene.observed(plan))
        for scene in scenes
        for plan in (scene.plans(want) if scene.turns else ())
    ]
    costs, repetitions, factor, taboos = dict[str, float](), list[float](), 0.0, list[Want]()
    for scene, plan, seen in (one for one in plans if one[2].moves.any()):
        shunned = list(_shunned(scene, plan, seen))
        for move, taboo in shunned:
            seen.extra_costs[:, move] -= taboo.worth
        fitted, repetition = fitted_costs(seen)
        factor += float(log_bayes_factor(seen, fitted, repetition))
        order = dict.fromkeys([*(seen.moves[seen.moves > 0] - 1), *range(len(fitted))])
        costs = {plan.moves[at]: round(float(fitted[at]), 2) for at in order} | costs
        repetitions.append(repetition)
        taboos += [taboo for _, taboo in shunned]
    if len(plans) > 1:
        asked = sorted(plans, key=lambda one: _first_turn(TriedWant(want, 0, [one], [])))
        costs = {m: costs[m] for _, plan, _ in asked for m in plan.moves if m in costs}
    repetition = round(fmean(repetitions or [want.repetition]), 2)
    return TriedWant(want._replace(costs=costs, repetition=repetition), factor, plans, taboos)


def _with_limits(want: Want, scenes: Sequence[SceneEvidence]) -> Want:
    """The most that she has ever repeated a means, and asked."""
    repeats, tries = 1, 0
    for scene in scenes:
        for plan in scene.plans(want):
            asks = [move in plan.relevant.questions for move in plan.moves]
            for state, move, *_ in (one for one in scene.moves(plan) if one.move):
                uses = np.array(plan.uses(state))
                repeats = max(repeats, int(uses[move - 1] + 1) * bool(plan.wearing[move - 1]))
                tries = max(tries, int(uses[asks].sum()) + 1 if asks[move - 1] else 0)
    return want._replace(repeats=repeats if repeats <= MAX_COUNT else 0, tries=tries)


def _with_shared_limits(found: Sequence[TriedWant]) -> Iterator[Want]:
    """She is as patient with one aim as with another, and gives up only if she is shown to."""
    tries, stops = max((trial.want.tries for trial in found), default=0), 0
    for _, plan, seen in (one for trial in found for one in trial.plans):
        asked = seen.uses[:, [move in plan.relevant.questions for move in plan.moves]].sum(axis=1)
        left = (plan.wearing & (seen.uses == 0) & (seen.graph.moves[seen.states, 1:] >= 0)).any(1)
        stops += ((asked >= tries) & left & (seen.moves == 0)).sum()
    return (trial.want._replace(tries=tries if stops >= LEAST_SHOWN else 0) for trial in found)


def _first_turn(trial: TriedWant) -> float:
    """How many turns her dialogues go on before she begins on an aim, as a share of them all."""
    shares = []
    for *_, seen in (one for one in trial.plans if one[2].moves.any()):
        begun = seen.uses.sum(axis=1) > 0
        unmet = (seen.graph.moves[seen.states, 1:] >= 0).sum(axis=1) > 0
        shares.append(float((unmet & ~begun).sum() / (unmet | begun).sum().clip(1)))
    return min(shares, default=np.inf)


def _shunned(scene: SceneEvidence, plan: AimPlan, seen: Observed) -> Iterator[tuple[int, Want]]:
    """The side effects of shortcuts that she keeps passing up, each with its move."""
    gains = seen.advantages(np.zeros(len(plan.moves)), 0.0)[seen.moves > 0]
    taken = gains[np.arange(len(gains)), seen.moves[seen.moves > 0] - 1]
    passed_up = ((gains > taken[:, None] + MOVE_COST) & (gains > LEAST_GAIN)).sum(axis=0)
    facts, start = scene.domain.facts, scene.domain.facts.start
    for move, spec in enumerate(plan.relevant.moves):
        if passed_up[move] < LEAST_SHOWN or move + 1 in seen.moves or plan.wearing[move]:
            continue
        after = facts.applied(start, spec.sets)
        for at, fact in visible_facts(scene.domain).items():
            aside = fact.name not in plan.relevant.facts and not (fact.is_text or fact.worked_out)
            if aside and after[at] != start[at]:
                named = fact.values[after[at]] if fact.values else ""
                worth = TABOO_WORTH if named or after[at] > start[at] else -TABOO_WORTH
                yield move, Want(fact.name, named, worth, round(1 - 0.5 ** int(passed_up[move]), 2))
