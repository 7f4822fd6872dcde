"""Writing a learned rule into its scene's file, without changing what the character does."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from dialogues.errors import InputError
from dialogues.files.text import in_same_encoding, with_its_line_ends, write_bytes
from dialogues.files.yaml_append import with_items
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import Decision, own_demonstrations
from dialogues.wording.describe import describe_state
from learning.inspection import inspect_scene
from learning.offline import fingerprints
from learning.offline.listed_rules import numbered
from learning.offline.model_to_play import find_model
from learning.offline.models import SceneModel, own_model_path
from learning.offline.rule_fitting import random_states
from learning.offline.rule_policy import BoundRulePolicy, RulePolicy
from learning.offline.rule_syntax import NotStatableError, as_yaml, stated_form
from learning.offline.training import decisions_of
from learning.offline.uncertainty import UncertaintyFinder
from learning.offline.variables import phase_of

DIALOGUES = 1_000
"""In how many random dialogues the decisions are compared, besides the demonstrated ones."""


class _EditedGame(Game):
    """A game as it would be with one file changed."""

    def __init__(self, folder: Path, relative: str, content: bytes) -> None:
        self._edited = {relative: content}
        super().__init__(folder)

    def content(self, relative: str) -> bytes:
        return self._edited.get(relative) or super().content(relative)


def pin_rule(game: Game, scene_id: str, number: int) -> list[str]:
    """`number` is the one that `inspect` shows. Returns the stated rules that were written."""
    scene, model = game.scene(scene_id), find_model(game, scene_id, None, note=lambda stale: None)
    if not isinstance(model.policy, RulePolicy):
        raise InputError("The scene's model holds no learned rules. Run `cuetalk train`.")
    before = model.policy.bind(scene.domain)
    rules = numbered(inspect_scene(before, _decisions(game, scene_id)).rules)
    if not 1 <= number <= len(rules):
        count = f"only {len(rules)}" if rules else "none"
        raise InputError(f"There is no learned rule {number}: `cuetalk inspect` lists {count}.")
    relative = game.scene_file(scene_id)
    path, content = game.path(relative), game.content(relative)
    try:
        lines = list(map(as_yaml, stated_form(scene, rules[number - 1], rules[: number - 1])))
        text = with_items(with_its_line_ends(content, path), path, "rules", lines)
        edited = _EditedGame(game.folder, relative, in_same_encoding(text, content, path))
        after = model.policy.bind(edited.scene(scene_id).domain)
        _require_same_decisions(edited, scene_id, before, after)
    except NotStatableError as cause:
        raise InputError(f"Rule {number} cannot be pinned: {cause}.") from None
    models = _kept_models(game, edited, scene_id, model)
    write_bytes(path, edited.content(relative))
    for one, kept in models.items():
        kept.save(own_model_path(game, one))
    return lines


def _decisions(game: Game, scene_id: str) -> Sequence[Decision]:
    return decisions_of(game, scene_id, own_demonstrations(game, scene_id), required=False)


def _require_same_decisions(
    edited: Game, scene_id: str, before: BoundRulePolicy, after: BoundRulePolicy
) -> None:
    """The listed rules sum up a vote among many lists, so only play can show that they agree."""
    domain, decisions, rng = after.domain, _decisions(edited, scene_id), np.random.default_rng(0)
    finder = UncertaintyFinder(after, decisions, rng)
    openings = (domain.opening(finder.random_given()) for _ in range(DIALOGUES))
    for state in dict.fromkeys(
        [*(d.state for d in decisions), *random_states(after, openings, rng)]
    ):
        if not (stated := domain.stated_action(state)):
            continue
        usual = before.choose(state)
        if (old := next(iter(before.rates(state)), usual)) == stated == usual:
            continue
        old, new = (
            domain.act_of(state, act) for act in (old if usual == stated else usual, stated)
        )
        cause = f"{describe_state(edited.scene(scene_id), state)}, it would say {{{new}}}"
        cause += f" where the character now {'may say' if usual == stated else 'says'} {{{old}}}"
        if before.domain.stated_action(state):
            cause += ", by a rule in the character's file"
        elif state.last and phase_of(state) == "reply":
            cause += ". A stated rule acts even while the rest of a line awaits its reply"
        raise NotStatableError(cause)


def _kept_models(
    game: Game, edited: Game, scene_id: str, model: SceneModel
) -> dict[str, SceneModel]:
    """The models that the edit would make stale, marked as fresh. Retraining could change them."""
    acts = fingerprints.acts_fingerprint(edited.scene(scene_id).domain)
    kept = {scene_id: model.model_copy(update={"acts": acts})}
    for other in game.file.scenes:
        same = other != scene_id and game.character_file(other) == game.character_file(scene_id)
        if same and (path := own_model_path(game, other)).exists():
            theirs = SceneModel.load(path)
            if theirs.others and theirs.is_fresh(game, other):
                others = fingerprints.others_fingerprint(edited, other)
                kept[other] = theirs.model_copy(update={"others": others})
    return kept
