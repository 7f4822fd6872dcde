"""Offline learning: from a scene's demonstrations to its model."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dialogues.domain.domain import Domain
from dialogues.domain.facts import parse_given
from dialogues.errors import InputError, unknown
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import Decision, Demonstration, own_demonstrations
from dialogues.transcripts.transcript import GIVEN, Direction
from learning.offline import fingerprints
from learning.offline.bound_policy import BoundPolicy
from learning.offline.changed_decisions import recorded_choices
from learning.offline.models import Policy, SceneModel, own_model_path
from learning.offline.rule_learning import learn_rules
from learning.offline.situations import situation_of
from learning.offline.under_rules import open_decisions
from learning.offline.want_evidence import DemonstratedScene

MAX_DECISIONS = 1_000_000
MAX_SITUATIONS = 300
MAX_SCORED = 10_000
"""The decisions over which a model's own loss is counted."""
FEW_DIALOGUES = 5
"""With fewer dialogues, wants are also learned from the character's other scenes."""
PAPER_METHODS = ("policywalk", "mbirl", "mbirl-literal", "local", "random")

Method = Callable[..., Policy]
"""Takes a domain, its decisions, a source of randomness and, optionally, other scenes."""


def _paper_method(
    name: str,
    domain: Domain,
    decisions: Sequence[Decision],
    rng: np.random.Generator,
    others: Sequence[DemonstratedScene] = (),
) -> Policy:
    from learning.research.paper_mdp import learn_table  # It brings in SciPy.

    if domain.rules and not (decisions := open_decisions(domain, decisions)):
        raise InputError(f"The method {name} needs a demonstrated decision that no rule decides.")
    return learn_table(name, domain, decisions, rng)


METHODS: dict[str, Method] = {
    "default": learn_rules,
    "cloning": partial(learn_rules, plans=False),
    **{name: partial(_paper_method, name) for name in PAPER_METHODS},
}


class Miss(NamedTuple):
    """A demonstrated decision that the trained character does not reproduce."""

    path: Path | None
    decision: Decision
    chosen: str
    """What it chooses instead."""

    def error(self, domain: Domain) -> InputError:
        state = self.decision.state
        shown, chosen = (domain.act_of(state, act) for act in (self.decision.act, self.chosen))
        who = "a stated rule" if domain.stated_action(state) else "the trained character"
        message = f"This shows {{{shown}}}, but {who} chooses {{{chosen}}}."
        return InputError(message, self.path, self.decision.line)


def train_scene(
    game: Game,
    scene_id: str,
    method: str = "default",
    demonstrations: Sequence[Demonstration] | None = None,
    seed: int = 0,
) -> SceneModel:
    """Learn from the given demonstrations, or else from the game's own."""
    if method not in METHODS:
        raise _unknown_method(game, scene_id, method)
    domain = game.scene(scene_id).domain
    shown = own_demonstrations(game, scene_id) if demonstrations is None else demonstrations
    others = [] if method in PAPER_METHODS else other_scenes(game, scene_id, shown)
    decisions = decisions_of(
        game, scene_id, shown, required=not (others or domain.states_behaviour)
    )
    policy = METHODS[method](domain, decisions, np.random.default_rng(seed), others)
    states = list(dict.fromkeys(decision.state for decision in decisions))
    behaviour = policy.bind(domain)
    misses = unreproduced(behaviour, shown)
    return SceneModel(
        method=method,
        goals=fingerprints.goals_fingerprint(domain),
        demos=fingerprints.own_demos_fingerprint(game, scene_id),
        acts=fingerprints.acts_fingerprint(domain),
        files=fingerprints.files_fingerprint(game, scene_id),
        others=fingerprints.others_fingerprint(game, scene_id) if others else "",
        dialogues=len(shown),
        decisions=len(decisions),
        loss=round(len(misses) / (min(len(decisions), MAX_SCORED) or 1), 4),
        situations=[situation_of(state, domain, short=True) for state in states[:MAX_SITUATIONS]],
        policy=policy,
        choices=recorded_choices(behaviour, decisions) if domain.rules else {},
    )


def other_scenes(
    game: Game, scene_id: str, shown: Sequence[Demonstration]
) -> list[DemonstratedScene]:
    """The character's other scenes, if this one has too few demonstrations of its own."""
    dialogues = sum(bool(one.decisions) for one in shown)
    has_means = any(spec.sets for spec in game.scene(scene_id).domain.acts.values())
    if dialogues >= (FEW_DIALOGUES if has_means else 1):
        return []
    return [
        DemonstratedScene(game.scene(other).domain, decisions)
        for other in fingerprints.same_character_scenes(game, scene_id)
        if (decisions := decisions_of(game, other, own_demonstrations(game, other), False))
    ]


def decisions_of(
    game: Game, scene_id: str, shown: Sequence[Demonstration], required: bool = True
) -> list[Decision]:
    """The decisions of these demonstrations. Too many, or none if `required`, is an error."""
    decisions = [decision for one in shown for decision in one.decisions]
    path = shown[0].transcript.path if shown else game.folder / "demos" / f"{scene_id}.txt"
    if required and not decisions:
        message = f"Scene {scene_id} has no demonstrations. Add some with `cuetalk wizard`."
        raise InputError(message, path)
    if len(decisions) > MAX_DECISIONS:
        message = f"Scene {scene_id} has {len(decisions):,} demonstrated decisions"
        raise InputError(f"{message}, and the limit is {MAX_DECISIONS:,}.", path)
    return decisions


def givens_of(domain: Domain, shown: Sequence[Demonstration]) -> list[dict[str, str]]:
    """The facts that demonstrations start from: those that end with the scene won, if any does."""
    won = [one for one in shown if one.decisions and domain.won(one.decisions[-1].following)]
    return [
        {
            name: value
            for entry in one.transcript.entries
            if isinstance(entry, Direction) and entry.name == GIVEN
            for name, value in parse_given(entry.argument).items()
        }
        for one in won or shown
    ]


def unreproduced(behaviour: BoundPolicy, shown: Sequence[Demonstration]) -> list[Miss]:
    """The misses among the first `MAX_SCORED` decisions."""
    decisions = ((one.transcript.path, d) for one in shown for d in one.decisions)
    return [
        Miss(path, decision, behaviour.choose(decision.state))
        for path, decision in islice(decisions, MAX_SCORED)
        if not behaviour.reproduces(decision.state, decision.act)
    ]


def require_story(game: Game, command: str) -> None:
    if game.file.kind != "story":
        raise InputError(
            f"`cuetalk {command}` needs a game that learns from demonstrations. "
            "A TownInfo game learns from simulated users, and has no learned reward."
        )


def _unknown_method(game: Game, scene_id: str, method: str) -> InputError:
    message, path = unknown("method", method, METHODS), own_model_path(game, scene_id)
    with suppress(InputError):
        if SceneModel.load(path).method == method:
            return InputError(f"{message} Run `cuetalk train` to make this model again.", path)
    return InputError(message)


def policy_loss(
    policy: Policy,
    domain: Domain,
    decisions: Sequence[Decision],
    alike: Callable[[str], str] = str,
) -> float:
    """The share of decisions on which the greedy policy disagrees (section 6.2).

    Acts that `alike` maps to the same name count as agreeing.
    """
    choose = policy.bind(domain).choose
    chosen = {state: alike(choose(state)) for state in {d.state for d in decisions}}
    return sum(chosen[d.state] != alike(d.act) for d in decisions) / len(decisions)
