"""A version 1 model is turned into rules that choose as its weights did."""

from pathlib import Path

import pytest

from dialogues.game.loading import Game, game_folder
from learning.offline import migration
from learning.offline.models import SceneModel
from learning.offline.playtest import played
from learning.offline.rule_fitting import random_states

SAMPLES = Path(__file__).parents[2] / "formats/1"
HARBOUR = SAMPLES / "game/model/harbour.json"


@pytest.mark.parametrize(
    ("game", "scene", "path", "tolerance"),
    [
        (SAMPLES / "game", "harbour", HARBOUR, 0.001),
        # This scene has gained topics since. Rules cannot see a second request behind one.
        (game_folder(None), "3", SAMPLES / "mission/3.json", 0.004),
    ],
    ids=["harbour", "mission"],
)
def test_the_rules_agree_with_the_old_weights_in_new_dialogues(game, scene, path, tolerance, rng):
    domain, stored = Game(game).scene(scene).domain, SceneModel.load(path).policy
    old = migration.version_1_player(stored.discount, stored.weights, stored.values, domain)
    new = stored.bind(domain)
    rng = rng.spawn(1)[0]  # The migration itself uses seed 0.
    purposeful = [state for one in played(old, 100, rng) for turn in one for state in turn.states]
    aimless = list(random_states(old, [domain.opening()] * 100, rng))
    for states in (purposeful, aimless):
        differing = sum(old.choose(state) != new.choose(state) for state in states)
        assert differing <= tolerance * len(states)


def test_the_rules_are_cached_for_these_weights_and_made_again_if_damaged(monkeypatch, home):
    monkeypatch.setattr(migration, "DIALOGUES", 20)
    domain, stored = Game(SAMPLES / "game").scene("harbour").domain, SceneModel.load(HARBOUR).policy
    first = stored.bind(domain).policy
    (cached,) = (home / "cache/models").iterdir()
    cached.write_text("{")
    assert stored.bind(domain).policy == first
    with monkeypatch.context() as patch:
        patch.delattr(migration, "version_1_player")
        assert stored.bind(domain).policy == first
    stored.weights["quit"] = 1_000.0
    assert stored.bind(domain).choose(domain.opening()) == "quit"
