"""Problems in a scene's demonstrations: too few, goals left out, and contradictions.

A character may vary its manner: acknowledge first or not, offer more or wait, hint or tell.
Two dialogues contradict each other only when the same request, with the same facts and after the
same history, gets a different outcome.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chatbot.authoring.checks.findings import Findings
from dialogues.domain.acts import BYE, CLARIFY, HELP, QUIT, REPEAT, WAIT, goal_of, inform
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.game.folder import GameFolder
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import Decision, Demonstration, valid_demonstrations
from dialogues.transcripts.finding import demonstration_files
from learning.offline.training import other_scenes

ENOUGH_DEMONSTRATIONS = 5


def check_demonstrations(
    files: GameFolder, scene_id: str, domain: Domain, findings: Findings
) -> list[Demonstration] | None:
    """Returns the demonstrations, or None if the scene cannot be trained."""
    scene, problems = files.document(files.scene_file(scene_id)), Problems()
    shown = valid_demonstrations(files, scene_id, domain, problems)
    findings.errors += problems
    intact = [one for one in shown if _has_no_bad_line(one, problems)]
    findings.warnings += contradictions(intact, domain)
    if problems:
        return None
    remedy = f"Act the character with `cuetalk wizard --game {files.folder} --scene {scene_id}`."
    if not any(one.decisions for one in shown):
        if domain.states_behaviour:
            return shown
        if isinstance(files, Game) and other_scenes(files, scene_id, shown):
            message = "This scene has no demonstrations, so she goes by her other scenes."
            findings.warnings.add(scene.error((), f"{message} {remedy}"))
            return shown
        findings.errors.add(scene.error((), f"This scene has no demonstrations. {remedy}"))
        return None
    if len(shown) < ENOUGH_DEMONSTRATIONS and not domain.states_behaviour:
        message = f"Too few demonstrations: {len(shown)} of the {ENOUGH_DEMONSTRATIONS} advised."
        first = demonstration_files(files, scene_id)[0]
        findings.warn_of_file(first, f"{message} {remedy}")
    said = {decision.act for one in shown for decision in one.decisions}
    said |= {rule.say for rule in domain.rules}
    for goal in domain.goals:
        if inform(goal) not in said:
            message = f"No demonstration tells the goal {goal!r}. {remedy}"
            findings.warnings.add(scene.error(("goals", goal), message))
    return shown


def _has_no_bad_line(demonstration: Demonstration, problems: Problems) -> bool:
    """Bad lines are skipped on reading, which could look like a contradiction."""
    transcript = demonstration.transcript
    lines = range(transcript.line, transcript.turns[-1].line + 2)
    return not any(one.path == transcript.path and one.line in lines for one in problems)


class _Request(NamedTuple):
    act: str
    history: tuple[object, ...]
    """All that could explain a different outcome: facts, and what each side has said so far."""

    @classmethod
    def of(cls, state: State, domain: Domain) -> "_Request":
        own = {pair for pair in state.times_said if _kind(domain, pair[0]) != "general"}
        return cls(state.pending[0], (state.facts, state.times_heard, frozenset(own)))


def _kind(domain: Domain, act: str) -> str:
    spec = domain.spec(act)
    return spec.kind if spec else ""


def contradictions(demonstrations: Sequence[Demonstration], domain: Domain) -> Iterator[InputError]:
    """One error for each turn that departs from the commonest outcome."""
    shown: dict[_Request, dict[str, list[InputError]]] = defaultdict(lambda: defaultdict(list))
    for demonstration in demonstrations:
        for state, turn in _replies(demonstration.decisions):
            request = _Request.of(state, domain)
            if outcome := _outcome(state, [decision.act for decision in turn], domain):
                place = InputError("", demonstration.transcript.path, turn[0].line)
                shown[request][outcome].append(place)
    for request, outcomes in shown.items():
        usual, *others = sorted(outcomes, key=lambda outcome: -len(outcomes[outcome]))
        first = outcomes[usual][0]
        where = f"{first.path.name if first.path else ''}:{first.line}"
        for outcome in others:
            message = (
                f"These demonstrations contradict each other: after {{{request.act}}}, the "
                f"character {outcome} here, but {usual} at {where}. Change one."
            )
            yield from (InputError(message, at.path, at.line) for at in outcomes[outcome])


def _replies(decisions: Sequence[Decision]) -> Iterator[tuple[State, list[Decision]]]:
    """Each of the character's turns that follows one request, clearly understood."""
    turn: list[Decision] = []
    for index, decision in enumerate(decisions, 1):
        turn.append(decision)
        if decision.act == WAIT or index == len(decisions):
            state = turn[0].state
            if len(state.pending) == 1 and not state.unsure:
                yield state, turn
            turn = []


def _outcome(state: State, acts: list[str], domain: Domain) -> str:
    """A turn's outcome in words, or "" if any reply would be consistent."""
    asked, missing = state.pending[0], domain.missing(state.told)
    told = [goal for goal in map(goal_of, acts) if goal]
    specs = filter(None, map(domain.spec, acts))
    if own := [s.name for s in specs if s.kind in ("own", "question") and not s.sometimes]:
        return "chooses {" + ", ".join([*own, *map(inform, told)]) + "}"
    if asked in domain.goals:
        if inform(asked) in acts or (asked in state.told and REPEAT in acts):
            return "answers"
        if told or CLARIFY not in acts:
            return f"tells {told[0]!r} instead" if told else "does not answer"
        return ""
    if asked == BYE:
        return "leaves" if QUIT in acts and not set(told) & set(missing) else "stays"
    if asked == HELP:
        if HELP in acts or set(told) & set(missing):
            return "helps"
        return f"tells {told[0]!r}" if told else "gives no help" if missing else ""
    return ("leaves" if QUIT in acts else "stays") if missing else ""
