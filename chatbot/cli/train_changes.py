"""What `cuetalk train` says of the decisions that changed since the last model."""

from collections.abc import Sequence
from pathlib import Path

from chatbot.authoring.acted_dialogue import changed_facts
from chatbot.authoring.plurals import count_of
from dialogues.domain.acts import TURN
from dialogues.domain.facts import format_given
from dialogues.errors import InputError
from dialogues.game.scene import Scene
from dialogues.transcripts.demonstrations import Demonstration
from dialogues.wording.describe import describe_act, describe_state
from learning.offline.changed_decisions import ChangedDecision, changed_decisions
from learning.offline.models import SceneModel

SHOWN_CHANGES = 5
SHOWN_FACTS = 6


def changes_since(
    last: Path, model: SceneModel, scene: Scene, shown: Sequence[Demonstration]
) -> list[str]:
    """The lines to print. There are none for a scene's first model."""
    if not last.exists():
        return []
    decisions = [decision for one in shown for decision in one.decisions]
    try:
        changes = changed_decisions(SceneModel.load(last), model, scene.domain, decisions)
    except InputError:
        return [f"Scene {scene.id}: the last model is unreadable or unfit, so it was not compared."]
    if not changes:
        return [f"Scene {scene.id}: no decision changed since the last model."]
    count = f"Scene {scene.id}: {count_of(len(changes), 'decision')} changed since the last model."
    first = f" These are the first {SHOWN_CHANGES}." if len(changes) > SHOWN_CHANGES else ""
    return [count + first, *(f"  {_described(scene, one)}" for one in changes[:SHOWN_CHANGES])]


def _described(scene: Scene, change: ChangedDecision) -> str:
    state, domain = change.state, scene.domain
    given_turn = "in a given turn" if state.heard == TURN else ""
    situation = ", ".join(filter(None, (given_turn, describe_state(scene, state))))
    facts = changed_facts(domain, state)
    names = sorted(facts, key=lambda name: name not in (domain.uses or ()))[:SHOWN_FACTS]
    if names:
        situation += f" ({format_given({name: facts[name] for name in names})})"
    was, now = (
        describe_act(scene, act) if domain.spec(act) else act
        for act in (domain.act_of(state, action) for action in (change.was, change.now))
    )
    return f"{situation[:1].upper()}{situation[1:]}: was “{was}”, now “{now}”."
