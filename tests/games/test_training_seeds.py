"""No training seed changes the plot of a shipped game.

CUETALK_TEST_SEEDS and CUETALK_TEST_DIALOGUES widen the search.
"""

import os

import numpy as np
import pytest

from dialogues.domain.facts import format_given
from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.offline.models import SceneModel, own_model_path
from learning.offline.policy_graph import reply
from learning.offline.rule_fitting import random_states
from learning.offline.training import train_scene

SEEDS = range(1, 1 + int(os.environ.get("CUETALK_TEST_SEEDS", "2")))
"""The shipped models have seed 0."""
DIALOGUES = int(os.environ.get("CUETALK_TEST_DIALOGUES", "25"))
GAMES = {name: Game(game_folder(name)) for name in ("mission", "detective")}
SCENES = [(name, scene) for name, game in GAMES.items() for scene in game.file.scenes]


def plot_of_turn(behaviour, state):
    """The acts of a turn that change a fact, raise an event, tell a goal or end the scene.

    No rule states when a lesson starts, so its ways are left to `test_lessons.py`.
    """
    domain, turn = behaviour.domain, reply(behaviour, state)
    plot = []
    for before, action in zip(turn.states, turn.acts, strict=False):
        spec = domain.spec(domain.act_of(before, action))
        changes = domain.after_character(before, action).facts != before.facts
        if (changes and not spec.way) or spec.event or spec.ends or spec.kind == "goal":
            plot.append(spec.name)
    return plot


def random_opening(domain, rng):
    """Each lasting fact is as the story starts, or as other scenes may have left it."""
    facts = [f for f in domain.facts if f.lasting and not f.is_text and rng.random() < 0.5]
    return domain.opening({f.name: f.shown(int(rng.integers(f.low, f.high + 1))) for f in facts})


def turn_starts(behaviour, rng, dialogues):
    openings = [random_opening(behaviour.domain, rng) for _ in range(dialogues)]
    states = random_states(behaviour, openings, rng)
    return list(dict.fromkeys([*openings, *(state for state in states if not state.last)]))


def differences(shipped, others, states):
    for state in states:
        expected = plot_of_turn(shipped, state)
        for other in others:
            if (found := plot_of_turn(other, state)) != expected:
                yield state, expected, found


def described(domain, state, expected, found):
    facts = format_given(domain.facts.named(state.facts))
    return f"After {state.pending}, {found} in place of {expected}. Told {set(state.told)}; {facts}"


def shipped_behaviour(game, scene):
    return SceneModel.load(own_model_path(game, scene)).policy.bind(game.scene(scene).domain)


@pytest.mark.parametrize(("name", "scene"), SCENES)
def test_no_seed_changes_the_plot(name, scene):
    game = GAMES[name]
    shipped, domain = shipped_behaviour(game, scene), game.scene(scene).domain
    shown = own_demonstrations(game, scene)
    others = [
        train_scene(game, scene, "default", shown, seed).policy.bind(domain) for seed in SEEDS
    ]
    states = turn_starts(shipped, np.random.default_rng(0), DIALOGUES)
    assert any(plot_of_turn(shipped, state) for state in states)
    assert [described(domain, *one) for one in differences(shipped, others, states)] == []
