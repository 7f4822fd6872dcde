"""The default learner: infer what a character wants, then learn its rules given that."""

from collections.abc import Iterator, Sequence

import numpy as np

from dialogues.domain.domain import Domain
from dialogues.transcripts.demonstrations import Decision
from learning.irl.rule_lists import DRAWS
from learning.offline.planning import Want, WantPlanner
from learning.offline.posterior_learning import (
    TrainingExample,
    examples_of,
    is_occasional,
    learn_occasional,
    learn_usual,
)
from learning.offline.rule_policy import PRIOR_CHANCES, RulePolicy
from learning.offline.variables import PURSUE, ROLES
from learning.offline.want_learning import DemonstratedScene, learn_wants, line_chances


def learn_rules(
    domain: Domain,
    decisions: Sequence[Decision],
    rng: np.random.Generator,
    others: Sequence[DemonstratedScene] = (),
    plans: bool = True,
    draws: int = DRAWS,
) -> RulePolicy:
    """`others` are the character's other scenes.

    They help to show what it wants. Its rules are learned from them only if `decisions` is empty.
    """
    wants = learn_wants([DemonstratedScene(domain, decisions), *others]) if plans else []
    wants = [want for want in wants if want.fact in domain.facts.positions]
    lines = line_chances(decisions or [one for scene in others for one in scene.decisions])
    if decisions:
        examples = examples_of(domain, decisions, WantPlanner(domain, wants, lines), rng)
    else:
        examples = [one for scene in others for one in _borrowed(domain, scene, wants, rng)]
    policy = RulePolicy(plans=plans, usual={}, wants=wants, lines=lines if wants else {})
    policy.volunteered = sorted({one.act for one in decisions}.difference(domain.acts))
    for phase in PRIOR_CHANCES:
        shown, seed = [one for one in examples if one.phase == phase], int(rng.integers(1 << 62))
        usual = [one for one in shown if not is_occasional(domain, one.action)]
        policy.usual[phase] = learn_usual(domain, phase, usual, seed, draws)
        if len(usual) < len(shown):
            policy.occasional[phase] = learn_occasional(domain, phase, shown, seed, draws)
    return policy


def _borrowed(
    domain: Domain, other: DemonstratedScene, wants: Sequence[Want], rng: np.random.Generator
) -> Iterator[TrainingExample]:
    """Another scene's decisions, where their action or its role exists in this scene."""
    planner = WantPlanner(other.domain, wants, line_chances(other.decisions))
    for one in examples_of(other.domain, other.decisions, planner, rng):
        # The other scene's plan may be useless here, so keep only that it followed its plan.
        if one.steps:
            yield one._replace(action=PURSUE, role=PURSUE, steps=1)
        elif one.action in domain.acts:
            yield one
        elif one.role in ROLES:
            yield one._replace(action=one.role)
