"""Problems in a scene's demonstrations."""

from chatbot.authoring.checks.contradictions import contradictions
from chatbot.authoring.checks.findings import Findings
from dialogues.domain.acts import inform
from dialogues.domain.domain import Domain
from dialogues.files.problems import Problems
from dialogues.game.folder import GameFolder
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import Demonstration, valid_demonstrations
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
        if isinstance(files, Game) and other_scenes(files, scene_id, shown):
            message = "This scene has no demonstrations, so she goes by her other scenes."
            findings.warnings.add(scene.error((), f"{message} {remedy}"))
            return shown
        findings.errors.add(scene.error((), f"This scene has no demonstrations. {remedy}"))
        return None
    if len(shown) < ENOUGH_DEMONSTRATIONS:
        message = f"Too few demonstrations: {len(shown)} of the {ENOUGH_DEMONSTRATIONS} advised."
        first = demonstration_files(files, scene_id)[0]
        findings.warn_of_file(first, f"{message} {remedy}")
    said = {decision.act for one in shown for decision in one.decisions}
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
