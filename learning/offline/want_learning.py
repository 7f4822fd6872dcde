"""What a character wants, inferred from its demonstrations in one scene or several."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from dialogues.domain.acts import TURN, WAIT
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.transcripts.demonstrations import Decision
from learning.irl.wants import LEVELS, Observed, infer_wants
from learning.offline.fact_use import visible_facts
from learning.offline.planning import Feature, ReachableStates, RelevantActs, Want

SURE_ENOUGH = 0.9
SURE_OUTSIDE_USES = 0.99
"""A fact outside `uses` needs more, because among many such facts one will fit by chance."""
MAX_TURNS = 600
"""The most turns of each scene from which wants are inferred."""
STEP_BUDGET = 90_000
"""How many steps from one state to another are explored, over all the aims that are tried."""
_STEPS_EACH = 25_000
_MAX_WORTH_OF_MEANS = 3
_HABIT_PRIOR = (0.5, 3.0)
"""Before any demonstration, an act counts as said this often in this many turns."""


class DemonstratedScene(NamedTuple):
    """A scene with the decisions that its demonstrations show."""

    domain: Domain
    decisions: Sequence[Decision]


def line_chances(decisions: Sequence[Decision]) -> dict[str, float]:
    """How often the demonstrations' players make each act."""
    counts = Counter(one.following.heard for one in decisions if one.act == WAIT)
    del counts[TURN]
    return {act: round(n / counts.total(), 4) for act, n in sorted(counts.items()) if act}


def learn_wants(scenes: Sequence[DemonstratedScene]) -> list[Want]:
    """Try each fact that changes in a demonstration as the aim, with the facts that it needs."""
    turns = [list(_turns(scene.decisions))[:MAX_TURNS] for scene in scenes]
    aims = sorted({name for scene in scenes for name in _changed(scene)})
    relevant_by_aim = {aim: [RelevantActs(scene.domain, [aim]) for scene in scenes] for aim in aims}
    needs = {
        aim: set().union(*(relevant.facts for relevant in relevant_by_aim[aim])) for aim in aims
    }
    wants: dict[Feature, Want] = {}
    covered, budget = set[str](), STEP_BUDGET
    for aim in sorted(aims, key=lambda aim: -len(needs[aim])):
        relevant = relevant_by_aim[aim]
        active = [i for i, acts in enumerate(relevant) if acts.moves and turns[i]]
        if aim in covered or not active or budget <= 0 or _only_records_habit(aim, relevant):
            continue
        features = list(dict.fromkeys(f for i in active for f in _features(relevant[i])))
        if not features:
            continue
        observed = [_observed(relevant[i], turns[i], features, scenes[i]) for i in active]
        budget -= sum(one.graph.moves.size + one.graph.replies.size for one in observed)
        changes = sum(one.graph.gains[one.states, one.moves].sum(axis=0) for one in observed)
        direction, is_aim = np.sign(changes), np.array([name == aim for name, _ in features])
        # A fact changed on the way to the aim may be worth only a little. If this aim is rejected,
        # that fact is tried as an aim in its turn.
        modest = np.where(direction, direction, 1)[:, None] * LEVELS <= _MAX_WORTH_OF_MEANS
        large = np.isin(np.abs(LEVELS), (0, LEVELS.max()))  # An aim is worth several steps.
        sized = np.where(is_aim[:, None], large, modest)
        possible = _possible(features, needs[aim], observed) & sized
        worths, odds = infer_wants(observed, possible, direction * is_aim)
        sure = (odds * (np.sign(LEVELS) == np.sign(worths)[:, None])).sum(axis=1).round(2)
        found = [Want(*f, w, s) for f, w, s in zip(features, worths, sure, strict=True) if w]
        listed = any(scene.domain.uses is None or aim in scene.domain.uses for scene in scenes)
        enough = SURE_ENOUGH if listed else SURE_OUTSIDE_USES
        if any(want.fact == aim and want.sure >= enough for want in found):
            covered |= needs[aim]
            wants = {want[:2]: want for want in found} | wants
    return sorted(wants.values(), key=lambda want: -abs(want.worth))


