"""Problems in what a character is shown, and in what it has learned."""

import numpy as np

from chatbot.authoring.checks.contradictions import contradictions
from chatbot.authoring.checks.findings import Findings
from dialogues.domain.acts import WAIT, Heard, inform
from dialogues.domain.domain import Domain
from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.game.folder import GameFolder
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import Demonstration, sound_demonstrations
from dialogues.transcripts.finding import demonstration_files
from learning.story.behaviour import Values
from learning.story.models import SceneModel, own_model_path
from learning.story.playtest import playtest
from learning.story.task import MAX_ACTS

ENOUGH_DEMONSTRATIONS = 5
PLAYERS = 100
GOOD_SUCCESS = 0.9


def check_demonstrations(
    files: GameFolder, scene_id: str, domain: Domain, findings: Findings
) -> bool:
    """Returns whether the scene can be trained on them."""
    scene, problems = files.document(files.scene_file(scene_id)), Problems()
    shown = sound_demonstrations(files, scene_id, domain, problems)
    findings.errors += problems
    findings.warnings += contradictions([one for one in shown if _whole(one, problems)], domain)
    if problems:
        return False
    remedy = f"Act the character with `cuetalk wizard --game {files.folder} --scene {scene_id}`."
    if not any(one.decisions for one in shown):
        findings.errors.add(scene.error((), f"This scene has no demonstrations. {remedy}"))
        return False
    if len(shown) < ENOUGH_DEMONSTRATIONS:
        message = f"Too few demonstrations: {len(shown)} of the {ENOUGH_DEMONSTRATIONS} advised."
        first = demonstration_files(files, scene_id)[0]
        findings.warnings.add(InputError(f"{message} {remedy}", first, 1))
    said = {decision.act for one in shown for decision in one.decisions}
    for goal in domain.goals:
        if inform(goal) not in said:
            message = f"No demonstration tells the goal {goal!r}. {remedy}"
            findings.warnings.add(scene.error(("goals", goal), message))
    return True


def _whole(demonstration: Demonstration, problems: Problems) -> bool:
    """A dialogue with a bad line left out may seem to do what it does not."""
    transcript = demonstration.transcript
    lines = range(transcript.line, transcript.turns[-1].line + 2)
    return not any(one.path == transcript.path and one.line in lines for one in problems)


def check_model(game: Game, scene_id: str, findings: Findings) -> None:
    path, scene = own_model_path(game, scene_id), game.document(game.scene_file(scene_id))
    remedy = f"Run `cuetalk train --game {game.folder}`."
    if not path.exists():
        raise scene.error((), f"This scene has no trained model. {remedy}")
    model = SceneModel.load(path)
    if not model.is_fresh(game, scene_id):
        message = "This model is stale: the scene's goals or demonstrations have changed."
        raise InputError(f"{message} {remedy}", path, 1)
    domain = game.scene(scene_id).domain
    try:
        q = model.policy.bind(domain)
    except InputError as error:
        raise InputError(error.message, path, 1) from None
    for goal in domain.goals:
        if not _reachable(goal, q, domain):
            message = (
                f"The goal {goal!r} is unreachable: the trained character does not tell it when "
                "asked. Demonstrate the answer, or lift a `bonus` that holds it back."
            )
            problems = findings.errors if goal in domain.mandatory else findings.warnings
            problems.add(scene.error(("goals", goal), message))
    success = playtest(q, PLAYERS, np.random.default_rng(0)).success_rate
    if success < GOOD_SUCCESS:
        message = (
            f"Only {success:.0%} of simulated players finish this scene. Demonstrate how the "
            "character says goodbye, and how it holds back a player who leaves too early."
        )
        findings.warnings.add(scene.error((), message))


def _reachable(goal: str, q: Values, domain: Domain) -> bool:
    """Whether asking gets it told, as the first request or once the other mandatory ones are."""
    for told in (frozenset[str](), domain.mandatory - {goal}):
        state = domain.after_player(domain.opening()._replace(told=told), Heard.exactly(goal))
        for _ in range(MAX_ACTS):
            if state.done or (act := domain.actions[q(state).argmax()]) == WAIT:
                break
            state = domain.after_character(state, act)
        if goal in state.told:
            return True
    return False