def _only_records_habit(aim: str, relevant_by_aim: Sequence[RelevantActs]) -> bool:
    """A scene's own fact that only one act changes needs no plan, so it is not an aim."""
    lasting = any(fact.name == aim and fact.lasting for fact in relevant_by_aim[0].domain.facts)
    return not lasting and all(len(relevant.moves) <= 1 for relevant in relevant_by_aim)


def _turns(decisions: Sequence[Decision]) -> Iterator[list[Decision]]:
    """The character's turns. The opening turn counts only if it changes a fact."""
    turn: list[Decision] = []
    for decision in (*decisions, None):
        if turn and (not decision or turn[-1].act == WAIT or turn[-1].following != decision.state):
            if turn[0].state.heard or any(
                one.following.facts != one.state.facts for one in turn[:-1]
            ):
                yield turn
            turn = []
        turn += [decision] if decision else []


def _changed(scene: DemonstratedScene) -> set[str]:
    pairs = {(one.state.facts, one.following.facts) for one in scene.decisions}
    return {
        fact.name
        for at, fact in visible_facts(scene.domain).items()
        if not (fact.is_text or fact.worked_out or fact.part_of)
        and any(before[at] != after[at] for before, after in pairs)
    }


def _features(relevant: RelevantActs) -> Iterator[Feature]:
    """All that the character's moves change, and the relevant facts that the player's do."""
    for spec in (*relevant.moves, *relevant.lines):
        for effect in spec.sets:
            fact, amount = relevant.domain.facts.all[effect.position], effect.amount
            if fact.is_text or fact.part_of or (fact.values and not isinstance(amount, int)):
                continue
            if spec in relevant.moves or fact.name in relevant.facts:
                yield (
                    fact.name,
                    fact.values[amount] if isinstance(amount, int) and fact.values else "",
                )


def _possible(
    features: Sequence[Feature], tracked: set[str], observed: Sequence[Observed]
) -> np.ndarray:
    """(F, levels) The worths that each feature may have.

    A side effect can only be a cost. The plan's state omits it, so a gain could be earned for ever.
    """
    gains = np.concatenate([one.graph.gains[0] for one in observed])
    costs = (gains[..., None] * LEVELS <= 0).all(axis=0)
    return costs | np.array([[name in tracked] for name, _ in features])


def _observed(
    relevant: RelevantActs,
    turns: Sequence[list[Decision]],
    features: Sequence[Feature],
    scene: DemonstratedScene,
) -> Observed:
    numbers = {spec.name: number for number, spec in enumerate(relevant.moves, 1)}
    moves: list[tuple[State, int]] = []
    for turn in turns:
        made = [(one.state, numbers[one.act]) for one in turn if one.act in numbers]
        moves += made or [(turn[0].state, 0)]
    limit = _STEPS_EACH // relevant.branches
    # Limit the roots, so that most of the search is left for the states that follow them.
    roots = dict(list({relevant.key(state): state for state, _ in moves}.items())[: limit // 4 + 1])
    moves = [(state, move) for state, move in moves if relevant.key(state) in roots]
    found = ReachableStates(
        relevant, roots.values(), features, line_chances(scene.decisions), limit
    )
    states = np.array([found.index[relevant.key(state)] for state, _ in moves])
    taken = np.array([move for _, move in moves])
    said, able = np.bincount(taken, minlength=len(numbers) + 1), found.graph.moves[states] >= 0
    # Estimate each move's rate under habit alone, between its share of all turns and of those that
    # allow it. The second alone would explain away a character that takes every rare chance, which
    # is the sign of a want.
    chances = np.sqrt(able.sum(axis=0) * len(turns))
    habits = (said + _HABIT_PRIOR[0]) / (chances + _HABIT_PRIOR[1])
    return Observed(found.graph, states, taken, habits[taken])
